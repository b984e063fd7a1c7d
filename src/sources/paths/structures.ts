// The nodes that stand for one value: a measure, a time span, an address. Each is read as a literal.

import { bestText } from '../../lexicon/nodes.ts';
import type { Path } from '../../lexicon/path.ts';
import { between, dateText, parseDate } from '../../rdf/dates.ts';
import { DATATYPES, DATE_TEXT, isBlank, localName, XSD } from '../../rdf/terms.ts';
import type { Period, Triple } from '../../rdf/types.ts';
import type { DateValue } from '../../rdf/values.ts';
import { nameOf } from './names.ts';
import type { Reached, Walker } from './walker.ts';

export type Lexical = Pick<Triple, 'object' | 'datatype' | 'language'>;

const FIGURE = /^[+-]?(\d+([.,]\d+)*|\.\d+)(e[+-]?\d+)?$/i;
const STRING = `${XSD}string`;

/** Undefined for any other node. With `isDate`, the node is known to be a time, whatever else it has. */
export function structureAt(walker: Walker, node: string, isDate: boolean): Lexical | undefined {
  if (isDate) return spanAt(walker, node);
  const quantity = quantityAt(walker, node);
  // A named thing has a beginning or a town of its own, and is not its beginning or its town.
  return quantity ?? (nameOf(walker, node) ? undefined : (spanAt(walker, node) ?? addressAt(walker, node)));
}

/** The one value of a path. Several make none, since it is not known which goes with the rest. */
function only(walker: Walker, path: Path, node: string): Reached | undefined {
  const reached = walker.follow(path, node);
  return new Set(reached.map(({ value }) => value)).size === 1 ? reached[0] : undefined;
}

function wordsAt(walker: Walker, { value, literal }: Reached): string | undefined {
  return (literal ? value : nameOf(walker, value)?.text)?.trim() || undefined;
}

function quantityAt(walker: Walker, node: string): Lexical | undefined {
  const { quantities, units, canonical } = walker.lexicon;
  for (const paths of quantities) {
    const amount = only(walker, paths.amount, node)?.literal;
    const [unit] = amount ? walker.follow(paths.unit, node) : [];
    if (!amount || !FIGURE.test(amount.object.trim())) continue;
    if (!unit) return nameOf(walker, node)?.sources.some(({ literal }) => literal !== amount) ? undefined : amount;
    const words = wordsAt(walker, unit);
    const keys = [
      canonical(unit.value),
      words?.toLowerCase(),
      !isBlank(unit.value) && localName(unit.value).toLowerCase(),
    ];
    const known = keys.map((key) => key && units.get(key)).find(Boolean);
    if (known) return { object: amount.object.trim(), datatype: DATATYPES + known };
    // A code that is not known, such as "H87", would leave a figure that means nothing.
    const isReadable = words && (/\p{Ll}|^[%°]/u.test(words) || Intl.supportedValuesOf('currency').includes(words));
    return isReadable ? { object: `${amount.object.trim()} ${words}`, datatype: STRING } : undefined;
  }
  return undefined;
}

function dateAt(walker: Walker, path: Path, node: string): DateValue | undefined {
  const dates = walker.follow(path, node).flatMap(({ literal }) => (literal && parseDate(literal.object)) || []);
  return dates[0];
}

/** The cataloguer's words where they can be read and fit the bounds, and otherwise the bounds. */
function spanAt(walker: Walker, node: string): Lexical | undefined {
  for (const paths of walker.lexicon.spans) {
    const from = dateAt(walker, paths.from, node);
    const to = dateAt(walker, paths.to, node);
    const texts = walker.follow(paths.text, node).flatMap(({ literal }) => literal ?? []);
    const worded = [bestText(texts) ?? [], texts].flat().flatMap(({ object }) => parseDate(object) ?? []);
    // Catalogues differ by one in how they number the years before AD 1, and a century ends a year after its last "99".
    const fits = ({ year, period }: DateValue): boolean =>
      period !== undefined || (year >= (from?.year ?? year) - 1 && year <= (to?.year ?? year) + 1);
    const isUnread = texts.length > 0 && worded.length === 0;
    const bounded = from && (to ? between(from, to, from.year < 0 || (isUnread && from.year === to.year)) : undefined);
    const date = worded.find(fits) ?? bounded ?? (from && !to && !isUnread ? between(from, from) : undefined);
    if (date) return { object: dateText(date), datatype: DATE_TEXT };
  }
  return undefined;
}

function addressAt(walker: Walker, node: string): Lexical | undefined {
  for (const paths of walker.lexicon.addresses) {
    const parts = paths.flatMap((path) => {
      const reached = only(walker, path, node);
      return (reached && wordsAt(walker, reached)) ?? [];
    });
    if (parts.length > 1) return { object: [...new Set(parts)].join(', '), datatype: STRING };
  }
  return undefined;
}

/** The years of a role, or of any node on the way to a value. */
export function periodAt(walker: Walker, node: string, paths: { start?: Path; end?: Path }): Period | undefined {
  const yearAt = (path: Path | undefined): number | undefined => {
    const date = path && dateAt(walker, path, node);
    return date?.period ? undefined : date?.year;
  };
  const start = yearAt(paths.start);
  const end = yearAt(paths.end);
  const hasEnded = paths.end && walker.holds(paths.end, node) && (end ?? 0) <= new Date().getFullYear();
  return start || hasEnded
    ? { ...(start && { start }), ...(hasEnded && { hasEnded, ...(end && { end }) }) }
    : undefined;
}
