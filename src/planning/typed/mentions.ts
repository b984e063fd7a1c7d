// How a term that is a common noun is written inside a sentence: "the silver teapot" for `Silver teapot`.

import { isAdjective } from '../../english/adjectives.ts';
import { inRunningCase, isCommonWord } from '../../english/case.ts';
import { countryOf } from '../../english/demonyms.ts';
import { isPersonalName } from '../../english/given-names.ts';
import { isPlural } from '../../english/inflection.ts';
import { isUncountable, parseNounPhrase } from '../../english/noun-phrases.ts';
import { isAnimal, isCountedThing, isPersonNoun, isStuff } from '../../english/nouns.ts';
import { isAnyOf } from '../../lexicon/kinds.ts';
import { capitalise, isCapitalised } from '../../rdf/strings.ts';
import { kindsOf, kindsOfNoun } from './kinds.ts';
import type { TypedTerm, TypedTriple } from './triple.ts';
import { takesThe } from './values.ts';

const NO_NAMES: ReadonlySet<string> = new Set();

/** "Plasmodium falciparum": two words with Latin endings, the second of which is not English. */
function isBinomial(name: string): boolean {
  const [, species] =
    /^\p{Lu}(?:\.|\p{Ll}+(?:um|[uiaeoy]s|on|[aoex]|er)) (\p{Ll}+(?:um|[ui]s|[ae]ns|ae|[aiox]|ile|ense|color|gaster))$/u.exec(
      name,
    ) ?? [];
  if (!species || isCountedThing(species) || isStuff(species)) return false;
  // The common words include "aureus", but two endings that agree are Latin.
  return !isCommonWord(species) || /(us|um) \S+\1$/.test(name);
}

/** Takes off each capital that a subject has only because it was typed first on its line. */
export function withoutLineCapitals(triples: readonly TypedTriple[]): TypedTriple[] {
  const texts = new Map(triples.map(({ subject }) => [subject.text, runningText(subject, triples)]));
  const written = (term: TypedTerm): TypedTerm => ({ ...term, text: texts.get(term.text) ?? term.text });
  return triples.map((triple) => ({ ...triple, subject: written(triple.subject), object: written(triple.object) }));
}

function runningText({ text, isTitle }: TypedTerm, all: readonly TypedTriple[]): string {
  const kinds = kindsOf(text, all);
  // The title of a work keeps its "The".
  const isPlaceName = !isTitle && /^The (?!Hague)/.test(text) && isAnyOf(kinds, ['place', 'organisation']);
  if (isPlaceName || /^(The|An?|My|Our|This) \p{Ll}/u.test(text))
    return text.replace(/^./, (letter) => letter.toLowerCase());
  if (isTitle || isBinomial(text) || isPersonalName(text) || isAnyOf(kinds, ['person', 'living', 'organisation']))
    return text;
  if (/^\p{Lu}[\p{Ll}-]+( [\p{Ll}-]+)+$/u.test(text)) return inRunningCase(text, NO_NAMES);
  // "Heart" is a noun, but "Jaguar" with a founder and "Dune" with an author are names.
  const noun = text.toLowerCase();
  const isNoun = isCommonWord(text) && (isAnimal(noun) || isCountedThing(noun)) && !isPersonNoun(noun);
  const isNamed =
    kinds.some((kind) => !/^(thing|taxon|product)$/.test(kind)) || all.some(({ object }) => object.text === text);
  return isNoun && !isNamed && !all.some(({ predicate }) => NAMED_THING.test(predicate)) ? noun : text;
}

const NAMED_THING = /\b(found(ed|er|ers)|develop(ed|er)|version|owner|age|is an?|type|released?)\b/;

/** Whether a subject follows "the". */
export function subjectTakesThe(name: string, kinds: readonly string[]): boolean {
  if (isBinomial(name)) return false;
  const { core, head, tail } = parseNounPhrase(name);
  if (!/^\p{Ll}/u.test(head) || !/^[\p{L}\d][\p{L}\d -]*$/u.test(core) || /^(,| and )/.test(tail))
    return takesThe(name, kinds);
  const [first = ''] = core.split(' ');
  if (/^(an?|the|my|his|her|its|their|our|your|this|that|no|one|some|each|every|any|\d+)$/i.test(first))
    return takesThe(name, kinds);
  // "john smith" is no smith.
  const isName =
    isPersonalName(capitalise(name)) ||
    (core !== head && isPersonNoun(head) && !isCommonWord(first) && !countryOf(capitalise(first)));
  if (isName || isPlural(head)) return takesThe(name, kinds);
  const isOne =
    isCountedThing(head) ||
    (isPersonNoun(head) && !isCapitalised(first)) ||
    (!isStuff(head) &&
      isAnyOf(kindsOfNoun(head), ['place', 'organisation', 'event', 'vehicle', 'artwork', 'celestial']));
  // "Linen apron" and "Arctic tern", but not "climate change" or "Pad thai".
  const isCompound =
    core !== head &&
    !isStuff(head) &&
    !isUncountable(head) &&
    !isAdjective(head) &&
    !kinds.includes('food') &&
    (kinds.includes('taxon') ||
      ((isCommonWord(head) || (isCommonWord(first) && !isCapitalised(first)) || /^\p{Lu}{2,}$/u.test(first)) &&
        !/^(change|loss|rise|failure|disease|fever|flu|selection|blues|punk|metal|pop)$/.test(head)));
  return isOne || isCompound || takesThe(name, kinds);
}
