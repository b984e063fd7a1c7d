// What one record shows of its predicates: how each is read now, as an entry that would do the same, and a value.

import { singular } from '../../english/inflection.ts';
import { article } from '../../english/words.ts';
import { entryOfFact, type Fact, nameOf } from '../../facts/fact.ts';
import { valuePhrase } from '../../facts/naming.ts';
import { textOf, triplesIn } from '../../facts/phrase.ts';
import { readFacts } from '../../facts/read.ts';
import type { Understanding } from '../../facts/understand.ts';
import { type Entry, isPath } from '../../lexicon/layers.ts';
import { isJoinable } from '../../lexicon/mistakes.ts';
import { isLabel } from '../../lexicon/nodes.ts';
import type { GivenEntry } from '../../lexicon/vocabulary-schema.ts';
import { type Clause, filled } from '../../planning/clause.ts';
import { guessedCandidates } from '../../planning/guessed.ts';
import { planOf } from '../../planning/plan.ts';
import { guessedClause, wordingOf } from '../../planning/wording.ts';
import { TYPE } from '../../rdf/terms.ts';
import type { Triple } from '../../rdf/types.ts';

/** The first that holds of any thing is what a draft reports. */
export const STATES = [
  'Guessed',
  'Shipped',
  'In the first sentence',
  'Used to refer to a person',
  'Not said',
  'Not read',
] as const;

export interface Use {
  /** With its IRIs in < and >. */
  path: string;
  state: (typeof STATES)[number];
  entry: GivenEntry;
  value: string;
  /** Whether its value has no name, or its clause is a list's. */
  isAtypical?: boolean;
}

export function usesIn(record: Understanding, entries: readonly Entry[]): Use[] {
  const { description } = record;
  const { opening, sentences } = planOf(record);
  const told = new Set([opening ?? [], ...sentences].flat().flatMap(({ facts }) => facts.map(({ index }) => index)));
  // An entry's clause is for one thing that still exists.
  const profile = { ...record.profile, isPast: false, isPlural: false };
  const guesses = guessedCandidates({ ...record, profile }).map(({ clause }) => clause);
  const defining = new Set([...triplesIn(profile.definition ?? []), opening?.born?.index, opening?.died?.index]);
  const facts = readFacts(description).filter((fact, at, all) => all[at - 1]?.index !== fact.index);

  return facts.flatMap((fact): Use[] => {
    const triple = description.facts[fact.index] as Triple;
    const { term, index } = fact;
    if (triple.predicate === TYPE || (term ? term.isName || term.by === 'user' : isLabel(triple))) return [];
    const shipped = term && entries.find(({ text }) => triple.term === `${term.path} ${text}`);
    // One predicate may carry several meanings, which only the conditions of their entries tell apart.
    const path = shipped && /[[$]/.test(shipped.text) ? shipped.text : term?.path;
    const guess = guesses.find((clause) => clause.facts.some((other) => other.index === index));
    const meaning = guess ? undefined : entryOfFact(fact);
    const value = textOf(valuePhrase(fact, profile.names));
    const hasClause = meaning && Object.keys(meaning.for).length > 0 && !defining.has(index);
    const entry = meaning
      ? { ...fieldsOf(fact, shipped), ...(hasClause && { clause: wordingOf(meaning, profile.kinds).clause }) }
      : guessedWording(fact, value, guess ?? guessedClause([fact], true, profile));
    const said =
      !meaning || term?.by === 'guess' ? 'Guessed' : defining.has(index) ? 'In the first sentence' : 'Shipped';
    const refers = fact.meaning === 'gender' || fact.meaning === 'surname';
    return [
      {
        path: path ?? `${fact.incoming ? '^' : ''}<${triple.predicate}>`,
        state: refers ? 'Used to refer to a person' : told.has(index) ? said : 'Not said',
        entry,
        value: fact.value.kind === 'unknown' ? rawValue(triple, fact) : nameOf(fact) || value,
        isAtypical: fact.value.kind === 'unknown' || (guess?.facts.length ?? 1) > 1,
      },
    ];
  });
}

/** Without the shipped entry's reasons for silence, since whoever changes an entry wants it said. */
function fieldsOf({ meaning }: Fact, shipped: Entry | undefined): GivenEntry {
  if (!shipped?.given) return meaning && !isPath(meaning) ? { meaning } : {};
  const { for: weights, minor, exact, yieldsTo, whole, ...fields } = shipped.given;
  return fields;
}

function rawValue({ subject, object }: Triple, { incoming }: Fact): string {
  return (incoming ? subject : object).replace(/^_:.*/, 'a node with no name');
}

function guessedWording(fact: Fact, value: string, { template, value: said }: Clause): GivenEntry {
  if (fact.value.kind === 'unknown') return {};
  const whole = textOf(filled(template, said));
  const truth = value === 'true' ? 'yes' : value === 'false' && 'no';
  if (truth && !whole.includes(value)) return isJoinable(whole) && !whole.includes('_') ? { [truth]: whole } : {};
  // A guess puts the unit that ends a predicate's name into its value. And "in" becomes "on" before a day by itself.
  const unit = fact.value.kind === 'number' && !fact.value.unit ? (/(?<=\d)\D+$/.exec(textOf(said))?.[0] ?? '') : '';
  const one = template.replace(/^has (.+s) of _/, (_, noun: string) => `has ${article(noun)} ${singular(noun)} of _`);
  const clause = (fact.value.kind === 'date' ? one.replace(/\bon _/, 'in _') : one).replace('_', () => `_${unit}`);
  return isJoinable(clause) && clause.split('_').length === 2 ? { clause } : {};
}
