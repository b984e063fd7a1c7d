// What an entity is called in its source, before anything is known of its kind.

import { isLabel, termOf } from '../lexicon/nodes.ts';
import { splitTitle, titleFromIri, titleOf } from '../rdf/names.ts';
import { DBR } from '../rdf/terms.ts';
import type { Description } from '../rdf/types.ts';
import { isOwn as isOwnGraph } from './edits.ts';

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

/** Whether a triple gives the entity a name. */
export function namesSubject(description: Description, fact: number): boolean {
  const triple = description.facts[fact];
  if (!triple) return false;
  return isOwnGraph(description) ? termOf(triple, description)?.isName === true : isLabel(triple);
}

export function titleIn(description: Description): Title {
  const { entity, facts, nodes } = description;
  const isOwn = isOwnGraph(description);
  const title = titleOf(entity, nodes);
  return {
    ...splitTitle(title ?? (isOwn ? 'this item' : titleFromIri(entity)), entity),
    isTitleCase: entity.startsWith(DBR),
    index: Math.max(
      0,
      facts.findIndex((_, fact) => namesSubject(description, fact)),
    ),
    ...(isOwn && !/^(en|mul)\b/.test(nodes[entity]?.language ?? 'en') && { isForeign: true }),
    ...(isOwn && { isOwn, ...(!title && { isNameless: true }) }),
  };
}
