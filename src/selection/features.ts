// The named features of each triple, from which the selector's network judges it.

import { lineage } from '../lexicon/ontology.ts';
import { countsOf, entry, wordsOf } from '../rdf/strings.ts';
import { DBO } from '../rdf/terms.ts';
import type { Description } from '../rdf/types.ts';
import { type Analysed, KINDS } from './analysis.ts';
import type { Knowledge, Tallies } from './knowledge.ts';

/** What each means. To these are added `is…` for each kind of value, and `about…` for each theme of a predicate's words. */
const FEATURES = {
  commonForClass: "share of its class's entities with this predicate",
  commonOverall: 'how common the predicate is, on a log scale',
  mentioned: 'how often leads mention this predicate',
  wordsMentioned: 'how often leads mention predicates with these words',
  picked: 'how often people pick this predicate',
  pickedKnown: 'how much people have judged this predicate',
  wordsPicked: 'how often people pick predicates with these words',
  valuePicked: 'how often people pick this very value, beyond its predicate',
  valueWordsPicked: "how often people pick a class or category with this one's words",
  commonValue: 'how many entities share the value, on a log scale',
  siblings: 'how many facts share the predicate, on a log scale',
  alone: 'the only value of its predicate',
  crowd: 'how many facts the entity has, on a log scale',
  incoming: 'the entity is the object',
  repeats: 'another fact says the same',
  echoed: 'how many other facts have this value, on a log scale',
  wordsEchoed: "share of the value's words that other facts use",
  inName: "share of the value's words in the entity's name",
  ownClass: "the entity's most specific class",
  classDepth: "how specific a class of DBpedia's it is",
  valueLength: 'how many words the value has, on a log scale',
  hasDigits: 'a name or text with digits in it',
};

const named = (prefix: string, word: string): string => prefix + word.charAt(0).toUpperCase() + word.slice(1);

export function featureNames(themes: readonly string[]): string[] {
  return [
    ...Object.keys(FEATURES),
    ...KINDS.map((kind) => named('is', kind)),
    ...themes.map((theme) => named('about', theme)),
  ];
}

export function meaningOf(feature: string): string {
  const [, prefix, word = ''] = /^(is|about)(\w+)$/.exec(feature) ?? [];
  return (
    entry(FEATURES, feature) ??
    (prefix === 'is'
      ? `the kind of value: ${word.toLowerCase()}`
      : `the predicate's words speak of: ${word.toLowerCase()}`)
  );
}

/** The keys under which a fact is tallied. */
export function keysOf({ path, words, kind, value, triple }: Analysed): {
  path: string;
  words: string[];
  value: string;
  valueWords: string[];
} {
  const isKind = kind === 'class' || kind === 'category';
  return {
    path,
    words: words.map((word) => `${path[0] === '^' ? '^' : ''}~${word}`),
    value: `${path}=${kind === 'class' ? triple.object : value}`,
    valueWords: isKind ? wordsOf(value).map((word) => `${path}~${word.replace(/^\d+$/, '0')}`) : [],
  };
}

/** The rate that is assumed of what was never seen, and how many sightings that assumption is worth. */
const PRIOR = { rate: 0.2, weight: 3 };

function rate(tallies: Tallies, key: string, prior = PRIOR.rate): number {
  const [seen, chosen] = entry(tallies, key) ?? [0, 0];
  return (chosen + prior * PRIOR.weight) / (seen + PRIOR.weight);
}

function meanRate(tallies: Tallies, keys: readonly string[], prior = PRIOR.rate): number {
  return keys.length > 0 ? keys.reduce((sum, key) => sum + rate(tallies, key, prior), 0) / keys.length : prior;
}

