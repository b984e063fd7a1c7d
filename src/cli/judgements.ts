// The `judgements` command: examples for the two networks that judge importance, and the selector's score.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import type { FactsOptions } from '../lab/corpus/judgements/facts.ts';
import { meaningsSchema } from '../selection/knowledge.ts';
import { VARIETY } from '../selection/selector.ts';
import { decimal, figuresJson, note, openFiles, progressReporter, readList, wholeNumber } from './io.ts';

interface Options extends Omit<FactsOptions, 'holdOut'> {
  esbm: string;
  meanings: string;
  holdOut: string[];
  out: string;
}

export const judgementsCommand = new Command('judgements').description(
  'build examples for the selector and the abstractor',
);

judgementsCommand
  .command('facts')
  .description("the selector's examples, for each of ESBM's folds and for all of it")
  .argument('<dumps...>', 'N-Triples files, gzipped or not: abstracts, facts, types and labels')
  .requiredOption('--esbm <folder>', 'the benchmark, unpacked')
  .requiredOption('--meanings <file>', 'what trainer.judge.meanings wrote')
  .requiredOption('--out <folder>', 'where to write them')
  .option('--hold-out <lists...>', 'files of IRIs, one a line, to leave out', [])
  .option('--counted <n>', 'leads from which predicates and values are counted', wholeNumber(1), 30_000)
  .option('--examples <n>', 'further leads that become examples', wholeNumber(1), 1500)
  .option('--seed <n>', "the corpus's seed, whose training split alone is used", wholeNumber(0), 1)
  .action(async (paths: string[], options: Options) => {
    const { readDumps } = await import('../lab/corpus/dumps.ts');
    const { readEsbm } = await import('../lab/corpus/judgements/esbm.ts');
    const { buildFactExamples } = await import('../lab/corpus/judgements/facts.ts');
    const esbm = await readEsbm(options.esbm);
    const meanings = meaningsSchema.parse(JSON.parse(await readFile(options.meanings, 'utf8')));
    const holdOut = new Set((await Promise.all(options.holdOut.map(readList))).flat());
    const progress = progressReporter();
    await buildFactExamples(
      await readDumps(paths, [], progress),
      esbm,
      meanings,
      options.out,
      { ...options, holdOut },
      progress,
    );
    note(`Wrote ${options.out}`);
  });

judgementsCommand
  .command('score')
  .description("score the folds' selectors and a frequency baseline on ESBM")
  .argument('<folder>', 'made by “judgements facts”, and trained')
  .requiredOption('--esbm <folder>', 'the benchmark, unpacked')
  .addOption(
    new Option('--split <name>', 'tune on valid, and score on test').choices(['valid', 'test']).default('test'),
  )
  .option('--variety <x>', 'what each further fact of a predicate counts for', decimal(0, 1), VARIETY)
  .action(async (folder: string, { esbm, split, variety }: { esbm: string; split: string; variety: number }) => {
    const { FOLDS, readEsbm } = await import('../lab/corpus/judgements/esbm.ts');
    const { scoreEsbm } = await import('../lab/evaluation/esbm.ts');
    const { openSelector } = await import('../runtime/folders.ts');
    const selectors = await Promise.all(FOLDS.map((fold) => openSelector(join(folder, `fold${fold}`, 'model'))));
    console.log(figuresJson(scoreEsbm(await readEsbm(esbm), selectors, split, variety)));
  });

judgementsCommand
  .command('sentences')
  .description("the abstractor's examples, with every set of features that the experiments use")
  .requiredOption('--scitldr <files...>', "SciTLDR's JSON Lines, gzipped or not, to train on")
  .option('--scitldr-test <files...>', 'the same, only to score the finished network', [])
  .requiredOption('--gum <files...>', "GUM's CoNLL-U files")
  .requiredOption('--out <folder>', 'where to write them')
  .action(async ({ out, ...paths }: Record<'scitldr' | 'scitldrTest' | 'gum', string[]> & { out: string }) => {
    const { buildSentenceExamples } = await import('../lab/corpus/judgements/sentences.ts');
    await buildSentenceExamples(
      {
        scitldr: await openFiles(paths.scitldr),
        test: await openFiles(paths.scitldrTest),
        gum: await openFiles(paths.gum),
      },
      out,
    );
    note(`Wrote ${out}`);
  });
