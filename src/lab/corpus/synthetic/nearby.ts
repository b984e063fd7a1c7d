// How near an entity lies to WebNLG's, in the space of a recurrent model's encoder.

import { dot, unit } from '../../../embeddings/neighbours.ts';
import { understand } from '../../../facts/understand.ts';
import { inputIds, mask } from '../../../generators/recurrent/mask.ts';
import { termOf } from '../../../generators/transformer/terms.ts';
import type { Network } from '../../../networks/network.ts';
import type { Vocabulary } from '../../../networks/vocabulary.ts';
import { Graph } from '../../../rdf/graph.ts';
import { DBO, DBR, TYPE, XSD } from '../../../rdf/terms.ts';
import type { Description, Triple } from '../../../rdf/types.ts';
import { candidates } from '../../../selection/candidates.ts';
import { select } from '../../../selection/select.ts';
import { describeEntity } from '../../../sources/describe.ts';
import type { Sample } from '../pairs/sources.ts';

export interface Encoder {
  vocabulary: Vocabulary;
  network: Pick<Network, 'represent'>;
}

/** What WebNLG says of each entity that an entry is about. Its categories are DBpedia's classes. */
export function anchorsIn(samples: readonly Sample[]): Description[] {
  const graph = new Graph();
  const roots = new Set<string>();
  for (const { triples, category } of samples) {
    graph.add(
      triples.map(([subject, predicate, object]) => ({
        subject: DBR + subject,
        predicate: DBO + predicate,
        ...objectOf(object),
      })),
    );
    const root = triples.find(([subject]) => triples.every(([, , object]) => object !== subject))?.[0];
    if (!root || !category || roots.has(DBR + root) || triples.length < 2) continue;
    roots.add(DBR + root);
    graph.add([{ subject: DBR + root, predicate: TYPE, object: DBO + category }]);
  }
  return [...roots].map((root) => describeEntity(graph, root));
}

function objectOf(raw: string): Pick<Triple, 'object' | 'datatype'> {
  const { kind, text, iso } = termOf(raw);
  const datatype = { date: 'date', year: 'gYear', number: 'double', quantity: 'double' }[kind as string];
  return datatype
    ? { object: iso ?? text.split(' ')[0] ?? '', datatype: XSD + datatype }
    : { object: DBR + raw.replaceAll('"', '') };
}

/** Gives the measure: an entity's cosine with the nearest anchor. */
export async function nearnessTo(
  anchors: readonly Description[],
  { vocabulary, network }: Encoder,
): Promise<(description: Description) => Promise<number>> {
  const encode = (description: Description): Promise<Float32Array> =>
    network.represent(
      inputIds(mask(select(candidates(understand(description)), vocabulary.ranks), vocabulary), vocabulary),
    );
  const vectors = await Promise.all(anchors.map(encode));
  // All vectors share a large part, which would put every cosine near one.
  const centre =
    vectors[0]?.map((_, at) => vectors.reduce((sum, vector) => sum + (vector[at] ?? 0), 0) / vectors.length) ?? [];
  const centred = (vector: Float32Array): Float32Array => unit(vector.map((x, at) => x - (centre[at] ?? 0)));
  const points = vectors.map(centred);
  return async (description) => {
    const point = centred(await encode(description));
    return points.reduce((best, other) => Math.max(best, dot(point, other)), -1);
  };
}
