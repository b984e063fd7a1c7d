// Reads N-Triples from endpoints and dumps, where one bad line must not cost the others.

import type * as RDF from '@rdfjs/types';
import { type BlankNode, DataFactory, type NamedNode, Parser, type Quad } from 'n3';
import { isBlank } from './terms.ts';
import type { Triple } from './types.ts';

export interface Parsed {
  triples: Triple[];
  badLines: number;
}

export function parseLines(lines: readonly string[], blankNodePrefix = ''): Parsed {
  try {
    const parser = new Parser({ format: 'N-Triples', blankNodePrefix });
    return { triples: parser.parse(lines.join('\n')).map(toTriple), badLines: 0 };
  } catch {
    if (lines.length === 1) return { triples: [], badLines: 1 };
    const middle = lines.length >> 1;
    const [first, second] = [
      parseLines(lines.slice(0, middle), blankNodePrefix),
      parseLines(lines.slice(middle), blankNodePrefix),
    ];
    return {
      triples: first.triples.concat(second.triples),
      badLines: first.badLines + second.badLines,
    };
  }
}

export function toTriple({ subject, predicate, object }: RDF.Quad): Triple {
  // An object that is made with all its fields takes less memory than one that gains them.
  if (object.termType !== 'Literal') return { subject: id(subject), predicate: predicate.value, object: id(object) };
  const { value, language } = object;
  const datatype = object.datatype.value;
  return language
    ? { subject: id(subject), predicate: predicate.value, object: value, datatype, language }
    : { subject: id(subject), predicate: predicate.value, object: value, datatype };
}

export function toQuad({ subject, predicate, object, datatype, language }: Triple): Quad {
  const { blankNode, literal, namedNode, quad } = DataFactory;
  const node = (name: string): BlankNode | NamedNode => (isBlank(name) ? blankNode(name.slice(2)) : namedNode(name));
  return quad(
    node(subject),
    namedNode(predicate),
    datatype ? literal(object, language ?? namedNode(datatype)) : node(object),
  );
}

/** A node without an IRI, a quoted triple included, counts as blank. */
function id(term: RDF.Term): string {
  return term.termType === 'NamedNode' ? term.value : `_:${term.value}`;
}

export function skippedLines(count: number, where: string): string {
  return `Skipped ${count} malformed ${count === 1 ? 'line' : 'lines'} in ${where}.`;
}
