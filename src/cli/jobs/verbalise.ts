// The part of `verbalise` that any thread can do: from some entries to their lines.

import { propositionsOf } from '../../generators/transformer/terms.ts';
import { PARAGRAPH_BREAK, type Verbalised, verbalise } from '../../pipeline/verbalise.ts';
import { verbalisedJson } from '../../pipeline/verbalised-json.ts';
import type { Entry } from '../../pipeline/webnlg.ts';
import type { SearchOptions } from '../search.ts';

interface Settings extends SearchOptions {
  model: string;
  json?: boolean;
}

export interface Said {
  line: string;
  warnings: string[];
}

export async function verbaliser(settings: Settings): Promise<(entries: Entry[]) => Promise<Said[]>> {
  const { json, beam: width, lengthPenalty } = settings;
  const model = await (await import('../../runtime/node.ts')).openAuthor(settings.model);
  // A model that cannot say any triples is refused here, before a line is written.
  await verbalise([[]], model);

  return async (entries) => {
    const sets = entries.map(({ triples }) => propositionsOf(triples));
    return (await verbalise(sets, model, { width, lengthPenalty })).map((result, at) => ({
      line: json
        ? JSON.stringify(toJson(entries[at] as Entry, result, model.id))
        : result.text.replaceAll(PARAGRAPH_BREAK, ' '),
      warnings: result.warnings,
    }));
  };
}

function toJson({ id, triples, problem }: Entry, result: Verbalised, model: string): object {
  return problem ? { id, error: problem } : { id, ...verbalisedJson(result, triples, model) };
}
