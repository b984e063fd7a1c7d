// One thing that a lead says of its subject, ready to be joined to others.

import { isBound } from '../english/format.ts';
import { article } from '../english/words.ts';
import type { Fact } from '../facts/fact.ts';
import { entryOfFact } from '../facts/fact.ts';
import type { Phrase } from '../facts/phrase.ts';
import { phrase, textOf } from '../facts/phrase.ts';
import type { Meaning } from '../lexicon/schema.ts';
import type { Topic } from '../lexicon/topics.ts';

export interface Clause {
  /** The lexicon's id. A clause that was guessed from a predicate's label has none. */
  meaning?: string;
  topic?: Topic;
  /** In its tense and number, with `_` for the value. It starts with a verb, with "its", or with the value. */
  template: string;
  value: Phrase;
  /** The facts that it says. */
  facts: Fact[];
  /** How it follows the defining phrase, if it belongs in the first sentence. */
  attached?: string;
  isGuessed?: true;
}

/** The template with the value in it, and with "a" and "in" made to agree with that. */
export function filled(template: string, value: Phrase): Phrase {
  const [before = '', after = ''] = template.split('_');
  const text = textOf(value);
  const isDay = /^(c\. )?(\d\d? \p{Lu}\p{Ll}+|\p{Lu}\p{Ll}+ \d\d?,) (AD )?\d/u.test(text);
  const words = before
    .replace(/\ban? $/, /^(an?|the) /i.test(text) ? '' : `${article(text)} `)
    .replace(/\bthe $/, /^the /i.test(text) ? '' : '$&')
    .replace(/\b(in|on) $/, text.startsWith('c. ') || isBound(text) ? '' : isDay ? 'on ' : '$&');
  return phrase(words, value, after);
}

export function meaningOf({ meaning, facts }: Clause): Meaning | undefined {
  return entryOfFact({ meaning, entry: facts[0]?.entry });
}

/** The words of a clause that goes straight on from another, where the lexicon says that they tell of one event. */
export function continuation(before: Clause | undefined, clause: Clause): string | undefined {
  // "Is to begin in May and ended in June" and "dates from 762 by al-Mansur" would be no English, and nor
  // would "has played as a defender for Roda from 1989 to 2008".
  const standsAlone =
    / to begin|^date[sd]? from/.test(before?.template ?? '') || isPerfect(before) !== isPerfect(clause);
  const words = before?.meaning && !standsAlone ? meaningOf(clause)?.after?.[before.meaning] : undefined;
  return words && words + (/, among .*/.exec(clause.template)?.[0] ?? '');
}

function isPerfect(clause: Clause | undefined): boolean {
  return /^ha(s|ve) \S+(ed|en) /.test(clause?.template ?? '');
}
