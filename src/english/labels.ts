// The clause that a predicate's own label makes, for a predicate that the lexicon does not know. The label is used as
// the noun, verb or adjective that it seems to be. Where that is in doubt it is a noun: "its X is Y" may be clumsy,
// but it never turns a relation round.

import { inPast, isPlural, plural, singular } from './inflection.ts';
import { isUncountable, PREPOSITION } from './noun-phrases.ts';
import { isActive, isIntransitive, isNeverNoun, presentOf, type VerbForm, verbForm } from './verbs.ts';
import { isAdjective, isMeasure, isPersonNoun, isUniqueRole, isUnit } from './word-classes.ts';
import { article } from './words.ts';

/** What is known of the value, and of the side from which the predicate is read. */
export interface LabelUse {
  incoming?: boolean;
  isDate?: boolean;
  /** A bare number. */
  isCount?: boolean;
  /** A number with its unit. */
  isAmount?: boolean;
  /** Whether the subject is plural, so that a verb needs no ending. */
  isPluralSubject?: boolean;
  /** What the subject is, where that is known. It decides the voice of "signed in" or "paid with". */
  subject?: 'person' | 'thing';
}

const MORE_PREPOSITIONS =
  /^(than|via|like|onto|upon|towards?|beside|behind|below|beneath|beyond|inside|outside|per|every)$/;
const PARTICLE = /^(off|up|out|down|away|back)$/;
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
const TAKES_DATE = /^(start|begin|end|open|close|expire|graduate|retire)$/;
/** These plurals are not counted by their number: "earnings | 500" is no 500 earnings. */
const AMOUNTS =
  /(ings|assets|sales|liabilities|years|hours|coordinates|dimensions|proceeds|funds|costs|codes|digits|numbers|expenses|fees)$/;
/** Before a preposition these are nouns: "has archives at". */
const HELD =
  /^(archives|branches|files|friends|holdings|interests|offices|papers|points|relations|rights|roots|ties)$|ings$/;
const WITHOUT_ARTICLE =
  /^(part|place|care|birth|access|advantage|control|charge|home|business|rise|use|contact|well|better|hard|fast|first|last|together|\w+ly)$/;

function isPreposition(word = ''): boolean {
  return PREPOSITION.test(word) || MORE_PREPOSITIONS.test(word);
}

/** `label` is in lower-case words, but for names. The clause is in the lexicon's form. Read backwards, "it" stands for the subject. */
export function clauseOfLabel(label: string, use: LabelUse = {}): string {
  const verb = verbalClause(label, use)?.replace(/^is (?=.* since _$)/, 'has been ');
  if (verb && !use.incoming) return verb;
  if (verb?.endsWith(' _') && !verb.startsWith('its '))
    return `_ ${verb.replace(namesItsValue(verb) ? / the (?!.* the ).*/ : / _$/, ' it')}`;
  const noun = label.replace(/^(has|have|is) (an? |the )?|^(the|its) /, '');
  if (use.incoming) return noun === singular(noun) ? `is the ${noun} of _` : `is one of the ${noun} of _`;
  return nominalClause(noun, use);
}

/** The noun that a phrase is about, and what stands on each side of it: "official", "place", " of birth". */
function aroundHead(noun: string): [before: string, head: string, after: string] {
  const words = noun.split(' ');
  const end = words.findIndex((word, at) => at > 0 && (isPreposition(word) || word.startsWith('(')));
  const core = words.slice(0, end < 0 ? undefined : end);
  // In "languages spoken", the participle follows its noun.
  const isTrailed = core.length > 1 && /(ed|en|won|held|sold|built|made|kept|lost)$/.test(core.at(-1) ?? '');
  const at = core.length - (isTrailed && verbForm(core.at(-1) ?? '') ? 2 : 1);
  const before = words.slice(0, at).map((word) => `${word} `);
  const after = words.slice(at + 1).map((word) => ` ${word}`);
  return [before.join(''), words[at] ?? '', after.join('')];
}

function nominalClause(noun: string, { isCount, isAmount, isDate }: LabelUse): string {
  if (noun.startsWith('not ')) return nominalClause(noun.slice('not '.length), {}).replace(/\S+ _$/, 'is not _');
  const [before, head, after] = aroundHead(noun);
  const verb = verbForm(head);
  if (isDate && before && !after && verb?.forms.includes('present') && TAKES_DATE.test(verb.base))
    return `its ${noun} in _`;
  if (isDate && !before && !after && isAdjective(head)) return `is ${head} in _`;
  if (isCount) {
    const counted = /^(?:total )?(?:number|num|no\.?) of (.+)$/.exec(noun)?.[1];
    if (counted) return `has _ ${counted}`;
    if (head === 'count' && before && !after && !/blood|cell/.test(before)) return `has _ ${pluralNoun(before.trim())}`;
    const [, measure = '', unit = ''] = /^(.+?) (?:in )?\(?((?:square )?\p{L}+)\)?$/u.exec(noun) ?? [];
    if (isUnit(unit.toLowerCase()) && (isMeasure(aroundHead(measure)[1]) || noun.endsWith(` in ${unit}`)))
      return `${nominalClause(measure, { isAmount: true })} ${/^(metre|meter|mile)$/.test(unit) ? `${unit}s` : unit}`;
    if (isPlural(head) && !AMOUNTS.test(head))
      return before === 'total ' ? `has a total of _ ${head}${after}` : `has _ ${noun}`;
  }
  if (before && !after && /^(code|identifier|ID)$/.test(head)) return `has the ${noun} _`;
  const isNumeric = isCount || isAmount;
  if (isNumeric && isMeasure(head) && !after) return `has ${article(noun)} ${noun} of _`;
  return `its ${noun} ${isPlural(head) ? (isNumeric || isDate || AMOUNTS.test(head) ? 'are' : 'include') : 'is'} _`;
}

function pluralNoun(noun: string): string {
  const [before, head, after] = aroundHead(noun);
  return isPlural(head) || head.endsWith('ics') ? noun : before + plural(head) + after;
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

/** Undefined for a noun. */
function verbalClause(label: string, use: LabelUse): string | undefined {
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

function hasDeterminer([first = '']: readonly string[]): boolean {
  return /^(an?|the|its|his|her|their|no|some)$/.test(first);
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
