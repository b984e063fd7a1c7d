// The file that a batch writes as it goes, and takes up again where it stopped. Nothing that it holds is ever lost.

import { isUtf8 } from 'node:buffer';
import { appendFileSync, createReadStream, statSync, truncateSync } from 'node:fs';
import { RECORDS, type RecordFormat, type RecordName } from '../pipeline/records.ts';
import { isBlank } from '../rdf/terms.ts';
import { note } from './io.ts';
import { lock } from './lock.ts';
import { type RecordReader, readerOf } from './record-readers.ts';

export interface ResultsFile {
  path: string;
  /** The entities that it held when it was opened, as the format spells them. */
  done: Set<string>;
  /** The opening words of the text of each blank node among them. */
  blank: { entity: string; text: string }[];
  write(line: string): void;
  close(): void;
}

interface Contents extends Pick<ResultsFile, 'done' | 'blank'> {
  lineBreak: string;
  /** Whether the last line is whole, but has no line break. */
  isUnended: boolean;
  torn?: Buffer;
}

const OPENING = 300;

/** A file that holds anything else than results is refused, and left as it is. */
export async function openResults(path: string, name: RecordName): Promise<ResultsFile> {
  appendFileSync(path, '');
  // A device or a pipe holds nothing, and needs no guard.
  const isFile = statSync(path).isFile();
  const close = isFile ? lock(path) : () => {};
  let { size } = statSync(path);
  const checkUnchanged = (): void => {
    if (isFile && statSync(path, { throwIfNoEntry: false })?.size !== size)
      throw new Error(`Another program changed ${path} during the run. Run the command again to go on.`);
  };
  const append = (text: string): void => {
    checkUnchanged();
    try {
      appendFileSync(path, text);
    } catch (cause) {
      throw new Error(`${path} cannot be written (${(cause as Error).message}).`, { cause });
    }
    size += Buffer.byteLength(text);
  };

  try {
    const reader = readerOf(name);
    const chunks = size > 0 ? createReadStream(path, 'latin1') : [];
    const { done, blank, lineBreak, isUnended, torn } = await contentsOf(path, chunks, reader);
    if (torn) {
      checkUnchanged();
      appendFileSync(`${path}.torn`, Buffer.concat([torn, Buffer.from('\n')]), { flush: true });
      size -= torn.length;
      truncateSync(path, size);
      note(`The last line of ${path} was cut short. It has been moved to ${path}.torn.`);
    }
    let before = isUnended ? lineBreak : '';
    const write = (line: string): void => {
      append(before + line + (reader.padding ?? '') + lineBreak);
      before = '';
    };
    const { header }: RecordFormat = RECORDS[name];
    if (header && reader.padding === undefined) write(header);
    return { path, done, blank, write, close };
  } catch (error) {
    close();
    throw error;
  }
}

/** `chunks` are in Latin-1, so that a line's length is its size, even where it ends inside a character. */
async function contentsOf(
  path: string,
  chunks: AsyncIterable<string> | string[],
  reader: RecordReader,
): Promise<Contents> {
  const contents: Contents = { done: new Set(), blank: [], lineBreak: '\n', isUnended: false };
  let count = 0;
  let rest = '';
  const refusing = <T>(read: () => T): T => {
    try {
      return read();
    } catch (cause) {
      const fault = `line ${count} ${(cause as Error).message}`;
      throw new Error(`${path} is not a run to resume: ${fault}. It is left as it is: mend it, or name another file.`);
    }
  };
  const take = (bytes: Buffer): void => {
    count++;
    const result = refusing(() => {
      if (!isUtf8(bytes)) throw new Error('is not UTF-8. Save the file as UTF-8');
      // The decoder drops a byte order mark.
      return reader.read(new TextDecoder().decode(bytes));
    });
    if (!result) return;
    contents.done.add(result.entity);
    if (isBlank(result.entity)) contents.blank.push({ ...result, text: result.text.slice(0, OPENING) });
  };

  for await (const chunk of chunks) {
    // A carriage return at the end of a chunk may be half of a line break.
    const parts = (rest + chunk).split(/(\r\n|\n|\r(?!$))/);
    rest = parts.pop() as string;
    for (let at = 0; at < parts.length; at += 2) {
      if (count === 0) contents.lineBreak = parts[at + 1] as string;
      take(Buffer.from(parts[at] as string, 'latin1'));
    }
  }
  const last = Buffer.from(rest.replace(/\r$/, ''), 'latin1');
  // As a stream, the decoder holds back a character that is cut short. A power cut can leave zeros.
  const text = new TextDecoder().decode(last, { stream: true }).replace(/\0+$/, '');
  const isCut = !text.includes('\uFFFD') && (!isUtf8(last) || last.at(-1) === 0);
  if (rest && !rest.endsWith('\r') && ((isCut && count > 0) || (text && reader.isTorn(text)))) contents.torn = last;
  else if (rest) {
    take(last);
    contents.isUnended = text !== '' && !rest.endsWith('\r');
  }
  refusing(() => reader.end?.());
  return contents;
}
