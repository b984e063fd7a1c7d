// Propositions as the one line that the encoder reads. Training and inference both come through here.

import { demonymOf, takesThe } from '../../english/demonyms.ts';
import { LEAD, SLOTS } from './slots.ts';
import type { Proposition, Term } from './terms.ts';

export interface Spelling {
  /** Whether terms are slots. Otherwise they are written out, as in the paper. */
  slots: boolean;
  /** The head words that are common enough to be shown beside a slot. */
  hints: ReadonlySet<string>;
}

export interface Linearised {
  /** In the order of their slots. */
  terms: Term[];
  /** The subject, predicate and object of each proposition. */
  rows: [string, string, string][];
}

export function linearise(propositions: readonly Proposition[], { slots, hints }: Spelling): Linearised {
  const terms: Term[] = [];
  const spell = (term: Term): string => {
    const isNew = !terms.includes(term);
    if (isNew) terms.push(term);
    if (!slots) return term.text;
    return [SLOTS[terms.indexOf(term)], ...(isNew ? hintsFor(term, hints) : [])].join(' ');
  };
  return {
    terms,
    rows: propositions.map(({ subject, predicate, object }) => [spell(subject), predicate, spell(object)]),
  };
}

/** Each row as the tokenizer takes it. They join to the whole input. */
export function linesOf({ rows }: Linearised, isLead: boolean): string[] {
  return rows.map((row, at) => closedUp(`${isLead && at === 0 ? LEAD : ''} ${row.join(' | ')} ;`));
}

/** The space before a special token is implied. */
export function closedUp(text: string): string {
  return text.replace(/ (?=<\w+>)/g, '');
}

/** What the model must know of a term that it cannot see: "an" or "the", "in" or "on", "who" or "which". */
function hintsFor(term: Term, known: ReadonlySet<string>): string[] {
  const { text, kind, isPerson, isPast } = term;
  if (demonymOf(text) && kind === 'name') return takesThe(text) ? ['the', 'country'] : ['country'];
  const words = [
    isPerson ? 'person' : kind === 'name' ? '' : kind === 'number' && /\.0*[1-9]/.test(text) ? 'decimal' : kind,
    isPast ? 'late' : '',
    /^The /.test(text) ? 'the' : '',
    ...headsOf(term).filter((word) => known.has(word)),
  ];
  return words.filter(Boolean);
}

/** "university" for "University of Texas", and "band" for "Cain (band)". */
export function headsOf({ text, kind, qualifier, isPerson }: Term): string[] {
  const head =
    kind === 'name' || kind === 'phrase' ? /(\p{L}[\p{L}.]+?)\.?(?: (?:of|for|in|at) .*|,.*)?$/u.exec(text) : null;
  const isTelling = head && !isPerson && /[ ]/.test(text.split(',')[0] ?? '');
  return [isTelling ? head[1]?.toLowerCase() : '', qualifier?.split(' ').at(-1)].flatMap((word) => word || []);
}
