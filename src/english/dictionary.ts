// The classes of everyday words, which scripts/dictionary.ts derives from WordNet.

import file from './dictionary.json' with { type: 'json' };

export interface VerbEntry {
  /** How often the word is a verb, and not a noun or an adjective. */
  often: 'always' | 'mostly' | 'seldom';
  /** What its object usually is. */
  object: 'none' | 'person' | 'thing';
}

/** "Stuff" is food or a material. */
export type NounClass = 'person' | 'animal' | 'counted' | 'stuff';

const verbs = new Map<string, VerbEntry>();
const nouns = new Map<string, NounClass>();
const adjectives = new Set<string>();

for (const [name, packed] of Object.entries(file)) {
  const [part, first, object] = name.split(' ');
  let word = '';
  for (const [, shared, rest] of packed.matchAll(/(\d)(\D*)/g)) {
    word = word.slice(0, Number(shared)) + rest;
    if (part === 'verb') verbs.set(word, { often: first, object } as VerbEntry);
    else if (part === 'noun') nouns.set(word, first as NounClass);
    else adjectives.add(word);
  }
}

export const VERBS: ReadonlyMap<string, VerbEntry> = verbs;
export const NOUNS: ReadonlyMap<string, NounClass> = nouns;
/** The words that are mostly adjectives, but for those whose ending shows it. */
export const ADJECTIVES: ReadonlySet<string> = adjectives;
