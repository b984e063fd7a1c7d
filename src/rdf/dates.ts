// Dates as people type them into their own graphs and catalogues. A date is read only as far as it has one reading:
// "12/03/1950" is a day in 1950, and "nach 1850" is nothing that can be said.

import { type DateValue, periodOf } from './values.ts';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const CIRCA =
  /^(?:ca?\.? ?|circa |about |around |approx\.? |approximately |um |vers |~)(?=[\d-]|AD |the |early|mid|late)|(?<=\d)(?:[?~%]| \(\?\))$/gi;

export function parseDate(given: string): DateValue | undefined {
  // A cataloguer brackets what the item itself does not say.
  const text = given
    .replace(/[[\]©]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=\d)[.,]$/, '');
  const bare = text.replace(CIRCA, '');
  const isCirca = bare !== text;
  const date = pointIn(bare) ?? periodIn(bare);
  if (date) return isCirca && !date.period ? { ...date, circa: true } : date;
  return boundIn(text) ?? rangeIn(bare, isCirca);
}

function pointIn(text: string): DateValue | undefined {
  const [, era, count, after] = /^(AD )?(\d{1,4}) ?(B\.? ?C\.?(?: ?E\.?)?|A\.?D\.?|C\.?E\.?)?$/i.exec(text) ?? [];
  if (count)
    return era || after || count.length > 2 ? dateOf(Number(count) * (/^b/i.test(after ?? '') ? -1 : 1)) : undefined;

  const iso =
    /^([+-]?\d{4}|-\d{1,3})(?:([-/.])(\d\d?)(?:\2(\d\d?))?)?(?:[T ]\d\d?:\d\d.*|Z|[+-]\d\d:\d\d)?$/.exec(text) ??
    /^(\d{4})()(\d\d)(\d\d)(?:T\d+Z?)?$/.exec(text);
  if (iso) {
    const [year, month, day] = [iso[1], iso[3], iso[4]].map(Number) as [number, number, number];
    // "1957-58" is a range, and "12031950" is no day in 1203.
    const isOther = month > 12 && (iso[2] === '' || (!iso[4] && month > year % 100));
    return isOther ? undefined : dateOf(year, month, day);
  }
  const numeric = /^(\d\d?)[-/.] ?(?:(\d\d?)[-/.] ?)?(\d{4})$/.exec(text);
  if (numeric) {
    const [first, second, year] = numeric.slice(1).map(Number) as [number, number, number];
    if (!numeric[2]) return dateOf(year, first);
    return first > 12 || first === second
      ? dateOf(year, second, first)
      : second > 12
        ? dateOf(year, first, second)
        : dateOf(year);
  }
  const [, before, name = '', behind, year] =
    /^(?:(\d\d?)(?:st|nd|rd|th|\.)? )?([a-z]{3,})\.?,? (?:(\d\d?)(?:st|nd|rd|th)?,? )?(\d{3,4})$/i.exec(text) ?? [];
  const month = MONTHS.findIndex((whole) => name && whole.startsWith(name.toLowerCase())) + 1;
  return month > 0 ? dateOf(Number(year), month, Number(before ?? behind)) : undefined;
}

/** A month or a day that does not exist is dropped. */
function dateOf(year: number, month = 0, day = 0): DateValue | undefined {
  if (!year || year > 3000) return undefined;
  if (!(month >= 1 && month <= 12)) return { kind: 'date', year };
  const isLeap = year % 4 === 0;
  const days = new Date(Date.UTC(isLeap ? 2000 : 2001, month, 0)).getUTCDate();
  return { kind: 'date', year, month, ...(day >= 1 && day <= days && { day }) };
}

const PART = '((?:early|mid|late|(?:first|second|third|fourth|last) (?:half|quarter) of(?: the)?)[ -])?';
const CENTURY = new RegExp(
  `^(?:the )?${PART}(\\d\\d?)(?:st|nd|rd|th)[ -]century( B\\.?C\\.?(?:E\\.?)?)?(?: A\\.?D\\.?| CE)?$`,
  'i',
);
const DECADE = new RegExp(`^(?:the )?${PART}(\\d{3})(?:0'?s|[xu])$`, 'i');

function periodIn(text: string): DateValue | undefined {
  const [, part = '', count, era] = CENTURY.exec(text) ?? DECADE.exec(text) ?? [];
  const hundreds = /^(\d\d)(?:xx|uu)$/i.exec(text)?.[1];
  if (!count && !hundreds) return undefined;
  const isDecade = count?.length === 3;
  const year = isDecade ? Number(count) * 10 + 9 : (count ? Number(count) : Number(hundreds) + 1) * (era ? -100 : 100);
  const within = part
    .toLowerCase()
    .replace(/ of $/, ' of the ')
    .replace(/^mid /, 'mid-')
    .replace(/^(early|late)-/, '$1 ');
  return {
    kind: 'date',
    year,
    earliest: year - (isDecade ? 9 : 100),
    period: within + periodOf(year, isDecade ? 10 : 100),
  };
}

function yearWords(year: number): string {
  return year < 0 ? `${-year} BC` : year < 100 ? `AD ${year}` : String(year);
}

function boundIn(text: string): DateValue | undefined {
  const [, bound, rest = ''] = /^(before|after) (.+)/i.exec(text) ?? [];
  const date = pointIn(rest);
  return bound && date && !date.month
    ? { ...date, period: `${bound.toLowerCase()} ${yearWords(date.year)}` }
    : undefined;
}

const RANGE =
  /^(?:between |from )?(?:about )?(.+?)(?: ?[–—/] ?| - | to | and | or |(?<=^\d{3,4}| [A-Z.]{2,})-)(?:ca?\.? ?)?(.+)$/i;

function rangeIn(text: string, isCirca: boolean): DateValue | undefined {
  const [, first = '', second = ''] = RANGE.exec(text) ?? [];
  // The end may leave out its century, and the start its era.
  const isShort = /^\d{4}$/.test(first) && /^\d\d?$/.test(second);
  const to = pointIn(isShort ? first.slice(0, -second.length) + second : second);
  const from = pointIn(to && to.year < 0 && /^\d+$/.test(first) ? `${first} BC` : first);
  return from && to && between(from, to, isCirca || / about /.test(text));
}

/** The date that says no more than two bounds do. Undefined if they are the wrong way round. */
export function between(from: DateValue, to: DateValue, isCirca = false): DateValue | undefined {
  if (from.year > to.year) return undefined;
  const circa = isCirca && ({ circa: true } as const);
  if (from.year < to.year) {
    const period = `between ${isCirca ? 'about ' : ''}${yearWords(from.year)} and ${yearWords(to.year)}`;
    return { kind: 'date', year: to.year, earliest: from.year, period };
  }
  // A catalogue pads a bare year out to 1 January, at both ends as often as not.
  if (from.month !== to.month || (from.month === 1 && from.day === 1 && to.day === 1))
    return { kind: 'date', year: from.year, ...circa };
  const { day, ...month } = from;
  return { ...month, ...(day === to.day && day && { day }), ...circa };
}

/** The text that `parseDate` reads as this date. */
export function dateText({ year, month, day, period, circa }: DateValue): string {
  if (period) return period;
  const parts = [Math.abs(year), month, day].flatMap((part, at) =>
    part ? String(part).padStart(at ? 2 : 4, '0') : [],
  );
  return `${circa ? 'c. ' : ''}${year < 0 ? '-' : ''}${parts.join('-')}`;
}
