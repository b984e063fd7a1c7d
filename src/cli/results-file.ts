// The file that a batch writes as it goes, and takes up again where it stopped.

import { appendFileSync, createReadStream, statSync, truncateSync } from 'node:fs';
import type { Output } from './entities.ts';
import type { RecordFormat } from './records.ts';

export interface ResultsFile extends Output {
  /** The entities that it holds already. */
  done: Set<string>;
}

/** A file that holds anything else is refused, and left as it is. */
export async function openResults(path: string, format: RecordFormat): Promise<ResultsFile> {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const done = new Set<string>();
  let [count, rest] = [0, ''];
  const foreign = (): Error =>
    new Error(`${path} is not a run to resume: it holds other things than results in this format. Name another file.`);

  // Latin-1, so that the length of what is left is its size, even where it ends inside a character.
  for await (const chunk of size > 0 ? createReadStream(path, 'latin1') : []) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() ?? '';
    for (const bytes of lines) {
      const line = Buffer.from(bytes, 'latin1').toString().trim();
      if (count++ === 0 && format.header) {
        if (line !== format.header) throw foreign();
      } else if (line) {
        const entity = entityIn(line, format);
        if (!entity) throw foreign();
        done.add(entity);
      }
    }
  }
  // A last line without its end was torn when the run stopped.
  if (rest && count === 0 && !format.mayBegin(rest)) throw foreign();
  if (rest) truncateSync(path, size - rest.length);
  appendFileSync(path, count === 0 && format.header ? `${format.header}\n` : '');
  return { done, write: (line) => appendFileSync(path, `${line}\n`) };
}

function entityIn(line: string, format: RecordFormat): string | undefined {
  try {
    return format.entityIn(line);
  } catch {
    return undefined;
  }
}
