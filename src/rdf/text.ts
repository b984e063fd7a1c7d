// The text of a file that a person brings, gzipped or not, up to a limit.

export interface NamedFile {
  name: string;
  content: Blob;
  /** Its size on disk. Node's Blob of a file of over 4 GB holds only the start of it. */
  size?: number;
  /** Its unpacked bytes, for a reader that does not hold them and so has no limit. */
  stream?(): AsyncIterable<Uint8Array>;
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

export const isGzip = (name: string): boolean => /\.gz$/i.test(name);

function unpacked({ name, content }: NamedFile): ReadableStream<Uint8Array> {
  const step = isGzip(name) ? PIECE : 8 * PIECE;
  let at = 0;
  const bytes = new ReadableStream<Uint8Array<ArrayBuffer>>({
    async pull(controller) {
      controller.enqueue(new Uint8Array(await content.slice(at, at + step).arrayBuffer()));
      at += step;
      if (at >= content.size) controller.close();
    },
  });
  return isGzip(name) ? bytes.pipeThrough(new DecompressionStream('gzip')) : bytes;
}

/** Safari cannot iterate over a stream. */
async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

async function* bytePieces(file: NamedFile): AsyncGenerator<Uint8Array> {
  try {
    yield* file.stream?.() ?? chunksOf(unpacked(file));
  } catch (cause) {
    throw new Error(`${file.name} cannot be read${isGzip(file.name) ? ' as gzip' : ''}.`, { cause });
  }
}

/** Its size when unpacked, or some size over `most`. None of it is kept, so one that expands without end costs no memory. */
export async function sizeOf(file: NamedFile, most: number): Promise<number> {
  const stored = file.size ?? file.content.size;
  if (stored > most || !isGzip(file.name)) return stored;
  let size = 0;
  for await (const { length } of bytePieces(file)) {
    size += length;
    if (size > most) break;
  }
  return size;
}

/** `advice` says what to do with a file that is over the limit. */
export async function checkSize(file: NamedFile, megabytes: number, advice: string): Promise<void> {
  if ((await sizeOf(file, megabytes * 1e6)) > megabytes * 1e6)
    throw new Error(`${file.name} is over the limit of ${megabytes} MB. ${advice}`);
}

export async function readText(file: NamedFile, megabytes: number, advice: string): Promise<string> {
  return decode(file.name, await readBytes(file, megabytes, advice));
}

export async function readBytes(file: NamedFile, megabytes: number, advice: string): Promise<ArrayBuffer> {
  await checkSize(file, megabytes, advice);
  return firstBytes(file, Infinity);
}

/** At least `count` bytes, or all that there are. */
export async function firstBytes(file: NamedFile, count: number): Promise<ArrayBuffer> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of bytePieces(file)) {
    pieces.push(piece);
    size += piece.length;
    if (size >= count) break;
  }
  const bytes = new Uint8Array(size);
  for (const piece of pieces.reverse()) {
    size -= piece.length;
    bytes.set(piece, size);
  }
  return bytes.buffer;
}

/** The text of a UTF-8 file, a piece at a time. */
export async function* textPieces(file: NamedFile): AsyncGenerator<string> {
  const decoder = new TextDecoder('UTF-8', { fatal: true });
  for await (const piece of bytePieces(file))
    yield decoding(file.name, 'UTF-8', () => decoder.decode(piece, { stream: true }));
  yield decoding(file.name, 'UTF-8', () => decoder.decode());
}

export function decode(name: string, bytes: ArrayBuffer, encoding = 'UTF-8'): string {
  return decoding(name, encoding, () => {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Given all the bytes at once, Node 20 loses the quotation marks and dashes of Windows-1252.
    return decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
  });
}

function decoding(name: string, encoding: string, read: () => string): string {
  try {
    return read();
  } catch (cause) {
    throw new Error(`${name} is not ${encoding} text. Save it as UTF-8.`, { cause });
  }
}
