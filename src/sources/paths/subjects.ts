// The things that a graph is about, as against its time spans, its names and the terms that it only mentions.

import { isLabel } from '../../lexicon/nodes.ts';
import { isSameTriple } from '../../rdf/graph.ts';
import { nameInIri } from '../../rdf/headings.ts';
import { isBlank, RDF, TYPE } from '../../rdf/terms.ts';
import { type Claim, claimsByEntry, claimsOfTheRest } from './claims.ts';
import { nameOf } from './names.ts';
import { kindsOf } from './nodes.ts';
import { structureAt } from './structures.ts';
import type { Walker } from './walker.ts';

export function isPart(walker: Walker, node: string): boolean {
  const isList = walker.graph.outgoing(node).some(({ predicate }) => predicate === `${RDF}first`);
  return isList || walker.lexicon.parts.some((path) => walker.holds(path, node));
}

export function isSubject(walker: Walker, node: string): boolean {
  const triples = walker.triplesOf(node).filter(({ predicate }) => predicate !== TYPE);
  if (triples.length === 0 || isPart(walker, node)) return false;
  const name = nameOf(walker, node);
  const naming = name?.sources ?? [];
  // What nothing points at is there for its own sake.
  const isRoot = walker.graph.incoming(node).length === 0;
  if (
    !name &&
    (isBlank(node)
      ? !(isRoot && hasKnownClass(walker, node))
      : !(isRoot || nameInIri(node, node) || hasKnownClass(walker, node)))
  )
    return false;
  const hasMore = triples.some(
    (triple) => !isLabel(triple) && !naming.some(({ route }) => isSameTriple(route[0]?.triple, triple)),
  );
  if (isRoot) return hasMore;
  // A blank node inside another's record is a thing of its own only if it is of a known kind, as a person is and a port is not.
  if (structureAt(walker, node, false) || (isBlank(node) && kindsOf(walker, node).length === 0)) return false;

  const isTelling = ({ by, entry, inherited, reached: { route } }: Claim): boolean => {
    const meaning = entry?.given ? entry.given.meaning : inherited;
    const isMention = route[0]?.isInverse && (route.length === 1 || !hasMore || meaning === 'madeWorks');
    return by !== 'unsaid' && entry?.given !== false && !/^(class|type|surname)$/.test(meaning ?? '') && !isMention;
  };
  const claims = claimsByEntry(walker, node, walker.lexicon.entries);
  if (claims.some(isTelling)) return true;
  return hasMore && claimsOfTheRest(walker, node, [...claims.map(({ reached }) => reached), ...naming]).some(isTelling);
}

/** An untitled object is still an object of the collection. */
function hasKnownClass(walker: Walker, node: string): boolean {
  return walker.graph
    .outgoing(node)
    .some(
      ({ predicate, object }) =>
        predicate === TYPE && walker.lineOf(object).some((one) => walker.lexicon.classes.get(one)?.kind),
    );
}
