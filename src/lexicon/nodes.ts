// What a node's own triples say of its name and its classes.

import { DBO, isHelper, TITLE, TYPE } from '../rdf/terms.ts';
import type { NodeInfo, Triple } from '../rdf/types.ts';
import { isLabel, LABELS } from './labels.ts';
import { everydayName, INSTANCE_OF, linkedClass } from './mapping.ts';
import { mostSpecific } from './ontology.ts';

/** Of a literal. A longer one is a document, and not a name or a fact. */
export const MAX_LITERAL_LENGTH = 10_000;

/** English, then the label for all languages, then no tag. Any other language is -1. */
export function languageRank({ language = '' }: Triple): number {
  return ['en', 'mul', ''].indexOf(language.split('-')[0] ?? '');
}

/** The literal to show an English reader, whatever order the triples came in. */
export function bestText(triples: readonly Triple[]): Triple | undefined {
  const rank = ({ predicate }: Triple): number =>
    LABELS.includes(predicate) ? LABELS.indexOf(predicate) : LABELS.length;
  const key = (t: Triple): string => [rank(t), languageRank(t), t.object].join('\t');
  const readable = triples.filter((t) => t.datatype && languageRank(t) >= 0 && t.object.length <= MAX_LITERAL_LENGTH);
  // "en" goes before "en-gb", whose spelling or wording may differ.
  const plain = readable.filter(({ language }) => !language?.includes('-'));
  return (plain.some((t) => t.language === 'en') ? plain : readable).sort((a, b) => (key(a) < key(b) ? -1 : 1))[0];
}

/** `triples` are those that have the node as their subject. */
export function nodeInfo(triples: readonly Triple[], node: string): NodeInfo {
  if (triples.length === 0 && !everydayName(node)) return { classes: [] };
  const naming = triples.filter((t) => isLabel(t) || (t.predicate === TITLE && isHelper(node)));
  const label = everydayName(node) ?? bestText(naming)?.object;
  const classes = triples.flatMap(({ predicate, object }) => {
    if (predicate === INSTANCE_OF) return linkedClass(object) ?? [];
    const name = object.slice(DBO.length);
    return predicate === TYPE && object.startsWith(DBO) && /^\w+$/.test(name) ? name : [];
  });
  return { ...(label !== undefined && { label }), classes: mostSpecific(classes) };
}
