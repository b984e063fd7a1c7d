// A sentence as the analysers see it: tagged, and among the others of its document.

import { tagged, type Word } from '../english/tagger.ts';
import type { Document, Sentence } from './document.ts';

export interface Context extends Sentence {
  words: Word[];
  /** Its words in lower case, and its lemmas, each between spaces. */
  plain: string;
  lemmas: string;
  /** The lemmas of its nouns, verbs and adjectives. */
  content: ReadonlySet<string>;
  index: number;
  all: readonly Context[];
  title: ReadonlySet<string>;
  /** How widely the document uses its content words, as a rank among the sentences: 0 is the most central, and 1 the least. */
  centrality: number;
  /** The same for how many of the title's words it has. */
  titleRank: number;
}

export function contentOf(words: readonly Word[]): Set<string> {
  return new Set(
    words.flatMap(({ lemma, tag, isStopWord }) => (/^(NOUN|PROPN|VERB|ADJ)$/.test(tag) && !isStopWord ? [lemma] : [])),
  );
}

export function shared(one: ReadonlySet<string>, other: ReadonlySet<string> | undefined): number {
  return [...one].filter((word) => other?.has(word)).length;
}

export function contextsOf(document: Document): Context[] {
  const title = contentOf(tagged(document.title.toLowerCase()));
  const all: Context[] = [];
  const uses = new Map<string, number>();
  for (const [index, sentence] of document.sentences.entries()) {
    const words = tagged(sentence.text.replaceAll('’', "'"));
    const spaced = (part: 'text' | 'lemma'): string => ` ${words.map((word) => word[part].toLowerCase()).join(' ')} `;
    const content = contentOf(words);
    for (const word of content) uses.set(word, (uses.get(word) ?? 0) + 1);
    all.push({
      ...sentence,
      words,
      plain: spaced('text'),
      lemmas: spaced('lemma'),
      content,
      index,
      all,
      title,
      centrality: 0,
      titleRank: 0,
    });
  }
  const rank = (field: 'centrality' | 'titleRank', measure: (context: Context) => number): void => {
    const sorted = all.map((context) => ({ context, value: measure(context) })).sort((a, b) => b.value - a.value);
    for (const [place, { context, value }] of sorted.entries()) context[field] = value > 0 ? place / all.length : 1;
  };
  rank(
    'centrality',
    ({ content }) =>
      [...content].reduce((sum, word) => sum + Math.log(uses.get(word) ?? 1), 0) / Math.sqrt(content.size + 1),
  );
  rank('titleRank', ({ content }) => shared(content, title));
  return all;
}
