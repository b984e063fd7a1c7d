// Which entry of the lexicons reads each value of an entity. The first that reaches a value has it, and a triple that
// none reads is guessed at from its predicate's name.

import type { Entry } from '../../lexicon/layers.ts';
import { entryOf, isClerical, isUnread } from '../../lexicon/vocabularies.ts';
import { isBlank, TYPE } from '../../rdf/terms.ts';
import type { Term, Triple } from '../../rdf/types.ts';
import { MAX_INCOMING_PREDICATES, readsBackwards } from '../describe.ts';
import type { Reached, Step, Walker } from './walker.ts';

export interface Claim {
  reached: Reached;
  by: Term['by'];
  entry?: Entry;
  /** The meaning that it would carry without the user's entry. */
  inherited?: string;
}

/** For one predicate that points at an entity. */
export const MAX_INCOMING = 12;

function stepKey({ triple: { subject, predicate, object, language = '' }, isInverse }: Step): string {
  return isInverse ? `^${predicate} ${subject}\n` : `${predicate} ${object}@${language}\n`;
}

function routeKey({ route, position }: Reached): string {
  return route.map(stepKey).join('') + (position ?? '');
}

function meaningOf({ route }: Reached): string | undefined {
  const [step, ...more] = route;
  return step && more.length === 0 ? entryOf(step.triple.predicate, step.isInverse)?.meaning : undefined;
}

/** In the order of the entries. What the user leaves out is among them, with its entry. */
export function claimsByEntry(walker: Walker, entity: string, entries: readonly Entry[]): Claim[] {
  const claims = new Map<string, Claim>();
  const usersRoutes = new Set<string>();
  for (const entry of entries) {
    for (const reached of walker.follow(entry.path, entity)) {
      if (reached.route.length === 0 || !fits(walker, entry, reached)) continue;
      const key = routeKey(reached);
      const earlier = claims.get(key);
      if (earlier?.by === 'user' && entry.by !== 'user')
        earlier.inherited ??= entry.given ? entry.given.meaning : undefined;
      // The user's word on a predicate also holds for the paths that go on from it.
      const starts = reached.route.map((_, at) =>
        reached.route
          .slice(0, at + 1)
          .map(stepKey)
          .join(''),
      );
      if (earlier || (entry.by !== 'user' && starts.some((start) => usersRoutes.has(start)))) continue;
      claims.set(key, { reached, entry, by: entry.by, ...(entry.by === 'user' && { inherited: meaningOf(reached) }) });
      if (entry.by === 'user') usersRoutes.add(starts.at(-1) as string);
    }
  }
  return [...claims.values()];
}

function fits(walker: Walker, { by, given }: Entry, reached: Reached): boolean {
  const { predicate } = (reached.route[0] as Step).triple;
  if (by === 'guess') return !walker.isClosed(predicate) && meaningOf(reached) === undefined;
  // `ex:yearOfDeath` may be a sub-property of `dct:date`, and says more than that.
  return given === false || !given.exact || walker.isClosed(predicate) || by === 'user';
}

/** For the triples of the entity, and those that point at it, from which no entry's path starts. */
export function claimsOfTheRest(walker: Walker, entity: string, claimed: readonly Reached[]): Claim[] {
  const taken = new Set(claimed.flatMap(({ route: [first] }) => (first ? stepKey(first) : [])));
  const isExclusive = walker.graph
    .outgoing(entity)
    .some(
      ({ predicate, object }) =>
        predicate === TYPE && walker.lexicon.exclusive.includes(walker.lexicon.canonical(object)),
    );
  const rest = (triples: readonly Triple[], isInverse: boolean): Claim[] =>
    triples
      .filter((triple) => !isUnread(triple.predicate) && !taken.has(stepKey({ triple, isInverse })))
      .flatMap((triple) => walker.across(triple, isInverse))
      .map((reached) => {
        const { predicate } = (reached.route[0] as Step).triple;
        const isUnsaid =
          isExclusive ||
          walker.isClosed(predicate) ||
          walker.lineOf(predicate).some(isClerical) ||
          isClerical(walker.labelOf(predicate) ?? '');
        const inherited = meaningOf(reached);
        return {
          reached,
          inherited,
          by: inherited || predicate === TYPE ? 'vocabulary' : isUnsaid ? 'unsaid' : 'guess',
        };
      });
  return [...rest(walker.triplesOf(entity), false), ...rest(fewIncoming(walker, entity), true)];
}

/** One more than is kept of each predicate, which shows that there are more. */
function fewIncoming(walker: Walker, entity: string): Triple[] {
  const byPredicate = new Map<string, Triple[]>();
  for (const triple of walker.graph.incoming(entity)) {
    if (triple.subject === entity || !readsBackwards(triple.predicate) || walker.isClosed(triple.predicate)) continue;
    const list = byPredicate.get(triple.predicate) ?? [];
    byPredicate.set(triple.predicate, list);
    list.push(triple);
  }
  const key = ({ subject }: Triple): string => (isBlank(subject) ? '~' : subject);
  return [...byPredicate.keys()]
    .sort()
    .slice(0, MAX_INCOMING_PREDICATES)
    .flatMap((predicate) =>
      (byPredicate.get(predicate) ?? [])
        .sort((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b)))
        .slice(0, MAX_INCOMING + 1),
    );
}
