// Composes a sentence for a group of facts from the phrasebook, in the orders and groupings that the Writer will meet.

import { demonymOf } from '../../../english/demonyms.ts';
import { DEMONYM } from '../../../generators/transformer/slots.ts';
import type { Proposition, Term } from '../../../generators/transformer/terms.ts';
import { isEntity, keyOf, type Part, valueIn } from '../../../generators/writer/frames.ts';
import { patternFor } from '../../../generators/writer/pattern.ts';
import { THEIR, THEY } from '../../../networks/tokens.ts';
import { entry } from '../../../rdf/strings.ts';
import { listOf } from './draft.ts';
import { PHRASES } from './phrasebook.ts';

interface Clause {
  key: string;
  values: Term[];
}

const PAST: Record<string, string> = {
  ...{ is: 'was', comes: 'came', are: 'were', has: 'had', include: 'included', includes: 'included', works: 'worked' },
  ...{ plays: 'played', bats: 'batted', throws: 'threw', weighs: 'weighed', covers: 'covered', uses: 'used' },
  ...{ serves: 'served', owns: 'owned', operates: 'operated', belongs: 'belonged', borders: 'bordered' },
  ...{ carries: 'carried', crosses: 'crossed', starts: 'started', ends: 'ended', runs: 'ran', hosts: 'hosted' },
};

export function phrasesFor({ isPerson }: Term): ReadonlyMap<string, string> {
  return PHRASES[isPerson ? 'person' : 'thing'];
}

/** Undefined where the phrasebook cannot say them in one sentence. */
export function composed(propositions: readonly Proposition[]): Part[] | undefined {
  const topic = propositions.flatMap(({ subject, object }) => [subject, object]).find(isEntity);
  if (!topic) return undefined;
  const clauses: Clause[] = [];
  for (const proposition of propositions) {
    const [key, value] = [keyOf(proposition), valueIn(proposition)];
    if (clauses.at(-1)?.key === key) clauses.at(-1)?.values.push(value);
    else clauses.push({ key, values: [value] });
  }
  const phrases = phrasesFor(topic);
  const isOpening = clauses.some(({ key }) => key === 'type' || key === 'occupation');
  const isPlace = ({ key }: Clause): boolean => phrases.get(key) === 'is in _' || key === 'is part of';
  const be = topic.isPast ? 'was' : 'is';
  const parts = isOpening
    ? opening(topic, clauses, be, isPlace)
    : clauses.length > 1 && !topic.isTopic && clauses.every(isPlace)
      ? [{ term: topic }, be, 'in', ...chainOf(clauses)]
      : later(topic, clauses, propositions);
  return parts && [...parts, '.'];
}

/** Countries are side by side, and other places lie inside the next. */
function chainOf(clauses: readonly Clause[]): Part[] {
  const places = clauses.flatMap(({ values }) => values);
  if (places.every(({ text }) => demonymOf(text))) return listOf(places);
  return places.flatMap((term, at) => [...(at > 0 ? [','] : []), { term }]);
}

function opening(topic: Term, clauses: Clause[], be: string, isPlace: (clause: Clause) => boolean): Part[] | undefined {
  const at = clauses.findIndex(({ key }) => key === 'type' || key === 'occupation');
  const [born, died, nation] = [/^birth date$/, /^death date$/, /^(nationality|country)$/].map(
    (pattern) => clauses.slice(0, at).find(({ key }) => pattern.test(key))?.values[0],
  );
  const dates =
    born && died
      ? [{ term: born }, '–', { term: died }]
      : born
        ? ['born', { term: born }]
        : died && ['died', { term: died }];
  const rest = clauses.slice(at + 1);
  const [maker] = rest;
  const phrase = maker && phrasesFor(topic).get(maker.key);
  const making = rest.length === 1 && phrase?.endsWith('by _') && filled(phrase, [maker?.values ?? []], false).slice(1);
  if (!making && !rest.every(isPlace)) return undefined;
  return [
    { term: topic },
    ...(dates ? ['(', ...dates, ')'] : []),
    ...[be, 'a', ...(nation ? [{ term: nation, modifier: DEMONYM }] : [])],
    ...listOf(clauses[at]?.values ?? []),
    ...(making || (rest.length > 0 ? ['in', ...chainOf(rest)] : [])),
  ];
}

