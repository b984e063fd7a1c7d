// The clause for a label that is a verb, or that follows "is": "hired _", "was painted by _", "is allergic to _".

import { isAdjective } from './adjectives.ts';
import { complement } from './complements.ts';
import { inPast, isPlural, singular } from './inflection.ts';
import {
  ADVERB,
  AUXILIARY,
  hasDeterminer,
  isLink,
  isPreposition,
  type LabelUse,
  PARTICLE,
  TAKES_DATE,
} from './label-words.ts';
import { isCountedThing, isPersonNoun } from './nouns.ts';
import { withValue } from './verb-phrases.ts';
import {
  isIntransitive,
  isMostlyVerb,
  isNeverNoun,
  participleOf,
  presentOf,
  type VerbForm,
  verbForm,
} from './verbs.ts';
import { copulaOf, isActive } from './voice.ts';

/** Before a noun these are verbs, as in "won award". Other participles are adjectives there, as in "estimated cost". */
const TAKES_NAMED_OBJECT = /^(won|received|attended|visited|joined|bought|met|studied|played|earned|held|directed)$/;
/** These stay verbs before a number, where "likes" or "visits" would be counted. */
const TAKES_AMOUNT =
  /^(cost|weigh|measure|last|hold|seat|employ|earn|span|cover|equal|owe|pay|charge|sleep|need|take|average|total|make|feed|fit|yield|carry|reach|serve|turn|travel|use)$/;
const TAKES_OF =
  /^(consist|die|dream|(dis)?approve|smell|reek|taste|think|know|complain|boast|warn|speak|tell|hear|learn|write|sing|dispose|despair|conceive|partake)$/;
/** With no preposition, these say what the subject is called or bears: "Teapot | stamped | 925". */
const NAMING =
  /^(called|named|nicknamed|titled|entitled|dubbed|spelled|spelt|pronounced|abbreviated|considered|aged|rated|ranked|seeded|numbered|graded|priced)$/;
const MARKING = /^(hallmarked|stamped|inscribed|engraved|marked|labell?ed|captioned|signed|dated|tagged|colou?red)$/;
/** With no preposition, these say where. */
const PLACED =
  /^(located|based|situated|headquartered|buried|baptised|baptized|stationed|lives?|lived|resides?|resided)$/;
const MADE_THERE = /^(made|built|manufactured|produced|published|printed|found|grown|filmed|recorded|raised|educated)$/;

const TIME_OF_ADVERB = [
  [/^(usually|often|always|typically|traditionally|commonly|mainly|mostly)$/, 'always'],
  [/^(currently|now|still)$/, 'now'],
] as const;

/** Undefined for a noun. */
export function verbalClause(label: string, use: LabelUse): string | undefined {
  const [first = '', ...rest] = label.split(' ');
  if (/^no longer( an?)?$/.test(label)) return `is ${label} _`;
  if (rest.length > 0 && (ADVERB.test(first) || label.startsWith('no longer '))) return afterAdverb(label, use);
  if (/^(is|are|was|were)$/.test(first))
    return afterIs(rest, use)?.replace(/^is/, first.startsWith('w') ? first : 'is');
  if (/^(has|have|had)$/.test(first)) return afterHas(first === 'had' ? first : 'has', rest, use);
  // In "will proved", the will is a noun.
  if (AUXILIARY.test(first) && !/^will \w{2,}[^e]ed\b/.test(label)) return withValue([first], rest, use);
  if (isPreposition(first) && first !== 'like')
    return rest.length === 0 || isPreposition(rest.at(-1)) ? `is ${label} _` : undefined;
  // No dictionary has the verb of "proxies | the API", but a plural noun would have more than one value.
  const isNew = rest.length === 0 && use.isAmongVerbs && use.hasDeterminer && isPlural(first) && !verbForm(first);
  if (isNew && !isPersonNoun(singular(first)) && !isCountedThing(singular(first))) return `${first} _`;
  const verb = PARTICLE.test(first)
    ? undefined
    : (verbForm(first) ?? (use.isPluralSubject ? baseForm(first) : undefined));
  const clause = verb && withVerb(first, verb, rest, use);
  return (
    clause ?? (isPreposition(rest.at(-1)) || /^(member|part) of /.test(label) ? complement(label, use) : undefined)
  );
}

/** "Pollinate" is known to be a verb only by the ending of "pollinates". */
function baseForm(word: string): VerbForm | undefined {
  return verbForm(presentOf(word)) && { base: word, forms: ['base'] };
}

