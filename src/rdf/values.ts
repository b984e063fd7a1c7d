// The values that literals stand for: dates, numbers and text.

import type { Style } from './types.ts';

/** A negative year is that year BC: DBpedia has no year 0. */
export interface DateValue {
  kind: 'date';
  year: number;
  month?: number;
  day?: number;
  /** "20th century", "1850s" or "between 1426 and 1450", when no more is known. The year is then the period's last. */
  period?: string;
  /** The period's first year, where that is known. */
  earliest?: number;
  circa?: true;
  order?: Style['dates'];
}

/** With a `unit`, the amount is in the base unit of its dimension (see units.ts). */
export interface NumberValue {
  kind: 'number';
  amount: number;
  unit?: string;
  /** Its words, where they must be the graph's own: "1.004", "73 cm". */
  given?: string;
  givenUnit?: string;
  isImperial?: true;
}

export type Literal = DateValue | NumberValue | { kind: 'text'; text: string };

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

const ORDINAL_ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

export function ordinalEnding(amount: number): string {
  return ORDINAL_ENDINGS[ordinals.select(amount)] ?? 'th';
}

/** The lexical form of the decade, century or millennium that holds a year. `length` is 10, 100 or 1,000. */
export function periodOf(year: number, length: number): string {
  const [count, era] = [Math.abs(year) / length, year < 0 ? ' BC' : ''];
  if (length === 10) return `${Math.floor(count) * 10}s${era}`;
  return `${Math.ceil(count)}${ordinalEnding(Math.ceil(count))} ${length === 100 ? 'century' : 'millennium'}${era}`;
}
