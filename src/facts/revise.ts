// What saving an edit does to a reader's changes: it is checked against the record, and its twins follow it.

import { sayDate } from '../english/format.ts';
import type { ValueType } from '../lexicon/schema.ts';
import { parseDate } from '../rdf/dates.ts';
import { titleOf } from '../rdf/names.ts';
import { CATEGORY, compact, TYPE, XSD } from '../rdf/terms.ts';
import type { Description, Triple } from '../rdf/types.ts';
import type { DateValue, Literal } from '../rdf/values.ts';
import { calendarFault } from './calendar.ts';
import { applyEdits, type Edit, editTriple, factKey, farEnd, linkValue } from './edits.ts';
import { entryOfFact, type Fact, factsMeaning } from './fact.ts';
import { readLiteral } from './literals.ts';
import { readFacts } from './read.ts';
import { claimOf, twinsOf } from './twins.ts';

export interface Changes {
  edits: Edit[];
  off: string[];
  pin: string[];
}

type Typed = Omit<Edit, 'key'>;

const NAMED: ValueType[] = ['person', 'agent', 'place', 'water', 'school', 'team', 'award', 'work', 'institution'];

/** Whether a row's value is a `name`, which an entity of the graph may bear, or a common `noun`. A date is neither. */
export function sortOfValue(description: Description, fact: number): 'name' | 'noun' | undefined {
  const { datatype, predicate } = description.facts[fact] as Triple;
  const read = readFacts(description).find(({ index }) => index === fact);
  const type = (read && entryOfFact(read)?.value) ?? 'any';
  if (datatype) return read?.value.kind === 'text' && NAMED.includes(type) ? 'name' : undefined;
  if (predicate === TYPE || /^(gender|class|category)$/.test(read?.meaning ?? '')) return undefined;
  if (read && !/^(entity|unknown|text)$/.test(read.value.kind)) return undefined;
  return type === 'common' || type === 'term' || read?.meaning === 'type' ? 'noun' : 'name';
}

/** Throws, with the cause, for an edit that is not valid. `fact` is an index of `original`. */
export function revised(original: Description, changes: Changes, fact: number, typed: Typed): Changes {
  const keys = original.facts.map(factKey);
  const before = applyEdits(original, changes.edits);
  const edit = { ...typed, key: keys[fact] as string };
  const triple = editTriple(original.facts[fact] as Triple, edit, original);
  const after = applyEdits(original, [...changes.edits, edit]);
  const twins = twinsOf(before, fact);
  const old = before.facts[fact] as Triple;
  const isSameProperty =
    triple.predicate === old.predicate && claimOf(triple, after).about === claimOf(old, before).about;
  // "1957-58" is a range of years.
  const isDate =
    isSameProperty &&
    readFacts(before).find(({ index }) => index === fact)?.value.kind === 'date' &&
    !parseDate(typed.value)?.period;
  if (isDate) refuse(calendarFault(typed.value));

  // A twin that cannot follow would go on saying the old value, so it is switched off.
  const followers = twins.map((twin) => {
    const own = before.facts[twin] as Triple;
    const value = isSameProperty ? valueFor(own, claimOf(own, before).value, after, fact) : undefined;
    const following = { key: keys[twin] as string, predicate: compact(own.predicate), value: value ?? '' };
    return { twin, edit: following, follows: fits(original, twin, following) };
  });
  const made = [{ twin: fact, edit }, ...followers.filter(({ follows }) => follows)];
  const isMade = (key: string): boolean => made.some((one) => one.edit.key === key);
  const left = followers.flatMap((one) => (one.follows || isMade(one.edit.key) ? [] : one.edit.key));
  const isChange = ({ twin, edit: one }: (typeof made)[number]): boolean =>
    factKey(editTriple(original.facts[twin] as Triple, one, original)) !== one.key;
  const next = {
    edits: [...changes.edits.filter(({ key }) => !isMade(key)), ...made.filter(isChange).map((one) => one.edit)],
    off: [...new Set([...changes.off.filter((key) => !isMade(key)), ...left])],
    pin: changes.pin.filter((key) => !left.includes(key)),
  };
  const without = new Set(keys.flatMap((key, at) => (next.off.includes(key) ? at : [])));
  refuse(lifeFault(readFacts(applyEdits(original, next.edits), without), fact));
  return next;
}