function afterAdverb(label: string, use: LabelUse): string | undefined {
  const [, adverb = '', modified = ''] = /^(no longer|\S+) (.+)$/.exec(label) ?? [];
  const forms = verbForm(modified.split(' ')[0] ?? '')?.forms ?? [];
  if (/^(best|well)$/.test(adverb) && forms.includes('participle')) return `is ${label} _`;
  // "First name" and "last words" are nouns.
  const isOrdinal = /^(first|last|best|well|only|next)$/.test(adverb);
  if (isOrdinal && adverb !== 'only' && !forms.includes('past') && !forms.includes('participle')) return undefined;
  const isFormer = /^(formerly|previously|once|originally|first|last)$/.test(adverb);
  const time = TIME_OF_ADVERB.find(([adverbs]) => adverbs.test(adverb))?.[1] ?? use.time;
  const clause = verbalClause(modified, { ...use, time });
  if (!clause || clause.startsWith('its ')) return undefined;
  const [verb = '', ...rest] = (isFormer ? clause.replace(/^(is|has|\S+[^s]s) /, inPast) : clause).split(' ');
  if (/^(is|was)$/.test(verb)) return [verb, adverb, ...rest].join(' ');
  if (adverb !== 'not') return [adverb, verb, ...rest].join(' ');
  const form = verbForm(verb);
  if (verb === 'has') return ['does not have', ...rest].join(' ');
  // The base of a past that no list holds is not known.
  return [form?.forms.includes('present') ? `does not ${form.base}` : `has not ${verb}`, ...rest].join(' ');
}

/** The label's own words stand, and gain only the article of a noun: "is the capital of". */
function afterIs(rest: readonly string[], use: LabelUse): string | undefined {
  const [first = '', ...others] = rest;
  const text = rest.join(' ');
  if (rest.length === 0 || /^(an?|(not|no longer|now|still|also)( an?)?)$/.test(text))
    return `is ${text} _`.replace('  ', ' ');
  if (others.length > 0 && /^(not|no|longer)$/.test(first)) return afterIs(others, use)?.replace(/^is/, `is ${first}`);
  if (others.length > 0 && ADVERB.test(first) && !/^(first|last|best|only) (?!\S+(ed|n) )/.test(`${text} `))
    return afterIs(others, use)?.replace(/^is/, `is ${first}`);
  const forms = verbForm(first)?.forms ?? [];
  if (forms.includes('participle') || forms.includes('gerund') || first === 'being' || isPreposition(first))
    return withValue(['is'], rest, use);
  if (isPreposition(rest.at(-1)) || /^(member|part) of /.test(text))
    return complement(text, use)?.replace(/^(?!is ).*/, `is ${text} _`);
  const isFinished = hasDeterminer(rest)
    ? rest.some(isPreposition)
    : isAdjective(first) && (!others[0] || isLink(others[0]));
  return isFinished ? withValue(['is'], rest, use) : undefined;
}

function afterHas(verb: string, rest: readonly string[], use: LabelUse): string | undefined {
  const [first = '', second] = rest;
  if (rest.length === 0 || rest.join(' ') === 'no') return [verb, ...rest, '_'].join(' ');
  if (isPreposition(first) && !((first === 'to' && verbForm(second ?? '')) || second === 'be'))
    return `${verb} _ ${rest.join(' ')}`;
  const isPerfect =
    verbForm(first)?.forms.includes('participle') &&
    (!second || rest.some(isLink) || hasDeterminer(rest.slice(1)) || TAKES_NAMED_OBJECT.test(first));
  const isFinished =
    isPerfect ||
    /^(been|had|no|to)$/.test(first) ||
    (ADVERB.test(first) && verbForm(second ?? '')?.forms.includes('participle'));
  return isFinished || /^(not|never)$/.test(first) || isPreposition(rest.at(-1))
    ? withValue([verb], rest, use)
    : undefined;
}

function withVerb(word: string, { base, forms }: VerbForm, rest: readonly string[], use: LabelUse): string | undefined {
  // A year after a verb that wants an object is that object: "wrote 1984", "employs 2000".
  const wantsObject = forms.includes('present')
    ? TAKES_AMOUNT.test(base) || !(isIntransitive(base) || TAKES_DATE.test(base))
    : /^(weighed|earned|owed|scored|read|liked|loved|wrote|employed|seated)$/.test(word);
  const own =
    use.isDate && (use.isCount || /^(cover|span)$/.test(base)) && rest.length === 0 && wantsObject
      ? { ...use, isDate: false }
      : use;
  if (rest.length === 0 && use.isName && PLACED.test(word)) return withVerb(word, { base, forms }, ['in'], use);
  if (forms.includes('present')) return inPresent(word, base, rest, own);
  if (forms.includes('gerund')) return inProgress(word, base, rest, own);
  const isBase =
    word === base && (!forms.includes('past') || use.isPluralSubject) && !/^(by|since|as)$/.test(rest[0] ?? '');
  return forms.includes('base') || (isBase && word !== 'set')
    ? withNoEnding(base, rest, own)
    : inPastForm(word, { base, forms }, rest, own);
}

