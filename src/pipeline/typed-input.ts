// Reads what is typed into the playground: Turtle, or a `subject | predicate | object` on each line.

import { Parser, type Quad } from 'n3';
import { readLiteral } from '../facts/literals.ts';
import { literalTerm } from '../generators/transformer/facts.ts';
import {
  linked,
  type Proposition,
  predicateWords,
  propositionsOf,
  type RawTriple,
  type Term,
  textTerm,
} from '../generators/transformer/terms.ts';
import { bestText, isLabel } from '../lexicon/nodes.ts';
import { propertyName } from '../lexicon/properties.ts';
import { Graph } from '../rdf/graph.ts';
import { splitTitle, titleFromIri } from '../rdf/names.ts';
import { toTriple } from '../rdf/ntriples.ts';
import { isBlank, LABEL, PREFIXES, TYPE, XSD } from '../rdf/terms.ts';
import type { Triple } from '../rdf/types.ts';
import { MAX_TRIPLES, splitTriple } from './typed.ts';

export const MAX_INPUT_LENGTH = 6000;

export interface Mistake {
  /** From 1. Absent where the input is wrong as a whole. */
  line?: number;
  message: string;
}

export interface TypedInput {
  propositions: Proposition[];
  mistakes: Mistake[];
}

const whole = (message: string): TypedInput => ({ propositions: [], mistakes: [{ message }] });
const tooMany = (count: number): TypedInput => whole(`There are ${count} triples, and the limit is ${MAX_TRIPLES}.`);

export function readInput(text: string): TypedInput {
  if (text.length > MAX_INPUT_LENGTH)
    return whole(`Typed triples can have at most ${MAX_INPUT_LENGTH.toLocaleString('en')} characters.`);
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  const bare = lines.map((line) => line.replace(/"(?:[^"\\]|\\.)*"|^\s*#.*/g, '')).join('\n');
  const isTurtle = !bare.includes('|') && /<\S*>|\w*:\w|^\s*(@?prefix|@?base)\b/im.test(bare);
  const input = isTurtle ? fromTurtle(lines.join('\n')) : fromLines(lines);
  return input.propositions.length > MAX_TRIPLES ? tooMany(input.propositions.length) : input;
}

/** The lines that are right are still said. */
function fromLines(lines: readonly string[]): TypedInput {
  const mistakes: Mistake[] = [];
  const triples = lines.flatMap((line, at): RawTriple[] => {
    try {
      return /^\s*(#|$)/.test(line) ? [] : [splitTriple(line)];
    } catch (error) {
      mistakes.push({ line: at + 1, message: (error as Error).message });
      return [];
    }
  });
  return { propositions: propositionsOf(triples), mistakes };
}

/** The usual prefixes need no declaring. They go on the first line, so that every line keeps its number. */
const PROLOGUE = [...PREFIXES, ['xsd', XSD], ['', 'urn:typed:']]
  .map(([prefix, iri]) => `PREFIX ${prefix}: <${iri}> `)
  .join('');

function fromTurtle(text: string): TypedInput {
  let quads: Quad[];
  try {
    quads = new Parser({ baseIRI: 'file:///' }).parse(PROLOGUE + text);
  } catch (error) {
    const { message, context } = error as Error & { context?: { line?: number } };
    const line = Math.min(context?.line ?? 1, text.trimEnd().split('\n').length);
    return {
      propositions: [],
      mistakes: [{ line, message: `This is not valid Turtle. ${message.replace(/ on line \d+\.$/, '.')}` }],
    };
  }
  return inputOf(quads.map(toTriple));
}

/** A label names its subject, and is not said itself. */
export function inputOf(triples: readonly Triple[]): TypedInput {
  const graph = new Graph(triples);
  const labelOf = (node: string): string | undefined =>
    bestText(graph.outgoing(node).filter(isLabel))?.object.replace(/\s+/g, ' ').trim();
  const named = (node: string): Term | undefined => {
    const title = labelOf(node) || (isBlank(node) ? '' : titleFromIri(node));
    const { name, qualifier } = splitTitle(title, node);
    return name ? { ...textTerm(name), qualifier } : undefined;
  };

  const mistakes: Mistake[] = [];
  const isName = (triple: Triple): boolean =>
    triple.predicate === LABEL || (isLabel(triple) && graph.objects(triple.subject, LABEL).length === 0);
  const facts = triples.filter((triple) => !isName(triple));
  if (facts.length > MAX_TRIPLES) return tooMany(facts.length);
  const said = facts.flatMap((triple) => {
    const predicate = predicateWords(labelOf(triple.predicate) ?? propertyName(triple.predicate));
    const literal = triple.datatype
      ? (readLiteral(triple) ?? { kind: 'text' as const, text: triple.object })
      : undefined;
    const kind =
      triple.predicate === TYPE
        ? textTerm(labelOf(triple.object) ?? predicateWords(titleFromIri(triple.object)))
        : undefined;
    const [subject, object] = [named(triple.subject), literal ? literalTerm(literal) : (kind ?? named(triple.object))];
    if (subject && object?.text && predicate) return [{ subject, predicate, object }];
    mistakes.push({
      message: `A triple with “${predicate}” was left out, since a part of it has no name. Give it an rdfs:label.`,
    });
    return [];
  });
  return { propositions: linked(said.map((proposition, fact) => ({ ...proposition, fact }))), mistakes };
}
