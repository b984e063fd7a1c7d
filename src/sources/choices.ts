// What a search offers, by the same rules for every source: which names match, which pages are no entities, and how
// namesakes are told apart.

import { countsOf, nameKey } from '../rdf/strings.ts';
import { compact, DBR, isItem } from '../rdf/terms.ts';
import type { Choice } from './source.ts';

export const NO_MATCH = 3;

/** Of two `nameKey`s: 0 for the whole name, 1 for its start, and 2 for the start of a later word. */
export function matchOf(key: string, wanted: string): number {
  if (key.startsWith(wanted)) return key === wanted ? 0 : 1;
  return key.replace(/[(/"“]/g, ' ').includes(` ${wanted.replace(/[(/"“]/g, ' ')}`) ? 2 : NO_MATCH;
}

/** An article may be called "Portal: Prelude". A namespace has no space after it. */
const NAMESPACE = /^(Category|Template|File|Portal|Wikipedia|Help|Module|Draft|MediaWiki):[^\s_]/;
const WIKIMEDIA_PAGE = /^Wiki[mp]edia (disambiguation page|category|template|module|portal|project page)\b/i;

/** Whether it is one of the pages by which Wikipedia runs itself, such as a category or a template. */
export function isWikiPage({ iri, label = '', description = '' }: Partial<Choice> & { iri: string }): boolean {
  if (iri.startsWith(DBR)) return NAMESPACE.test(iri.slice(DBR.length));
  return isItem(iri) && (NAMESPACE.test(label) || WIKIMEDIA_PAGE.test(description));
}

export function distinct(choices: Choice[]): Choice[] {
  return [...new Map(choices.map((choice) => [choice.iri, choice])).values()];
}

/** A namesake with no description, or with the same as another's, is also given its IRI. */
export function toldApart(choices: Choice[]): Choice[] {
  const wordsOf = ({ label, description = '' }: Choice): string => `${nameKey(label)}\n${description}`;
  const [names, words] = [countsOf(choices.map(({ label }) => nameKey(label))), countsOf(choices.map(wordsOf))];
  return choices.map((choice) => {
    const { iri, label, description } = choice;
    const isClear = (description ? words.get(wordsOf(choice)) : names.get(nameKey(label))) === 1;
    return isClear ? choice : { ...choice, description: [description ?? [], compact(iri)].flat().join(', ') };
  });
}
