// The clause for a label that is a verb, or that follows "is": "hired _", "was painted by _", "is allergic to _".

import { inPast, isPlural } from './inflection.ts';
import { hasDeterminer, isPreposition, type LabelUse, PARTICLE, TAKES_DATE } from './label-words.ts';
import { isUncountable } from './noun-phrases.ts';
import { isActive, isIntransitive, isNeverNoun, presentOf, type VerbForm, verbForm } from './verbs.ts';
import { isAdjective, isUniqueRole } from './word-classes.ts';
import { article } from './words.ts';

const AUXILIARY = /^(was|were|does|do|did|can|cannot|could|may|might|must|shall|should|will|would|had|\w+n't)$/;
const ADVERB =
  /^(not|never|no longer|once|also|often|always|still|now|first|last|best|well|(?!family|supply|apply|rely|fly|assembly|ally|daily|weekly|monthly|yearly|early|friendly)\p{Ll}{3,}ly) (.+)$/u;
/** Participles of what stays so, which take "is" where an event takes "was". */
const STATE =
  /^(accompanied|accredited|administered|admired|affected|affiliated|allied|allowed|associated|attached|banned|based|bordered|bound|bounded|called|caused|chaired|classified|coached|committed|connected|contained|contraindicated|indicated|controlled|covered|dedicated|derived|descended|employed|engaged|equipped|followed|found|funded|governed|grown|headed|headquartered|held|housed|included|indexed|inhabited|interested|involved|kept|known|led|licensed|liked|limited|linked|listed|located|loved|maintained|managed|married|measured|monitored|guarded|hosted|said|trusted|respected|feared|hated|needed|obsessed|offered|operated|opposed|owned|powered|preceded|protected|ranked|rated|recommended|rented|leased|hunted|eaten|occupied|assigned|regulated|related|represented|required|run|scared|served|set|situated|spoken|sponsored|stored|suited|supervised|supplied|supported|surrounded|twinned|used|valued|worshipped)$/;
/** Before a noun these are verbs, as in "won award". Other participles are adjectives there, as in "estimated cost". */
const TAKES_NAMED_OBJECT = /^(won|received|attended|visited|joined|bought|met|studied|played|earned|held|directed)$/;
/** These stay verbs before a number, where "likes" or "visits" would be counted. */
const TAKES_AMOUNT =
  /^(cost|weigh|measure|last|hold|seat|employ|earn|span|cover|equal|owe|pay|charge|sleep|need|take)$/;
/** Before a preposition these are nouns: "has archives at". */
const HELD =
  /^(archives|branches|files|friends|holdings|interests|offices|papers|points|relations|rights|roots|ties)$|ings$/;
const WITHOUT_ARTICLE =
  /^(part|place|care|birth|access|advantage|control|charge|home|business|rise|use|contact|well|better|hard|fast|first|last|together|\w+ly)$/;

/** Undefined for a noun. */
export function verbalClause(label: string, use: LabelUse): string | undefined {
  const [, adverb, modified] = ADVERB.exec(label) ?? [];
  if (adverb && modified) {
    const clause = verbalClause(modified, use);
    // "First name" and "last words" are nouns.
    const isVerbal =
      !/^(first|last|best|well)$/.test(adverb) || /ed\b|^(met|known|seen|flew|flown|won)\b/.test(modified);
    if (/^(best|well)$/.test(adverb) && verbForm(modified.split(' ')[0] ?? '')?.forms.includes('participle'))
      return `is ${label} _`;
    return clause && isVerbal ? withAdverb(clause, adverb) : undefined;
  }
  const [first = '', ...rest] = label.split(' ');
  if (AUXILIARY.test(first)) return withValue([first], rest, use, true);
  if (first === 'is' || first === 'are') return afterIs(rest, use);
  if (first === 'has' || first === 'have') return afterHas(rest, use);
  if (isPreposition(first) && first !== 'like')
    return rest.length === 0 || isPreposition(rest.at(-1)) ? `is ${label} _` : undefined;
  const verb = verbForm(first) ?? (use.isPluralSubject ? baseForm(first) : undefined);
  const clause = verb && withVerb(first, verb, rest, use);
  return clause ?? (isPreposition(rest.at(-1)) || /^(member|part) of /.test(label) ? complement(label) : undefined);
}

/** "Pollinate" is known to be a verb only by the ending of "pollinates". */
function baseForm(word: string): VerbForm | undefined {
  return verbForm(presentOf(word)) && { base: word, forms: ['base'] };
}

function withAdverb(clause: string, adverb: string): string {
  const tensed = /^(formerly|previously|once|originally)$/.test(adverb) ? inPast(clause) : clause;
  const [verb = '', ...rest] = tensed.split(' ');
  if (/^(is|was)$/.test(verb)) return [verb, adverb, ...rest].join(' ');
  if (adverb !== 'not') return `${adverb} ${tensed}`;
  const form = verbForm(verb);
  if (verb === 'has') return ['does not have', ...rest].join(' ');
  // The base of a past that no list holds is not known.
  return form?.forms.includes('present') ? [`does not ${form.base}`, ...rest].join(' ') : `has not ${tensed}`;
}

function afterIs(rest: readonly string[], use: LabelUse): string | undefined {
  const [first = '', second] = rest;
  const text = rest.join(' ');
  if (rest.length === 0 || /^(an?|not|not an?)$/.test(text)) return `is ${text} _`.replace('  ', ' ');
  const [, adverb, modified] = ADVERB.exec(text) ?? [];
  if (adverb && modified) return afterIs(modified.split(' '), use)?.replace(/^is/, `is ${adverb}`);
  const forms = verbForm(first)?.forms ?? [];
  if (forms.includes('participle') || forms.includes('gerund')) return withValue(['is', first], rest.slice(1), use);
  if (isPreposition(rest.at(-1)) || /^(member|part) of /.test(text)) return complement(text);
  if (isAdjective(first) && second === undefined) return `is ${first} _`;
  return rest.some(isPreposition) && /^(an?|the|in|on|at)$/.test(first)
    ? withValue(['is'], rest, use, true)
    : undefined;
}

function afterHas(rest: readonly string[], use: LabelUse): string | undefined {
  const [first = '', second] = rest;
  if (rest.length === 0 || rest.join(' ') === 'no') return ['has', ...rest, '_'].join(' ');
  if (isPreposition(first)) return `has _ ${rest.join(' ')}`;
  const isPerfect =
    verbForm(first)?.forms.includes('participle') &&
    (!second || rest.some(isPreposition) || TAKES_NAMED_OBJECT.test(first));
  if (isPerfect || /^(been|not|never|no)$/.test(first)) return withValue(['has'], rest, use, true);
  return isPreposition(rest.at(-1)) ? withValue(['has'], rest, use) : undefined;
}

function withVerb(word: string, { base, forms }: VerbForm, rest: readonly string[], use: LabelUse): string | undefined {
  const [next] = rest;
  // A year after a verb that wants an object is that object: "wrote 1984", "employs 2000".
  const wantsObject = forms.includes('present')
    ? !isIntransitive(base) || TAKES_AMOUNT.test(base)
    : forms.includes('past') &&
      (/^(cost|weigh|earn|owe|score|read|like|love)$/.test(base) ||
        (!isIntransitive(base) &&
          (!forms.includes('participle') || (use.subject === 'person' && isActive(base, 'person')))));
  if (use.isDate && use.isCount && !next && wantsObject)
    return withVerb(word, { base, forms }, rest, { ...use, isDate: false });
  const isNumeric = use.isCount || use.isAmount;
  const isLinked = isPreposition(next) || PARTICLE.test(next ?? '');
  const endsInPreposition = isPreposition(rest.at(-1));

  if (forms.includes('present')) {
    const isCounted =
      use.isCount &&
      !(use.isDate && TAKES_DATE.test(base)) &&
      !TAKES_AMOUNT.test(base) &&
      (base === 'like' || !isNeverNoun(base)) &&
      !endsInPreposition;
    const isNoun = isCounted || (next === 'of' && !/^(consist|die|dream|approve|smell|taste|think|know)$/.test(base));
    return isNoun || (next && !isLinked && !endsInPreposition && (isNumeric || use.isDate))
      ? undefined
      : withValue([word], rest, use);
  }
  if (forms.includes('base')) {
    if (isAdjective(word)) return undefined;
    // "Spin off" and "report to parliament" are nouns.
    const isVerb = next
      ? rest.length === 1 &&
        endsInPreposition &&
        next !== 'by' &&
        (next !== 'of' || base === 'consist') &&
        !PARTICLE.test(next) &&
        (isIntransitive(base) || isNeverNoun(base))
      : !isNumeric && (isNeverNoun(base) || use.isPluralSubject === true);
    return isVerb ? withValue([presentOf(base)], rest, use) : undefined;
  }
  if (forms.includes('gerund')) {
    const isVerb = next
      ? rest.length === 1 && endsInPreposition && next !== 'of' && next !== 'by'
      : isNeverNoun(base) || (use.subject === 'person' && /^(learn|study|visit|date|read|watch)$/.test(base));
    return isVerb && !/^(building|writing|hearing|editing|producing)$/.test(word) && !use.isDate
      ? withValue(['is', word], rest, use)
      : undefined;
  }

  const isParticiple = forms.includes('participle');
  const isStative =
    (STATE.test(word) && !isIntransitive(base) && !use.isDate) ||
    /^(married to|led by|run on)$/.test(`${word} ${next}`);
  const isDone =
    forms.includes('past') && next !== 'by' && (!isParticiple || (isActive(base, use.subject) && !isStative));
  if (isLinked) {
    const habit = word === 'used' && next === 'to' ? verbForm(rest[1] ?? '') : undefined;
    if (habit && (use.subject === 'person' || isIntransitive(habit.base)))
      return `used to ${rest.slice(1).join(' ')} _`;
    if (PARTICLE.test(rest.at(-1) ?? '') && !use.isDate)
      return forms.includes('past') ? withValue([word], rest, use) : undefined;
    if (!isParticiple || (isDone && !rest.includes('by'))) return withValue([word], rest, use);
    const isState =
      (STATE.test(word) || /^((made|composed) (of|from)|named (after|for|as))$/.test(`${word} ${next}`)) && !use.isDate;
    return withValue([isState ? 'is' : 'was', word], rest, use);
  }
  if (next) {
    if (use.isDate && forms.includes('past') && !/^(date|year|time|day|at)$/.test(rest.at(-1) ?? ''))
      return withValue([word], rest, use);
    const isVerb =
      !isParticiple ||
      (endsInPreposition && rest.at(-1) !== 'of') ||
      /^(an?|the)$/.test(next) ||
      (TAKES_NAMED_OBJECT.test(word) && !isNumeric && !use.isDate);
    if (!isVerb) return undefined;
    return withValue(rest.at(-1) === 'by' || !forms.includes('past') ? ['was', word] : [word], rest, use);
  }
  if (use.isDate) return withValue(isDone ? [word] : ['was', word], [], use);
  if (/^(located|based|situated|headquartered)$/.test(word)) return `is ${word} in _`;
  if (
    /^(named|nicknamed|titled)$/.test(word) ||
    ((isNumeric || use.subject !== 'person') && /^(aged|rated|ranked|numbered)$/.test(word))
  )
    return `is ${word} _`;
  if (/^(awarded|given)$/.test(word)) return `was ${word} _`;
  return forms.includes('past') && (word !== base || /^(beat|hit|read|quit|hurt)$/.test(word))
    ? `${word} _`
    : undefined;
}

/**
 * A verb and the rest of its label, with the articles that a label leaves out: "shares a border with _", "is located in
 * the time zone _". With `isVerbal`, the rest starts with more verbs, as in "does not have part".
 */
function withValue(verb: readonly string[], rest: readonly string[], { isDate }: LabelUse, isVerbal = false): string {
  const isVerbWord = (word: string, at: number): boolean =>
    /^(not|never|no|be|been|have|\w+ly)$/.test(word) ||
    (verbForm(word) !== undefined && (at === 0 || /^(not|never|be|been|\w+ly)$/.test(rest[at - 1] ?? '')));
  const start = isVerbal ? rest.findIndex((word, at) => !isVerbWord(word, at)) : 0;
  const said = [...verb, ...rest.slice(0, start < 0 ? undefined : start)];
  const others = start < 0 ? [] : rest.slice(start);
  const linked = others.findLastIndex((word) => isPreposition(word) || PARTICLE.test(word));
  const [middle, named] = [others.slice(0, linked + 1), others.slice(linked + 1)];

  const object = middle.slice(
    0,
    middle.findIndex((word) => isPreposition(word) || PARTICLE.test(word)),
  );
  const head = object.at(-1) ?? '';
  const isBare =
    !head ||
    hasDeterminer(object) ||
    isPlural(head) ||
    isUncountable(head) ||
    WITHOUT_ARTICLE.test(head) ||
    isAdjective(head);
  const words = [...said, ...(isBare ? [] : [article(object.join(' '))]), ...middle];
  if (named.length === 0) return [...words, ...(isDate && !isPreposition(words.at(-1)) ? ['in'] : []), '_'].join(' ');
  // "Used to treat" ends in a verb, and "opened on date" says no more than "opened on".
  if (
    words.at(-1) === 'to' &&
    named.length === 1 &&
    verbForm(named[0] ?? '') &&
    /^(is|was|wants|plans|likes)$/.test(words[0] ?? '')
  )
    return [...words, ...named, '_'].join(' ');
  if (isDate)
    return [...words, ...(/^(date|year)$/.test(named.join(' ')) && linked >= 0 ? [] : [...named, 'in']), '_'].join(' ');
  return [...words, 'the', ...named.filter((word, at) => at > 0 || !/^(an?|the)$/.test(word)), '_'].join(' ');
}

/** What follows "is": "allergic to", "the capital of", "a member of the team". */
function complement(label: string): string | undefined {
  const words = label.split(' ');
  const end = words.findIndex(isPreposition);
  const [head = '', preposition] = [words[end - 1], words[end]];
  if (end === 0 || hasDeterminer(words) || /^\d+ /.test(label)) return `is ${label} _`;
  if (PARTICLE.test(words.at(-1) ?? '') || words.at(-1) === 'over') return undefined;
  const tail = isPreposition(words.at(-1)) ? label : label.replace(/ of (the )?/, ' of the ');
  if (label === 'same as') return 'is the same as _';
  const isQuality =
    (isAdjective(head) && !/^(home|subject|kind|opposite|equivalent|native) of$/.test(`${head} ${preposition}`)) ||
    preposition === 'than';
  if (isQuality || head === 'part' || /^(best )?friends with$/.test(label)) return `is ${tail} _`;
  if (end > 1 && verbForm(head)?.forms.includes('participle')) {
    // "Co-founded by" is a verb, but "territory claimed by" has a subject of its own.
    const [noun, verb] = [words.slice(0, end - 1), words.slice(end - 1)];
    if (noun.join(' ') === 'co') return `was co-${verb.join(' ')} _`;
    return `its ${noun.join(' ')} ${isPlural(noun.at(-1) ?? '') ? 'were' : 'was'} ${verb.join(' ')} _`;
  }
  // "Floats on" is a verb that no list holds.
  if (words.length === 2 && isPlural(head) && !/^(of|by)$/.test(preposition ?? '') && !HELD.test(head))
    return `${label} _`;
  if (preposition === 'by' || (isPlural(head) && preposition !== 'of')) {
    const isBare = isPlural(head) || isUncountable(head);
    return `has ${isBare ? '' : `${article(label)} `}${label} _`;
  }
  if (isPlural(head)) return `is one of the ${tail} _`;
  const isOne = isUniqueRole(head) && !/^(former|co|ex|deputy|assistant|vice)\b/.test(label);
  return `is ${isOne || /^(\w+est|first|last|main|only) /.test(label) ? 'the' : article(label)} ${tail} _`;
}