/** A row for each fact, in the order of the knowledge's `features`. */
export function featuresOf(
  { entity, nodes }: Description,
  facts: readonly Analysed[],
  knowledge: Knowledge,
): number[][] {
  const { meanings, shares, values, picks } = knowledge;
  const classes = nodes[entity]?.classes ?? [];
  const classShares = [...lineage(classes[0]), ''].map((name) => entry(shares, name)).find(Boolean);
  const paths = countsOf(facts.map(({ path }) => path));
  const echoes = countsOf(facts.map(({ value }) => value));
  const valueWords = facts.map(({ value, kind }) => (kind === 'link' ? [] : wordsOf(value)));
  const wordCounts = countsOf(
    valueWords.flatMap((words, at) => (facts[at]?.path[0] === '^' ? [] : [...new Set(words)])),
  );
  const nameWords = new Set(facts.flatMap(({ kind }, at) => (kind === 'name' ? (valueWords[at] ?? []) : [])));
  const names = featureNames(meanings.themes);
  const places = knowledge.features.map((name) => names.indexOf(name));
  const byPath = new Map<string, ReturnType<typeof predicateFeatures>>();

  return facts.map((fact, at) => {
    const { path, kind, value, triple } = fact;
    const [keys, words] = [keysOf(fact), valueWords[at] ?? []];
    const share = (test: (word: string) => boolean): number => words.filter(test).length / (words.length || 1);
    const predicate = byPath.get(path) ?? predicateFeatures(fact, knowledge);
    byPath.set(path, predicate);
    const { mentioned, wordsMentioned, picked, pickedKnown, wordsPicked, themes } = predicate;
    const className = kind === 'class' && triple.object.startsWith(DBO) ? triple.object.slice(DBO.length) : undefined;
    const own: Record<keyof typeof FEATURES, number> = {
      commonForClass: entry(classShares, path) ?? 0,
      commonOverall: Math.log1p(1000 * (entry(shares[''], path) ?? 0)),
      mentioned,
      wordsMentioned,
      picked,
      pickedKnown,
      wordsPicked,
      valuePicked: rate(picks, keys.value, picked) - picked,
      valueWordsPicked: meanRate(picks, keys.valueWords, picked) - picked,
      commonValue: Math.log1p(entry(values, value) ?? 0),
      siblings: Math.log(paths.get(path) ?? 1),
      alone: Number(paths.get(path) === 1),
      crowd: Math.log(Math.min(facts.length, MAX_CROWD)),
      incoming: Number(path[0] === '^'),
      repeats: Number(fact.repeats),
      echoed: Math.log(echoes.get(value) ?? 1),
      wordsEchoed: share((word) => word.length > 3 && (wordCounts.get(word) ?? 0) > 1),
      inName: share((word) => nameWords.has(word)),
      ownClass: Number(classes.includes(className ?? '')),
      classDepth: lineage(className).length,
      valueLength: Math.log1p(words.length),
      hasDigits: Number(/^(entity|text|category|class)$/.test(kind) && /\d/.test(value)),
    };
    const row = Object.values(own).concat(
      KINDS.map((other) => Number(other === kind)),
      themes,
    );
    return places.map((place) => row[place] ?? 0);
  });
}

/** What all the facts of one predicate have in common. */
function predicateFeatures(
  fact: Analysed,
  { mentions, picks, meanings }: Knowledge,
): Record<'mentioned' | 'wordsMentioned' | 'picked' | 'pickedKnown' | 'wordsPicked', number> & { themes: number[] } {
  const { path, words } = keysOf(fact);
  const [wordsMentioned, wordsPicked] = [meanRate(mentions, words), meanRate(picks, words)];
  const [judged = 0] = entry(picks, path) ?? [];
  return {
    mentioned: rate(mentions, path, wordsMentioned),
    wordsMentioned,
    picked: rate(picks, path, wordsPicked),
    pickedKnown: judged / (judged + PRIOR.weight),
    wordsPicked,
    themes: themesOf(fact.words, meanings),
  };
}

/** No training entity had many more facts than this. */
const MAX_CROWD = 100;

/** A predicate is as near to a theme as its nearest word is. */
function themesOf(words: readonly string[], { themes, words: table }: Knowledge['meanings']): number[] {
  const digits = words.flatMap((word) => entry(table, word) ?? entry(table, word.replace(/s$/, '')) ?? []);
  return themes.map((_, theme) => Math.max(0, ...digits.map((row) => Number(row[theme]))) / 9);
}
