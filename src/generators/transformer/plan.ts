// Puts propositions in the order in which they will be said, and cuts them into passages.

import { entry } from '../../rdf/strings.ts';
import type { Proposition, Term } from './terms.ts';

/** How late in a text each predicate, and each word of one, tends to come: from 0 to 1. */
export type Lateness = Readonly<Record<string, number>>;

/** A proposition whose object has more said about it goes this much later, so that the rest can follow on. */
const BRANCH_DELAY = 0.3;

export function latenessOf(predicate: string, lateness: Lateness): number {
  const known = (keys: string[]): number[] => keys.flatMap((key) => entry(lateness, key) ?? []);
  const [whole] = known([predicate]);
  const words = known(predicate.split(' '));
  return whole ?? words.reduce((sum, value) => sum + value, 0.5) / (words.length + 1);
}

/** Depth first from the subjects that are nobody's object. */
export function plan(propositions: readonly Proposition[], lateness: Lateness): Proposition[] {
  const about = new Map<Term, Proposition[]>();
  for (const proposition of propositions) {
    about.set(proposition.subject, [...(about.get(proposition.subject) ?? []), proposition]);
  }
  const objects = new Set(propositions.map(({ object }) => object));
  const place = ({ predicate, object }: Proposition): number =>
    latenessOf(predicate, lateness) + (about.has(object) ? BRANCH_DELAY : 0);
  const visit = (subject: Term): Proposition[] => {
    const own = (about.get(subject) ?? []).sort(
      (a, b) => place(a) - place(b) || (a.predicate < b.predicate ? -1 : +(a.predicate > b.predicate)),
    );
    about.delete(subject);
    return own.flatMap((proposition) => [proposition, ...visit(proposition.object)]);
  };
  const size = (subject: Term): number => about.get(subject)?.length ?? 0;
  return [...about.keys()].sort((a, b) => +objects.has(a) - +objects.has(b) || size(b) - size(a)).flatMap(visit);
}

/** As few runs as hold `most` each, of about one length. */
export function inPassages<T>(items: readonly T[], most: number): T[][] {
  const count = Math.ceil(items.length / most);
  const edge = (at: number): number => Math.ceil((at * items.length) / count);
  return Array.from({ length: count }, (_, at) => items.slice(edge(at), edge(at + 1)));
}
