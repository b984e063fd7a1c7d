// Turns a plan into briefs. Clauses that the lexicon says tell of one event become one here, so the network is never
// left to decide that two facts share a verb.

import type { Fact } from '../../facts/fact.ts';
import type { Phrase } from '../../facts/phrase.ts';
import { listed, phrase, spaced, textOf } from '../../facts/phrase.ts';
import type { Profile } from '../../facts/profile.ts';
import { isAnyOf } from '../../lexicon/kinds.ts';
import type { Clause } from '../../planning/clause.ts';
import { continuation, filled, meaningOf } from '../../planning/clause.ts';
import type { Plan } from '../../planning/plan.ts';
import { hasEnded } from '../../rdf/qualifiers.ts';
import { alsoTraced, commonNounOf, copula, lifeDates, namePhrase } from '../plain/sentences.ts';
import { type Brief, type BriefClause, MAX_SLOTS, type Reference, SLOTS, wordsIn } from './brief.ts';

/** A clause as words, and as the phrases that its slots will stand for. */
interface Unit extends Omit<BriefClause, 'text'> {
  parts: (string | Phrase)[];
  facts: Fact[];
}

/** What one search is to say. */
export interface Part {
  brief: Brief;
  /** What fills each slot. The name's is for its first mention. */
  phrases: Phrase[];
  /** The facts of each clause. */
  facts: Fact[][];
  /** The same clauses, for the plain lead. */
  plan: Plan;
}

export const MAX_CLAUSES = 8;

/** A long plan is cut between its sentences. */
export function partsOf(plan: Plan, most = MAX_CLAUSES): Part[] {
  const { profile, opening, sentences } = plan;
  const fits = (some: Plan): boolean => {
    const units = unitsOf(some);
    const slots = units.flatMap(({ parts }) => parts).filter(Array.isArray).length;
    const isMixed = new Set(some.sentences.map(isPlaced)).size > 1;
    return !isMixed && units.length <= most && slots < MAX_SLOTS;
  };
  const plans: Plan[] = opening ? [{ ...plan, sentences: [] }] : [];
  for (const sentence of sentences) {
    const last = plans.at(-1);
    // A clause about another thing stands in a sentence of its own, where the network would join it on with "and".
    const isApart = [sentence, last?.sentences.at(-1) ?? []].some(
      ([first]) => first?.facts[0]?.isOwn && first.template.startsWith('_'),
    );
    if (last && !isApart && fits({ ...last, sentences: [...last.sentences, sentence] })) last.sentences.push(sentence);
    else plans.push({ profile, sentences: [sentence], review: [] });
  }
  return plans.map((own, at) => partOf(own, at > 0));
}

function partOf(plan: Plan, isContinued: boolean): Part {
  const { profile, opening } = plan;
  const units = unitsOf(plan);
  const phrases = [spaced(namePhrase(profile), lifeDates(opening?.born, opening?.died))];
  const clauses = units.map(({ parts, facts, ...flags }) => ({
    text: parts.map((part) => (typeof part === 'string' ? part : SLOTS[phrases.push(part) - 1])).join(' '),
    ...flags,
  }));
  const reference = referenceOf(profile);
  const noun = reference === 'it' ? commonNounOf(profile) : undefined;
  return {
    brief: {
      reference,
      ...(noun && { noun: `the ${noun}` }),
      ...(profile.isPast && { isPast: true }),
      ...(isContinued && { isContinued }),
      clauses,
      slots: phrases.map(textOf),
    },
    phrases,
    facts: units.map(({ facts }) => facts),
    plan,
  };
}

function referenceOf({ gender, isPlural, isPerson, kinds }: Profile): Reference {
  if (gender) return gender.value === 'male' ? 'he' : 'she';
  if (isPlural) return 'they';
  return !isPerson ? 'it' : isAnyOf(kinds, ['person', 'character']) ? 'surname' : 'name';
}

