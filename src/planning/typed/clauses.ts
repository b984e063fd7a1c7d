// The clauses of one subject's typed triples, in order. Each triple is worded by its label's entry if one fits, and
// otherwise by the label itself. Triples that come out with the same words share a clause.

import { claimOfLabel } from '../../english/claim-labels.ts';
import { inPast, inPlural } from '../../english/inflection.ts';
import type { LabelUse } from '../../english/label-words.ts';
import { clauseForMany, clauseForOne, clauseOfLabel, namesItsValue } from '../../english/labels.ts';
import { verbalClause } from '../../english/verb-labels.ts';
import { verbForm } from '../../english/verbs.ts';
import { article } from '../../english/words.ts';
import { type Fact, STANDING } from '../../facts/fact.ts';
import { listed, type Phrase, type Piece, phrase, spaced, triplesIn } from '../../facts/phrase.ts';
import type { Profile } from '../../facts/profile.ts';
import { isAnyOf } from '../../lexicon/kinds.ts';
import { entriesOfLabel, LABEL_ENTRIES, type LabelEntry } from '../../lexicon/labels.ts';
import { meaningNamed, patternOf } from '../../lexicon/meanings.ts';
import { TOPICS, type Topic } from '../../lexicon/topics.ts';
import { isCapitalised, wordsOf } from '../../rdf/strings.ts';
import type { Clause } from '../clause.ts';
import { shownBySubject, shownByValue } from './evidence.ts';
import { kindsOf } from './kinds.ts';
import { subjectTakesThe } from './mentions.ts';
import type { TypedTriple } from './triple.ts';
import {
  asCommonNoun,
  fits,
  isBareNoun,
  isDate,
  isDay,
  isMissing,
  isOneThing,
  isRoughDate,
  isTimeOfDay,
  takesThe,
  truthOf,
} from './values.ts';

export interface TypedClause extends Clause {
  /** The entry that worded it, if one did. */
  entry?: LabelEntry;
}

/** One triple, worded. */
interface Worded {
  triple: TypedTriple;
  entry?: LabelEntry;
  template: string;
  many?: string;
  topic?: Topic;
  /** The value's words. */
  text: string;
  /** Whether those are the label's own, as for a value that is only true or false. */
  isClaim?: boolean;
}

/** A value's first word, unless it only hedges a number. */
const OWN_PREPOSITION = /^(in|on|at|by|from|to|for|with|as|into|near|during|since|until) (?!\d+%)/;

/** A verb keeps the tense in which it was typed, and the dead are still known and remembered. */
const KEEPS_TENSE = /^(is|are|has|have) |\b(known|famous|remembered|buried|regarded|considered|commemorated)\b/;

/** What follows these is a field or a sort of thing, and not one of them: "collected modernist sculpture". */
const TAKES_MASS =
  /\b(collect(s|ed)?|stud(y|ies|ied)|(ex|im)port(s|ed)?|(speciali[sz]e[sd]?|deals?|dealt|trade[sd]?|interested|major(s|ed|ing)) in) _/;

export function typedClauses(
  own: readonly TypedTriple[],
  profile: Profile,
  all: readonly TypedTriple[],
): TypedClause[] {
  const groups = new Map<string, [Worded, ...Worded[]]>();
  const subject = shownBySubject(profile, own);
  for (const worded of own.map((triple) => wordingOf(triple, profile, subject))) {
    const key = `${worded.entry?.value}|${worded.template}|${isDate(worded.triple.object)}`;
    groups.set(key, [...(groups.get(key) ?? []), worded] as [Worded, ...Worded[]]);
  }
  const topic = ({ topic = 'content' }: Clause): number => TOPICS.indexOf(topic);
  const place = ({ entry }: TypedClause): number =>
    entry ? (LABEL_ENTRIES as LabelEntry[]).indexOf(entry) : LABEL_ENTRIES.length;
  return [...groups.values()]
    .map((group) => clauseOf(group, profile, all))
    .sort((a, b) => topic(a) - topic(b) || place(a) - place(b));
}

