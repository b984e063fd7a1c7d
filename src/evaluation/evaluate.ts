// Scores a model's finished texts against the first two sentences of real articles.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CORPUS_VERSION, type CorpusRecord } from '../corpus/build.ts';
import type { Progress } from '../corpus/dumps.ts';
import type { Example } from '../corpus/example.ts';
import { draw } from '../corpus/random.ts';
import { Vocabulary } from '../placeholders/vocabulary.ts';
import { type Model, NothingToSayError, type SummaryOptions, summarise } from '../summary/summarise.ts';
import { randomSummary } from './baseline.ts';
import { type Bleu, bleu, sum } from './bleu.ts';

export interface EvaluationOptions extends SummaryOptions {
  split: 'valid' | 'test';
  sample: number;
  seed: number;
}

export interface Scores {
  bleu: Bleu;
  /** The share of texts with an unsupported span. */
  unsupported: number;
  /** Entities that the model could say nothing about. Each counts as an empty text. */
  refused: number;
  randomBaseline: { mean: number; deviation: number };
}

export interface Evaluation {
  scores: Record<keyof typeof CONDITIONS, Scores>;
  outputs: { condition: string; entity: string; text: string; reference: string }[];
}

const BASELINE_DRAWS = 10;

const CONDITIONS = {
  withSupplement: (): number[] => [],
  withoutSupplement: (record: CorpusRecord): number[] => record.supplement,
};

export async function evaluate(
  model: Model,
  corpus: string,
  options: EvaluationOptions,
  progress: Progress,
): Promise<Evaluation> {
  const read = (name: string): Promise<string> => readFile(join(corpus, name), 'utf8');
  const { version } = JSON.parse(await read('report.json'));
  if (version !== CORPUS_VERSION)
    throw new Error(`${corpus} has format version ${version}, and this release reads ${CORPUS_VERSION}.`);
  const place = ({ description }: CorpusRecord): number => draw(options.seed, 'sample', description.entity);
  const records = linesOf(await read(`${options.split}.records.jsonl`))
    .map((line): CorpusRecord => JSON.parse(line))
    .sort((a, b) => place(a) - place(b))
    .slice(0, options.sample);
  if (records.length === 0) throw new Error(`The ${options.split} split of ${corpus} is empty.`);
  const references = records.map(({ sentences }) => sentences.join(' '));
  const vocabulary = new Vocabulary(JSON.parse(await read('vocabulary.json')));
  const training = linesOf(await read('train.jsonl'));

  const outputs: Evaluation['outputs'] = [];
  const score = async (condition: keyof typeof CONDITIONS): Promise<Scores> => {
    const leaveOut = CONDITIONS[condition];
    const texts: string[] = [];
    let unsupported = 0;
    for (const [at, record] of records.entries()) {
      progress(`${condition}: ${at + 1} of ${records.length} entities`);
      const summary = await summarise(record.description, model, { ...options, without: leaveOut(record) }).catch(
        unlessRefused,
      );
      const { text = '', spans = [] } = summary?.hypotheses[0] ?? {};
      texts.push(text);
      unsupported += Number(spans.some(({ support }) => support === 'unsupported'));
      outputs.push({ condition, entity: record.description.entity, text, reference: references[at] ?? '' });
    }
    const draws = Array.from({ length: BASELINE_DRAWS }, (_, round) => {
      const borrowed = records.map((record) => {
        const line =
          training[Math.floor(draw(options.seed, 'baseline', round, record.description.entity) * training.length)];
        const [whole]: [Example] = JSON.parse(line ?? '').variants;
        return randomSummary(whole, record.description, leaveOut(record), vocabulary);
      });
      return bleu(borrowed, references).score;
    });
    const mean = sum(draws) / draws.length;
    return {
      bleu: bleu(texts, references),
      unsupported: unsupported / records.length,
      refused: texts.filter((text) => !text).length,
      randomBaseline: {
        mean,
        deviation: Math.sqrt(sum(draws.map((value) => (value - mean) ** 2)) / (draws.length - 1)),
      },
    };
  };
  return {
    scores: { withSupplement: await score('withSupplement'), withoutSupplement: await score('withoutSupplement') },
    outputs,
  };
}

function unlessRefused(error: unknown): undefined {
  if (!(error instanceof NothingToSayError)) throw error;
  return undefined;
}

function linesOf(text: string): string[] {
  return text.split('\n').filter(Boolean);
}
