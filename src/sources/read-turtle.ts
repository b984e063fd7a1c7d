// Reads a file of Turtle, TriG, N-Triples or N-Quads a piece at a time, so that its text is never held whole.

import { DataFactory, Parser } from 'n3';
import { parseLines, skippedLines, toTriple } from '../rdf/ntriples.ts';
import { textPieces } from '../rdf/text.ts';
import type { Triple } from '../rdf/types.ts';
import type { PlacedFile } from './file-bases.ts';

/** Hands the triples to `add` in their order, and gives the warnings. `scope` starts the name of every blank node. */
export async function readTurtle(file: PlacedFile, scope: string, add: (triples: Triple[]) => void): Promise<string[]> {
  const parser = new PieceParser(file.base, scope);
  const invalid = (): Error =>
    new Error(`${file.name} is not valid RDF. ${parser.fault?.message}`, { cause: parser.fault });
  const isNtriples = /\.nt(\.gz)?$/i.test(file.name);
  let [good, bad] = [0, 0];
  const keep = (triples: Triple[]): void => {
    good += triples.length;
    add(triples);
  };
  // An N-Triples file is mostly a dump or a saved reply, and its lines stand alone.
  const keepGoodLines = (text: string): void => {
    if (!isNtriples || !parser.isTriplesOnly) throw invalid();
    const { triples, badLines } = parseLines(text.split(/\r\n?|\n/), scope);
    bad += badLines;
    keep(triples);
  };

  // A piece waits for the next, in which the fault of its last line may show.
  let waiting = { text: '', triples: [] as Triple[] };
  const take = (text: string, triples: Triple[]): void => {
    if (parser.fault) keepGoodLines(waiting.text + text);
    else keep(waiting.triples);
    waiting = parser.fault ? { text: '', triples: [] } : { text, triples };
  };
  for await (const text of inWholeLines(textPieces(file), isNtriples)) take(text, parser.parse(text));
  take('', parser.end());
  keep(waiting.triples);
  if (parser.fault && bad >= good) throw invalid();
  return bad > 0 ? [skippedLines(bad, file.name)] : [];
}

/** Unless `isStrict`, a line that is longer than a piece is cut too. */
async function* inWholeLines(pieces: AsyncIterable<string>, isStrict: boolean): AsyncGenerator<string> {
  let rest = '';
  for await (const piece of pieces) {
    // A carriage return at the very end may be half of a line break.
    const end =
      piece.lastIndexOf('\n') + 1 || piece.slice(0, -1).lastIndexOf('\r') + 1 || (isStrict ? 0 : piece.length);
    if (end > 0) yield rest + piece.slice(0, end);
    rest = end > 0 ? piece.slice(end) : rest + piece;
  }
  yield rest;
}

/** N3.js reads from anything that has a stream's events. With no format named, it takes all four syntaxes. */
class PieceParser {
  /** After one, nothing more is parsed. */
  fault: Error | undefined;
  /** Whether it has met no prefix and no named graph. */
  isTriplesOnly = true;
  #hasGraph = false;
  readonly #listeners: Record<string, (text?: string) => void> = {};
  readonly #triples: Triple[] = [];

  constructor(base: string, scope: string) {
    const stream = {
      on: (event: string, listener: () => void) => Object.assign(this.#listeners, { [event]: listener }),
    };
    new Parser({ baseIRI: base, blankNodePrefix: scope, factory: numbering(scope) }).parse(
      stream as never,
      (error, quad) => {
        if (error) this.fault ??= error;
        if (quad) this.#triples.push(toTriple(quad));
        if (quad?.graph.value) this.#hasGraph = true;
      },
      () => {
        this.isTriplesOnly = false;
      },
    );
  }

  parse(text: string): Triple[] {
    return this.#emit('data', text);
  }

  end(): Triple[] {
    return this.#emit('end');
  }

  #emit(event: string, text?: string): Triple[] {
    if (!this.fault) this.#listeners[event]?.(text);
    // A line without its full stop makes a graph of the next line's subject, just before the fault.
    if (this.#hasGraph && !this.fault) this.isTriplesOnly = false;
    return this.#triples.splice(0);
  }
}

/** The parser counts unlabelled blank nodes across all files. A node must have one name at every opening of its own. */
function numbering(scope: string): typeof DataFactory {
  let count = 0;
  return { ...DataFactory, blankNode: (name = `${scope}-${count++}`) => DataFactory.blankNode(name) };
}
