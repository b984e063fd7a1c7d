// What a node is called: its label or, failing that, the words of its IRI.

import { DBR, isHelper, isItem, localName } from './terms.ts';
import type { Description } from './types.ts';

/** Undoes percent-encoding, and leaves alone a `%` that is no escape ("100% Pure"). */
export function percentDecode(text: string): string {
  return text.replace(/(?:%[0-9a-f]{2})+/gi, (escapes) =>
    new TextDecoder().decode(Uint8Array.from(escapes.slice(1).split('%'), (hex) => parseInt(hex, 16))),
  );
}

/** "birth place" for `birthPlace`, and "soccer player" for `SoccerPlayer`. */
export function camelWords(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll})/gu, '$1$3 $2$4')
    .replaceAll('_', ' ')
    .toLowerCase();
}

export function titleFromIri(iri: string): string {
  // Some extracts of DBpedia encode a title twice.
  return percentDecode(percentDecode(localName(iri)))
    .replaceAll('_', ' ')
    .trim();
}

/** The whole title, "Mercury (planet)". A helper node or a Wikidata item without a label has none. */
export function titleOf(node: string, nodes: Description['nodes']): string | undefined {
  const label = nodes[node]?.label?.replace(/\s+/g, ' ').trim();
  if (label) return label.normalize();
  if (isHelper(node) || isItem(node) || nodes[node]?.isNameless) return undefined;
  return titleFromIri(node).normalize() || undefined;
}

/** Splits off the bracket with which Wikipedia tells namesakes apart. */
export function splitTitle(title: string, node: string): { name: string; qualifier?: string } {
  const match = node.startsWith(DBR) ? /^(.+) \(([^()]+)\)$/.exec(title) : null;
  return match?.[1] ? { name: match[1], qualifier: match[2] } : { name: title };
}
