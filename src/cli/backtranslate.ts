// The `backtranslate` command: Wikipedia's leads in, synthetic pairs of triples and text out.

import { access, constants, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Command } from 'commander';
import { modelFor } from '../generators/catalogue.ts';
import { readWebNlg } from '../pipeline/webnlg.ts';
import { openFiles, progressReporter, wholeNumber } from './io.ts';
import { samplesIn } from './pairs.ts';

interface Options {
  near: string[];
  exclude: string[];
  aside: string[];
  encoder: string;
  count: number;
  repeats: number;
  seed: number;
  out: string;
}

export const backtranslateCommand = new Command('backtranslate')
  .description("extract pairs of triples and text from Wikipedia's leads")
  .argument('<dumps...>', 'N-Triples files, gzipped or not: abstracts, facts, types and labels')
  .requiredOption('--near <files...>', 'WebNLG XML: the training entities, near which the leads must lie')
  .requiredOption('--exclude <files...>', 'WebNLG XML: the test set, whose entities are left out')
  .requiredOption('--out <file>', 'where to write the pairs, as JSON Lines')
  .option('--aside <categories...>', 'categories of --near to treat as the test set is', [])
  .option('--encoder <id>', 'the recurrent model that measures nearness', modelFor('dbpedia'))
  .option('--count <n>', 'how many pairs, the nearest first', wholeNumber(1), 14_000)
  .option('--repeats <n>', 'most pairs with the same predicates', wholeNumber(1), 60)
  .option('--seed <n>', "seed of the choice between the text's and the graph's words", wholeNumber(0), 1)
  .action(async (paths: string[], { near, exclude, aside, encoder, out, ...settings }: Options) => {
    await access(dirname(out), constants.W_OK);
    const { readDumps } = await import('../lab/corpus/dumps.ts');
    const { backTranslate } = await import('../lab/corpus/synthetic/backtranslate.ts');
    const { anchorsIn, nearnessTo } = await import('../lab/corpus/synthetic/nearby.ts');
    const { openModel } = await import('../runtime/node.ts');

    const training = await samplesIn(near);
    const isAside = ({ category = '' }: { category?: string }): boolean => aside.includes(category);
    const tests = (await Promise.all((await openFiles(exclude)).map(readWebNlg))).flat();
    const excluded = [...tests, ...training.filter(isAside)].flatMap(({ triples }) => triples);
    const anchors = anchorsIn(training.filter((sample) => !isAside(sample)));
    if (anchors.length === 0)
      throw new Error('--near gives no entity: it needs entries with a category and two triples.');
    const nearness = await nearnessTo(anchors, await openModel(encoder));

    const progress = progressReporter();
    const dumps = await readDumps(paths, [], progress);
    const { samples, dropped } = await backTranslate(dumps, { ...settings, excluded, nearness }, progress);
    await writeFile(out, samples.map((sample) => `${JSON.stringify(sample)}\n`).join(''));
    console.log(
      JSON.stringify({ leads: dumps.abstracts.size, anchors: anchors.length, kept: samples.length, dropped }, null, 2),
    );
  });