function wordingOf(triple: TypedTriple, profile: Profile, subject: LabelUse): Worded {
  const { predicate, label = predicate, object } = triple;
  const { text } = object;
  const preposition = OWN_PREPOSITION.exec(text)?.[1];
  const entry = [...entriesOfLabel(predicate), ...entriesOfLabel(label)].find(
    (one) =>
      !isMissing(object) &&
      !(preposition && one.value !== 'any') &&
      fits(object, one.value) &&
      (!one.for || isAnyOf(profile.kinds, one.for.split(' '))) &&
      (!one.when || patternOf(one.when).test(text)),
  );
  if (entry) return fromEntry(triple, entry, profile);

  const truth = truthOf(object);
  const claim = truth === undefined ? undefined : claimOfLabel(label, truth, subject);
  if (claim) {
    const isAdded = /^(is|has|its) /.test(claim.clause) && !KEEPS_TENSE.test(label);
    const isPast = profile.isPast && isAdded && !/^(dead|deceased|alive|living)$/.test(label);
    return { triple, template: isPast ? ofTheDead(claim.clause) : claim.clause, text: claim.words, isClaim: true };
  }
  const use = { ...subject, ...shownByValue(object) };
  // `made | in Italy` is worded as `made in | Italy` is.
  const linked =
    preposition && verbForm(label.split(' ').at(-1) ?? '') && clauseOfLabel(`${label} ${preposition}`, subject);
  const isLinked = linked && verbalClause(label, use) && linked.endsWith(`${label} ${preposition} _`);
  const guess = isLinked ? linked.replace(/\S+ _$/, '_') : clauseOfLabel(label, use);
  const isNoun = guess.startsWith('its ');
  if (truth !== undefined || (isMissing(object) && !isNoun))
    return { triple, template: `its entry for “${label}” is _`, text };
  const isAdded = isNoun || (/^(is|has) /.test(guess) && !KEEPS_TENSE.test(label));
  const template = withoutEcho(profile.isPast && isAdded ? ofTheDead(guess) : guess, text);
  return {
    triple,
    template: label.endsWith(' in') && !isRoughDate(object) ? template : withItsPreposition(template, triple),
    text,
  };
}

/** A clause in the past. "Since" keeps its perfect, and the entry for a label is still what it is. */
function ofTheDead(template: string): string {
  if (template.startsWith('its entry for ')) return template;
  if (template.endsWith(' since _')) return template.replace(/\b(has|have) /, 'had ');
  return inPast(template.replace(/^has never been /, 'is never '));
}

/** "Won the award _" would say "award" twice of the Turing Award, and so would "the _ region" of the Paisa Region. */
function withoutEcho(template: string, text: string): string {
  const words = wordsOf(text);
  if (template.endsWith(` _ ${words.at(-1)}`)) return template.replace(/ \S+$/, '');
  const [, verb, noun = ''] = /^(.*) the (\S+) _$/.exec(template) ?? [];
  return namesItsValue(template) && verb && words.includes(noun) ? `${verb} _` : template;
}

function fromEntry(triple: TypedTriple, entry: LabelEntry, { isPast }: Profile): Worded {
  const meaning = entry.meaning === undefined ? undefined : meaningNamed(entry.meaning);
  const wording = entry.clause ?? meaning?.clause ?? '_';
  const clause = typeof wording === 'string' ? wording : wording.clause;
  const tensed = (words: string): string =>
    withItsPreposition(isPast && !meaning?.timeless && !/^formerly /.test(words) ? inPast(words) : words, triple);
  const { text, isTitle } = triple.object;
  const isCommon =
    /^(class|knownClass|occupation|gender)$/.test(entry.value ?? '') || (entry.value === 'common' && isTitle);
  return {
    triple,
    entry,
    template: withoutEcho(tensed(clause), text),
    many: entry.many && tensed(entry.many),
    topic: entry.topic ?? meaning?.topic,
    text: isCommon ? asCommonNoun(text) : text,
  };
}

function withItsPreposition(template: string, { object }: TypedTriple): string {
  if (isRoughDate(object)) return template.replace(/ (in|on) _/, ' _');
  return template.replace(
    isDay(object) ? / (in|at) _/ : / in _/,
    isTimeOfDay(object) ? ' at _' : isDay(object) ? ' on _' : '$&',
  );
}

