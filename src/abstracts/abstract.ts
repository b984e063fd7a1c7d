// Prose in, abstract out: analysers describe each sentence, a network scores it, and the generator mends the best.

import * as z from 'zod/mini';
import type { ReadFile } from '../networks/folder.ts';
import { type Judge, loadJudge, type Verdict } from '../networks/judge.ts';
import { ANALYSERS } from './analysers.ts';
import { contextsOf } from './context.ts';
import { type Document, readDocument } from './document.ts';
import { generate } from './generator.ts';

export const ABSTRACTOR = 'abstractor';

const MAX_USUAL = 8;
/** Where no number is asked for, the last pick may go this far over the usual one, to bring what it needs. */
const LEEWAY = 2;

export interface ScoredSentence extends Verdict {
  text: string;
  /** The features that it has. */
  features: string[];
  selected: boolean;
  /** How the generator mended it, or why it took it. */
  changes: string[];
}

export interface Abstract {
  title: string;
  text: string;
  sentences: ScoredSentence[];
  /** Why it has another number of sentences than was asked for, if it has. */
  warnings: string[];
}

const vocabularySchema = z.object({ features: z.array(z.enum(Object.keys(ANALYSERS))) });

export async function loadAbstractor(id: string, read: ReadFile): Promise<Judge> {
  return (await loadJudge(id, read, 'abstractor', vocabularySchema)).judge;
}

/** Unless a `count` is given, it takes the sentences judged more important than not, up to about the root of their number. */
export function abstractOf(text: string, judge: Judge, count?: number): Abstract {
  const document = readDocument(text);
  const scored = contextsOf(document).map((context) => {
    const values = judge.features.map((name) => Number(ANALYSERS[name as keyof typeof ANALYSERS].test(context)));
    return { context, features: judge.features.filter((_, at) => values[at]), ...judge.judge(values) };
  });
  const ranked = scored.toSorted((a, b) => b.score - a.score);
  const important = ranked.filter(({ score }) => score > 0.5).length;
  const most = Math.min(MAX_USUAL, Math.round(Math.sqrt(scored.length)));
  const usual = Math.max(Math.ceil(most / 2), Math.min(important, most));
  const mended = generate(
    ranked.map(({ context }) => context),
    count ?? usual,
    count ?? Math.min(MAX_USUAL, usual + LEEWAY),
  );
  const chosen = new Map(mended.map((sentence) => [sentence.index, sentence]));
  return {
    title: document.title,
    text: mended.map((sentence) => sentence.text).join(' '),
    sentences: scored.map(({ context, ...sentence }) => {
      const own = chosen.get(context.index);
      return { text: context.text, ...sentence, selected: Boolean(own), changes: own?.changes ?? [] };
    }),
    warnings: count === undefined || count === mended.length ? [] : [whyNot(count, mended.length, document)],
  };
}

function whyNot(asked: number, given: number, { sentences }: Document): string {
  const different = new Set(sentences.map(({ text }) => text)).size;
  let reason = 'a quotation, or a claim and its denial, is taken whole or not at all';
  if (given < asked && given >= different)
    reason = given === sentences.length ? 'the text has no more' : 'the rest of the text repeats it';
  return `The abstract has ${given} sentence${given === 1 ? '' : 's'}, not ${asked}: ${reason}.`;
}
