// How often an entity's nearest neighbours share its class, with and without that class in the query.

import { type Embedding, neighboursOf } from '../../embeddings/neighbours.ts';
import { TYPE } from '../../rdf/terms.ts';
import type { Description } from '../../rdf/types.ts';

/** The mean, over the queries, of the share of their ten nearest that `classOf` puts in the same class. */
export function classAgreement(
  queries: readonly Embedding[],
  index: readonly Embedding[],
  classings: readonly ((token: string) => string | undefined)[],
): number[] {
  const nearest = queries.map((query) => ({ query, near: neighboursOf(query, index) }));
  return classings.map((classOf) => {
    const shares = nearest.map(
      ({ query, near }) => near.filter(({ token }) => classOf(token) === classOf(query.token)).length / near.length,
    );
    return shares.reduce((sum, share) => sum + share, 0) / shares.length;
  });
}

/** The record with no class. Its kind is then guessed from its other facts. */
export function withoutClass({ entity, facts, nodes, warnings }: Description): Description {
  return {
    entity,
    facts: facts.filter(({ predicate }) => predicate !== TYPE),
    nodes: { ...nodes, [entity]: { ...nodes[entity], classes: [] } },
    warnings,
  };
}
