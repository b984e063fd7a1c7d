// The part of `summarise` that any thread can do: from a Description to its record.

import { pooled } from '../../networks/pool.ts';
import { renamed } from '../../pipeline/blank-nodes.ts';
import { exported, type FormatName } from '../../pipeline/export.ts';
import { type SummaryJson, toJson } from '../../pipeline/json.ts';
import { RECORDS, type RecordName } from '../../pipeline/records.ts';
import { summarise } from '../../pipeline/summarise.ts';
import type { Description } from '../../rdf/types.ts';
import type { SearchOptions } from '../search.ts';
import { type WishOptions, wishesFor } from '../wishes.ts';

interface Settings extends SearchOptions, WishOptions {
  model: string;
  format?: FormatName | RecordName;
  length?: number;
}

interface Task {
  description: Description;
  /** How the entity was asked for. */
  reference: string;
  /** What a record calls it. */
  id?: string;
}

type Done = { remarks: string[] } & ({ record: string } | { error: string });

export async function summariser(settings: Settings): Promise<(task: Task) => Promise<Done>> {
  const { format, beam: width, lengthPenalty, length } = settings;
  const opened = await (await import('../../runtime/node.ts')).openAuthor(settings.model);
  const model = opened.network ? { ...opened, network: pooled(opened.network) } : opened;

  return async ({ description, reference, id = description.entity }) => {
    const remarks: string[] = [];
    try {
      const wishes = wishesFor(description, settings, (message) => remarks.push(message));
      const summary = await summarise(description, model, { width, lengthPenalty, length, ...wishes });
      const json = toJson(summary);
      for (const remark of [...json.warnings, ...(format === 'jsonl' ? [] : doubtsAbout(json))])
        remarks.push(`${reference}: ${remark}`);
      if (format && format in RECORDS)
        return { remarks, record: RECORDS[format as RecordName].line(renamed(json, id)) };
      return { remarks, record: format ? exported(summary, format as FormatName) : json.text };
    } catch (error) {
      return { remarks, error: (error as Error).message };
    }
  };
}

function doubtsAbout({ spans, review }: SummaryJson): string[] {
  const unsupported = spans.filter(({ support }) => support === 'unsupported').map(({ text }) => `“${text}”`);
  return [
    ...review,
    ...(unsupported.length > 0 ? [`no fact supports ${unsupported.join(', ')}.`] : []),
    ...(spans.some(({ fallback }) => fallback) ? ["a sentence is the plain lead's, and not the model's."] : []),
  ];
}
