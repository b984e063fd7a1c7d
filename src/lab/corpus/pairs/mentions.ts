// Finds where a reference text names each term, however its writer spelt it.

import { distance } from 'fastest-levenshtein';
import { MONTHS } from '../../../english/format.ts';
import { DEMONYM, formOf, LOWER, SHORT } from '../../../generators/transformer/slots.ts';
import { lowerOf, type Term } from '../../../generators/transformer/terms.ts';
import { entry, searchKey } from '../../../rdf/strings.ts';

export interface Mention {
  term: Term;
  modifier?: string;
  start: number;
  end: number;
}

const ALIASES: Record<string, string[]> = {
  'United States': ['United States of America', 'USA', 'US', 'America'],
  'United Kingdom': ['UK'],
};

const UNIT = String.raw`(?:\s?(?:(?:square|sq\.?|cubic|inhabitants|people|degrees?|per|(?:kilo|milli|centi)?(?:met(?:re|er)|gram(?:me)?)s?|kilos|k?m|mm|cm|kms|kgs?|gs?|kelvins?|k|celsius|min(?:ute)?s?|sec(?:ond)?s?|s|days?|hours?|ton(?:ne)?s?|dollars|litres?)(?![\p{L}'])|\/|²))*`;

/** In the order of the text, and none overlapping. */
export function mentionsIn(text: string, terms: readonly Term[]): Mention[] {
  const words = Array.from(text.matchAll(/[\p{L}\p{M}\p{N}]+|&/gu), ({ 0: word, index }) => ({
    key: keyOf(word),
    start: index,
    end: index + word.length,
  }));
  const found = terms.flatMap((term) => (patternOf(term) ? byPattern(text, term) : byName(text, words, term)));
  const longestFirst = found.sort((a, b) => b.end - b.start - (a.end - a.start) || a.slips - b.slips);
  const count = (mentions: Mention[]): number => new Set(mentions.map(({ term }) => term)).size;
  // "Austin, Texas" may be the only mention of Texas.
  const split = longestFirst.filter(
    ({ term, modifier }) => modifier || !terms.some((other) => term.text.endsWith(`, ${other.text}`)),
  );
  const [whole, parted] = [apart(longestFirst), apart(split)];
  return count(parted) > count(whole) ? parted : whole;
}

interface Candidate extends Mention {
  /** How many letters it is from the term's own spelling. */
  slips: number;
}

function apart(candidates: readonly Candidate[]): Mention[] {
  const kept: Mention[] = [];
  for (const { slips, ...mention } of candidates) {
    if (kept.every(({ start, end }) => mention.end <= start || end <= mention.start)) kept.push(mention);
  }
  return kept.sort((a, b) => a.start - b.start);
}

function keyOf(text: string): string {
  return searchKey(text.replaceAll('&', 'and')).replace(/[^\p{L}\p{N}]/gu, '');
}

function patternOf({ text, kind, iso }: Term): string | undefined {
  if (iso) {
    const [year, month = 0, day] = iso.split('-').map(Number);
    const [d, m] = [`(?:the )?0?${day}(?:st|nd|rd|th)?`, `${MONTHS[month - 1]?.slice(0, 3)}[a-z]*\\.?`];
    const numeric = [`${year}/0?${month}/0?${day}`, `0?${month}/0?${day}/${year}`, `0?${day}/0?${month}/${year}`];
    const worded = `(?:${d},? (?:of )?${m}|${m},? ${d}),? ?(?:in |of )?${year}`;
    return [worded, ...numeric.map((order) => order.replaceAll('/', '[ ./-]'))].join('|');
  }
  if (kind !== 'year' && kind !== 'number' && kind !== 'quantity') return undefined;
  const [whole = '', fraction = ''] = (text.split(' ')[0] ?? '').replace(/[,+]/g, '').split('.');
  const number = [...whole].join(',?') + (fraction ? `[.,]${fraction}0*` : String.raw`(?:\.0+)?`);
  const unit = text
    .split(' ')
    .slice(1)
    .join(' ')
    .replace(/[^\p{L} ]/gu, '.');
  return kind === 'quantity' ? `${number}(?: ${unit}(?!\\p{L})| ?\\([\\p{L} ]+\\)|${UNIT})` : number;
}

function byPattern(text: string, term: Term): Candidate[] {
  const pattern = new RegExp(
    String.raw`(?<![\p{L}\d]|\d[.,])(?:${patternOf(term)})(?!\d|[.,]\d|(?:st|nd|rd|th)\b)`,
    'giu',
  );
  return Array.from(text.matchAll(pattern), ({ 0: said, index }) => ({
    term,
    start: index,
    end: index + said.length,
    slips: 0,
  }));
}

function byName(text: string, words: { key: string; start: number; end: number }[], term: Term): Candidate[] {
  const names = [term.text, term.text.replace(/^The /, ''), ...(entry(ALIASES, term.text) ?? [])];
  const spellings = [
    ...names.map((name) => ({ name, modifier: undefined })),
    ...[SHORT, DEMONYM].map((modifier) => ({ name: formOf(term, modifier) ?? '', modifier })),
  ];
  return spellings.flatMap(({ name, modifier }) => {
    const wanted = keyOf(name);
    const slips = /\d/.test(wanted) && wanted.length < 12 ? 0 : Math.floor(wanted.length / 8);
    const matches = words.flatMap(({ start }, first) => {
      const here: Candidate[] = [];
      let key = '';
      for (const word of wanted ? words.slice(first) : []) {
        key += word.key;
        if (key.length > wanted.length + slips + 1) break;
        const isPlural = key === `${wanted}s` && lowerOf(term) && text[word.start - 1] !== "'";
        const near =
          key === wanted
            ? 0
            : isPlural
              ? 0.5
              : key[0] === wanted[0] && key.length >= wanted.length - slips
                ? distance(key, wanted)
                : Infinity;
        if (near > slips && !isPlural) continue;
        const isLower = !modifier && lowerOf(term) && /^\p{Ll}/u.test(text.slice(start));
        if (/^[A-Z]{2,3}$/.test(name) && /^\p{Ll}/u.test(text.slice(start))) continue;
        here.push({ term, modifier: isLower ? LOWER : modifier, ...widened(text, start, word.end, term), slips: near });
      }
      return here;
    });
    // Of the near misses round one mention, the nearest is the mention.
    return matches.filter((match) =>
      matches.every((other) => other.slips >= match.slips || other.end <= match.start || match.end <= other.start),
    );
  });
}

/** Takes in the marks that belong to the name, and a bracket that only repeats its qualifier. */
function widened(
  text: string,
  start: number,
  end: number,
  { text: name, qualifier }: Term,
): { start: number; end: number } {
  const [before, after] = [/^[^\p{L}\p{N}]*/u.exec(name)?.[0] ?? '', /[^\p{L}\p{N}]*$/u.exec(name)?.[0] ?? ''];
  const rest = text.slice(end);
  const endsSentence = /^\.( \p{Lu}|$)/u.test(rest);
  const isAbbreviated = /(\.\p{Lu}|\b(Jr|Inc|Ltd|Co))$/u.test(text.slice(start, end));
  const mark = rest.startsWith('.')
    ? !endsSentence && (isAbbreviated || after === '.')
      ? 1
      : 0
    : rest.startsWith(after)
      ? after.length
      : 0;
  const bracket = /^ ?\(([^()]+)\)/.exec(rest.slice(mark));
  return {
    start: text.slice(0, start).endsWith(before) ? start - before.length : start,
    end: end + mark + (bracket && qualifier && keyOf(bracket[1] ?? '') === keyOf(qualifier) ? bracket[0].length : 0),
  };
}