function clauseOf(group: readonly [Worded, ...Worded[]], profile: Profile, all: readonly TypedTriple[]): TypedClause {
  const [first] = group;
  const { entry, topic } = first;
  const texts = [...new Set(group.map(({ text }) => text))];
  const single = texts.length === 1 && first.text === '1' ? clauseForOne(first.template) : first.template;
  const numbered = texts.length > 1 ? (first.many ?? clauseForMany(single)) : single;
  const isShared = all.some(
    ({ subject, predicate, object }) =>
      subject.text !== profile.name && predicate === first.triple.predicate && texts.includes(object.text),
  );
  // One of two founders is not "the" founder.
  const hedged =
    isShared && !/ the /.test(` ${first.triple.predicate} `)
      ? numbered.replace(/^(is|was) the (?!same)(?=(\S+) of _)/, (_, verb, noun) => `${verb} ${article(noun)} `)
      : numbered;
  const template = isBareNoun(first.text) ? hedged.replace(/ a _$/, ' _') : hedged;

  const values = texts.map((text): Phrase => {
    const triples = group.flatMap((one) => (one.text === text ? one.triple.fact : []));
    return spaced(!first.isClaim && articleFor(text, template, entry, all), { text, triples });
  });
  return {
    ...(entry?.meaning && { meaning: entry.meaning }),
    ...(topic && { topic }),
    template: profile.isPlural ? inPlural(template) : template,
    value: addressOf(group, values) ?? listed(values, /\b(not|never|no|cannot)\b|n't /.test(template) ? 'or' : 'and'),
    facts: group.map(factOf),
    entry,
  };
}

function articleFor(
  text: string,
  template: string,
  entry: LabelEntry | undefined,
  all: readonly TypedTriple[],
): string | undefined {
  const isNamed =
    namesItsValue(template) ||
    /\b(an?|the|no|called|named|nicknamed|titled) _|_ \p{Ll}+$|(name|title|motto|label|code) \w+ _/u.test(template);
  if (isNamed || /^(text|role|gender)$/.test(entry?.value ?? '')) return undefined;
  if (/^((early|mid|late)[ -])?(\d{3}0s|\d+\w\w [Cc]entury)/.test(text) && / (in|from|to) _/.test(template))
    return 'the';
  // One travels "by train", and a subject is "the" wherever it is named.
  if (/(?<!(ed|en|wn|[dlp]t|ld)) by _/.test(template) && !isCapitalised(text)) return undefined;
  if (!isCapitalised(text) && all.some(({ subject }) => subject.text === text))
    return subjectTakesThe(text, kindsOf(text, all)) ? 'the' : undefined;
  if (/^(left|right)$/.test(text) && template.endsWith(' on _')) return 'the';
  if (isOneThing(text) && entry?.value !== 'common' && !TAKES_MASS.test(template))
    return /^its (?!.* include)|(type|made) of _|^plays? _/.test(template) &&
      !/\b(pet|vehicle|car|prey) /.test(template)
      ? undefined
      : article(text);
  const isAward =
    entry?.value === 'award' && /^\p{Lu}.* (Prize|Award|Medal|Cross|Order|Trophy)\b/u.test(text) && !/^The /.test(text);
  return isAward || takesThe(text, kindsOf(text, all)) ? 'the' : undefined;
}

/** "Paris, France", where each value is a place of its own scale. */
function addressOf(group: readonly Worded[], values: readonly Phrase[]): Phrase | undefined {
  // There is only one place of birth, so a country beside a town holds that town.
  const scales = group.map(
    ({ entry, triple }) => entry?.scale ?? (entry?.nested && (fits(triple.object, 'country') ? 2 : 1)),
  );
  if (values.length < group.length || !scales.every(Boolean) || new Set(scales).size < scales.length) return undefined;
  const ordered = values.toSorted((a, b) => Number(scales[values.indexOf(a)]) - Number(scales[values.indexOf(b)]));
  return ordered.reduce((address, value) => {
    const [last, name] = [address.at(-1) as Piece, value.at(-1) as Piece];
    if (!last.text.endsWith(`, ${name.text}`)) return phrase(address, value.length > 1 ? ', in ' : ', ', value);
    return phrase(address.slice(0, -1), { ...last, triples: triplesIn([last, name]) });
  });
}

function factOf({ triple: { fact, predicate, object }, entry }: Worded): Fact {
  return {
    index: fact,
    ...(entry?.meaning && { meaning: entry.meaning }),
    property: predicate,
    label: predicate,
    incoming: false,
    value: { kind: 'text', text: object.text },
    standing: STANDING.curated,
  };
}