function inPresent(word: string, base: string, rest: readonly string[], use: LabelUse): string | undefined {
  const [next] = rest;
  const isNumeric = use.isCount || use.isAmount;
  const endsInLink = isLink(rest.at(-1));
  if (next === 'of') return TAKES_OF.test(base) ? withValue([word], rest, use) : undefined;
  // "Goals scored", "points per game" and "notes by" start with nouns.
  const isTrailed =
    next !== undefined &&
    (verbForm(next)?.forms.includes('participle') || /^(per|by|remaining|missing|available)$/.test(next));
  if (
    isTrailed &&
    !isNeverNoun(base) &&
    !(next === 'by' && isMostlyVerb(base)) &&
    !/^(get|look|stay|remain|come)$/.test(base)
  )
    return undefined;
  if (endsInLink || hasDeterminer(rest)) return withValue([word], rest, use);
  // A plural noun would have several values: "colours | red" is rarer than "traps | heat".
  const isLikely = !isNumeric && (use.isAmongVerbs || (!next && (use.isMass || use.isAdverbial)));
  if (!isMostlyVerb(base, isLikely) && !(use.isDate && TAKES_DATE.test(base))) return undefined;
  const isCounted =
    use.isCount && !use.isDate && !TAKES_AMOUNT.test(base) && (/^(like|assist|kill)$/.test(base) || !isNeverNoun(base));
  const isNoun = next
    ? (isNumeric || use.isDate) && !isLink(next) && !ADVERB.test(next) && !isNeverNoun(base)
    : isCounted;
  return isNoun ? undefined : withValue([word], rest, use);
}

/** A plural subject's verb, an instruction ("store in"), or else a noun ("spin off", "cook time"). */
function withNoEnding(base: string, rest: readonly string[], use: LabelUse): string | undefined {
  const [next] = rest;
  const said = (): string => withValue([presentOf(base)], rest, use);
  if (isAdjective(base) && !isNeverNoun(base) && !(use.isPluralSubject && /^(live|last|open|close)$/.test(base)))
    return undefined;
  if (
    !next &&
    /^(serve|store|wash)$/.test(base) &&
    use.subject === 'thing' &&
    !use.isCount &&
    !use.isName &&
    !use.isPluralSubject
  )
    return `is ${participleOf(base)} _`;
  if (!next) {
    const isVerb =
      use.isPluralSubject && isMostlyVerb(base) && !/^(use|cause|cost|order|host|coach|captain|total)$/.test(base);
    if (use.isCount || use.isAmount)
      return isNeverNoun(base) ||
        (use.isPluralSubject && TAKES_AMOUNT.test(base) && !/^(total|yield|use|span|pay|charge)$/.test(base))
        ? said()
        : undefined;
    return isNeverNoun(base) || isVerb || (use.isPluralSubject && /^(use|cause)$/.test(base)) ? said() : undefined;
  }
  if (!isLink(rest.at(-1)) || (rest.includes('of') && !TAKES_OF.test(base)))
    return use.isPluralSubject && isNeverNoun(base) ? said() : undefined;
  if (
    use.isPluralSubject &&
    (next !== 'by' || isIntransitive(base) || isNeverNoun(base)) &&
    (isMostlyVerb(base) || isIntransitive(base) || !isPersonNoun(base))
  )
    if (!/^(store|wash|serve|keep|garnish|top|bake|cook)$/.test(base)) return said();
  if (rest.length > 1 || next === 'by' || PARTICLE.test(next) || isPersonNoun(base)) return undefined;
  const isInstruction =
    /^(store|wash|serve|keep|garnish|top|season|use|dry|mix|cook|bake|simmer|boil|fry|chill|marinate|apply|take|pair)$/.test(
      base,
    );
  if (isInstruction && use.subject !== 'person') return `is ${participleOf(base)} ${next} _`;
  return (isIntransitive(base) && !isCountedThing(base)) || isNeverNoun(base) ? said() : undefined;
}

