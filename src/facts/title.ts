// What an entity is called in its source, before anything is known of its kind.

import { isLabel } from '../lexicon/nodes.ts';
import { sourceOf } from '../lexicon/vocabularies.ts';
import { splitTitle, titleFromIri, titleOf } from '../rdf/names.ts';
import { DBR } from '../rdf/terms.ts';
import type { Description, Triple } from '../rdf/types.ts';

export interface Title {
  name: string;
  /** The bracket with which Wikipedia tells namesakes apart: "film". */
  qualifier?: string;
  /** Whether the source gives every name a capital, as Wikipedia's titles do and Wikidata's labels do not. */
  isTitleCase: boolean;
  /** The triple that the name is traced to. */
  index: number;
  /** Whether it is from a graph of one's own, and whether that has only a number for it. */
  isOwn?: true;
  isNameless?: true;
  isForeign?: true;
}

export function titleIn({ entity, facts, nodes, glossary }: Description): Title {
  const isOwn = glossary !== undefined && !sourceOf(entity);
  const title = titleOf(entity, nodes);
  const isName = (triple: Triple): boolean =>
    isOwn ? glossary.terms[triple.term ?? '']?.isName === true : isLabel(triple);
  return {
    ...splitTitle(title ?? (isOwn ? 'this item' : titleFromIri(entity)), entity),
    isTitleCase: entity.startsWith(DBR),
    index: Math.max(0, facts.findIndex(isName)),
    ...(isOwn && !/^(en|mul)\b/.test(nodes[entity]?.language ?? 'en') && { isForeign: true }),
    ...(isOwn && { isOwn, ...(!title && { isNameless: true }) }),
  };
}
