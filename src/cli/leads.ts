// The `leads` command: dumps in, the Writer's own training sentences out.

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Command } from 'commander';
import { openFiles, progressReporter, readList, wholeNumber } from './io.ts';

interface Options {
  supplement: string[];
  holdOut: string[];
  exclude: string[];
  entities: number;
  seed: number;
  out: string;
}

/** A word must be in lower case this many more times than not to be written so. */
const MIN_BALANCE = 2;
/** "War" has a capital more often than not, and is a common noun all the same. */
const CAPITAL_WEIGHT = 0.1;

export const leadsCommand = new Command('leads')
  .description("cut Wikipedia's leads down to what their facts support, and compose sentences, for the Writer")
  .argument('<dumps...>', 'N-Triples files, gzipped or not: abstracts, facts, types and labels')
  .requiredOption('--out <folder>', 'gets cut.jsonl, composed.jsonl and common.json')
  .option('--supplement <files...>', 'more facts, from other sources', [])
  .option('--hold-out <lists...>', 'files of IRIs, one a line, to leave out', [])
  .option('--exclude <files...>', 'WebNLG XML: the test set, whose subjects are left out', [])
  .option('--entities <n>', 'how many entities of the training split to read', wholeNumber(1), 36_000)
  .option('--seed <n>', "the corpus command's seed, which decides the split", wholeNumber(0), 1)
  .action(async (paths: string[], { supplement, holdOut, exclude, entities, seed, out }: Options) => {
    await mkdir(out, { recursive: true });
    const { readDumps } = await import('../lab/corpus/dumps.ts');
    const { recordOf } = await import('../lab/corpus/build.ts');
    const { caseBalance } = await import('../lab/corpus/case.ts');
    const { draftsFrom } = await import('../lab/corpus/leads/build.ts');
    const { shuffled, splitOf } = await import('../lab/random.ts');
    const { DBR } = await import('../rdf/terms.ts');
    const { openSelector } = await import('../runtime/folders.ts');
    const { readWebNlg } = await import('../pipeline/webnlg.ts');

    const tests = (await Promise.all((await openFiles(exclude)).map(readWebNlg))).flat();
    const barred = new Set([
      ...(await Promise.all(holdOut.map(readList))).flat(),
      ...tests.flatMap(({ triples }) => triples.map(([subject]) => DBR + subject)),
    ]);
    const progress = progressReporter();
    const dumps = await readDumps(paths, supplement, progress);
    const training = [...dumps.abstracts.keys()]
      .sort()
      .filter((entity) => !barred.has(entity) && splitOf(seed, entity) === 'train');
    if (training.length === 0) throw new Error('The dumps hold no English dbo:abstract for the training split.');
    const balance = caseBalance(
      training.map((entity) => dumps.abstracts.get(entity) ?? ''),
      CAPITAL_WEIGHT,
    );
    const common = new Set([...balance].flatMap(([word, lead]) => (lead >= MIN_BALANCE ? word : [])).sort());

    const chosen = shuffled(training, seed).slice(0, entities);
    const records = (function* () {
      for (const [at, entity] of chosen.entries()) {
        progress(`Reading lead ${at + 1} of ${chosen.length}`);
        yield recordOf(dumps, entity, 3);
      }
    })();
    const drafts = draftsFrom(records, await openSelector(), common, seed);
    for (const [name, some] of Object.entries(drafts))
      await writeFile(join(out, `${name}.jsonl`), some.map((draft) => `${JSON.stringify(draft)}\n`).join(''));
    await writeFile(join(out, 'common.json'), JSON.stringify([...common]));
    console.log(JSON.stringify({ entities: chosen.length, cut: drafts.cut.length, composed: drafts.composed.length }));
  });
