// The part of a corpus folder that an evaluation reads.

import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { Vocabulary } from '../../networks/vocabulary.ts';
import { CORPUS_VERSION, type CorpusRecord } from '../corpus/build.ts';
import type { Example } from '../corpus/example.ts';
import { draw } from '../random.ts';

export interface Sampling {
  split: 'valid' | 'test';
  sample: number;
  seed: number;
}

export interface Corpus {
  name: string;
  vocabulary: Vocabulary;
  /** Each with its whole input and its untrimmed text, as the trainer would see them. */
  records: (CorpusRecord & { example: Example })[];
  /** The untrimmed text of each training entity. */
  training(): Promise<number[][]>;
}

export async function openCorpus(folder: string, { split, sample, seed }: Sampling): Promise<Corpus> {
  const read = (name: string): Promise<string> =>
    readFile(join(folder, name), 'utf8').catch((cause) => {
      throw new Error(`${folder} is no corpus: it has no ${name}.`, { cause });
    });
  const lines = async (name: string): Promise<string[]> => (await read(name)).split('\n').filter(Boolean);
  const whole = (line: string): Example => JSON.parse(line).variants[0];

  const { version } = JSON.parse(await read('report.json'));
  if (version !== CORPUS_VERSION)
    throw new Error(`${folder} has format version ${version}, and this release reads ${CORPUS_VERSION}.`);
  const examples = await lines(`${split}.jsonl`);
  const records = (await lines(`${split}.records.jsonl`))
    .map((line, at) => {
      const record: CorpusRecord = JSON.parse(line);
      return { record, at, place: draw(seed, 'sample', record.description.entity) };
    })
    .sort((a, b) => a.place - b.place)
    .slice(0, sample)
    .map(({ record, at }) => ({ ...record, example: whole(examples[at] ?? '') }));
  if (records.length === 0) throw new Error(`The ${split} split of ${folder} is empty.`);
  return {
    name: basename(resolve(folder)),
    vocabulary: new Vocabulary(JSON.parse(await read('vocabulary.json'))),
    records,
    training: async () => (await lines('train.jsonl')).map((line) => whole(line).target),
  };
}
