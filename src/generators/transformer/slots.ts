// The tokens that stand for terms. A slot is `<1>`, and a modifier before it picks another form.

import { demonymOf } from '../../english/demonyms.ts';
import { surnameOf } from '../../english/names.ts';
import { THEIR, THEM, THEY } from '../../networks/tokens.ts';
import { lowerOf, shortOf, type Term } from './terms.ts';

/** The most triples that the model saw at once. */
export const MAX_PROPOSITIONS = 7;

export const SLOTS = Array.from({ length: 2 * MAX_PROPOSITIONS }, (_, at) => `<${at + 1}>`);

export const LOWER = '<lower>';
export const SHORT = '<short>';
export const DEMONYM = '<demonym>';
/** These refer back to a person, and so name nobody. */
export const ANAPHORS = [THEY, THEIR, THEM];
export const MODIFIERS = [LOWER, SHORT, DEMONYM, ...ANAPHORS];

/** Opens an input whose text is a Wikipedia lead, as the synthetic ones are. */
export const LEAD = '<lead>';

const PRONOUNS: Record<string, string[]> = { male: ['he', 'his', 'him'], female: ['she', 'her', 'her'] };

/** Undefined where the term has no such form. */
export function formOf(term: Term, modifier?: string): string | undefined {
  if (modifier === undefined) return term.text;
  if (modifier === LOWER) return term.kind === 'phrase' && /^\p{Ll}/u.test(term.text) ? term.text : lowerOf(term);
  if (modifier === DEMONYM) return demonymOf(term.text);
  if (modifier === SHORT) {
    const short = shortOf(term);
    return short && term.kind === 'phrase' && lowerOf(term) ? short.toLowerCase() : short;
  }
  // Gender is never guessed. Without it, the name is said again.
  const name = term.isPerson ? (term.surname ?? surnameOf(term.text)) : term.text;
  return PRONOUNS[term.gender ?? '']?.[ANAPHORS.indexOf(modifier)] ?? (modifier === THEIR ? `${name}'s` : name);
}
