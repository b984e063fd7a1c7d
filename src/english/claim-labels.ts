// The clause for a label whose value is only true or false.

import { isAdjective } from './adjectives.ts';
import { isPlural } from './inflection.ts';
import { ADVERB, AUXILIARY, aroundHead, hasDeterminer, isPreposition, type LabelUse, PARTICLE } from './label-words.ts';
import { isUncountable } from './noun-phrases.ts';
import { isAnimal, isCountedThing, isPersonNoun, isStuff } from './nouns.ts';
import { isIntransitive, isMostlyVerb, isNeverNoun, presentOf, verbForm } from './verbs.ts';
import { copulaOf, isActive } from './voice.ts';

export interface Claim {
  clause: string;
  /** What stands for the value in it. */
  words: string;
}

/** What a thing has, and is not. */
const FEATURE =
  /(^| )(wi-?fi|access|internet|insurance|parking|bluetooth|gps|nfc|mfa|2fa|ssl|delivery|shipping|heating|conditioning|seating|support|encryption|breakfast|balcony|garden|garage|pool|lift|elevator|gym|sauna|terrace|dishwasher|fireplace|warranty|backup|sunroof|touchscreen|jacket|licen[cs]e)$/i;

/**
 * What a label claims when its value is only true or false: "is not _" with "active", "has a _" with "garden".
 * Undefined where the label does not show how to say that.
 */