function later(topic: Term, clauses: Clause[], propositions: readonly Proposition[]): Part[] | undefined {
  const [phrases, isPast] = [phrasesFor(topic), Boolean(topic.isPast)];
  const joint = phrases.get(clauses.map(({ key }) => key).join(' + '));
  const lists = clauses.map(({ values }) => values);
  if (joint) return [{ term: topic }, ...filled(joint, lists, isPast)];
  if (clauses.length > 2) return undefined;
  if (clauses[0]?.key.startsWith('^')) return inverse(topic, propositions);

  const [first = [], second] = clauses.map(({ key, values }, at) => {
    const { predicate = '' } = propositions.find(({ object }) => object === values[0]) ?? {};
    return filled(phrases.get(key) ?? anyPhrase(predicate, values), lists.slice(at), isPast);
  });
  if (!second) return [{ term: topic }, ...first];
  const again = (modifier: string, word: string): Part => (topic.isPerson ? { term: topic, modifier } : word);
  if (second[0] === "'s") return [{ term: topic }, ...first, ',', 'and', again(THEIR, 'its'), ...second.slice(1)];
  if (first[0] === "'s") return [{ term: topic }, ...first, ',', 'and', again(THEY, 'it'), ...second];
  const isPassive = (parts: Part[]): boolean => parts[0] === 'was' && /(ed|en|built)$/.test(String(parts[1]));
  const comma = lists.some(({ length }) => length > 1) ? [','] : [];
  // "Was built in 1890 and designed by", "has a population of 874 and an elevation of".
  const isShared = first[0] === second[0] && first[1] === second[1];
  const elided =
    isShared && first[1] === 'to'
      ? 2
      : Number((isShared && first[1] === 'a') || (isPassive(first) && isPassive(second)));
  return [{ term: topic }, ...first, ...comma, 'and', ...second.slice(elided)];
}

/** A predicate that the phrasebook lacks stays in its own words. */
function anyPhrase(predicate: string, values: readonly Term[]): string {
  const pattern = patternFor(predicate);
  const noun = /^the (.+) of S is O$/.exec(pattern)?.[1];
  if (!noun) return pattern.replace('S ', '').replace('O', '_');
  if (noun.startsWith('number of ') && values[0]?.kind === 'number') return `has _ ${noun.slice('number of '.length)}`;
  if (values[0]?.kind === 'quantity') return `has a ${noun} of _`;
  if (/[^su]s$/.test(noun)) return `'s ${noun} include _`;
  return /[syxh]$/.test(noun) ? `'s ${noun} [is|includes] _` : `'s [${noun} is|${noun}s include] _`;
}

/** A fact that points at the entity, and has no phrase of its own, keeps its own subject. */
function inverse(topic: Term, propositions: readonly Proposition[]): Part[] | undefined {
  const [only, ...more] = propositions;
  if (!only || more.length > 0) return undefined;
  const noun = /^the (.+) of S is O$/.exec(patternFor(only.predicate))?.[1];
  if (noun) return [{ term: topic }, ...filled(`is the ${noun} of _`, [[only.subject]], Boolean(topic.isPast))];
  return [{ term: only.subject }, ...filled(anyPhrase(only.predicate, []), [[topic]], false)];
}

/** Each `_` or `@` takes the next list. */
function filled(phrase: string, lists: readonly Term[][], isPast: boolean): Part[] {
  const left = [...lists];
  const numbered = phrase.replace(/\[(.*?)\|(.*?)\]/g, (lists[0]?.length ?? 0) > 1 ? '$2' : '$1');
  // The perfect is for what may still go on.
  const tensed = isPast
    ? numbered
        .replace('has been active since', 'was active from')
        .replace('has been ', 'was ')
        .replace(/\b(has|have) (?=\w+ed|won)/, '')
    : numbered;
  return tensed.split(' ').flatMap((word, _, words): Part[] => {
    const isNoun = words[0] === "'s" && word === 'works';
    if (word !== '_' && word !== '@') return [(isPast && !isNoun && entry(PAST, word)) || word];
    const values = left.shift() ?? [];
    return [...(word === '@' ? [values[0]?.kind === 'date' ? 'on' : 'in'] : []), ...listOf(values)];
  });
}
