// The copy-editing of a short description, which was written as a label and not as part of a sentence.

import { countryOf, demonymOf } from '../../english/demonyms.ts';
import { isPlural } from '../../english/inflection.ts';
import { articleOf, isUncountable } from '../../english/noun-phrases.ts';
import { article } from '../../english/words.ts';
import { isAnyOf, isListed, kindOfNoun, withParents } from '../../lexicon/kinds.ts';
import { capitalise } from '../../rdf/strings.ts';
import { followsThe } from '../definite.ts';
import { FORMER } from '../tense.ts';

const YEARS = '(?:c\\. ?)?\\d{3,4} ?[-–] ?(?:\\d{2,4}|present)';

/** Without it the description would claim more. */
const HEDGE = /\((mostly|mainly|usually|often|typically|generally|partly|formerly|possibly|allegedly)\)/g;

/** What one editor tells the next, to the end of the description. */
const EDITORS_NOTE =
  /(?:[,.:;]| [-–—]) (?:not to be confused|to distinguish |see also|see Q?\d|for .{1,60} (?:use|see) |(?:do not |don't |please )?use (?:this|with|only|for|[PQ]\d)|this item|i\.e\.).*/i;

export function withoutAsides(text: string): string {
  const bare = text
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{L})\(s\)/gu, 's')
    .replace(/,? \(?ORCID\b.*/, '')
    .replace(HEDGE, '$1');
  const once = (words: string): string => words.replace(/ ?\([^()]*\)| ?\[[^\]]*\]/g, '');
  return once(once(bare)).replace(EDITORS_NOTE, '').trim();
}

/** What a long description adds after a comma, and is true without. */
const AFTERTHOUGHT =
  /(?<=^(?:\S+ ){5,}\S+), (?:usually|often|typically|generally|especially|sometimes|either|with or without) (?!.*\b(?:that|which|who)\b).*/;

/** What defines the thing, where a description goes on past that or starts as a remark about it. */
export function firstStatement(text: string): string {
  return text
    .replace(/(?<=\p{Ll}{4}|\d{4})\. \p{Lu}.*|(?<!\d) [-–—] \p{Ll}.*|(?<=\p{Ll}{4}): (?=an? |the ).*/u, '')
    .replace(AFTERTHOUGHT, '')
    .replace(/^(describes|refers to|denotes|term (used )?(for|to describe|referring to)(?= an? )) /i, '')
    .replace(/^[Ii]n (\p{Ll}+(?: \p{Ll}+)?), (.+)/u, '$2, in $1');
}

/** Editors of descriptions often leave these in lower case. */
export const FAITHS =
  /\b(anglican|benedictine|buddhist|catholic|christian|cistercian|franciscan|hass?idic|hindu|islamic|jesuit|jewish|lutheran|muslim|protestant)\b/g;

/** Without the years and the "former" that the sentence says in its own way. */
export function tidied(text: string, isPast: boolean): string {
  return text
    .replace(/(?<!\b\p{Lu}|Inc|Ltd|Jr|Bros|etc)\.$/u, '')
    .replace(new RegExp(`^${YEARS} |,? ${YEARS}$`), (years, at: number, whole: string) =>
      /(between|from|years|of|in)$/.test(whole.slice(0, at)) ? years : '',
    )
    .replace(/\bbetween (\d{4}) ?[-–] ?(\d{4})/, 'between $1 and $2')
    .replace(/\bin (\d+\w\w century)/, 'in the $1')
    .replace(isPast ? FORMER : /^$/, '')
    .replace(
      /( by [^,]+(?:, [^,]+)+| of [\p{Ll} ]+(?:, [\p{Ll} ]+)+), ([^,]+)$/u,
      (list, most: string, last: string) =>
        /\b(and|or|etc|in|who|which)\b|\d/.test(list) ? list : `${most} and ${last}`,
    )
    .replace(/\bfrom (\d{4}) ?[-–] ?(\d{4})/, 'from $1 to $2')
    .replace(/, and (?=(large|bigge|olde)st |most )/, ' and the ')
    .replace(FAITHS, capitalise)
    .replace(
      /\b(?:[Tt]he )?([Uu]nited|Saudi|Czech|South|North|New|Sri|Costa) (arab emirates|\p{Ll}+)/gu,
      (whole, ...words) => {
        const country = `${words[0]} ${words[1]}`.split(' ').map(capitalise).join(' ');
        return demonymOf(country) ? `${/^the /i.test(whole) ? 'the ' : ''}${country}` : whole;
      },
    )
    .replace(
      /\b(\d+(?:st|nd|rd|th)) century (?=(?!and |in |to |by |that |with |until )\p{L}{4})/u,
      (whole, ordinal: string, at: number, all: string) =>
        /\bthe (\S+ )?$/.test(all.slice(0, at)) ? whole : `${ordinal}-century `,
    )
    .replace(/^((?:island |landlocked )?)sovereign state (?=in )/, '$1country ')
    .replace(/^(?:famous|well-known|renowned|prestigious|notable) (?!for |as |of )/, '')
    .replace(/^church building\b/, 'church')
    .replace(/^((?:\S+ )?\S+) in,? and (?=(?:the )?(?:\S+ )?(?:capital|seat|town|cent(?:er|re)) of )/, '$1 and ')
    .replace(/^river( in .+?), (?:an? )?((?:left |right )?tributary of [^,]+)$/, '$2$1')
    .replace(
      /(?<=^\d{4} .* by \p{Lu}[^,]+), (?=\p{Lu}[^\s,]+(?: \p{Lu}[^\s,]+)+$)(?!.*(?:Earl|Duke|Baron|Lord))/u,
      (comma, at: number, all: string) => (all.slice(0, at).includes(' and ') ? comma : ' and '),
    )
    .replace(/,? etc\.?$/, ' and the like')
    .replace(/(?<=\p{Lu}\p{L}+ )prefecture\b(?=,|$)/u, 'Prefecture')
    .replace(/(?<![\p{L}-])\p{Ll}{4,}(?= \p{Ll})/gu, (word) =>
      word !== 'polish' && countryOf(capitalise(word)) ? capitalise(word) : word,
    )
    .replace(/(\p{Lu}\p{Ll}+) language (?=edition|version|film|newspaper|magazine|novel|writer|poet)/u, '$1-language ')
    .replace(/\b(Northern|Southern|Eastern|Western) hemisphere/, '$1 Hemisphere')
    .replace(/\band\/or\b/g, 'or')
    .replace(/(?<=\b\p{Ll}{3,}) & (?=\p{Ll})/gu, ' and ')
    .replace(/(?<= \p{Ll}{4,})\/(?=\p{Ll}{4,})/gu, ' or ')
    .replace(/, e\.g\.,? /, ', such as ')
    .replace(/[ ,:;–-]+$/, '')
    .replace(
      /^((?!part )(?:(?!(?:is|are|was|of|and|that|which) )\S+ ){0,3}(?!(?:is|are|was) )\S+(?<!ly|,)) (?:located|situated) (?=(?:in|on|at|near) )/,
      '$1 ',
    )
    .replace(/^river of (?=\p{Lu})/u, 'river in ')
    .replace(
      /(?<= in \p{Lu}[^,]*), in (?=\p{Lu})|(?<= in (?:the )?\p{Lu}\p{L}+(?:(?: of)? \p{Lu}\p{L}+)*) in (?=\p{Lu}\p{L}+(?:,|$))/u,
      ', ',
    )
    .replace(/\boriginal (?=song\b)/, '')
    .replace(/^(city|town|village) of (.+)$/, (whole, noun: string, place: string) =>
      demonymOf(place) ? `${noun} in ${place}` : whole,
    )
    .replace(/^human settlement/, 'settlement')
    .replace(/(?<=, |the | in )(United States of America|USA|U\.S\.A?\.?|US)$/, 'United States')
    .replace(/(?<=England|Scotland|Wales), (UK|United Kingdom)$/, '')
    .replace(/(?<=, )UK$/, 'United Kingdom')
    .replace(/, [Tt]he (?=Netherlands$)/, ', ')
    .replace(/\b(in|of|from) (?=(United States|United Kingdom|Netherlands|Philippines|Czech Republic)(,|$))/, '$1 the ')
    .trim();
}