export function claimOfLabel(label: string, isTrue: boolean, use: LabelUse = {}): Claim | undefined {
  const [first = '', ...rest] = label.split(' ');
  const words = rest.join(' ');
  const not = isTrue ? '' : ' not';
  const ended = /^no longer (?:an? )?(.+)$/.exec(label)?.[1];
  if (ended) {
    const claim = isTrue ? claimOfLabel(ended, true, use) : undefined;
    return claim?.clause.startsWith('is ')
      ? { ...claim, clause: claim.clause.replace('is', 'is no longer') }
      : undefined;
  }
  if (/^out of |^(left|right)[ -]\w+ed$/.test(label)) return { clause: `is${not} _`, words: label };
  if (isPreposition(rest.at(-1)) && !/ed (in|on|for)$/.test(label)) return undefined;
  if (words && /^(is|are|was|were)$/.test(first))
    return { clause: `${first === 'are' ? 'is' : first}${not}${isOne(words) ? ' a' : ''} _`, words };
  if (words && /^(has|have)$/.test(first)) {
    const isPerfect = rest[0] === 'been' || (isParticiple(rest[0]) && (!rest[1] || !isCountedThing(rest.at(-1) ?? '')));
    return isPerfect ? { clause: `has${not} _`, words } : having(words.replace(/^an? /, ''), isTrue);
  }
  if (words && AUXILIARY.test(first) && !/n't$|not$/.test(first))
    return { clause: `${first}${not} _`.replace('can not', 'cannot'), words };
  if (ADVERB.test(first) && (isQuality(rest[0] ?? '') || words.endsWith('ing')))
    return first === 'never' ? (isTrue ? never(rest, use) : undefined) : { clause: `is${not} _`, words: label };
  return FEATURE.test(label) && !isPreposition(first) && !verbForm(first)?.forms.includes('present')
    ? having(label, isTrue)
    : (ofVerb(first, rest, isTrue, use) ?? ofLastWord(label, isTrue));
}

/** "Has never smoked", but "has never been arrested". */
function never(rest: readonly string[], use: LabelUse): Claim {
  const [first = '', next] = rest;
  const words = rest.join(' ');
  if (words === 'married' && use.time === 'past') return { clause: 'was never _', words };
  const base = verbForm(first)?.base;
  const isDone = first === 'married' || (base && isParticiple(first) && isActive(first, base, next, use));
  return { clause: isDone ? 'has never _' : 'has never been _', words };
}

function having(noun: string, isTrue: boolean): Claim {
  return { clause: isTrue ? (isBare(noun) ? 'has _' : 'has a _') : 'has no _', words: noun };
}

function ofVerb(first: string, rest: readonly string[], isTrue: boolean, use: LabelUse): Claim | undefined {
  const { base = '', forms = [] } = verbForm(first) ?? {};
  const words = rest.join(' ');
  const not = isTrue ? '' : ' not';
  const whole = [first, ...rest].join(' ');
  const isPresent =
    forms.includes('present') && isMostlyVerb(base) && (!isQuality(rest.at(-1) ?? '') || isIntransitive(base));
  if (isPresent || (forms.includes('base') && isNeverNoun(base) && !isAdjective(first))) {
    if (!words) return { clause: `does${not} _`, words: base };
    const needsOne =
      !hasDeterminer(rest) && !rest.some(isPreposition) && !isBare(words) && !ADVERB.test(words) && !isQuality(words);
    return { clause: `${isTrue ? presentOf(base) : `does not ${base}`}${needsOne ? ' a' : ''} _`, words };
  }
  if (words && forms.join() === 'past') return { clause: `${isTrue ? first : `did not ${base}`} _`, words };
  if (
    forms.includes('gerund') &&
    (words
      ? isMostlyVerb(base) && !isQuality(rest.at(-1) ?? '')
      : !/^(parking|smoking|camping|fishing|swimming|catering|training|funding|building|painting|printing|banking|dining|cleaning|logging|billing|monitoring|tracking|roaming|lighting|packaging|bedding|boarding|gaming)$/.test(
          first,
        ))
  )
    return { clause: `is${not} _`, words: whole };
  if (!forms.includes('participle')) return undefined;
  const hasObject = words && !isPreposition(rest[0]) && !PARTICLE.test(words) && !isQuality(words);
  if (hasObject) return use.subject === 'person' ? { clause: `has${not} _`, words: whole } : undefined;
  const isDone =
    !/^(married|divorced|retired|closed|registered|qualified|signed|paid|verified|locked|insured)$/.test(first) &&
    (isIntransitive(base)
      ? isActive(first, base, undefined, use)
      : /^(attended|replied|submitted)$/.test(first) && use.subject === 'person');
  const isEvent = rest[0] === 'by' && copulaOf(first, 'by', use) === 'was';
  return { clause: `${isDone ? 'has' : isEvent ? 'was' : 'is'}${not} _`, words: whole };
}

function ofLastWord(label: string, isTrue: boolean): Claim | undefined {
  const all = label.split(' ');
  const [first = '', last = '', noun] = [all[0], all.at(-1), all.slice(0, -1).join(' ')];
  const not = isTrue ? '' : ' not';
  const one = noun && isBare(noun) ? '' : ' a';
  // "Pets allowed".
  if (noun && /^(allowed|permitted|required|accepted|included|offered|provided|needed|supported|welcome)$/.test(last)) {
    const base = verbForm(last)?.base ?? last;
    return { clause: `${isTrue ? presentOf(base) : `does not ${base}`}${one} _`, words: noun };
  }
  // "MFA enabled".
  if (noun && /^(enabled|disabled|installed|available|attached|configured|fitted|present)$/.test(last))
    return {
      clause: `${isTrue ? 'has' : 'does not have'}${/^(enabled|disabled|installed|configured)$/.test(last) ? '' : one} _`,
      words: label,
    };
  const isCompound = /^(peer|water|fire|hand|machine|self|fully|\w+ly) /.test(label) || /ed$/.test(last) === false;
  if (
    isPreposition(first) ||
    /^(open.source|(full|part).time|second.hand)$/.test(label) ||
    (isQuality(last) && (isCompound || /^(based|powered|made|owned|certified|conditioned)$/.test(last))) ||
    (isAdjective(first) && (isPreposition(all[1]) || /^\d/.test(all[1] ?? '')))
  )
    return { clause: `is${not} _`, words: label };
  // "Account locked".
  if (noun && isParticiple(last))
    return { clause: `its ${noun} ${isPlural(noun) ? 'are' : 'is'}${not} _`, words: last };
  const isRole = isPersonNoun(last) || isAnimal(last) || /^(admin|bestseller|edition|holder)$/.test(last);
  return isRole ? { clause: `is${not} a _`, words: label } : undefined;
}

/** Whether what follows "is" needs "a". */
function isOne(text: string): boolean {
  const all = text.split(' ');
  const [, head] = aroundHead(text);
  if (hasDeterminer(all) || isPreposition(all[0]) || PARTICLE.test(head) || isQuality(head) || isPlural(head))
    return false;
  return (
    isPersonNoun(head) ||
    isCountedThing(head) ||
    !(isUncountable(head) || /(al|ing|ant|ent|ar|y|source|time)$/.test(head))
  );
}

function isBare(noun: string): boolean {
  const head = aroundHead(noun)[1];
  const isMass =
    /^(wi-?fi|access|internet|insurance|breakfast|cash|support|delivery|bluetooth|gluten|dairy|assembly|sudo)$|ing$|^(gps|nfc|ssl|.fa)$/i;
  return isPlural(head) || isUncountable(head) || (isStuff(head) && !isCountedThing(head)) || isMass.test(head);
}

function isParticiple(word = ''): boolean {
  return verbForm(word)?.forms.includes('participle') === true;
}

function isQuality(word: string): boolean {
  return (
    isAdjective(word) ||
    isParticiple(word) ||
    /^(hardy|compliant|resistant|tolerant)$|made$|..(icy|alty|eamy|nchy|ppy|sty|ffy)$/.test(word)
  );
}
