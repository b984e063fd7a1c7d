// The text of a file that a person brings, gzipped or not, up to a limit.

export interface NamedFile {
  name: string;
  content: Blob;
}

/** A browser inflates each piece whole, to as much as a thousand times its size. */
const PIECE = 1 << 15;

function capped(megabytes: number, tooLarge: Error): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > megabytes * 1e6) controller.error(tooLarge);
      else controller.enqueue(chunk);
    },
  });
}

/** It fails with `tooLarge` as soon as it is over the limit. */
export async function blobOf(
  body: ReadableStream<Uint8Array> | null,
  megabytes: number,
  tooLarge: Error,
): Promise<Blob> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  await body
    ?.pipeThrough(capped(megabytes, tooLarge))
    .pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk as Uint8Array<ArrayBuffer>) }));
  return new Blob(chunks);
}

function inflated(content: Blob): ReadableStream<Uint8Array> {
  let at = 0;
  return new ReadableStream<BufferSource>({
    async pull(controller) {
      controller.enqueue(new Uint8Array(await content.slice(at, at + PIECE).arrayBuffer()));
      at += PIECE;
      if (at >= content.size) controller.close();
    },
  }).pipeThrough(new DecompressionStream('gzip'));
}

/** `advice` says what to do with a file that is over the limit. */
export async function readText(file: NamedFile, megabytes: number, advice: string): Promise<string> {
  return decode(file.name, await readBytes(file, megabytes, advice));
}

export async function readBytes({ name, content }: NamedFile, megabytes: number, advice: string): Promise<ArrayBuffer> {
  const tooLarge = new Error(`${name} is over the limit of ${megabytes} MB. ${advice}`);
  if (content.size > megabytes * 1e6) throw tooLarge;
  const isGzip = /\.gz$/i.test(name);
  try {
    // It is measured before any of it is kept, so that one which expands without end costs no memory.
    if (isGzip) await inflated(content).pipeThrough(capped(megabytes, tooLarge)).pipeTo(new WritableStream());
    return await new Response(isGzip ? inflated(content) : content).arrayBuffer();
  } catch (cause) {
    throw cause === tooLarge ? cause : new Error(`${name} cannot be read${isGzip ? ' as gzip' : ''}.`, { cause });
  }
}

export function decode(name: string, bytes: ArrayBuffer, encoding = 'UTF-8'): string {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Given all the bytes at once, Node 20 loses the quotation marks and dashes of Windows-1252.
    return decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
  } catch (cause) {
    throw new Error(`${name} is not ${encoding} text. Save it as UTF-8.`, { cause });
  }
}
