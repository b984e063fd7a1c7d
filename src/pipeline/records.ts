// The formats of a batch's results: one line for each entity. The command line and the desk both write them.

// The library's other build needs Node's Buffer.
import { stringify } from 'csv-stringify/browser/esm/sync';
import { Writer } from 'n3';
import { toQuad } from '../rdf/ntriples.ts';
import { ABSTRACT, isBlank, LANG_STRING } from '../rdf/terms.ts';
import type { SummaryJson } from './json.ts';

export interface RecordFormat {
  extension: RegExp;
  header?: string;
  /** An entity as its line spells it, which is how it is read back. */
  spell(entity: string): string;
  line(summary: SummaryJson): string;
}

export const CSV_COLUMNS = ['entity', 'text', 'model', 'fallback', 'unsupported', 'warnings'];

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');
/** A cell that a spreadsheet would take for a formula gets a leading apostrophe. */
export const csvLine = (cells: string[]): string =>
  stringify([cells.map(oneLine)], { escape_formulas: true, eof: false });

const ntriples = new Writer({ format: 'N-Triples' });
/** A user's own file may hold an IRI that N-Triples does not allow. */
const strictIri = (iri: string): string => (isBlank(iri) ? iri : iri.replace(/[\s<>"{}|^`\\]/g, encodeURIComponent));

export const RECORDS = {
  jsonl: {
    extension: /\.(jsonl?|ndjson)$/i,
    spell: (entity) => entity,
    line: (summary) => JSON.stringify(summary),
  },
  csv: {
    extension: /\.csv$/i,
    header: CSV_COLUMNS.join(','),
    spell: oneLine,
    line: ({ entity, text, model, spans, warnings, review }) =>
      csvLine([
        entity,
        text,
        model,
        String(spans.some(({ fallback }) => fallback)),
        spans.flatMap((span) => (span.support === 'unsupported' ? [span.text] : [])).join('; '),
        [...warnings, ...review].join(' '),
      ]),
  },
  ntriples: {
    extension: /\.nt$/i,
    spell: strictIri,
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
  },
} satisfies Record<string, RecordFormat>;

export type RecordName = keyof typeof RECORDS;

export function recordFormatOf(path: string): RecordName {
  const name = (Object.keys(RECORDS) as RecordName[]).find((one) => RECORDS[one].extension.test(path));
  if (!name) throw new Error(`Give ${path} the extension .jsonl, .csv or .nt, or give --format.`);
  return name;
}
