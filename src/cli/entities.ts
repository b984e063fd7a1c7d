// The entities that a command is given, and the walk through them in which one failure stops no other.

import { DBO, expand, WD } from '../rdf/terms.ts';
import type { Description } from '../rdf/types.ts';
import { IDS_AT_ONCE } from '../sources/wikidata/item-queue.ts';
import type { BatchLookUp } from './batch-look-up.ts';
import { note, readList } from './io.ts';
import type { Ledger } from './ledger.ts';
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
export async function everyEntity({ files, lookUp }: Opened, kind?: string): Promise<Entities> {
  if (kind && !files) return { pages: lookUp.members(classIri(kind)) };
  if (!files) throw new Error('--all needs --file. For an endpoint, give --class.');
  const pages: string[][] = [];
  for await (const page of kind ? lookUp.members(classIri(kind)) : [files.entities()]) pages.push(page);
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
    write: (record) => console.log(record),
    failed(entity, error) {
      if (isJson) console.log(JSON.stringify({ entity, error }));
      else if (total !== 1) console.log();
    },
  };
}

export interface Job {
  lookUp: BatchLookUp;
  output: Output;
  /** With one, an entity is written once, however often and in whatever way it is named. */
  ledger?: Ledger;
  recordOf(description: Description, reference: string): Promise<string>;
  /** How many records are begun together. */
  atOnce?: number;
}

/** Writes a record for each, in their order, and counts those. As many are looked up together as one request can hold. */
export async function forEachEntity({ pages, total }: Entities, job: Job): Promise<number> {
  const { lookUp, output, ledger, atOnce = 1 } = job;
  const bar = new ProgressBar(total);
  const isDone = (entity: string | undefined): boolean => entity !== undefined && ledger?.has(entity) === true;
  const begin = (reference: string) => {
    const description = lookUp.describe(reference, isDone);
    // Its failure is reported in its turn.
    description.catch(() => {});
    return { reference, description };
  };
  const finish = async (reference: string, description: Description | undefined) => {
    if (!description) return undefined;
    ledger?.checkNew(description.entity);
    return { entity: description.entity, record: await job.recordOf(description, reference) };
  };
  let written = 0;
  lookUp.announce(total);
  try {
    for await (const page of pages) {
      const wanted = page
        .map((reference) => ledger?.entityOf(reference) ?? reference)
        .filter((reference) => !ledger || !(isDone(reference) || isDone(lookUp.spelledBy(reference))));
      bar.skip(page.length - wanted.length);
      for (const together of inParts(wanted, IDS_AT_ONCE)) {
        for (const some of inParts(together.map(begin), atOnce)) {
          const begun = some.map(({ reference, description }) => ({
            reference,
            result: Promise.allSettled([description.then((found) => finish(reference, found))]),
          }));
          for (const { reference, result } of begun) {
            const [settled] = await result;
            bar.clear();
            if (settled.status === 'rejected') {
              const { message } = settled.reason as Error;
              process.exitCode = 1;
              note(`error: ${message.includes(reference) || total === 1 ? '' : `${reference}: `}${message}`);
              output.failed?.(reference, message);
              bar.advance();
            } else if (!settled.value || isDone(settled.value.entity)) bar.skip(1);
            else {
              output.write(settled.value.record);
              ledger?.add(settled.value.entity);
              written++;
              bar.advance();
            }
          }
        }
      }
    }
  } finally {
    bar.clear();
  }
  return written;
}

function inParts<T>(all: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(all.length / size) }, (_, at) => all.slice(at * size, (at + 1) * size));
}
