// The `verbalise` command: a line for each entry of a WebNLG file.

import { Command } from 'commander';
import { DEFAULT_MODEL } from '../generators/catalogue.ts';

import { propositionsOf } from '../generators/transformer/terms.ts';
import { LENGTH_PENALTY, PARAGRAPH_BREAK, type Verbalised, verbalise } from '../pipeline/verbalise.ts';
import { verbalisedJson } from '../pipeline/verbalised-json.ts';
import { type Entry, entryName, readWebNlg } from '../pipeline/webnlg.ts';
import { note, noteRate, openFiles, progressReporter } from './io.ts';
import { type SearchOptions, withSearchOptions } from './search.ts';

interface Options extends SearchOptions {
  model: string;
  json?: boolean;
}

/** Entries are sorted by length within this many, and their lines written before the next are begun. */
const AT_ONCE = 96;

export const verbaliseCommand = withSearchOptions(new Command('verbalise'), LENGTH_PENALTY)
  .alias('verbalize')
  .description('say every triple of each entry of a WebNLG file')
  .argument('<file>', 'WebNLG XML, gzipped or not, with or without reference texts')
  .option('--model <id>', '“writer”, “transformer”, “plain”, or the path of a model folder', DEFAULT_MODEL)
  .option('--json', 'print one JSON object a line')
  .action(async (path: string, { model: name, json, beam, lengthPenalty }: Options) => {
    const entries = (await Promise.all((await openFiles([path])).map(readWebNlg))).flat();
    const model = await (await import('../runtime/node.ts')).openAuthor(name);
    // A model that cannot say any triples is refused here, before a line is written.
    await verbalise([[]], model);
    const [progress, started] = [progressReporter(), performance.now()];

    for (let start = 0; start < entries.length; start += AT_ONCE) {
      progress(`Entry ${start + 1} of ${entries.length}`);
      const some = entries.slice(start, start + AT_ONCE);
      const results = await verbalise(
        some.map(({ triples }) => propositionsOf(triples)),
        model,
        { width: beam, lengthPenalty },
      );
      for (const [at, entry] of some.entries()) {
        const result = results[at] as Verbalised;
        const where = entryName(entry, start + at);
        for (const warning of result.warnings) note(`${where}: ${warning}`);
        if (entry.problem) {
          note(`error: ${where}: ${entry.problem}`);
          process.exitCode = 1;
        }
        console.log(
          json ? JSON.stringify(toJson(entry, result, model.id)) : result.text.replaceAll(PARAGRAPH_BREAK, ' '),
        );
      }
    }
    noteRate(entries.length, 'entries', started);
  });

function toJson({ id, triples, problem }: Entry, result: Verbalised, model: string): object {
  return problem ? { id, error: problem } : { id, ...verbalisedJson(result, triples, model) };
}
