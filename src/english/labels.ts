// The clause that a predicate's own label makes, for a predicate that the lexicon does not know. The label is used as
// the noun, verb or adjective that it seems to be. Where that is in doubt it is a noun: "its X is Y" may be clumsy,
// but it never turns a relation round.

import { inPast, singular } from './inflection.ts';
import { aroundHead, isPreposition, type LabelUse } from './label-words.ts';
import { nominalClause, pluralNoun } from './noun-labels.ts';
import { verbalClause } from './verb-labels.ts';

/** `label` is in lower-case words, but for names. The clause is in the lexicon's form. Read backwards, "it" stands for the subject. */
export function clauseOfLabel(label: string, use: LabelUse = {}): string {
  // "Date acquired" says what "acquired" does.
  const [, done] =
    (use.isDate && /^(?:date|year) ((?:first |last )?\S+(?:ed|en|built|made|sold|paid))$/.exec(label)) || [];
  const verb = verbalClause(done ?? label, use)?.replace(/^is (?=.* since _$)/, 'has been ');
  if (verb && !use.incoming) return verb;
  if (verb?.endsWith(' _') && !verb.startsWith('its '))
    return `_ ${verb.replace(namesItsValue(verb) ? / the (?!.* the ).*/ : / _$/, ' it')}`;
  const noun = label.replace(/^(has|have|had|is|was) (an? |the )?|^(the|its) /, '');
  if (use.incoming) return noun === singular(noun) ? `is the ${noun} of _` : `is one of the ${noun} of _`;
  return /^(had|was) /.test(label) ? inPast(nominalClause(noun, use)) : nominalClause(noun, use);
}

/** The same clause for several values: "its mentors are _", "cites the works _". */
export function clauseForMany(clause: string): string {
  const [, noun, verb] = /^its (.*) (is|was) _$/.exec(clause) ?? [];
  if (noun) {
    const [, head] = aroundHead(noun);
    const isMass = /^(equipment|information|software|music|research|staff|data)$|ed$/.test(head);
    return isMass ? clause : `its ${pluralNoun(noun)} ${verb === 'is' ? 'are' : 'were'} _`;
  }
  return namesItsValue(clause) ? clause.replace(/\S+(?= _$)/, pluralNoun) : clause;
}

/** Whether the value stands beside a noun for it, as in "cites the work _". */
export function namesItsValue(clause: string): boolean {
  const last = /^(?!its ).* the (?:\S+ )*(\S+) _$/.exec(clause)?.[1];
  return last !== undefined && !isPreposition(last);
}

/** The same clause for a count of one: "has _ floor". */
export function clauseForOne(clause: string): string {
  return clause.replace(/(?<=_ ).+/, (noun) => {
    const [before, head, after] = aroundHead(noun);
    return before + singular(head).replace(/(?<=\p{Lu})s$/u, '') + after;
  });
}
