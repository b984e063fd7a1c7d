// Reads what is typed into the playground: Turtle, or a `subject | predicate | object` on each line.

import { Parser, type Quad } from 'n3';
import { isUnit } from '../english/word-classes.ts';
import {
  keptApart,
  type Proposition,
  predicateWords,
  propositionsOf,
  type RawTriple,
  type Term,
  textTerm,
  unitWords,
  labelOf as wordedLabel,
} from '../generators/transformer/terms.ts';
import { bestText, isLabel } from '../lexicon/nodes.ts';
import { defaultUnit } from '../lexicon/ontology.ts';
import { propertyName } from '../lexicon/properties.ts';
import { Graph } from '../rdf/graph.ts';
import { splitTitle, titleFromIri } from '../rdf/names.ts';
import { toTriple } from '../rdf/ntriples.ts';
import { DATATYPES, DBO, isBlank, LABEL, localName, PREFIXES, TYPE, XSD } from '../rdf/terms.ts';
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
  const input = isTurtle(lines) ? fromTurtle(lines.join('\n')) : fromLines(lines);
  return input.propositions.length > MAX_TRIPLES ? tooMany(input.propositions.length) : input;
}

/** Turtle's IRIs, its four kinds of string, and its comments. A `'` or a `#` inside a word starts nothing. */
const TURTLE_TEXT =
  /<[^\s<>]*>|("""|''')(?:\\.|[^\\])*?\1|"(?:\\.|[^"\\\n])*"|(?<![\w\\])'(?:\\.|[^'\\\n])*'|(?<![\w\\])#.*/g;
/** A directive, or a subject that Turtle can read before any prefix is declared. */
const TURTLE_OPENING = new RegExp(
  String.raw`^\s*(@(prefix|base)\b|(prefix\s+\S*:|base)\s*<|<>[\s<]|\[\s*(\]|<>|a\s|\w*:)|(${PREFIXES.map(([prefix]) => prefix).join('|')}|_|):)`,
  'i',
);

/**
 * A bar outside quotation marks parts a line's triple, unless the text opens as Turtle and has the bar in a comment
 * or a string. The opening keeps `Re:Zero #1 | author | Tappei Nagatsuki` from being read as a name and a comment.
 */
function isTurtle(lines: readonly string[]): boolean {
  const bare = lines.map((line) => line.replace(/"(?:[^"\\]|\\.)*"|^\s*#.*/g, '')).join('\n');
  if (!bare.includes('|')) return /<\S*>|\w*:\w|^\s*(@?prefix|@?base)\b/im.test(bare);
  const code = lines.join('\n').replace(TURTLE_TEXT, (text) => (text.startsWith('<') ? '<>' : ' '));
  return !code.includes('|') && TURTLE_OPENING.test(code);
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
  const titleOf = (node: string): string => labelOf(node) || (isBlank(node) ? '' : titleFromIri(node));
  const nodes = new Map<string, string[]>();
  const named = (node: string): Term | undefined => {
    const title = titleOf(node);
    const { name, qualifier } = splitTitle(title, node);
    const namesakes = nodes.get(title) ?? [];
    const text = namesakes.length > 1 ? `${title} (${markOf(node, namesakes, title)})` : name;
    return name ? { ...textTerm(text), ...(qualifier && { qualifier, title }) } : undefined;
  };

  const mistakes: Mistake[] = [];
  const isName = (triple: Triple): boolean =>
    triple.predicate === LABEL || (isLabel(triple) && graph.objects(triple.subject, LABEL).length === 0);
  const facts = triples.filter((triple) => !isName(triple));
  if (facts.length > MAX_TRIPLES) return tooMany(facts.length);
  const ends = facts.flatMap(({ subject, predicate, object, datatype }) =>
    datatype || predicate === TYPE ? [subject] : [subject, object],
  );
  for (const node of new Set(ends)) nodes.set(titleOf(node), [...(nodes.get(titleOf(node)) ?? []), node]);
  const said = facts.flatMap((triple) => {
    const name = labelOf(triple.predicate) ?? propertyName(triple.predicate);
    const predicate = predicateWords(name);
    const isClass = triple.predicate === TYPE;
    const kind = isClass ? textTerm(labelOf(triple.object) ?? predicateWords(titleFromIri(triple.object))) : undefined;
    const subject = named(triple.subject);
    const object = triple.datatype ? literalTerm(triple) : (kind ?? named(triple.object));
    if (subject && object?.text && predicate)
      return [{ subject, predicate, label: isClass ? 'is a' : wordedLabel(name), object }];
    mistakes.push({
      message: `A triple with “${predicate}” was left out, since a part of it has no name. Give it an rdfs:label.`,
    });
    return [];
  });
  return { propositions: keptApart(said.map((proposition, fact) => ({ ...proposition, fact }))), mistakes };
}

/** What tells a node from others with its name: the end of its IRI or, failing that, its place among them. */
function markOf(node: string, namesakes: readonly string[], title: string): string {
  const marks = namesakes.map((one) => (isBlank(one) ? title : titleFromIri(one)));
  const isTelling = new Set(marks).size === marks.length && !marks.includes(title);
  return isTelling ? titleFromIri(node) : String(namesakes.indexOf(node) + 1);
}

/** As it is typed, with the unit that its datatype or DBpedia's ontology gives a number. */
function literalTerm({ predicate, object, datatype = '' }: Triple): Term {
  const term = textTerm(object.replace(/\s+/g, ' ').trim());
  const isTyped = datatype.startsWith(DATATYPES);
  const unit = isTyped ? localName(datatype) : predicate.startsWith(DBO) && defaultUnit(localName(predicate));
  if (!unit || !/^[+-]?[\d.]+(e[+-]?\d+)?$/i.test(term.text)) return term;
  const words = unitWords(unit).replace(/^us /, 'US ');
  const isCounted = isUnit(`${words.toLowerCase()}s`) && !words.includes(' per ') && term.text !== '1';
  return { text: `${term.text} ${words}${isCounted ? 's' : ''}`, kind: 'quantity' };
}
