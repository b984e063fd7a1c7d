// Joins a plan's clauses into sentences, by rule.

import { sayDate } from '../../english/format.ts';
import { isParticiple, isPlural } from '../../english/inflection.ts';
import { parseNounPhrase } from '../../english/noun-phrases.ts';
import type { Fact } from '../../facts/fact.ts';
import type { Phrase } from '../../facts/phrase.ts';
import { listed, phrase, spaced, textOf } from '../../facts/phrase.ts';
import type { Profile } from '../../facts/profile.ts';
import { isAnyOf, kindOfNoun } from '../../lexicon/kinds.ts';
import type { Clause } from '../../planning/clause.ts';
import { continuation, filled, meaningOf } from '../../planning/clause.ts';
import type { Opening, Plan } from '../../planning/plan.ts';
import { capitalise, isCapitalised } from '../../rdf/strings.ts';

/** The name, with its article. */
export function namePhrase({ name, nameIndex, article }: Profile): Phrase {
  return spaced(article, { text: name, triples: [nameIndex] });
}

export function openingSentence(profile: Profile, { born, died, attached, instead }: Opening): Phrase {
  const subject = spaced(namePhrase(profile), lifeDates(born, died));
  if (instead) return sentence(spaced(subject, filled(instead.template, instead.value)));
  const definition = profile.definition ?? [];
  const [first, ...others] = attached;
  const verbs = attached.map((clause) => phrase(clause.attached?.replace(/ by _$/, '')));
  const template = others.length > 0 ? `${textOf(listed(verbs))} by _` : first?.attached;
  const value = first && others.length > 0 ? alsoTraced(first.value, others) : first?.value;
  const tail = template && value && phrase(!template.startsWith(',') && ' ', filled(template, value));
  return sentence(phrase(spaced(subject, copula(profile), definition), tail));
}

/** A value that two clauses share says the triples of both. */
export function alsoTraced(value: Phrase, others: readonly Clause[]): Phrase {
  return value.map((piece, at) =>
    piece.triples
      ? { ...piece, triples: [...piece.triples, ...others.flatMap((other) => other.value[at]?.triples ?? [])] }
      : piece,
  );
}

export function copula({ isPast, isPlural: isMany, definition = [], kinds }: Profile): string {
  const text = textOf(definition);
  const { head } = parseNounPhrase(text);
  // "A private mansion is town houses" would not agree.
  if (!isMany && isPlural(head) && !/^(an?|one|any) /.test(text) && !kinds.includes('event') && !isCapitalised(head))
    return kinds.includes('concept') && !isPast ? 'refers to' : isPast ? 'comprised' : 'comprises';
  return isMany ? (isPast ? 'were' : 'are') : isPast ? 'was' : 'is';
}

export function lifeDates(born: Fact | undefined, died: Fact | undefined): Phrase {
  const dates = [born, died].map((fact) =>
    fact?.value.kind === 'date' ? { text: sayDate(fact.value), triples: [fact.index] } : undefined,
  );
  const [from, to] = dates;
  if (!from || !to) return from || to ? phrase(from ? '(born ' : '(died ', from, to, ')') : [];
  // A range of bare years is closed up: "1815–1852", but "63 BC – AD 14".
  return phrase('(', from, /^\d+$/.test(from.text + to.text) ? '–' : ' – ', to, ')');
}

const PRONOUNS = {
  male: { subject: 'he', possessive: 'his', object: 'him' },
  female: { subject: 'she', possessive: 'her', object: 'her' },
  plural: { subject: 'they', possessive: 'their', object: 'them' },
  thing: { subject: 'it', possessive: 'its', object: 'it' },
};

type Role = keyof typeof PRONOUNS.thing;

/** How a sentence refers to the entity. The first of a lead names it. */
export type Mention = 'name' | 'noun' | 'pronoun';

function reference(profile: Profile, role: Role, mention: Mention): Phrase {
  const { gender, isPerson, isPlural: isMany, shortName, nameIndex } = profile;
  const owning = (words: Phrase): Phrase => phrase(words, role === 'possessive' && "'s");
  if (mention === 'name') return owning(namePhrase(profile));
  if (gender) return [{ text: PRONOUNS[gender.value][role], triples: [gender.index] }];
  if (isMany) return phrase(PRONOUNS.plural[role]);
  if (isPerson) return owning([{ text: shortName, triples: [nameIndex] }]);
  const noun = mention === 'noun' && role === 'subject' ? commonNounOf(profile) : undefined;
  return phrase(noun ? `the ${noun}` : PRONOUNS.thing[role]);
}

/** The head of the defining phrase, if it can stand for the subject: "the city", "the film". */
export function commonNounOf({ definition = [], kinds, name }: Profile): string | undefined {
  const { head } = parseNounPhrase(textOf(definition));
  const noun = head === 'capital' ? 'city' : head;
  const isNew = !name.toLowerCase().includes(noun);
  return isNew && !kinds.includes('concept') && !isCapitalised(noun) && kinds.includes(kindOfNoun(noun) ?? '')
    ? noun
    : undefined;
}

/** A clause, with the words of those that go straight on from it. */
interface Part {
  clause: Clause;
  rest: Phrase;
}

function partsOf(clauses: readonly Clause[]): Part[] {
  const parts: Part[] = [];
  for (const [at, clause] of clauses.entries()) {
    const words = continuation(clauses[at - 1], clause);
    const last = parts.at(-1);
    if (words && last) last.rest = phrase(last.rest, ' ', filled(words, clause.value));
    else parts.push({ clause, rest: [] });
  }
  return parts;
}

