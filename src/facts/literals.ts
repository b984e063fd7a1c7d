// Reads a literal as a date, a number or text, forgiving the dirt that DBpedia's values carry.

import { defaultUnit } from '../lexicon/ontology.ts';
import { hasTrait } from '../lexicon/properties.ts';
import { DATATYPES, DBO, localName, PERIOD, WDT, XSD } from '../rdf/terms.ts';
import type { Triple } from '../rdf/types.ts';
import { toBaseUnit } from '../rdf/units.ts';
import type { DateValue, Literal } from '../rdf/values.ts';

const DATE_TYPES = /^(date|dateTime|dateTimeStamp|gYear|gYearMonth|gMonthDay|gMonth|gDay)$/;
const NUMBER_TYPES = /^(double|float|decimal|\w*[iI]nt(eger)?|\w*[lL]ong|\w*[sS]hort)$/;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Undefined for a value that cannot be said truthfully, such as a birthday without a year. */
export function readLiteral({ predicate, object, datatype = '', origin, edited }: Triple): Literal | undefined {
  const text = object.trim();
  const property = localName(predicate);
  const xsd = datatype.startsWith(XSD) ? localName(datatype) : '';
  if (datatype === PERIOD) return readPeriod(text);
  if (DATE_TYPES.test(xsd))
    return readDate(text, xsd === 'gYear', predicate.startsWith(WDT) || Boolean(origin ?? edited));
  if (hasTrait(property, 'dateField') && /^-?\d{1,4}(-\d\d?){0,2}$/.test(text)) {
    // A small bare number in a date field is as often a day of the month as a year.
    return /^\d\d?$/.test(text) && property.endsWith('Date') ? undefined : readDate(text, false, edited);
  }
  const hasUnit = datatype.startsWith(DATATYPES);
  if (!hasUnit && !NUMBER_TYPES.test(xsd)) return text ? { kind: 'text', text } : undefined;
  if (!NUMBER.test(text) || !Number.isFinite(Number(text))) return undefined;
  const implied = predicate.startsWith(DBO) ? defaultUnit(property) : undefined;
  const unit = hasUnit ? localName(datatype) : implied;
  if (!unit) return { kind: 'number', amount: Number(text) };
  const quantity = toBaseUnit(Number(text), unit);
  return quantity && { kind: 'number', ...quantity };
}

function readPeriod(period: string): DateValue | undefined {
  const [, number, unit, era] = /^(\d+)(?:s|(?:st|nd|rd|th) (century|millennium))( BC)?$/.exec(period) ?? [];
  if (!number) return undefined;
  const last = unit ? Number(number) * (unit === 'century' ? 100 : 1000) : Number(number) + 9;
  return { kind: 'date', year: era ? -last : last, period };
}

/** `isExact` says that the source, or a reader, has cut the date to its precision. */
function readDate(text: string, yearOnly: boolean, isExact = false): DateValue | undefined {
  const match = /^([+-]?\d{1,4})(?:-(\d\d?)(?!\d|:)(?:-(\d\d?)(?!\d|:))?)?(?!\d)/.exec(text);
  const [year, month, day] = [1, 2, 3].map((group) => Number(match?.[group] ?? 0));
  // "12/03/1950" starts with a day or a month, and not with a year.
  if (!year || /^\d\d?[/.-]\d\d?[/.-]\d{4}|^\d\d? \p{L}/u.test(text)) return undefined;
  // DBpedia pads a bare year out to 1 January, so that day is never said.
  if (yearOnly || !month || month > 12 || (month === 1 && day === 1 && !isExact)) return { kind: 'date', year };
  const daysInMonth = new Date(Date.UTC(2000, month, 0)).getUTCDate();
  if (!day || day > daysInMonth) return { kind: 'date', year, month };
  return { kind: 'date', year, month, day };
}
