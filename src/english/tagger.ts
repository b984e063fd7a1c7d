// Parts of speech and lemmas, from wink-nlp.

import model from 'wink-eng-lite-web-model';
import winkNLP, { type ItsFunction } from 'wink-nlp';

export interface Word {
  text: string;
  /** In lower case. */
  lemma: string;
  /** A Universal POS tag. */
  tag: string;
  isStopWord: boolean;
}

const nlp = winkNLP(model, ['pos']);

export function tagged(text: string): Word[] {
  const tokens = nlp.readDoc(text).tokens();
  const [lemmas, tags, stops] = [nlp.its.lemma, nlp.its.pos, nlp.its.stopWordFlag].map((property) =>
    tokens.out(property as ItsFunction<string>),
  );
  return tokens.out().map((word, at) => ({
    text: word,
    lemma: String(lemmas?.[at] ?? word).toLowerCase(),
    tag: String(tags?.[at]),
    isStopWord: Boolean(stops?.[at]),
  }));
}

/** Whether a word is a verb that can have a subject: no infinitive, and no form in "-ing". */
export function isFiniteVerb({ tag, text }: Word, before: Word | undefined): boolean {
  return (tag === 'VERB' || tag === 'AUX') && !/...ing$/.test(text) && before?.lemma !== 'to';
}