function refuse(fault: string | undefined): void {
  if (fault) throw new Error(fault);
}

function fits(original: Description, fact: number, edit: Typed): boolean {
  try {
    return Boolean(editTriple(original.facts[fact] as Triple, edit, original));
  } catch {
    return false;
  }
}

const iso = ({ year, month, day }: DateValue): string =>
  [String(year), ...[month, day].flatMap((part) => (part ? String(part).padStart(2, '0') : []))].join('-');

const holdsOnlyYears = ({ predicate, datatype = '', object }: Triple): boolean =>
  predicate === CATEGORY || (/^-?\d+$/.test(object) ? !/#date(Time)?$/.test(datatype) : datatype === `${XSD}gYear`);

/** What the twin, whose value was `old`, must become to agree with the edited fact. */
function valueFor(twin: Triple, old: Literal | undefined, after: Description, fact: number): string | undefined {
  const triple = after.facts[fact] as Triple;
  const { value } = claimOf(triple, after);
  if (twin.predicate === CATEGORY && !twin.term) {
    const isYear = old?.kind === 'date' && value?.kind === 'date' && value.year >= 100 && !value.period;
    return isYear ? compact(twin.object).replace(String(old.year), String(value.year)) : undefined;
  }
  if (old?.kind === 'date' && value?.kind === 'date') {
    if (value.period || value.circa) return triple.datatype === twin.datatype ? triple.object : undefined;
    const kept = { ...old, year: value.year };
    // A year stays a year, and a date keeps its day when only the year beside it is edited.
    const isKept = holdsOnlyYears(twin) || (holdsOnlyYears(triple) && !value.month && !calendarFault(iso(kept)));
    return iso(isKept ? kept : value);
  }
  if (old?.kind === 'number' && value?.kind === 'number') {
    // The twin's unit is found from two readings, since a temperature's has an offset.
    const [zero, one] = ['0', '1'].map((object) => readLiteral({ ...twin, object }));
    if (zero?.kind !== 'number' || one?.kind !== 'number') return undefined;
    return String(Number(((value.amount - zero.amount) / (one.amount - zero.amount)).toPrecision(12)));
  }
  const node = farEnd(triple, after.entity);
  if (triple.datatype) return triple.object;
  if (triple.predicate === CATEGORY && !triple.term) return value?.kind === 'text' ? value.text : undefined;
  const name = titleOf(node, after.nodes);
  return twin.datatype ? name : name && linkValue(name, node);
}

function lifeFault(facts: readonly Fact[], edited: number): string | undefined {
  const own = facts.find(({ index, meaning }) => index === edited && /^(birth|death)Date$/.test(meaning ?? ''));
  if (own?.value.kind !== 'date' || own.value.period) return undefined;
  const [date, isBirth] = [own.value, own.meaning === 'birthDate'];
  const isAfter = (one: DateValue, other: DateValue): boolean =>
    (one.year - other.year ||
      (one.month && other.month && (one.month - other.month || (one.day && other.day && one.day - other.day))) ||
      0) > 0;
  const others = factsMeaning(facts, isBirth ? 'deathDate' : 'birthDate').flatMap(({ value }) =>
    value.kind === 'date' && !value.period ? value : [],
  );
  const [other] = others;
  const isWrong = others.some((one) => (isBirth ? isAfter(date, one) : isAfter(one, date)));
  if (!other || !isWrong) return undefined;
  return `That is ${isBirth ? 'after the death' : 'before the birth'} (${sayDate(other)}). Change that date first, or switch it off.`;
}
