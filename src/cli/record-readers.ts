// Reads a batch's records back, line by line, as they were written or as an editor or a spreadsheet has saved them.

import { CsvError, parse } from 'csv-parse/sync';
import { CSV_COLUMNS, type RecordName } from '../pipeline/records.ts';
import { parseLines } from '../rdf/ntriples.ts';
import { ABSTRACT } from '../rdf/terms.ts';

export interface Result {
  entity: string;
  text: string;
}

/** One for each file. */
export interface RecordReader {
  /** Undefined for a line that ends no result, such as a header or a comment. It throws the fault of any other. */
  read(line: string): Result | undefined;
  /** Whether a last line without a line break is only the beginning of one that a run was writing. */
  isTorn(line: string): boolean;
  /** Throws if the file may not end here. */
  end?(): void;
  /** What a further line needs at its end to fit the file. */
  padding?: string;
}

const agree = (line: string, opening: string): boolean => line.startsWith(opening) || opening.startsWith(line);

function jsonIn(line: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return undefined;
  }
}

const jsonl: RecordReader = {
  read(line) {
    if (!line.trim()) return undefined;
    const { entity, text, spans } = jsonIn(line) ?? {};
    if (typeof entity !== 'string' || !spans) throw new Error('is not a summary in JSON');
    return { entity, text: String(text) };
  },
  isTorn: (line) => agree(line, '{"entity":"') && !jsonIn(line),
};

const ntriples: RecordReader = {
  read(line) {
    const { triples, badLines } = parseLines([line]);
    const [triple] = triples;
    if (badLines > 0) throw new Error('is not N-Triples');
    if (triple && triple.predicate !== ABSTRACT) throw new Error(`is another triple than a ${ABSTRACT}`);
    return triple && { entity: triple.subject, text: triple.object };
  },
  isTorn(line) {
    const [, rest] = /^(?:<[^\s>]*$|<[^\s>]+:[^\s>]*>|_:\S*|_$)(.*)/s.exec(line) ?? [];
    return rest !== undefined && agree(rest, ` <${ABSTRACT}> "`) && parseLines([line]).triples.length === 0;
  },
};

/** Undefined where a quoted cell is still open. On one line, a quotation mark that was typed into a cell is let be. */
function cellsIn(lines: readonly string[]): string[] | undefined {
  try {
    return parse(lines.join('\n'), { relax_quotes: lines.length === 1 })[0] ?? [];
  } catch (cause) {
    if (cause instanceof CsvError && cause.code === 'CSV_QUOTE_NOT_CLOSED') return undefined;
    throw new Error(`ends a row whose quotation marks do not pair up, from “${lines[0]?.slice(0, 60)}”`, { cause });
  }
}

class CsvReader implements RecordReader {
  /** Unset until the header is read. A person may have added columns after ours. */
  padding: string | undefined;
  /** The lines so far of a row with a line break in a cell. */
  #open: string[] = [];

  read(line: string): Result | undefined {
    this.#open.push(line);
    const cells = this.#open.length === 1 || line.includes('"') ? cellsIn(this.#open) : undefined;
    if (!cells) return undefined;
    this.#open = [];
    if (cells.every((cell) => !cell.trim())) return undefined;
    if (this.padding !== undefined)
      return cells[0]?.trim() ? { entity: cells[0].trim(), text: cells[1] ?? '' } : undefined;
    if (/^"?entity"?[;\t]/.test(line)) throw new Error('parts its cells with semicolons or tabs. Save it with commas');
    if (CSV_COLUMNS.some((name, at) => cells[at]?.trim() !== name)) throw new Error(`is not the header ${CSV_COLUMNS}`);
    this.padding = ','.repeat(cells.length - CSV_COLUMNS.length);
    return undefined;
  }

  isTorn(line: string): boolean {
    const header = CSV_COLUMNS.join(',');
    if (this.padding === undefined) return line !== header && header.startsWith(line);
    // A run writes no row of several lines, none without an entity, and no `FALSE`.
    if (this.#open.length > 0 || /^[\s,]/.test(line)) return false;
    const cells = cellsIn([line]);
    if (!cells) return true;
    return cells.length < CSV_COLUMNS.length && ['true', 'false'].some((flag) => flag.startsWith(cells[3] ?? ''));
  }

  end(): void {
    if (this.#open.length > 0)
      throw new Error(`is inside a quoted cell that is never closed, from “${this.#open[0]?.slice(0, 60)}”`);
  }
}

export function readerOf(format: RecordName): RecordReader {
  return format === 'csv' ? new CsvReader() : { jsonl, ntriples }[format];
}