function inProgress(word: string, base: string, rest: readonly string[], use: LabelUse): string | undefined {
  const [next] = rest;
  const isVerb = next
    ? isLink(rest.at(-1)) && (isLink(next) || next === 'because') && next !== 'of' && next !== 'by'
    : use.isQuality
      ? isMostlyVerb(base) && /^(run|look|feel|get|go|stay)$/.test(base)
      : (use.subject === 'person' || use.time === 'now') &&
        /^(learn|study|visit|date|read|watch|attend|bring|seek|teach|take|manage|mentor|wear)$/.test(base);
  const isUnderway = !next && /^(carrying|using|awaiting|containing|showing|offering)$/.test(word) && !use.isCount;
  return (isVerb || isUnderway) && !/^(building|hearing|painting|rating|ranking)$/.test(word)
    ? withValue(['is'], [word, ...rest], use)
    : undefined;
}

function inPastForm(
  word: string,
  { base, forms }: VerbForm,
  rest: readonly string[],
  use: LabelUse,
): string | undefined {
  const [next] = rest;
  const active = (): string => withValue([word], rest, use);
  const passive = (): string => withValue([copulaOf(word, next, use)], [word, ...rest], use);
  if (!forms.includes('participle')) return active();
  const isPast = forms.includes('past');
  const inVoice = (): string =>
    isPast && isActive(word, base, rest.includes('by') ? 'by' : (rest.find(isLink) ?? next), use)
      ? active()
      : passive();

  const habit = word === 'used' && next === 'to' ? rest[1] : undefined;
  if (habit && (use.subject === 'person' || habit === 'be' || isIntransitive(habit))) return active();
  if (use.isAdverbial && rest.every((one) => PARTICLE.test(one))) return inVoice();
  if (
    !next &&
    use.isQuality &&
    use.subject !== 'person' &&
    /^(served|eaten|painted|dyed|kept|sold|stored|closed|delivered|supplied|stained)$/.test(word)
  )
    return `is ${word} _`;
  if (next === undefined) {
    if (use.isDate) return word === 'dated' ? 'is dated _' : inVoice();
    if (use.isPlace && MADE_THERE.test(word)) return inPastForm(word, { base, forms }, ['in'], use);
    const isOwn =
      use.subject === 'person' &&
      /^(called|rated|ranked|graded|considered)$/.test(word) &&
      !use.isCount &&
      word !== 'ranked';
    if (
      (NAMING.test(word) && !isOwn) ||
      (MARKING.test(word) && use.subject === 'thing' && !(word === 'signed' && use.isOrganisation))
    )
      return `is ${word} _`;
    if (/^(awarded|given|renamed|crowned|fined)$/.test(word)) return `was ${word} _`;
    return isPast &&
      (word !== base || (use.hasDeterminer && word !== 'cast') || /^(beat|hit|read|quit|hurt|cut|shed)$/.test(word))
      ? active()
      : undefined;
  }
  if (/^referred to as|^(known|regarded|classified|described) as$/.test([word, ...rest].join(' ')))
    return `is ${word} ${rest.join(' ')} _`;
  if (PARTICLE.test(rest.at(-1) ?? '') && !use.isDate) return isPast ? active() : undefined;
  if (/^(granted|given|denied|refused) (access|entry|permission|leave|asylum|citizenship)\b/.test(`${word} ${next}`))
    return withValue(['was'], [word, ...rest], use);
  if (/^(stop|start|finish|keep|quit|try)$/.test(base) && verbForm(next)?.forms.includes('gerund')) return active();
  // With an object of its own, it is active: "gained independence from".
  const modifies = isLink(next) || ADVERB.test(next) || (isLink(rest[1]) && isAdjective(next) && next !== 'public');
  if (modifies && (isLink(next) || isLink(rest.at(-1))))
    return /^(positive|negative)$/.test(next) ? active() : inVoice();
  if (!isPast) return rest.at(-1) === 'by' ? passive() : undefined;
  if (use.isDate)
    return /^(date|year|time|day|at)$/.test(rest.at(-1) ?? '') ||
      /^(expected|estimated|planned|scheduled|projected|proposed)$/.test(word)
      ? undefined
      : active();
  const isVerb =
    (isPreposition(rest.at(-1)) && rest.at(-1) !== 'of') ||
    hasDeterminer(rest) ||
    (TAKES_NAMED_OBJECT.test(word) && !use.isAmount && (!use.isCount || isPlural(rest.at(-1) ?? '')));
  return isVerb ? active() : undefined;
}
