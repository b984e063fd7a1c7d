// What an entity is called in its source, before anything is known of its kind.

import { isLabel } from '../lexicon/nodes.ts';
import { splitTitle, titleFromIri, titleOf } from '../rdf/names.ts';
import { DBR } from '../rdf/terms.ts';
import type { Description } from '../rdf/types.ts';

export interface Title {
  name: string;
  /** The bracket with which Wikipedia tells namesakes apart: "film". */
  qualifier?: string;
  /** Whether the source gives every name a capital, as Wikipedia's titles do and Wikidata's labels do not. */
  isTitleCase: boolean;
  /** The triple that the name is traced to. */
  index: number;
}

export function titleIn({ entity, facts, nodes }: Description): Title {
  return {
    ...splitTitle(titleOf(entity, nodes) ?? titleFromIri(entity), entity),
    isTitleCase: entity.startsWith(DBR),
    index: Math.max(0, facts.findIndex(isLabel)),
  };
}
