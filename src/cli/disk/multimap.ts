// A multimap in a temporary file, made by an external merge sort. A line holds a key and some of its values, as JSON
// with a tab between them. Only the first key of each block of lines stays in memory.

import { append, type Multimap } from '../../rdf/multimap.ts';
import { Spool } from './spool.ts';

/** About how much memory is filled before it is written out as a sorted run. */
const RUN_BYTES = 4e6;
const OVERHEAD_BYTES = 100;
const BLOCK_BYTES = 4096;
/** A larger file has larger blocks. */
const MAX_BLOCKS = 100_000;

interface Line {
  key: string;
  text: string;
}

interface Sorted {
  file: Spool;
  /** Of each block. A key may go on in the blocks after it. */
  firstKeys: string[];
  starts: number[];
}

export class DiskMultimap implements Multimap {
  /** Both keys and values are held as JSON, whose strings are copies and keep no piece of a file in memory. */
  readonly #held = new Map<string, string[]>();
  #heldBytes = 0;
  readonly #runs = new Spool();
  readonly #runEnds: number[] = [];
  #sorted: Sorted | undefined;

  constructor(readonly runBytes = RUN_BYTES) {}

  add(key: string, value: string): void {
    this.addJson(key, JSON.stringify(value));
  }

  /** For any plain data. `values` gives it back. */
  addJson(key: string, json: string): void {
    if (this.#sorted) throw new Error('An index cannot be added to once it has been read.');
    append(this.#held, JSON.stringify(key), json);
    this.#heldBytes += key.length + json.length + OVERHEAD_BYTES;
    if (this.#heldBytes > this.runBytes) this.#writeRun();
  }

  get(key: string): Iterable<string> {
    return this.values(key);
  }

  *values<T>(key: string): Generator<T> {
    const { file, firstKeys, starts } = this.#sort();
    let [low, high] = [0, firstKeys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((firstKeys[middle] as string) < key) low = middle + 1;
      else high = middle;
    }
    // JSON escapes tabs and line breaks, so this is found nowhere else.
    const opening = Buffer.from(`\n${JSON.stringify(key)}\t`);
    for (let block = Math.max(low - 1, 0); block < firstKeys.length && (firstKeys[block] as string) <= key; block++) {
      const bytes = file.bytes((starts[block] as number) - 1, starts[block + 1] ?? file.size);
      for (let at = bytes.indexOf(opening); at >= 0; ) {
        const end = bytes.indexOf(10, at + opening.length);
        yield* JSON.parse(bytes.toString('utf8', at + opening.length, end));
        at = bytes.indexOf(opening, end);
      }
    }
  }

  *keys(): Generator<string> {
    let last: string | undefined;
    for (const { key } of keyed(this.#sort().file.lines(1))) {
      if (key !== last) yield key;
      last = key;
    }
  }

  #writeRun(): void {
    const keys = Array.from(this.#held.keys(), (json) => ({ json, key: JSON.parse(json) as string }));
    for (const { json } of keys.sort((a, b) => (a.key < b.key ? -1 : 1))) {
      const values = this.#held.get(json) as string[];
      // Lines stay short, so that a crowded key is not in the way of its neighbours.
      let [from, size] = [0, 0];
      for (const [at, { length }] of values.entries()) {
        size += length;
        if (size < BLOCK_BYTES && at < values.length - 1) continue;
        this.#runs.add(`${json}\t[${values.slice(from, at + 1).join()}]`);
        [from, size] = [at + 1, 0];
      }
    }
    this.#runEnds.push(this.#runs.size);
    this.#held.clear();
    this.#heldBytes = 0;
  }

  #sort(): Sorted {
    if (this.#sorted) return this.#sorted;
    this.#writeRun();
    const runs = this.#runEnds.map((end, at) => keyed(this.#runs.lines(this.#runEnds[at - 1] ?? 0, end)));
    const blockBytes = Math.max(BLOCK_BYTES, this.#runs.size / MAX_BLOCKS);
    const sorted: Sorted = { file: new Spool(), firstKeys: [], starts: [] };
    const { file, firstKeys, starts } = sorted;
    // An empty line comes first, so that every other follows a line break.
    file.add('');
    for (const { key, text } of merged(runs)) {
      if (file.size + text.length > (starts.at(-1) ?? -Infinity) + blockBytes) {
        firstKeys.push(key);
        starts.push(file.size);
      }
      file.add(text);
    }
    this.#runs.close();
    this.#sorted = sorted;
    return sorted;
  }
}

function* keyed(lines: Iterable<string>): Generator<Line> {
  for (const text of lines) yield { key: JSON.parse(text.slice(0, text.indexOf('\t'))), text };
}

/** Of lines with one key, an earlier run's come first. */
function merged(runs: Generator<Line>[]): Generator<Line> {
  const middle = runs.length >> 1;
  return middle ? mergedPair(merged(runs.slice(0, middle)), merged(runs.slice(middle))) : (runs[0] as Generator<Line>);
}

function* mergedPair(earlier: Generator<Line>, later: Generator<Line>): Generator<Line> {
  let next = later.next();
  for (const line of earlier) {
    for (; !next.done && next.value.key < line.key; next = later.next()) yield next.value;
    yield line;
  }
  for (; !next.done; next = later.next()) yield next.value;
}
