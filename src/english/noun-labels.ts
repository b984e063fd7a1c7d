// The clause for a label that is a noun: "its mentor is _", "has _ pages", "has a wingspan of _".

import { isAdjective } from './adjectives.ts';
import { isPlural, plural, singular } from './inflection.ts';
import { aroundHead, hasOwnVerb, type LabelUse } from './label-words.ts';
import { isPersonNoun } from './nouns.ts';
import { verbForm } from './verbs.ts';
import { isMeasure, isUnit } from './word-classes.ts';
import { article } from './words.ts';

/** These plurals are not counted by their number: "earnings | 500" is no 500 earnings. */
const AMOUNTS =
  /((?<!str|w|\br|paint|build|draw|record|meet|sibl|serv|rat|seedl)ings|assets|sales|liabilities|years|hours|coordinates|dimensions|proceeds|funds|costs|codes|digits|numbers|expenses|fees)$/;
/** "In stock" and "due back" cannot follow "its", as "on time rate" can. */
const NO_NOUN = /^((in|on|at|under|for|out of) \S+|(due|overdue) (back|out|up))$/;

export function nominalClause(noun: string, use: LabelUse): string {
  const { isAmount, isDate, isRange } = use;
  const [, not, denied] = /^(not|no longer) (?:an? |the )?(.+)$/.exec(noun) ?? [];
  if (denied) return nominalClause(denied, {}).replace(/\S+ _$/, `is ${not} _`);
  const [before, head, after] = aroundHead(noun);
  if (isDate && /^((date )?due|(due|overdue) (back|out|up))$/.test(noun)) return `is ${noun.replace('date ', '')} in _`;
  if (NO_NOUN.test(noun)) return `its entry for “${noun}” is _`;
  // "Players | 3-4" counts them, but "pages | 3-4" may number them.
  const isCount = use.isCount || (isRange && (isPersonNoun(singular(head)) || /^(number|count|servings)$/.test(head)));
  const last = noun.split(' ').at(-1) ?? '';
  // In "date cast", it is not the date that was cast.
  const verb = noun.includes(' ') && !/^(date|year|time) \S+[^s]$/.test(noun) ? verbForm(last) : undefined;
  if (verb && isDate && hasOwnVerb(last, verb, use)) return `its ${noun} in _`;
  if (verb?.forms.includes('participle') && isDate && after === ` ${last}`)
    return `its ${before}${head} ${isPlural(head) ? 'were' : 'was'} ${last} in _`;
  // "Membership costs $35", "kit includes a pump".
  if (
    verb?.forms.includes('present') &&
    !after &&
    (isAmount
      ? /^(costs|weighs|lasts|takes|measures)$/
      : /^(includes|contains|requires|covers|lasts|depicts|comprises)$/
    ).test(last) &&
    !/^(\S+ing|total|annual|monthly)\b/.test(noun)
  )
    return `its ${noun} _`;
  // "Tickets cost $35".
  if (isAmount && /^(cost|weigh|last)$/.test(last) && isPlural(before.trim()) && !AMOUNTS.test(before.trim()))
    return `its ${noun} _`;
  if (!before && !after && (isDate ? isAdjective(head) : /^(worth|open|due|available|valid)$/.test(head)))
    return `is ${head}${isDate ? ' in' : ''} _`;
  if (isCount) {
    if (/^(minute|hour|day|week|month|year)s (late|overdue)$/.test(noun)) return `is _ ${noun}`;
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
  return `its ${noun} ${isPlural(head) ? (isNumeric || isRange || isDate || AMOUNTS.test(head) ? 'are' : 'include') : 'is'} _`;
}

export function pluralNoun(noun: string): string {
  const [before, head, after] = aroundHead(noun);
  return isPlural(head) || head.endsWith('ics') ? noun : before + plural(head) + after;
}
