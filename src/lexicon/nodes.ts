// What a node's own triples say of its name and its classes.

import { camelWords } from '../rdf/names.ts';
import { entry } from '../rdf/strings.ts';
import { DBO, DBR, isHelper, LABEL, TITLE, TYPE } from '../rdf/terms.ts';
import type { Description, NodeInfo, Term, Triple } from '../rdf/types.ts';
import { mostSpecific } from './ontology.ts';
import { INSTANCE_OF, linkedClass, propertyName } from './properties.ts';
import { entryOf, HELPER_FIELDS, LABELS, NAMES, NOTABILITY } from './vocabularies.ts';

/** Of a literal. A longer one is a document, and not a name or a fact. */
export const MAX_LITERAL_LENGTH = 10_000;

/** DBpedia's `foaf:name` is an infobox's heading, and a worse name than the title in the IRI. */
export function isLabel({ subject, predicate }: Triple): boolean {
  return predicate === LABEL || (LABELS.includes(predicate) && !subject.startsWith(DBR));
}

/** A predicate in lower-case words: its label in the graph, or the words of its name. */
export function predicateLabel(predicate: string, nodes: Description['nodes']): string {
  const name = propertyName(predicate);
  return nodes[predicate]?.label ?? camelWords((/^P\d+$/.test(name) && entryOf(predicate)?.meaning) || name);
}

export function termOf({ term }: Triple, { glossary }: Description): Term | undefined {
  return term === undefined ? undefined : entry(glossary?.terms, term);
}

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
  if (triples.length === 0 && !NAMES.has(node)) return { classes: [] };
  const naming = triples.filter((t) => isLabel(t) || (t.predicate === TITLE && isHelper(node)));
  const label = NAMES.get(node) ?? bestText(naming)?.object;
  const classes = triples.flatMap(({ predicate, object }) => {
    if (predicate === INSTANCE_OF) return linkedClass(object) ?? [];
    const name = object.slice(DBO.length);
    return predicate === TYPE && object.startsWith(DBO) && /^\w+$/.test(name) ? name : [];
  });
  const notability = Number(triples.find(({ predicate }) => NOTABILITY.includes(predicate))?.object);
  const fields = isHelper(node)
    ? triples.filter((t) => HELPER_FIELDS.includes(t.predicate) && languageRank(t) >= 0)
    : [];
  return {
    ...(label !== undefined && { label }),
    classes: mostSpecific(classes),
    ...(notability > 0 && { notability }),
    ...(fields.length > 0 && {
      fields: fields.sort((a, b) => (a.predicate + a.object < b.predicate + b.object ? -1 : 1)),
    }),
  };
}
