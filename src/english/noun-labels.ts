// The clause for a label that is a noun: "its mentor is _", "has _ pages", "has a wingspan of _".

import { isPlural, plural } from './inflection.ts';
import { aroundHead, type LabelUse, TAKES_DATE } from './label-words.ts';
import { verbForm } from './verbs.ts';
import { isAdjective, isMeasure, isUnit } from './word-classes.ts';
import { article } from './words.ts';

/** These plurals are not counted by their number: "earnings | 500" is no 500 earnings. */
const AMOUNTS =
  /(ings|assets|sales|liabilities|years|hours|coordinates|dimensions|proceeds|funds|costs|codes|digits|numbers|expenses|fees)$/;
export function nominalClause(noun: string, { isCount, isAmount, isDate }: LabelUse): string {
  if (noun.startsWith('not ')) return nominalClause(noun.slice('not '.length), {}).replace(/\S+ _$/, 'is not _');
  const [before, head, after] = aroundHead(noun);
  const verb = verbForm(head);
  if (isDate && before && !after && verb?.forms.includes('present') && TAKES_DATE.test(verb.base))
    return `its ${noun} in _`;
  if (isDate && !before && !after && isAdjective(head)) return `is ${head} in _`;
  if (isCount) {
    const counted = /^(?:total )?(?:number|num|no\.?) of (.+)$/.exec(noun)?.[1];
    if (counted) return `has _ ${counted}`;
    if (head === 'count' && before && !after && !/blood|cell/.test(before)) return `has _ ${pluralNoun(before.trim())}`;
    const [, measure = '', unit = ''] = /^(.+?) (?:in )?\(?((?:square )?\p{L}+)\)?$/u.exec(noun) ?? [];
    if (isUnit(unit.toLowerCase()) && (isMeasure(aroundHead(measure)[1]) || noun.endsWith(` in ${unit}`)))
      return `${nominalClause(measure, { isAmount: true })} ${/^(metre|meter|mile)$/.test(unit) ? `${unit}s` : unit}`;
    if (isPlural(head) && !AMOUNTS.test(head))
      return before === 'total ' ? `has a total of _ ${head}${after}` : `has _ ${noun}`;
  }
  if (before && !after && /^(code|identifier|ID)$/.test(head)) return `has the ${noun} _`;
  const isNumeric = isCount || isAmount;
  if (isNumeric && isMeasure(head) && !after) return `has ${article(noun)} ${noun} of _`;
  return `its ${noun} ${isPlural(head) ? (isNumeric || isDate || AMOUNTS.test(head) ? 'are' : 'include') : 'is'} _`;
}

export function pluralNoun(noun: string): string {
  const [before, head, after] = aroundHead(noun);
  return isPlural(head) || head.endsWith('ics') ? noun : before + plural(head) + after;
}
