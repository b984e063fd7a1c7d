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
  pages: AsyncIterable<string[]> | Iterable<string[]>;
  total?: number;
  /** Whether one entity was asked for, so that a message need not name it. */
  isOne?: boolean;
}

const PAGE = 2000;

/** `all` is gone through twice, and need not fit in memory. */
function paged(all: Iterable<string>): Entities {
  let total = 0;
  for (const _ of all) total++;
  return { pages: { [Symbol.iterator]: () => inParts(all, PAGE) }, total };
}

export async function listed(named: readonly string[], batch: string | undefined): Promise<Entities> {
  const entities = [...named, ...(batch ? await readList(batch) : [])];
  if (entities.length === 0)
    throw new Error(batch ? `${batch} lists no entity.` : 'Name an entity, before --file if you give one.');
  return { pages: [entities], total: entities.length, isOne: entities.length === 1 };
}

/** Those of a class or, without one, all that the files describe. */
export async function everyEntity({ files, lookUp }: Opened, kind?: string): Promise<Entities> {
  if (kind && !files) return { pages: lookUp.members(classIri(kind)) };
  if (!files) throw new Error('--all needs --file. For an endpoint, give --class.');
  const entities = paged(files.listing(kind && classIri(kind)));
  if (entities.total !== 0) return { ...entities, isOne: entities.total === 1 };
  throw new Error(`${files.name} ${kind ? `has no entity of the class ${classIri(kind)}` : 'describes no entity'}.`);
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
export function standardOutput(isJson: boolean | undefined, { isOne }: Entities): Output {
  return {
    write: (record) => console.log(record),
    failed(entity, error) {
      if (isJson) console.log(JSON.stringify({ entity, error }));
      else if (!isOne) console.log();
    },
  };
}

export interface Job {
  lookUp: BatchLookUp;
  output: Output;
  /** With one, an entity is written once, however often and in whatever way it is named. */
  ledger?: Ledger;
  /** What it passes to `remark` is reported in the entity's turn. */
  recordOf(description: Description, reference: string, remark: (message: string) => void): Promise<string>;
  /** How many records may still be under way when more entities are looked up. None by default. */
  ahead?(): number;
}

interface Begun {
  reference: string;
  remarks: string[];
  /** Its value is undefined for an entity that is done already. */
  result: Promise<[PromiseSettledResult<{ entity: string; record: string } | undefined>]>;
}

/** Writes a record for each, in their order, and counts those. As many are looked up together as one request can hold. */
export async function forEachEntity({ pages, total, isOne }: Entities, job: Job): Promise<number> {
  const { lookUp, output, ledger } = job;
  const bar = new ProgressBar(total);
  const isDone = (entity: string | undefined): boolean => entity !== undefined && ledger?.has(entity) === true;
  const begin = (reference: string): Begun => {
    const remarks: string[] = [];
    const finished = lookUp.describe(reference, isDone).then(async (description) => {
      if (!description) return undefined;
      ledger?.checkNew(description.entity);
      const record = await job.recordOf(description, reference, (message) => remarks.push(message));
      return { entity: description.entity, record };
    });
    return { reference, remarks, result: Promise.allSettled([finished]) };
  };
  let written = 0;
  const report = async ({ reference, remarks, result }: Begun): Promise<void> => {
    const [settled] = await result;
    bar.clear();
    if (settled.status === 'rejected') {
      const { message } = settled.reason as Error;
      process.exitCode = 1;
      remarks.forEach(note);
      note(`error: ${message.includes(reference) || isOne ? '' : `${reference}: `}${message}`);
      output.failed?.(reference, message);
    } else if (!settled.value || isDone(settled.value.entity)) return bar.skip(1);
    else {
      remarks.forEach(note);
      output.write(settled.value.record);
      ledger?.add(settled.value.entity);
      written++;
    }
    bar.advance();
  };

  const begun: Begun[] = [];
  lookUp.announce(total);
  try {
    for await (const page of pages) {
      const wanted = page
        .map((reference) => ledger?.entityOf(reference) ?? reference)
        .filter((reference) => !ledger || !(isDone(reference) || isDone(lookUp.spelledBy(reference))));
      bar.skip(page.length - wanted.length);
      for (const together of inParts(wanted, IDS_AT_ONCE)) {
        while (begun.length > (job.ahead?.() ?? 0)) await report(begun.shift() as Begun);
        begun.push(...together.map(begin));
      }
      // The next page may be slow to come, or fail.
      for (const one of begun.splice(0)) await report(one);
    }
  } finally {
    bar.clear();
  }
  return written;
}

export function* inParts<T>(all: Iterable<T>, size: number): Generator<T[]> {
  const part: T[] = [];
  for (const one of all) if (part.push(one) === size) yield part.splice(0);
  if (part.length > 0) yield part;
}
