// The clause for a label that ends in a preposition and does not start with a verb.

import { isAdjective } from './adjectives.ts';
import { isPlural } from './inflection.ts';
import { hasDeterminer, hasOwnVerb, isPreposition, type LabelUse, PARTICLE } from './label-words.ts';
import { isUncountable } from './noun-phrases.ts';
import { isCountedThing, isPersonNoun } from './nouns.ts';
import { isMostlyVerb, verbForm } from './verbs.ts';
import { copulaOf } from './voice.ts';
import { isUniqueRole } from './word-classes.ts';
import { article } from './words.ts';

/** Before a preposition these are nouns: "has archives at". */
const HELD =
  /^(archives|branches|files|friends|holdings|interests|offices|papers|points|relations|rights|roots|ties)$|ings$/;

/** What follows "is": "allergic to", "the capital of", "a member of the team". */
export function complement(label: string, use: LabelUse): string | undefined {
  const words = label.split(' ');
  const end = words.findIndex(isPreposition);
  const [head = '', preposition] = [words[end - 1], words[end]];
  if (end === 0 || (end === 1 && PARTICLE.test(head)) || hasDeterminer(words) || /^\d+ /.test(label))
    return `is ${label} _`;
  if (PARTICLE.test(words.at(-1) ?? '') || words.at(-1) === 'over') return undefined;
  const tail = isPreposition(words.at(-1)) ? label : label.replace(/ of (the )?/, ' of the ');
  if (label === 'same as') return 'is the same as _';
  const isQuality =
    (isAdjective(head) && !/^(home|subject|kind|opposite|equivalent|native) of$/.test(`${head} ${preposition}`)) ||
    preposition === 'than' ||
    (end === 1 && preposition !== 'of' && mayBeAdjective(head, use));
  const form = end > 1 ? verbForm(head) : undefined;
  if (isQuality || head === 'part' || /^(best )?friends with$/.test(label)) return `is ${tail} _`;
  // "Lease expires on" has a subject of its own.
  if (form && !isPlural(words[end - 2] ?? '') && preposition !== 'of' && hasOwnVerb(head, form, use))
    return `its ${label} _`;
  if (form?.forms.includes('base') && isPlural(words[end - 2] ?? '') && preposition !== 'of' && isMostlyVerb(head))
    return `its ${label} _`;
  if (form?.forms.includes('participle')) {
    // "Co-founded by" is a verb, but "territory claimed by" has a subject of its own.
    const [noun, verb] = [words.slice(0, end - 1), words.slice(end - 1)];
    if (noun.join(' ') === 'co') return `was co-${verb.join(' ')} _`;
    const copula = copulaOf(head, preposition, use);
    if (/^(hand|machine|self|jointly|home|mass)$/.test(noun.join(' '))) return `${copula} ${label} _`;
    const agreed = isPlural(noun.at(-1) ?? '') ? { is: 'are', was: 'were' }[copula] : copula;
    return `its ${noun.join(' ')} ${agreed} ${verb.join(' ')} _`;
  }
  // "Floats on" is a verb that no list holds.
  if (words.length === 2 && isPlural(head) && !/^(of|by)$/.test(preposition ?? '') && !HELD.test(head))
    return `${label} _`;
  const isHeld = /^(office|branch|degree|allergy|interest|experience|access|stake|account|contract|shop|store)$/.test(
    head,
  );
  if (preposition === 'by' || ((isPlural(head) || isHeld) && preposition !== 'of')) {
    const isBare = isPlural(head) || isUncountable(head) || head === 'access';
    return `has ${isBare ? '' : `${article(label)} `}${label} _`;
  }
  if (isPlural(head)) return `is one of the ${tail} _`;
  // "Stir in" is an instruction, and says nothing of what its subject is.
  if (end === 1 && preposition !== 'of' && verbForm(head)?.base === head && isMostlyVerb(head) && !isPersonNoun(head))
    return `its entry for “${label}” is _`;
  const isOne = isUniqueRole(head) && !/^(former|co|ex|deputy|assistant|vice)\b/.test(label);
  return `is ${isOne || /^(\w+est|first|last|main|only|most|top) /.test(label) ? 'the' : article(label)} ${tail} _`;
}

/** "Official in" and "toxic to" are adjectives of a thing, but a person is "an official in". */
function mayBeAdjective(word: string, { subject }: LabelUse): boolean {
  if (isCountedThing(word) || /(ment|ingredient|component|capital|event|agent|parent|tributary|subsidiary)$/.test(word))
    return false;
  return (
    /(ed|ant|ent|al|ar|ary|ory|ic)$/.test(word) &&
    !(isPersonNoun(word) && (subject === 'person' || word !== 'official'))
  );
}
