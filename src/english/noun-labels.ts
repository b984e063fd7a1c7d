// The clause for a label that is a noun: "its mentor is _", "has _ pages", "has a wingspan of _".

import { isAdjective } from './adjectives.ts';
import { isPlural, plural } from './inflection.ts';
import { aroundHead, hasOwnVerb, type LabelUse } from './label-words.ts';
import { verbForm } from './verbs.ts';
import { isMeasure, isUnit } from './word-classes.ts';
import { article } from './words.ts';

/** These plurals are not counted by their number: "earnings | 500" is no 500 earnings. */
const AMOUNTS =
  /((?<!str|w|\br|paint|build|draw|record|meet|sibl|serv|rat|seedl)ings|assets|sales|liabilities|years|hours|coordinates|dimensions|proceeds|funds|costs|codes|digits|numbers|expenses|fees)$/;
export function nominalClause(noun: string, use: LabelUse): string {
  const { isCount, isAmount, isDate } = use;
  if (noun.startsWith('not ')) return nominalClause(noun.slice('not '.length), {}).replace(/\S+ _$/, 'is not _');
  const [before, head, after] = aroundHead(noun);
  const last = noun.split(' ').at(-1) ?? '';
  const verb = noun.includes(' ') ? verbForm(last) : undefined;
  if (verb && isDate && hasOwnVerb(last, verb, use)) return `its ${noun} in _`;
  if (verb?.forms.includes('participle') && isDate && after === ` ${last}`)
    return `its ${before}${head} ${isPlural(head) ? 'were' : 'was'} ${last} in _`;
  // "Membership costs $35", "kit includes a pump".
  if (
    verb?.forms.includes('present') &&
    !after &&
    (isAmount ? /^(costs|weighs|lasts|takes|measures)$/ : /^(includes|contains|requires|covers|lasts)$/).test(last) &&
    !/^(\S+ing|total|annual|monthly)\b/.test(noun)
  )
    return `its ${noun} _`;
  if (!before && !after && (isDate ? isAdjective(head) : /^(worth|open|due|available|valid)$/.test(head)))
    return `is ${head}${isDate ? ' in' : ''} _`;
  if (isCount) {
    if (/^square \w+$/.test(noun) && isUnit(noun)) return `has _ ${noun}`;
    const counted = /^(?:total )?(?:number|num|no\.?) of (.+)$/.exec(noun)?.[1];
    if (counted) return `has _ ${counted}`;
    if (head === 'count' && before && !after && !/blood|cell|\w\wed $/.test(before))
      return `has _ ${pluralNoun(before.trim())}`;
    const [, measure = '', unit = ''] = /^(.+?) (?:in )?\(?((?:square )?\p{L}+)\)?$/u.exec(noun) ?? [];
    if (isUnit(unit.toLowerCase()) && (isMeasure(aroundHead(measure)[1]) || noun.endsWith(` in ${unit}`)))
      return `${nominalClause(measure, { isAmount: true })} ${/^(metre|meter|mile)$/.test(unit) ? `${unit}s` : unit}`;
    if (isUnit(unit.toLowerCase()) && unit.length < 4 && !/^(us|per|day|ton)$/.test(unit))
      return `its ${measure} is _ ${unit}`;
    if (isPlural(head) && (!AMOUNTS.test(head) || (/^(years|hours)$/.test(head) && after)))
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
