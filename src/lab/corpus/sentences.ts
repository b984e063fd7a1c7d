// Finds the first sentences of an abstract.

import { sentencesOf } from '../../english/sentences.ts';

export function firstSentences(abstract: string, count: number): string[] {
  return sentencesOf(abstract).slice(0, count);
}
