// Whether a date that a person types exists. The readers of dates forgive a source its 31 February, and an edit must not
// be cut down so without a word.

import { MONTHS } from '../english/format.ts';

/** Before it, every fourth year had a 29 February. */
const GREGORIAN_FROM = 1583;

function faultOf(year: number, month = 1, day = 1): string | undefined {
  if (year === 0) return 'There was no year 0.';
  const name = MONTHS[month - 1];
  if (!name) return `There is no month ${month}.`;
  const isLeap =
    year < GREGORIAN_FROM ? (year < 0 ? year + 1 : year) % 4 === 0 : year % (year % 100 === 0 ? 400 : 4) === 0;
  const days = new Date(Date.UTC(isLeap ? 2000 : 2001, month, 0)).getUTCDate();
  return day >= 1 && day <= days ? undefined : `There is no such day: ${name} ${year} has ${days} days.`;
}

/** Why there is no such date, in any of the usual spellings. What spells no date has no fault. */
export function calendarFault(text: string): string | undefined {
  const numbers = (pattern: RegExp): number[] =>
    (pattern.exec(text) ?? []).slice(1).flatMap((one) => (one ? +one : []));
  const [hour = 0, minute = 0, second = 0] = numbers(/[T ](\d\d?):(\d\d)(?::(\d\d))?/);
  if (hour * 60 + minute > 24 * 60 || minute > 59 || second > 60) return 'There is no such time of day.';

  const [first, middle, last] = numbers(/(?:^| )(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{3,4})\b/);
  if (last !== undefined) return faultOf(last, first, middle) && faultOf(last, middle, first);
  const [year, month, day] = numbers(/(?:^| )(-?\d{1,4})(?:[-/.](\d\d?)(?:[-/.](\d{1,3}))?)?(?:T.*| \d\d?:.*|Z)?$/);
  const [, before, name = '', after, ofYear] =
    /(?:\b(\d{1,3})(?:st|nd|rd|th|\.)? (?:of )?)?\b([a-z]{3,})\.?,? (?:(\d{1,3})(?:st|nd|rd|th)?,? )?(\d{3,4})\b/i.exec(
      text,
    ) ?? [];
  const named = MONTHS.findIndex((whole) => name && whole.toLowerCase().startsWith(name.toLowerCase())) + 1;
  if (named > 0) return faultOf(Number(ofYear), named, Number(before ?? after ?? 1));
  return year === undefined ? undefined : faultOf(year, month, day);
}
