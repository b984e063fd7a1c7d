// The clause for a label whose value is only true or false.

import { isPlural } from './inflection.ts';
import { aroundHead, hasDeterminer, isPreposition, PARTICLE } from './label-words.ts';
import { isUncountable } from './noun-phrases.ts';
import { isIntransitive, presentOf, verbForm } from './verbs.ts';
import { isAdjective, isPersonNoun } from './word-classes.ts';

/**
 * What a label claims when its value is only true or false: "is not _" with "active", "has a _" with "garden".
 * Undefined where the label does not show how to say that.
 */
export function claimOfLabel(label: string, isTrue: boolean): { clause: string; words: string } | undefined {
  const [first = '', ...rest] = label.split(' ');
  const words = rest.join(' ');
  const not = isTrue ? '' : ' not';
  if (isPreposition(rest.at(-1))) return undefined;
  if (words && /^(is|was)$/.test(first)) {
    const [, head] = aroundHead(words);
    const isBare =
      hasDeterminer(rest) ||
      isPreposition(rest[0]) ||
      PARTICLE.test(head) ||
      isQualityWord(head) ||
      isQualityWord(rest[0] ?? '') ||
      (/(al|ing|ant|ent|ar|y)$/.test(head) &&
        !/(student|resident|parent|client|patient|company|city|country)$/.test(head));
    return { clause: `${first}${not}${isBare ? '' : ' a'} _`, words };
  }
  if (words && first === 'has') {
    const [, head] = aroundHead(words);
    if (rest.length === 1 && isQualityWord(head)) return { clause: `has${not} _`, words };
    const noun = words.replace(/^an? /, '');
    const isBare = isPlural(head) || isUncountable(head) || /^(wi-?fi|access|internet|insurance)$/i.test(head);
    return { clause: isTrue ? (isBare ? 'has _' : 'has a _') : 'has no _', words: noun };
  }
  if (words && /^(can|will|must|should|does|did)$/.test(first))
    return { clause: `${first}${not} _`.replace('can not', 'cannot'), words };
  const verb = verbForm(first);
  if (verb?.forms.includes('present') && (words || isIntransitive(verb.base) || /^(smokes|drinks)$/.test(first))) {
    return words
      ? { clause: `${isTrue ? first : `does not ${verb.base}`} _`, words }
      : { clause: isTrue ? 'does _' : 'does not _', words: verb.base };
  }
  const last = rest.at(-1) ?? first;
  // "Pets allowed".
  const permits =
    words && /^(allowed|permitted|required|accepted|included|offered|provided|needed|supported)$/.test(last);
  if (permits) {
    const base = last === 'permitted' ? 'permit' : (verbForm(last)?.base ?? last);
    const noun = label.slice(0, -last.length - 1);
    const isBare = isPlural(noun) || /ing$|^(breakfast|cash|wi-?fi|parking)$/i.test(noun) || isUncountable(noun);
    return { clause: `${isTrue ? presentOf(base) : `does not ${base}`}${isBare ? '' : ' a'} _`, words: noun };
  }
  if (words && verb?.forms.join() === 'past') return { clause: `${isTrue ? first : `did not ${verb.base}`} _`, words };
  if (!words && (isPersonNoun(first) || /^(smoker|member|resident|citizen|veteran|admin|subscriber)$/.test(first)))
    return { clause: `is${not} a _`, words: first };
  const isEvent =
    verb?.forms.includes('past') &&
    isIntransitive(verb.base) &&
    !/^(married|retired|closed|registered|qualified)$/.test(first);
  if (!words && isEvent) return { clause: `has${not} _`, words: label };
  const isQuality = words ? isPreposition(first) || /^(accessible|friendly|free)$/.test(last) : isQualityWord(first);
  return isQuality ? { clause: `is${not} _`, words: label } : undefined;
}

function isQualityWord(word: string): boolean {
  return isAdjective(word) || verbForm(word)?.forms.includes('participle') === true;
}
