// Streams N-Triples dumps, gzipped or not, into memory.

import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Graph } from '../../rdf/graph.ts';
import { parseLines } from '../../rdf/ntriples.ts';
import { ABSTRACT } from '../../rdf/terms.ts';
import type { Triple } from '../../rdf/types.ts';

export interface Dumps {
  graph: Graph;
  abstracts: Map<string, string>;
  /** The triples of the supplement, which a live entity mostly lacks. */
  supplement: Set<Triple>;
  badLines: number;
}

export type Progress = (message: string) => void;

const LINES_AT_ONCE = 20_000;

export async function readDumps(paths: string[], supplements: string[], progress: Progress): Promise<Dumps> {
  const dumps: Dumps = { graph: new Graph(), abstracts: new Map(), supplement: new Set(), badLines: 0 };
  for (const path of new Set([...paths, ...supplements])) {
    let count = 0;
    for await (const lines of batchesOfLines(path)) {
      const { triples, badLines } = parseLines(lines);
      dumps.badLines += badLines;
      dumps.graph.add(triples.filter(({ predicate }) => predicate !== ABSTRACT));
      for (const triple of triples) {
        const isEnglish = /^en\b/.test(triple.language ?? 'en');
        if (triple.predicate === ABSTRACT && isEnglish) dumps.abstracts.set(triple.subject, triple.object);
        if (supplements.includes(path)) dumps.supplement.add(triple);
      }
      count += triples.length;
      progress(`Reading ${path}: ${count} triples`);
    }
    if (count === 0) throw new Error(`${path} holds no N-Triples.`);
  }
  return dumps;
}

async function* batchesOfLines(path: string): AsyncGenerator<string[]> {
  const file = createReadStream(path);
  const input = /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => {}) : file;
  let lines: string[] = [];
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      if (lines.push(line) < LINES_AT_ONCE) continue;
      yield lines;
      lines = [];
    }
  } catch (cause) {
    throw new Error(`Cannot read ${path}: ${(cause as Error).message}`, { cause });
  }
  yield lines;
}
