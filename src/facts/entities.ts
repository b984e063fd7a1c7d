// Entities as values of statements, including those that a source gives only as a string.

import { countryOf, demonymOf } from '../english/demonyms.ts';
import { OCCUPATIONS } from '../english/occupations.ts';
import { splitTitle } from '../rdf/names.ts';
import { capitalise } from '../rdf/strings.ts';
import { DBR } from '../rdf/terms.ts';

export interface EntityValue {
  kind: 'entity';
  iri: string;
  name: string;
  classes: string[];
  demonym?: string;
}

export function entityValue(iri: string, title: string, classes: string[] = []): EntityValue {
  const demonym = demonymOf(title);
  return { kind: 'entity', iri, name: splitTitle(title, iri).name, classes, ...(demonym && { demonym }) };
}

/** "Algoma, Wisconsin" as a place and its region. */
export function splitPlace(name: string): { head: string; region: string } | undefined {
  const [, head, region] = /^([^,]+), (\p{Lu}.*)$/u.exec(name) ?? [];
  return head && region && !/^(Jr|Sr|Inc|Ltd)\b/.test(region) ? { head, region } : undefined;
}

function byTitle(text: string): EntityValue {
  const title = capitalise(text);
  return entityValue(DBR + title.replaceAll(' ', '_'), title);
}

const LISTS = new Set(['occupation', 'nationality', 'genre', 'field', 'industry', 'instrument']);
const NAMES = new Set(['birthPlace', 'deathPlace', 'country', 'nameQualifier']);

/** The entities that a string names. Only a few properties hold strings clean enough to read. */
export function linkText(property: string, text: string): EntityValue[] {
  const isList = LISTS.has(property);
  if (!isList && !NAMES.has(property)) return [];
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
