// Reads the ESBM benchmark: entities, six people's choices of their triples, and the official folds.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Graph } from '../../../rdf/graph.ts';
import { parseLines } from '../../../rdf/ntriples.ts';
import type { Description, Triple } from '../../../rdf/types.ts';
import { describeWhole } from '../../../sources/describe.ts';

export const FOLDS = [0, 1, 2, 3, 4];
export const DATASETS = ['dbpedia', 'lmdb'] as const;
export const SIZES = [5, 10] as const;
const PEOPLE = [0, 1, 2, 3, 4, 5];

export interface Benchmarked {
  dataset: (typeof DATASETS)[number];
  description: Description;
  /** For each size of summary, the triples that each person chose, by `tripleKey`. */
  choices: Record<(typeof SIZES)[number], Set<string>[]>;
  /** Its part in each fold. */
  parts: string[];
}

export function tripleKey({ subject, predicate, object, datatype, language }: Triple): string {
  return [subject, predicate, object, datatype, language].join('\t');
}

export async function readEsbm(folder: string): Promise<Benchmarked[]> {
  const lines = async (...path: string[]): Promise<string[]> => {
    const text = await readFile(join(folder, ...path), 'utf8').catch((cause) => {
      throw new Error(`${folder} is not an unpacked ESBM: it has no ${join(...path)}.`, { cause });
    });
    return text.split(/\r?\n/).filter(Boolean);
  };
  const entities = new Map<string, Benchmarked>();
  for (const dataset of DATASETS) {
    for (const [fold, part] of FOLDS.flatMap((at) => ['train', 'valid', 'test'].map((name) => [at, name] as const))) {
      for (const [id = '', , entity = ''] of (await lines(`${dataset}_split`, `Fold${fold}`, `${part}.txt`)).map(
        (line) => line.split('\t'),
      )) {
        const triples = async (name: string): Promise<Triple[]> =>
          parseLines(await lines(`${dataset}_data`, id, `${id}_${name}.nt`)).triples;
        const chosen = (size: number): Promise<Set<string>[]> =>
          Promise.all(
            PEOPLE.map(async (person) => new Set((await triples(`gold_top${size}_${person}`)).map(tripleKey))),
          );
        const found = entities.get(id) ?? {
          dataset,
          description: describeWhole(new Graph(await triples('desc')), entity),
          choices: { 5: await chosen(5), 10: await chosen(10) },
          parts: [],
        };
        found.parts[fold] = part;
        entities.set(id, found);
      }
    }
  }
  return [...entities.values()];
}
