// Prose in, abstract out: analysers describe each sentence, a network scores it, and the generator mends the best.

import * as z from 'zod/mini';
import type { ReadFile } from '../networks/folder.ts';
import { type Judge, loadJudge, type Verdict } from '../networks/judge.ts';
import { ANALYSERS } from './analysers.ts';
import { contextsOf } from './context.ts';
import { readDocument } from './document.ts';
import { generate } from './generator.ts';

export const ABSTRACTOR = 'abstractor';

const MAX_USUAL = 8;

export interface ScoredSentence extends Verdict {
  text: string;
  /** The features that it has. */
  features: string[];
  selected: boolean;
  /** How the generator mended it. */
  changes: string[];
}

export interface Abstract {
  title: string;
  text: string;
  sentences: ScoredSentence[];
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
  );
  return {
    title: document.title,
    text: mended
      .map((sentence) => (/[\p{L}\p{N}]$/u.test(sentence.text) ? `${sentence.text}.` : sentence.text))
      .join(' '),
    sentences: scored.map(({ context, ...sentence }) => {
      const own = mended.find(({ index }) => index === context.index);
      return { text: context.text, ...sentence, selected: Boolean(own), changes: own?.changes ?? [] };
    }),
  };
}
