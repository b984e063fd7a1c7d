// Recognises dates and quantities in the text of a lead.

import { MONTHS } from '../../english/format.ts';
import type { FormName } from '../../generators/recurrent/forms.ts';
import { toBaseUnit } from '../../rdf/units.ts';
import type { NumberValue } from '../../rdf/values.ts';

const MONTH = `(?:${MONTHS.join('|')})`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:AD \d{1,4}|\d{1,4} (?:BCE?|AD|CE)\b|(?:1\d|20)\d\d)`;

export const DATE = String.raw`(?:${DAY} ${MONTH},? |${MONTH} ${DAY},? |${MONTH},? )?${YEAR}(?![\p{L}\p{N}]|[,.]\d)`;

export function readDate(text: string): { year: number; form: FormName } {
  const digits = Number(text.match(/\d+/g)?.at(-1));
  const year = /BC/.test(text) ? -digits : digits;
  if (new RegExp(`^${DAY} ${MONTH}`).test(text)) return { year, form: 'dmy' };
  if (new RegExp(`^${MONTH} ${DAY},? \\w`).test(text)) return { year, form: 'mdy' };
  return { year, form: new RegExp(`^${MONTH}`).test(text) ? 'month' : 'year' };
}

const UNIT_WORDS = Object.entries({
  squareKilometre: 'km²|km2|square kilomet(?:re|er)s?|sq km',
  squareMile: 'square miles?|sq mi',
  squareFoot: 'square f(?:ee|oo)t|sq ft',
  kilometre: 'km|kilomet(?:re|er)s?',
  centimetre: 'cm',
  metre: 'm|met(?:re|er)s?',
  mile: 'mi|miles?',
  foot: 'ft|feet|foot',
  acre: 'acres?',
  hectare: 'ha|hectares?',
  kilogram: 'kg|kilograms?',
  pound: 'lbs?|pounds',
  minute: 'minutes?',
}).map(([unit, words]) => ({ unit, words, pattern: new RegExp(`[ -](?:${words})$`) }));

export const QUANTITY = String.raw`(?:(?:US)?\$)?\d+(?:,\d{3})*(?:\.\d+)?(?:st|nd|rd|th| million| billion)?(?:[ -](?:${UNIT_WORDS.map(({ words }) => words).join('|')}))?(?![\p{L}\p{N}])`;

/** The form in which `text` says the value, if it does. Rounded and converted figures count. */
export function quantityForm(text: string, value: NumberValue): FormName | undefined {
  const scale = text.includes('million') ? 1e6 : text.includes('billion') ? 1e9 : 1;
  const amount = Number(/\d[\d,.]*/.exec(text)?.[0].replaceAll(',', '')) * scale;
  const unit = text.includes('$') ? 'usDollar' : UNIT_WORDS.find(({ pattern }) => pattern.test(text))?.unit;
  const said = (unit && toBaseUnit(amount, unit)) || { amount, unit: undefined };
  // A lead and its infobox often quote different years' counts of a population or an enrolment.
  const tolerance = unit ? 0.03 : amount >= 200 ? 0.15 : 0;
  if (said.unit !== value.unit || Math.abs(said.amount - value.amount) > tolerance * said.amount) {
    return undefined;
  }
  return /\d(st|nd|rd|th)/.test(text) ? 'ordinal' : 'number';
}
