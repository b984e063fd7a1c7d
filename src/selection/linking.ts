// Finds the entities that a string names, for the networks, which know a value by its IRI.

import { countryOf } from '../english/demonyms.ts';
import { OCCUPATIONS } from '../english/occupations.ts';
import type { EntityValue } from '../facts/fact.ts';
import { entityValue } from '../facts/read.ts';
import { hasTrait } from '../lexicon/properties.ts';
import { capitalise } from '../rdf/strings.ts';
import { DBR } from '../rdf/terms.ts';

function byTitle(text: string): EntityValue {
  const title = capitalise(text);
  return entityValue(DBR + title.replaceAll(' ', '_'), title);
}

/** The entities that a string names. Only a few properties hold strings clean enough to read. */
export function linkText(property: string, text: string): EntityValue[] {
  const isList = hasTrait(property, 'listedInText');
  if (!isList && !hasTrait(property, 'namedInText')) return [];
  return (isList ? text.split(/[,;*/\n•]| and /) : [text])
    .map((part) => part.trim())
    .filter((part) => /^\p{L}[\p{L} .,'-]{2,39}$/u.test(part) && !(isList && part.split(' ').length > 3))
    .map((part) => byTitle((property === 'nationality' && countryOf(part)) || part));
}

/** The nationality and occupations in a one-line description: "English poet and actor (1564–1616)". */
export function namedInDescription(text: string): [property: string, value: EntityValue][] {
  // What follows "by" or "of" is about someone else: "Novel by the English writer…".
  const own = text.split(/ (?:by|of|from|in|for|about|who|to) |\(/)[0] ?? '';
  const words = own.split(/[ ,]+/).filter(Boolean);
  const occupations = words.flatMap((word, at) => {
    if (!OCCUPATIONS.has(word.toLowerCase())) return [];
    const needsModifier =
      /^(player|driver|director|producer)$/.test(word) && /^(?!and$)\p{Ll}+$/u.test(words[at - 1] ?? '');
    return [needsModifier ? `${words[at - 1]} ${word}` : word];
  });
  if (occupations.length === 0) return [];
  const country = countryOf(words.slice(0, 2).join(' ')) ?? countryOf(words[0] ?? '');
  const found = occupations.map((name): [string, EntityValue] => ['occupation', byTitle(name)]);
  return country ? [['nationality', byTitle(country)], ...found] : found;
}
