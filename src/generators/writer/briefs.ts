// A planned sentence as the Writer's input, if the Writer has a phrase for each of its clauses.

import type { Fact } from '../../facts/fact.ts';
import { nameOf } from '../../facts/fact.ts';
import { valuePhrase } from '../../facts/naming.ts';
import type { Phrase } from '../../facts/phrase.ts';
import { listed, textOf } from '../../facts/phrase.ts';
import type { Profile } from '../../facts/profile.ts';
import type { Clause } from '../../planning/clause.ts';
import { continuation, filled } from '../../planning/clause.ts';
import type { Opening } from '../../planning/plan.ts';
import { camelWords } from '../../rdf/names.ts';
import { entry, isCapitalised } from '../../rdf/strings.ts';
import { propositionsFor, termFor, topicOf } from '../transformer/facts.ts';
import type { Proposition, Term } from '../transformer/terms.ts';
import type { Wordings } from '../transformer/wording.ts';
import { bare } from './check.ts';
import { FIRST } from './frames.ts';
import type { Planned } from './task.ts';

export interface Brief extends Omit<Planned, 'plain'> {
  /** Each with the predicate that the Writer knows its phrase by as its label. */
  facts: Fact[];
  terms: Map<Fact, Term>;
}

/** The most that a sentence of its training had. */
const MAX_FACTS = 4;

export function propositionsOfBrief({ facts, terms }: Brief, profile: Profile, isLater: boolean): Proposition[] {
  const topic = { ...topicOf(profile), takesThe: profile.article === 'the', isTopic: isLater };
  return propositionsFor(facts, topic, (fact) => terms.get(fact) as Term);
}

/** It learnt neither plural subjects nor common nouns as subjects. */
function canName({ isPlural: isMany, article, kinds }: Profile): boolean {
  return !isMany && (article === undefined || article === 'the') && !kinds.includes('concept');
}

/** "Name (born – died) was a…", with the defining phrase in one slot. */
export function openingBrief(
  profile: Profile,
  { born, died, attached, facts }: Opening,
  frames: Wordings,
): Brief | undefined {
  const [, determiner, noun] = /^(an? )(.+)/.exec(textOf(profile.definition ?? [])) ?? [];
  const defining = facts.find((fact) => fact !== born && fact !== died);
  if (!canName(profile) || !determiner || !noun || !defining || attached.length > 0) return undefined;
  const dates = [born, died].flatMap((fact) => (fact ? { ...fact, label: camelWords(fact.meaning ?? '') } : []));
  const definition: Fact = {
    ...defining,
    incoming: false,
    label: profile.isPerson ? 'occupation' : 'type',
    value: { kind: 'text', text: noun },
  };
  const terms = new Map<Fact, Term>(dates.map((fact) => [fact, termFor(fact)]));
  terms.set(definition, { text: noun, kind: 'phrase' });
  const pieces = new Map([[noun, withoutStart(profile.definition ?? [], determiner.length)]]);
  return { facts: [...dates, definition], terms, frames, clauses: [], pieces };
}

function withoutStart([first, ...rest]: Phrase, length: number): Phrase {
  if (!first) return [];
  return first.text.length > length
    ? [{ ...first, text: first.text.slice(length) }, ...rest]
    : withoutStart(rest, length - first.text.length);
}

export function laterBrief(profile: Profile, clauses: readonly Clause[], all: Wordings): Brief | undefined {
  const brief: Brief = { facts: [], terms: new Map(), frames: {}, clauses: [], pieces: new Map() };
  for (const [at, clause] of clauses.entries()) {
    const values = clause.facts.map((fact) => valuePhrase(fact, profile.names));
    const key = keyFor(clause, all);
    // It learnt neither the singular of a count nor the comma that closes "Scranton, Pennsylvania".
    const isUnlearnt =
      textOf(clause.value) === '1' ||
      (at < clauses.length - 1 && values.length === 1 && textOf(clause.value).includes(', '));
    if (!key || isUnlearnt || textOf(listed(values)) !== textOf(clause.value)) return undefined;
    brief.frames = { ...brief.frames, [key]: all[key] ?? [] };
    for (const [place, fact] of clause.facts.entries()) {
      const given = { ...fact, label: key, incoming: false };
      brief.facts.push(given);
      brief.terms.set(given, termOfValue(fact, values[place] ?? []));
    }
    // After the first, a clause may lean on the verb before it.
    const forms = [
      clause.template.replace(/^its /, ''),
      ...(at > 0
        ? [continuation(clauses[at - 1], clause), /^(?:was|is|has) (\S+ed .*)/.exec(clause.template)?.[1]]
        : []),
    ];
    brief.clauses.push(forms.flatMap((form) => (form ? textOf(filled(form, clause.value)) : [])));
  }
  return canName(profile) && brief.facts.length <= MAX_FACTS ? brief : undefined;
}

function termOfValue(fact: Fact, words: Phrase): Term {
  const name = words.at(-1);
  if (!nameOf(fact) || !name) return { ...termFor(fact), text: textOf(words) };
  const takesThe = textOf(words) === `the ${name.text}`;
  const text = takesThe ? name.text : textOf(words);
  return { text, kind: isCapitalised(text) ? 'name' : 'phrase', takesThe, entity: name.entity };
}

/** The predicate for which the Writer has learnt this clause's very words: the fact's own, one named alike, or any. */
function keyFor({ template, facts: [fact] }: Clause, frames: Wordings): string | undefined {
  const words = bare(template.replace('_', ''));
  const fits = (key: string): boolean =>
    !key.startsWith('^') &&
    !/^(type|occupation)$/.test(key) &&
    (entry(frames, key) ?? []).some((frame) => frame.startsWith(FIRST) && bare(frame.slice(FIRST.length)) === words);
  const keys = Object.keys(frames);
  const alike = keys.filter((key) => template.includes(key));
  return words === 'be' ? undefined : [camelWords(fact?.property ?? ''), ...alike, ...keys].find(fits);
}
