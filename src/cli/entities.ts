// The entities that a command is given, and the walk through them in which one failure stops no other.

import { DBO, expand, WD } from '../rdf/terms.ts';
import { note, readList } from './io.ts';
import { ProgressBar } from './progress.ts';
import type { Opened } from './source.ts';

export interface Entities {
  /** An endpoint's class comes a page at a time, and its size is not known. */
  pages: AsyncIterable<string[]> | string[][];
  total?: number;
}

export async function listed(named: readonly string[], batch: string | undefined): Promise<Entities> {
  const entities = [...named, ...(batch ? await readList(batch) : [])];
  if (entities.length === 0)
    throw new Error(batch ? `${batch} lists no entity.` : 'Name an entity, before --file if you give one.');
  return { pages: [entities], total: entities.length };
}

/** Those of a class or, without one, all that the files describe. */
export async function everyEntity({ files, members }: Opened, kind?: string): Promise<Entities> {
  if (kind && !files) return { pages: members(classIri(kind)) };
  if (!files) throw new Error('--all needs --file. For an endpoint, give --class.');
  const pages: string[][] = [];
  for await (const page of kind ? members(classIri(kind)) : [files.entities()]) pages.push(page);
  const total = pages.flat().length;
  if (total === 0) throw new Error(`${files.name} describes no entity.`);
  return { pages, total };
}

function classIri(given: string): string {
  const kind = expand(given.trim().replace(/^<(.*)>$/, '$1'));
  return kind.includes(':') ? kind : (/^Q\d+$/.test(kind) ? WD : DBO) + kind;
}

export interface Output {
  write(record: string): void;
  /** What stands in the place of an entity that failed. */
  failed?(entity: string, message: string): void;
}

/** Its lines stay level with the entities. */
export function standardOutput(isJson: boolean | undefined, { total }: Entities): Output {
  return {
    write: console.log,
    failed(entity, error) {
      if (isJson) console.log(JSON.stringify({ entity, error }));
      else if (total !== 1) console.log();
    },
  };
}

/** Writes what `work` gives for each, in their order, and counts those. It is begun for `atOnce` of them together. */
export async function forEachEntity(
  { pages, total }: Entities,
  output: Output,
  work: (entity: string) => Promise<string | undefined>,
  atOnce = 1,
): Promise<number> {
  const bar = new ProgressBar(total);
  let written = 0;
  try {
    for await (const page of pages) {
      for (let first = 0; first < page.length; first += atOnce) {
        const begun = page
          .slice(first, first + atOnce)
          .map((entity) => ({ entity, result: Promise.allSettled([work(entity)]) }));
        for (const { entity, result } of begun) {
          const [settled] = await result;
          bar.clear();
          if (settled.status === 'rejected') {
            const { message } = settled.reason as Error;
            process.exitCode = 1;
            note(`error: ${message.includes(entity) || total === 1 ? '' : `${entity}: `}${message}`);
            output.failed?.(entity, message);
          } else if (settled.value !== undefined) {
            output.write(settled.value);
            written++;
          }
          bar.advance(settled.status === 'fulfilled' && settled.value === undefined);
        }
      }
    }
  } finally {
    bar.clear();
  }
  return written;
}