/** `drop` matches the start of its template that is left unsaid. */
function predicateOf({ clause, rest }: Part, drop?: RegExp): Phrase {
  return phrase(filled(drop ? clause.template.replace(drop, '') : clause.template, clause.value), rest);
}

/** The "was" of a passive or the "has" of a perfect or a count, which the next part need not repeat. */
function sharedVerb({ clause }: Part): string | undefined {
  const [verb = '', next = ''] = clause.template.split(' ');
  if (!/^(is|are|was|were|has|have|had)$/.test(verb)) return undefined;
  return isParticiple(next) && next !== 'known'
    ? verb
    : next === '_' && verb.startsWith('ha')
      ? `${verb} _`
      : undefined;
}

const FIRST_WORD = /^\S+ /;

export function laterSentence(profile: Profile, clauses: readonly Clause[], mention: Mention): Phrase {
  const withSubject = (part: Part, how: Mention): Phrase => {
    const { template } = part.clause;
    if (template.startsWith('_')) return spaced(predicateOf(part, / it(?=,|$)/), reference(profile, 'object', how));
    // "The capital of the Philippines", where "the Philippines's capital" would be awkward.
    const owner = reference(profile, 'possessive', how);
    const [, noun, verb] = /^its (.+?) ((?:is|are|was|were|included?) _)$/.exec(template) ?? [];
    if (
      noun &&
      verb &&
      !isAnyOf(profile.kinds, ['person', 'living']) &&
      /^the |, | \S+ \S+ |[s)]'s$/i.test(textOf(owner))
    )
      return spaced(`the ${noun} of`, namePhrase(profile), filled(verb, part.clause.value), part.rest);
    return template.startsWith('its ')
      ? spaced(owner, predicateOf(part, FIRST_WORD))
      : spaced(reference(profile, 'subject', how), predicateOf(part));
  };
  const [first, ...others] = partsOf(clauses) as [Part, ...Part[]];
  const [second] = others;
  if (!second) return sentence(withSubject(first, mention));
  if ([first, second].some(({ clause }) => clause.template.startsWith('its ')))
    return sentence(phrase(withSubject(first, mention), ', and ', withSubject(second, 'pronoun')));

  // "Born in Ulm, he studied at…".
  const isRelated = first.clause.topic === second.clause.topic || /^(end|family)$/.test(second.clause.topic ?? '');
  const isPassive = /^(was|were)$/.test(sharedVerb(first) ?? '');
  const fronts = meaningOf(first.clause)?.fronts && isPassive && mention !== 'name' && !isRelated;
  if (fronts)
    return sentence(
      phrase(predicateOf(first, FIRST_WORD), ', ', withSubject(second, mention), conjoined(second, others.slice(1))),
    );
  return sentence(phrase(withSubject(first, mention), conjoined(first, others)));
}

/** What follows the first of several verbs with one subject: ", flows into A and drains B". */
function conjoined(first: Part, others: readonly Part[]): Phrase {
  const isShared = sharedVerb(first) !== undefined && others.every((part) => sharedVerb(part) === sharedVerb(first));
  const and = /, | and /.test(textOf(predicateOf(first))) ? ', and ' : ' and ';
  return others.flatMap((part, at) =>
    phrase(at < others.length - 1 ? ', ' : and, predicateOf(part, isShared ? FIRST_WORD : undefined)),
  );
}

/** A first word with a capital, a digit or a mark inside it: "iPhone", "a@b.org", "switch-3". */
const OWN_CASE = /^\p{Ll}[\p{Ll}-]*[\p{Lu}\d_@./:]/u;
/** A whole name that is hyphenated, or starts as no English word does: "core-router", "jsmith". */
const IDENTIFIER =
  /^(?:(?!(?:e|x|t|co|ex|non|self|half)-)[a-z]+(?:-[a-z]+)+|(?![bcfgp][lr]|[cgprstw]h|[dtw]r|[dst]w|s[cklmnpqt]|[gkmp]n|p[st]|ts)[^aeiouy]{2}[a-z]{0,8})$/;

/** As words are written at the start of a sentence. An identifier keeps its case. */
export function capitalised([first, ...rest]: Phrase): Phrase {
  if (!first) return [];
  const isIdentifier = first.triples && /^[a-z-]+$/.test(first.text) && IDENTIFIER.test(first.text);
  return [isIdentifier || OWN_CASE.test(first.text) ? first : { ...first, text: capitalise(first.text) }, ...rest];
}

/** With its capital and its full stop. "Jr." keeps its one stop. */
function sentence(words: Phrase): Phrase {
  // "On March 4, 1950, in Ulm".
  const closed = words.flatMap((piece, at) =>
    phrase(
      piece,
      piece.triples &&
        /^\p{Lu}\p{Ll}+ \d\d?, \d+$/u.test(piece.text) &&
        /^ \p{L}/u.test(textOf(words.slice(at + 1))) &&
        ',',
    ),
  );
  return phrase(capitalised(closed), !/[.!?]$/.test(textOf(words)) && '.');
}

export function plainSentences({ profile, opening, sentences }: Plan): Phrase[] {
  return [
    ...(opening ? [openingSentence(profile, opening)] : []),
    // "It… The city… It…" varies a run of sentences that would all start alike.
    ...sentences.map((clauses, at) =>
      laterSentence(profile, clauses, at === 0 && !opening ? 'name' : at % 2 === 1 ? 'noun' : 'pronoun'),
    ),
  ];
}