/** Puts back the articles that a label leaves out. `names` are the words of people's names, which take none. */
export function withArticles(text: string, names: ReadonlySet<string>): string {
  return beforeSeconds(beforeNouns(beforeNames(text, names)))
    .replace(/\bwith (?=symbol |(chemical )?formula )/, 'with the ')
    .replace(
      /(?<=\b(?:with|of|in|by) )(?=(?:long|larg|high|great|small|low)est |(?:North|South)-?(?:[Ee]ast|[Ww]est)? of )/gu,
      'the ',
    )
    .replace(/\bunder (?=(control|authority|rule|command|leadership|jurisdiction) of )/, 'under the ');
}

const CAPITALISED = "\\p{Lu}[\\p{L}'’-]*";
/** A name after a preposition, up to where the phrase ends: "in Church of England", "of Ming dynasty". */
const NAME = new RegExp(
  `(?<=(?:^|\\b\\p{Ll}+ )of |(?:^| )(?:in|on|at|from|by|to|for|during|within|near|under|between) |between .{3,60} and )` +
    `${CAPITALISED}(?:(?: of the| of)? ${CAPITALISED})*(?: (?:department|region|province|dynasty|period|era|peninsula|area))?` +
    `(?=$|, | (?:in|and|from|during|since|between|that|which|at|on|with|by|after|until) )`,
  'gu',
);

function beforeNames(text: string, names: ReadonlySet<string>): string {
  return text.replace(NAME, (name, at: number) => {
    // "In Sun Valley, Idaho" names a town.
    const mayBeTown =
      /^, \p{Lu}/u.test(text.slice(at + name.length)) && !/ \p{Ll}|Region$|Islands$/u.test(name) && !demonymOf(name);
    const isPersonal = name.split(' ').every((word) => names.has(word));
    // "Between the Allied and Axis Powers" has one article for both.
    const isShared = text.slice(0, at).endsWith(' and ') && !demonymOf(name) && !name.includes(' of ');
    return followsThe(name) && !isShared && !mayBeTown && !isPersonal ? `the ${name}` : name;
  });
}

/** "A department in university", but not "a pupil at school". */
function beforeNouns(text: string): string {
  return text.replace(
    /(?<= (?:in|within|at) )(?:\p{Ll}+-\p{Ll}+ )?(\p{Ll}+)(?=$| or other )/gu,
    (words, noun: string) => {
      const isThing = noun === 'medium' || isAnyOf(withParents(kindOfNoun(noun)), ['place', 'organisation']);
      return isThing && !isUncountable(noun) && !isListed('bareAfterIn', noun) ? `${article(words)} ${words}` : words;
    },
  );
}

/** "A city and the county seat of", but "the capital and largest city of". */
function beforeSeconds(text: string): string {
  if (articleOf(text) === 'the') return text;
  return text.replace(
    /(?<=, |(?<!capital) and )(?!the |an? |and )(?:capital and )?(?:[\p{Ll}-]+ ){1,3}(?=(?:of|in) (?:the )?(?:\p{Lu}|genus ))/u,
    (words, at: number) =>
      articleOf(text.slice(at)) === 'the' && (!isPlural(words.trim()) || words.endsWith('species '))
        ? `the ${words}`
        : words,
  );
}
