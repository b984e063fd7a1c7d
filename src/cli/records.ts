// The formats of a batch's results: one line for each entity, which can be read back to resume.

import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { Writer } from 'n3';
import type { SummaryJson } from '../pipeline/json.ts';
import { parseLines, toQuad } from '../rdf/ntriples.ts';
import { ABSTRACT, isBlank, LANG_STRING } from '../rdf/terms.ts';

export interface RecordFormat {
  extension: RegExp;
  header?: string;
  /** Whether a file that holds only this much of a line is one of these. */
  mayBegin(fragment: string): boolean;
  line(summary: SummaryJson): string;
  /** Undefined for a line that `line` did not write. It may also throw. */
  entityIn(line: string): string | undefined;
}

const CSV_HEADER = 'entity,text,model,fallback,unsupported,warnings';

/** A cell that a spreadsheet would take for a formula gets a leading apostrophe. */
const csvLine = (cells: string[]): string =>
  stringify([cells.map((cell) => cell.replace(/\s+/g, ' '))], { escape_formulas: true, eof: false });

const ntriples = new Writer({ format: 'N-Triples' });
/** A user's own file may hold an IRI that N-Triples does not allow. */
const strictIri = (iri: string): string => (isBlank(iri) ? iri : iri.replace(/[\s<>"{}|^`\\]/g, encodeURIComponent));

export const RECORDS = {
  jsonl: {
    extension: /\.(jsonl?|ndjson)$/i,
    mayBegin: (fragment) => fragment.startsWith('{"entity":"'),
    line: (summary) => JSON.stringify(summary),
    entityIn(line) {
      const { entity, spans } = JSON.parse(line);
      return spans && entity;
    },
  },
  csv: {
    extension: /\.csv$/i,
    header: CSV_HEADER,
    mayBegin: (fragment) => CSV_HEADER.startsWith(fragment),
    line: ({ entity, text, model, spans, warnings }) =>
      csvLine([
        entity,
        text,
        model,
        String(spans.some(({ fallback }) => fallback)),
        spans.flatMap((span) => (span.support === 'unsupported' ? [span.text] : [])).join('; '),
        warnings.join(' '),
      ]),
    entityIn: (line) => parse(line)[0]?.[0],
  },
  ntriples: {
    extension: /\.nt$/i,
    mayBegin: (fragment) => fragment.includes(`<${ABSTRACT}>`) && !fragment.endsWith(' .'),
    line: ({ entity, text }) =>
      ntriples
        .quadsToString([
          toQuad({
            subject: strictIri(entity),
            predicate: ABSTRACT,
            object: text,
            datatype: LANG_STRING,
            language: 'en',
          }),
        ])
        .trim(),
    entityIn: (line) => parseLines([line]).triples.find(({ predicate }) => predicate === ABSTRACT)?.subject,
  },
} satisfies Record<string, RecordFormat>;

export type RecordName = keyof typeof RECORDS;

export function recordFormatOf(path: string): RecordName {
  const name = (Object.keys(RECORDS) as RecordName[]).find((one) => RECORDS[one].extension.test(path));
  if (!name) throw new Error(`Give ${path} the extension .jsonl, .csv or .nt, or give --format.`);
  return name;
}
