// One of the parts into which a run is split. An entity's shard follows from its own name, so it does not change with
// the list or the machine.

import { createHash } from 'node:crypto';
import { InvalidArgumentError, Option } from 'commander';
import { lastingIds, namePartOf } from '../pipeline/blank-nodes.ts';
import { percentDecode } from '../rdf/names.ts';
import { referenceTo } from '../rdf/reference.ts';
import { searchKey } from '../rdf/strings.ts';
import { DBR, isBlank } from '../rdf/terms.ts';
import type { GraphSource } from '../sources/graph-source.ts';
import { MAX_REDIRECTS, redirectOf } from '../sources/source.ts';
import type { Entities } from './entities.ts';

export interface Shard {
  /** From 1. */
  number: number;
  count: number;
}

const MAX_SHARDS = 100_000;

export function shardOption(): Option {
  return new Option('--shard <k/n>', 'do only the Kth of N parts of the run').argParser((text): Shard => {
    const [number = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
    if (number >= 1 && number <= count && count <= MAX_SHARDS) return { number, count };
    throw new InvalidArgumentError(`Give K/N, such as 2/8, with K from 1 to N and N at most ${MAX_SHARDS}.`);
  });
}

export async function shardOf({ pages, total }: Entities, shard: Shard, files?: GraphSource): Promise<Entities> {
  const keyOf = files ? await keysIn(files) : spellingKey;
  async function* ownPages(): AsyncGenerator<string[]> {
    for await (const page of pages) {
      const own: string[] = [];
      for (const reference of page) {
        const hash = createHash('sha256').update(await keyOf(reference));
        if (hash.digest().readUIntBE(0, 6) % shard.count === shard.number - 1) own.push(reference);
      }
      yield own;
    }
  }
  if (total === undefined) return { pages: ownPages() };
  let count = 0;
  for await (const { length } of ownPages()) count += length;
  return { pages: ownPages(), total: count };
}

/** What a name, its `dbr:` form and its addresses have in common, with no request made. */
function spellingKey(text: string): string {
  try {
    const [iri = text] = referenceTo(text).iris;
    return iri.startsWith(DBR) ? searchKey(percentDecode(iri.slice(DBR.length))) : iri;
  } catch {
    // The shard that it falls to reports its fault.
    return text;
  }
}

/** In files it costs little to find which entity is meant, through its labels and redirects. */
async function keysIn(files: GraphSource): Promise<(text: string) => Promise<string>> {
  const { graph } = await files.own('');
  let ids: Map<string, string> | undefined;
  const find = async (text: string): Promise<string> => {
    const reference = referenceTo(text);
    const [first, ...others] = await files.find(reference);
    return first && (others.length === 0 || reference.iris.includes(first.iri)) ? first.iri : text;
  };
  return async (text) => {
    let entity = await find(text).catch(() => text);
    for (let hops = 0; hops < MAX_REDIRECTS; hops++) entity = redirectOf(graph, entity) ?? entity;
    if (!isBlank(entity)) return spellingKey(entity);
    // A parser's label changes with the file, and a node's name does not.
    ids ??= lastingIds(graph);
    return namePartOf(ids.get(entity) ?? entity) ?? entity;
  };
}
