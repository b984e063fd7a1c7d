// The triples of a record that say one thing: a year beside its date, a height in two units, a name beside its link.
// The page needs this before any model, so it reads less than read.ts does.

import { termOf } from '../lexicon/nodes.ts';
import { CATEGORY_RULES, entryOf } from '../lexicon/vocabularies.ts';
import { parseDate } from '../rdf/dates.ts';
import { camelWords, titleFromIri, titleOf } from '../rdf/names.ts';
import { nameKey } from '../rdf/strings.ts';
import { CATEGORY, DBO, localName, TYPE } from '../rdf/terms.ts';
import type { Description, Triple } from '../rdf/types.ts';
import type { DateValue, Literal } from '../rdf/values.ts';
import { farEnd, isOwn } from './edits.ts';
import { readLiteral } from './literals.ts';

export interface Claim {
  /** The meaning, or the words of a predicate that has none. */
  about: string;
  value: Literal | undefined;
  /** The node that bears the name in `value`. */
  node?: string;
}

export function claimOf(triple: Triple, description: Description): Claim {
  const { entity, nodes } = description;
  const [node, incoming] = [farEnd(triple, entity), triple.subject !== entity];
  const term = termOf(triple, description);
  if (!term && triple.predicate === CATEGORY) {
    const name = titleFromIri(node).replace('Category:', '');
    const rule = CATEGORY_RULES.find(({ pattern }) => pattern.test(name));
    const text = rule ? name.replace(rule.pattern, rule.value) : name;
    return { about: rule?.meaning ?? CATEGORY, value: parseDate(text) ?? { kind: 'text', text } };
  }
  const name = localName(triple.predicate);
  const meaning = (term ?? entryOf(triple.predicate, incoming) ?? entryOf(DBO + name, incoming))?.meaning;
  const about = meaning ?? `${incoming} ${(term?.label ?? camelWords(name)).replace(/\byear\b/, 'date')}`;
  if (!triple.datatype) {
    const title = titleOf(node, nodes);
    const text = title && triple.predicate === TYPE ? camelWords(title) : title;
    return { about, node, value: text ? { kind: 'text', text } : undefined };
  }
  const literal = readLiteral(triple);
  const isLoose =
    literal?.kind === 'number' ? !literal.unit && /^\d{3,4}$/.test(triple.object) : literal?.kind === 'text';
  const isDated = isLoose || (literal?.kind === 'date' && isOwn(description));
  return { about, value: (isDated ? parseDate(triple.object) : undefined) ?? literal };
}

/** Whether the first date is the second, or a part of it. */
function isWithin(one: DateValue, other: DateValue): boolean {
  const fits = (part: 'month' | 'day'): boolean => !other[part] || one[part] === other[part];
  return one.year === other.year && one.period === other.period && fits('month') && fits('day');
}

/** A figure and its conversion differ by their rounding. */
const ROUNDING = 0.005;

/** Whether whoever says the first claim has said the second. */
function covers({ about, value: one, node }: Claim, { about: same, value: other, node: otherNode }: Claim): boolean {
  if (about !== same || !one || !other) return false;
  if (one.kind === 'date') return other.kind === 'date' && isWithin(one, other);
  if (one.kind === 'number')
    return (
      other.kind === 'number' &&
      one.unit === other.unit &&
      Math.abs(one.amount - other.amount) <= (one.unit ? ROUNDING * Math.abs(one.amount) : 0)
    );
  const areNamesakes = node && otherNode && node !== otherNode && !/^(class|gender)$/.test(about);
  return other.kind === 'text' && !areNamesakes && nameKey(one.text) === nameKey(other.text);
}

const claims = new WeakMap<Description, Claim[]>();

function related(description: Description, fact: number, holds: (own: Claim, other: Claim) => boolean): number[] {
  const { facts } = description;
  const all = claims.get(description) ?? facts.map((triple) => claimOf(triple, description));
  claims.set(description, all);
  // The same office or count at another time is another fact.
  const [own, time] = [all[fact], (at: number) => facts[at]?.qualifiers?.periods ?? facts[at]?.qualifiers?.asOf];
  const isAtOnce = (at: number): boolean =>
    !time(at) || !time(fact) || JSON.stringify(time(at)) === JSON.stringify(time(fact));
  return all.flatMap((other, at) => (own && at !== fact && holds(own, other) && isAtOnce(at) ? at : []));
}

/** The indexes of the other triples that say the same as this one, more or less exactly. */
export function twinsOf(description: Description, fact: number): number[] {
  return related(description, fact, (own, other) => covers(own, other) || covers(other, own));
}

/** Those of them that say all that it does. */
export function coveringTwinsOf(description: Description, fact: number): number[] {
  return related(description, fact, (own, other) => covers(other, own));
}

/** Without those that another of them says anyway. A category is the last to stand for its twins, and a link the first. */
export function withoutTwins(description: Description, facts: readonly number[]): number[] {
  const rank = (fact: number): number => {
    const triple = description.facts[fact];
    return triple?.predicate === CATEGORY ? 2 : triple?.datatype ? 1 : 0;
  };
  const yieldsTo = (fact: number, twin: number): boolean =>
    !coveringTwinsOf(description, twin).includes(fact) || (rank(twin) - rank(fact) || twin - fact) < 0;
  return facts.filter(
    (fact) => !coveringTwinsOf(description, fact).some((twin) => facts.includes(twin) && yieldsTo(fact, twin)),
  );
}
