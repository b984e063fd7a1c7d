// The clause that a predicate's own label makes, for a predicate that the lexicon does not know. The label is used as
// the noun, verb or adjective that it seems to be. Where that is in doubt it is a noun: "its X is Y" may be clumsy,
// but it never turns a relation round.

import { inPast, singular } from './inflection.ts';
import { aroundHead, isPreposition, type LabelUse } from './label-words.ts';
import { nominalClause, pluralNoun } from './noun-labels.ts';
import { verbalClause } from './verb-labels.ts';
import { participleOf, verbForm } from './verbs.ts';

/** `label` is in lower-case words, but for names. The clause is in the lexicon's form. Read backwards, "it" stands for the subject. */
export function clauseOfLabel(label: string, use: LabelUse = {}): string {
  const verbal = beforeArticle(label, use) ?? verbalClause(withoutCircumstance(label, use), use);
  const verb = verbal?.endsWith(' since _') ? inPerfect(verbal, label) : verbal;
  if (verb && !use.incoming) return verb;
  if (verb?.endsWith(' _') && !verb.startsWith('its '))
    return `_ ${verb.replace(namesItsValue(verb) ? / the (?!.* the ).*/ : / _$/, ' it')}`;
  const noun = label.replace(/^(has|have|had|is|was) (an? |the )?|^(the|its) /, '');
  if (use.incoming) return noun === singular(noun) ? `is the ${noun} of _` : `is one of the ${noun} of _`;
  return /^(had|was) /.test(label) ? inPast(nominalClause(noun, use)) : nominalClause(noun, use);
}

/** "Has a" and "works as a" end in their value's article, but "vitamin a" does not. */
function beforeArticle(label: string, use: LabelUse): string | undefined {
  const [, stem = '', article] = /^(.+) (an?|the)$/.exec(label) ?? [];
  const clause = stem && verbalClause(stem, { ...use, isDate: false, hasDeterminer: true });
  if (!clause?.endsWith(`${stem.split(' ').at(-1)} _`)) return undefined;
  return use.hasDeterminer ? clause : clause.replace(/_$/, `${article === 'the' ? 'the' : 'a'} _`);
}

/** "Date acquired" says what "acquired" does, and "place made" what "made in" does. */
function withoutCircumstance(label: string, { isDate, isName }: LabelUse): string {
  const [, noun, done = '', word = ''] = /^(date|year|place) ((?:first |last )?(\S+))$/.exec(label) ?? [];
  if (noun === 'place')
    return isName && /^(made|built|found|born|buried|printed|published|collected)$/.test(word) ? `${done} in` : label;
  return isDate && (/(ed|en)$/.test(word) || verbForm(word)?.forms.includes('participle')) ? done : label;
}

/** What holds "since" a time takes the perfect. A "was" that was typed stays. */
function inPerfect(clause: string, label: string): string {
  if (/^(was|were) /.test(label)) return clause;
  if (/^(is|was) /.test(clause)) return clause.replace(/^\S+/, 'has been');
  if (clause.startsWith('its '))
    return clause.replace(/ (is|was) /, ' has been ').replace(/ (are|were) /, ' have been ');
  const [first = ''] = clause.split(' ');
  const verb = /^(has|had|does|did)$/.test(first) ? undefined : verbForm(first);
  if (!verb) return clause;
  if (/^(married|divorced|separated|retired|closed) (to |from )?since/.test(clause)) return `has been ${clause}`;
  return clause.replace(first, `has ${verb.forms.includes('participle') ? first : participleOf(verb.base)}`);
}

/** The same clause for several values: "its mentors include _", since there may be others, and "cites the works _". */
export function clauseForMany(clause: string): string {
  const [, noun, verb] = /^its (.*) (is|was) _$/.exec(clause) ?? [];
  if (noun) {
    const [, head] = aroundHead(noun);
    const isMass = /^(equipment|information|software|music|research|staff|data)$|ed$/.test(head);
    const [present, past] = head === 'parent' ? ['are', 'were'] : ['include', 'included'];
    return isMass ? clause : `its ${pluralNoun(noun)} ${verb === 'is' ? present : past} _`;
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
