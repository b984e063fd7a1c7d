// The desk's files: its texts in the batch formats, and the report of what vetting refused.

import type { SummaryJson } from '../../pipeline/json.ts';
import { csvLine, RECORDS, type RecordFormat, type RecordName } from '../../pipeline/records.ts';
import { isFinished, type Line } from './lines.ts';
import type { Group } from './refusals.ts';
import type { Work } from './work.ts';

/** What stands for the model of a text that a person has typed. */
export const BY_HAND = 'edited by hand';

/** The page gets its turn while each lot is read. */
const LINES_AT_ONCE = 500;

/** Nothing ties a typed text to the facts, so it claims none of them. */
function typedRecord({ row, text }: Line, record: SummaryJson | undefined): SummaryJson & { editedByHand: true } {
  return {
    entity: row.id,
    model: BY_HAND,
    text,
    spans: [{ text, support: 'wording', facts: [] }],
    facts: record?.facts.map((fact) => ({ ...fact, selected: false })) ?? [],
    hypotheses: [],
    warnings: [],
    omitted: record?.omitted ?? [],
    review: [],
    editedByHand: true,
  };
}

/** Of the rows that are finished, in their order. Each has the review that the desk shows. */
export async function textsFile(lines: readonly Line[], work: Work, name: RecordName): Promise<string> {
  const format: RecordFormat = RECORDS[name];
  const finished = lines.filter(isFinished);
  const written = format.header ? [format.header] : [];
  for (let start = 0; start < finished.length; start += LINES_AT_ONCE) {
    const some = finished.slice(start, start + LINES_AT_ONCE);
    const records = await work.records(some.map(({ row }) => row.id));
    for (const [at, line] of some.entries()) {
      const record = line.isTyped
        ? typedRecord(line, line.status === 'current' ? records[at] : undefined)
        : records[at];
      if (record?.text !== line.text) throw new Error(`The text of ${line.name} has just changed. Export again.`);
      written.push(format.line({ ...record, review: line.review }));
    }
  }
  return written.map((line) => `${line}\n`).join('');
}

export function refusalsFile(groups: readonly Group[]): string {
  const rows = groups.flatMap(({ reason, items }) =>
    items.map(({ line, property, predicate, value }) => [reason, line.row.id, line.name, property, value, predicate]),
  );
  return [['reason', 'entity', 'name', 'property', 'value', 'predicate'], ...rows]
    .map((cells) => `${csvLine(cells)}\n`)
    .join('');
}
