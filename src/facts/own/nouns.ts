// The nouns that a graph of one's own has for a thing: its classes, and the types that its vocabulary gives it.

import { isCommonWord, isNameAdjective } from '../../english/case.ts';
import { leadingDemonym } from '../../english/demonyms.ts';
import { isPlural, singular } from '../../english/inflection.ts';
import { parseNounPhrase } from '../../english/noun-phrases.ts';
import { isAnimal, isCountedThing, isOnlyPerson, isPersonNoun } from '../../english/nouns.ts';
import { FOREIGN_TYPES, isListed, kindOfNoun, WIDE_TYPES } from '../../lexicon/kinds.ts';
import type { Fact } from '../fact.ts';
import { factsMeaning, nameOf } from '../fact.ts';
import { isForeign, isInEnglish, looksEnglish } from './english.ts';

export interface Noun {
  fact: Fact;
  /** Undefined where it only shows the kind. */
  text?: string;
  kind?: string;
  /** Whether it is too wide to be used beside any other. */
  isVague: boolean;
}

const MAX_WORDS = 6;

/** "Paintings (visual works)" is a painting, and a "Reverb Plugin" a reverb plugin. "Attic" and "EQ" keep their capitals. */
export function asNoun(heading: string, isTerm = false): string {
  const bare = heading
    .replace(/\s*\([^()]*\)| - .*|(?<=\p{Ll})-\p{Lu}\p{Ll}+$/gu, '')
    .replace(/(?<=\p{Ll}{3})(?=\p{Lu}\p{Ll})/gu, ' ')
    .trim();
  const isShouted = !/\p{Ll}/u.test(bare) && looksEnglish(bare);
  const lowered = bare.replace(/\p{L}+/gu, (word) => {
    const isPlain =
      /^\p{Lu}\p{Ll}+$/u.test(word) &&
      !leadingDemonym(word) &&
      (isCommonWord(word) || (isTerm && !isNameAdjective(word)) || looksEnglish(word) || !bare.includes(' '));
    return isShouted || isPlain ? word.toLowerCase() : word;
  });
  const { core, head, tail } = parseNounPhrase(
    lowered.replace(/\p{Lu}\p{Ll}+$/u, (word) => (isPlural(word.toLowerCase()) ? word.toLowerCase() : word)),
  );
  return (isPlural(head) ? singular(core) : core) + tail;
}

function kindOf(text: string): string | undefined {
  const { core, head } = parseNounPhrase(text.toLowerCase());
  if (isAnimal(head) && !isPersonNoun(head)) return 'animal';
  if (isListed('personOrThing', head)) return undefined;
  return kindOfNoun(core) ?? (isOnlyPerson(head) ? 'person' : undefined);
}

/** A class may be called by what its members are like: "self governing". */
function isNoNoun(text: string): boolean {
  return /^(non|self|semi)[ -].*(ing|ed)$/.test(text);
}

/** The types come first, in the lexicon's order. */
export function nounsIn(facts: readonly Fact[]): Noun[] {
  return [...factsMeaning(facts, 'type'), ...factsMeaning(facts, 'class')].flatMap((fact) => {
    const entry = fact.value.kind === 'entity' ? fact.value.entry : undefined;
    const name = nameOf(fact);
    const isReadable = fact.meaning === 'class' ? !isForeign(fact) : isInEnglish(fact);
    const isNoun = name && isReadable && !/[,;:|/\d]/.test(name.replace(/\(.*?\)|\b3D\b/g, ''));
    const own = FOREIGN_TYPES.get(name.toLowerCase()) ?? (isNoun ? asNoun(name, fact.meaning === 'class') : undefined);
    const isList = fact.meaning === 'type' && / (and|or|&) /.test(own ?? '');
    const wide = WIDE_TYPES.get(own ?? '') ?? /^subject heading/.exec(own ?? '')?.[0];
    const text = entry?.noun ?? wide ?? (own && own.split(' ').length <= MAX_WORDS && !isList ? own : undefined);
    const isEmpty =
      !text || (!entry?.noun && isNoNoun(text)) || isListed('vagueClasses', text) || (entry?.vague && !entry.noun);
    const kind =
      (entry?.kind === 'thing' ? undefined : entry?.kind) ??
      (/\b(person|people)$/.test(text ?? '') ? 'person' : isEmpty ? undefined : kindOf(text));
    return isEmpty && !kind
      ? []
      : { fact, kind, text: isEmpty ? undefined : text, isVague: entry?.vague === true || wide !== undefined };
  });
}

/** Whether a noun may be a person's, as "laureate" and "agent" may. */
export function mayBePersonal(text: string): boolean {
  const { head } = parseNounPhrase(text.toLowerCase());
  return isListed('personOrThing', head) || (isPersonNoun(head) && !isCountedThing(head));
}

/** Whether a fact that no lexicon knows says what sort of thing this is. */
export function isSorting({ label, incoming }: Fact): boolean {
  return !incoming && /^(has )?(type|kind|sort)$/.test(label);
}
