// The `verbalise` command: a line for each entry of a WebNLG file.

import { Command } from 'commander';
import { DEFAULT_MODEL } from '../generators/catalogue.ts';
import { LENGTH_PENALTY } from '../pipeline/verbalise.ts';
import { entryName, readWebNlg } from '../pipeline/webnlg.ts';
import { inParts } from './entities.ts';
import { note, noteRate, openFiles, progressReporter } from './io.ts';
import { Crew, jobsOption } from './jobs/crew.ts';
import type { Said } from './jobs/verbalise.ts';
import { type SearchOptions, withSearchOptions } from './search.ts';

interface Options extends SearchOptions {
  model: string;
  json?: boolean;
  jobs?: number;
}

/** Entries are sorted by length within this many, which one thread takes. */
const AT_ONCE = 48;

export const verbaliseCommand = withSearchOptions(new Command('verbalise'), LENGTH_PENALTY)
  .alias('verbalize')
  .description('say every triple of each entry of a WebNLG file')
  .argument('<file>', 'WebNLG XML, gzipped or not, with or without reference texts')
  .option('--model <id>', '“writer”, “transformer”, “plain”, or the path of a model folder', DEFAULT_MODEL)
  .option('--json', 'print one JSON object a line')
  .addOption(jobsOption())
  .action(async (path: string, { jobs, ...settings }: Options) => {
    const entries = (await Promise.all((await openFiles([path])).map(readWebNlg))).flat();
    const parts = [...inParts(entries, AT_ONCE)];
    const crew = await Crew.open('verbalise', settings, { jobs, total: parts.length });
    const [progress, started] = [progressReporter(), performance.now()];

    const begun: Promise<Said[]>[] = [];
    try {
      for (const [at, some] of parts.entries()) {
        progress(`Entry ${at * AT_ONCE + 1} of ${entries.length}`);
        for (const next of parts.slice(at + begun.length, at + 1 + crew.room)) begun.push(crew.run(next));
        const said = await (begun.shift() as Promise<Said[]>);
        for (const [place, entry] of some.entries()) {
          const { line, warnings } = said[place] as Said;
          const where = entryName(entry, at * AT_ONCE + place);
          for (const warning of warnings) note(`${where}: ${warning}`);
          if (entry.problem) {
            note(`error: ${where}: ${entry.problem}`);
            process.exitCode = 1;
          }
          console.log(line);
        }
      }
    } finally {
      crew.close();
    }
    noteRate(entries.length, 'entries', started);
  });
