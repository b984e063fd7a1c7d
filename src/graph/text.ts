// The text of a file that a person brings, gzipped or not, up to a limit.

export interface NamedFile {
  name: string;
  content: Blob;
}

/** `advice` says what to do with a file that is over the limit. */
export async function textOf({ name, content }: NamedFile, megabytes: number, advice: string): Promise<string> {
  const limit = megabytes * 1e6;
  const tooLarge = new Error(`${name} is over the limit of ${megabytes} MB. ${advice}`);
  if (content.size > limit) throw tooLarge;
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > limit) controller.error(tooLarge);
      else controller.enqueue(chunk);
    },
  });
  const isGzip = /\.gz$/i.test(name);
  const stream = isGzip
    ? content.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(capped)
    : content.stream();
  const bytes = await new Response(stream).arrayBuffer().catch((cause) => {
    throw size > limit ? tooLarge : new Error(`${name} cannot be read${isGzip ? ' as gzip' : ''}.`, { cause });
  });
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`${name} is not UTF-8 text. Save it as UTF-8.`, { cause });
  }
}
