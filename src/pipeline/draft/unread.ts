// The paths from a thing, through nodes that have no name, to values that no lexicon reads.

import { isBlank, localName, TYPE } from '../../rdf/terms.ts';
import type { Triple } from '../../rdf/types.ts';
import { claimsByEntry } from '../../sources/paths/claims.ts';
import { nameOf } from '../../sources/paths/names.ts';
import { structureAt } from '../../sources/paths/structures.ts';
import { isPart } from '../../sources/paths/subjects.ts';
import type { Step, Walker } from '../../sources/paths/walker.ts';
import type { Use } from './uses.ts';

const MAX_STEPS = 3;
/** Of one node. */
const MAX_TRIPLES = 60;

/** Such as `crm:P2_has_type`, which tells an accession number from a title. */
function isSort({ predicate, object, datatype }: Triple): boolean {
  return !datatype && !isBlank(object) && predicate !== TYPE && /type$/i.test(localName(predicate));
}

export function unreadFrom(walker: Walker, entity: string): Use[] {
  const claims = claimsByEntry(walker, entity, walker.lexicon.entries).map(({ reached }) => reached);
  const read = new Set(
    [...claims, ...(nameOf(walker, entity)?.sources ?? [])].map(
      ({ route }) => (route.at(-1) as Step | undefined)?.triple,
    ),
  );
  const from = (node: string, before: string[]): Use[] =>
    (before.length > 0 ? walker.graph.outgoing(node) : walker.triplesOf(node))
      .filter((triple) => triple.predicate !== TYPE && !isSort(triple) && !read.has(triple))
      .slice(0, MAX_TRIPLES)
      .flatMap((triple) =>
        walker.across(triple, false).flatMap(({ value, literal }): Use[] => {
          const step = `<${triple.predicate}>`;
          const words = literal ? value : wordsAt(walker, value);
          const path = [...before, step].join('/');
          if (words) return before.length > 0 ? [{ path, state: 'Not read', entry: {}, value: words }] : [];
          if (literal || value === entity || before.length + 1 === MAX_STEPS) return [];
          const sort = walker.graph.outgoing(value).find(isSort);
          return from(value, [...before, sort ? `${step}[<${sort.predicate}> = <${sort.object}>]` : step]);
        }),
      );
  return from(entity, []);
}

/** The label of a part, such as "Production of the vase", names no value. */
function wordsAt(walker: Walker, node: string): string | undefined {
  const hasFields = walker.graph.outgoing(node).some(({ predicate, datatype }) => !datatype && predicate !== TYPE);
  const isHelper = isPart(walker, node) && (isBlank(node) || hasFields);
  return structureAt(walker, node, false)?.object ?? (isHelper ? undefined : nameOf(walker, node)?.text);
}