function unitsOf({ profile, opening, sentences }: Plan): Unit[] {
  const attached = (opening?.attached ?? []).map((clause) => asAttached(clause, profile));
  const first = [...attached, ...(opening?.instead ? [opening.instead] : [])];
  const clauses = [...first, ...sentences.flat()];
  const units: Unit[] = [];
  for (const [at, clause] of clauses.entries()) {
    const [last, before] = [units.at(-1), clauses[at - 1]];
    const words = continuation(before, clause);
    if (last && before && sharesAgent(before, clause)) units[units.length - 1] = withOneAgent(last, clause);
    else if (last && words && !words.startsWith('and ')) {
      last.parts.push(...partsIn(words, clause.value));
      last.facts.push(...clause.facts);
    } else {
      const isOver = !profile.isPast && clause.facts.every(({ qualifiers }) => hasEnded(qualifiers));
      const parts = partsIn(clause.template, clause.value);
      const style = { topic: clause.topic, fronts: meaningOf(clause)?.fronts, opens: at < first.length };
      units.push({ parts, facts: [...clause.facts], ...style, ...(isOver && { hasEnded: true }) });
    }
  }
  const told = new Set(first.flatMap(({ facts }) => facts));
  const own = opening?.facts.filter((fact) => !told.has(fact)) ?? [];
  if (opening && profile.definition)
    return [{ parts: [...wordsIn(copula(profile)), profile.definition], facts: own, defines: true }, ...units];
  units[0]?.facts.push(...own);
  return units;
}

/** The lexicon's shorter wording for a first sentence, as a clause: "is by _", "its films include _". */
function asAttached(clause: Clause, profile: Profile): Clause {
  const { attached = '' } = clause;
  if (attached.startsWith('whose ')) return { ...clause, template: attached.replace('whose', 'its') };
  return /^(by|in) /.test(attached) ? { ...clause, template: `${copula(profile)} ${attached}` } : clause;
}

const PASSIVE = /^(was|were) (\S+) by _$/;

function sharesAgent(before: Clause, clause: Clause): boolean {
  return (
    [before, clause].every(({ template }) => PASSIVE.test(template)) && textOf(before.value) === textOf(clause.value)
  );
}

/** "Was written and directed by". */
function withOneAgent(unit: Unit, clause: Clause): Unit {
  const [be = '', ...words] = unit.parts.filter((part) => typeof part === 'string');
  const verbs = [...words.filter((word) => !/^(,|and|by)$/.test(word)), clause.template.replace(PASSIVE, '$2')];
  return {
    ...unit,
    parts: [
      be,
      ...wordsIn(textOf(listed(verbs.map((verb) => phrase(verb))))),
      'by',
      alsoTraced(unit.parts.at(-1) as Phrase, [clause]),
    ],
    facts: [...unit.facts, ...clause.facts],
  };
}

/** Whether the user's lexicon gives one of these its place, which the network would not keep. */
export function isPlaced(clauses: readonly Clause[]): boolean {
  return clauses.some(({ facts }) => facts[0]?.place !== undefined);
}

/** Words that depend on the value, "a" and "among others", go into its slot. */
function partsIn(template: string, value: Phrase): Unit['parts'] {
  const [lead = '', trail = ''] = template.split('_');
  // What touches the value, as in "_%" and "(_)", goes into its slot, or it would be set off by a space.
  const [opening, closing] = [/\S*$/.exec(lead)?.[0], /^(?!'s\b)[^\s,]*/.exec(trail)?.[0]];
  if (opening || closing) {
    const bare = `${lead.slice(0, lead.length - (opening?.length ?? 0))}_${trail.slice(closing?.length)}`;
    return partsIn(bare, phrase(opening, value, closing));
  }
  const before = textOf(filled(`${lead}_`, value).slice(0, -value.length || undefined));
  const [, words = '', article] = /^(.*?)((?<!\S)an? )?$/.exec(before) ?? [];
  const isTied = lead !== '' && trail.includes(', among ');
  return [...spelt(words), phrase(article, value, isTied && trail), ...(isTied ? [] : spelt(trail))];
}

/** The network spells only plain words, so a quotation, "ISBN" or a word in another script gets a slot of its own. */
function spelt(text: string): Unit['parts'] {
  const words = text.match(/“.*?”|[^\s,]+|,/g) ?? [];
  return words.map((word) => (/^([a-z]+(['-][a-z]+)*|'s|,)$/.test(word) ? word : phrase(word)));
}
