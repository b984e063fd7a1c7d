// Says dates and numbers as an encyclopedia would.

import type { DateValue, NumberValue } from '../rdf/values.ts';
import { ordinalEnding } from '../rdf/values.ts';

const monthName = new Intl.DateTimeFormat('en', { month: 'long', timeZone: 'UTC' });
export const MONTHS = Array.from({ length: 12 }, (_, month) => monthName.format(Date.UTC(2000, month)));

export function sayYear(year: number): string {
  if (year < 0) return `${-year} BC`;
  return year < 100 ? `AD ${year}` : String(year);
}

/** As precise as the value is: "31 March 1727", "March 31, 1727", "March 1727" or "1727". */
export function sayDate(date: DateValue, order = date.order ?? 'dmy'): string {
  const { year, month, day, period, circa } = date;
  if (circa) return `c. ${sayDate({ ...date, circa: undefined }, order)}`;
  if (period) return period;
  const name = month && MONTHS[month - 1];
  if (!name) return sayYear(year);
  if (!day) return `${name} ${sayYear(year)}`;
  return order === 'dmy' ? `${day} ${name} ${sayYear(year)}` : `${name} ${day}, ${sayYear(year)}`;
}

/** Whether the words of a date have their own preposition: "before 1900". */
export function isBound(words: string): boolean {
  return /^(between|before|after) (about |AD )?\d/.test(words);
}

const decimal = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const fraction = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const large = new Intl.NumberFormat('en', {
  notation: 'compact',
  compactDisplay: 'long',
  maximumFractionDigits: 2,
});
const CURRENCIES: Record<string, string> = { usDollar: '$', euro: '€', poundSterling: '£' };

/** For each base unit, the units to say it in: [smallest amount, divisor, name], the largest first. */
const SCALES: Record<string, [number, number, string][]> = {
  metre: [
    [1e4, 1e3, 'km'],
    [1, 1, 'm'],
    [0, 0.01, 'cm'],
  ],
  squareMetre: [
    [1e5, 1e6, 'km²'],
    [0, 1, 'm²'],
  ],
  gram: [
    [1e6, 1e6, 'tonnes'],
    [1e3, 1e3, 'kg'],
    [0, 1, 'g'],
  ],
  second: [
    [172800, 86400, 'days'],
    [120, 60, 'minutes'],
    [0, 1, 'seconds'],
  ],
  kilometrePerHour: [[0, 1, 'km/h']],
  inhabitantsPerSquareKilometre: [[0, 1, 'per km²']],
  cubicMetre: [[0, 1, 'm³']],
  cubicMetrePerSecond: [[0, 1, 'm³/s']],
  kelvin: [[0, 1, 'K']],
};

const IMPERIAL_SCALES: typeof SCALES = {
  metre: [
    [1e4, 1609.344, 'miles'],
    [3, 0.3048, 'feet'],
    [0, 0.0254, 'inches'],
  ],
  squareMetre: [
    [2589988.11, 2589988.11, 'square miles'],
    [4046.856, 4046.856, 'acres'],
    [0, 0.092903, 'square feet'],
  ],
  gram: [
    [453.59237, 453.59237, 'lb'],
    [0, 28.349523, 'oz'],
  ],
  kilometrePerHour: [[0, 1.609344, 'mph']],
  inhabitantsPerSquareKilometre: [[0, 1 / 2.58998811, 'per square mile']],
  cubicMetre: [[0, 0.0283168, 'cubic feet']],
  cubicMetrePerSecond: [[0, 0.0283168, 'cubic feet per second']],
};

/** Whether a base unit has a metric and an imperial form. */
export function isMeasured(unit: string | undefined): boolean {
  return unit !== undefined && unit in IMPERIAL_SCALES;
}

function digits(amount: number): string {
  return (Math.abs(amount) < 1 ? fraction : decimal).format(amount);
}

export function sayNumber({ amount, unit = '', given, isImperial }: NumberValue): string {
  if (given) return given;
  const currency = CURRENCIES[unit];
  if (currency) return currency + (Math.abs(amount) >= 1e6 ? large : decimal).format(amount);
  const scale = (isImperial ? IMPERIAL_SCALES : SCALES)[unit]?.find(([smallest]) => Math.abs(amount) >= smallest);
  if (!scale) return digits(amount);
  const scaled = amount / scale[1];
  // A converted figure claims no more digits than it is likely to have had.
  if (isImperial && Math.abs(scaled) < 1000)
    return `${fraction.format(scaled)} ${scale[2].replace(/^(mile|acre)s$/, fraction.format(scaled) === '1' ? '$1' : '$&')}`;
  return `${digits(Math.abs(scaled) < 1000 ? scaled : Math.round(scaled))} ${scale[2]}`;
}

const SMALL = 'zero one two three four five six seven eight nine'.split(' ');

/** A count before its noun: "two platforms", but "13 episodes". */
export function sayCount(amount: number): string {
  return SMALL[amount] ?? decimal.format(amount);
}

export function sayOrdinal(amount: number): string {
  return decimal.format(amount) + ordinalEnding(amount);
}
