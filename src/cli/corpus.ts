// The `corpus` command: dumps in, training examples out.

import { Command, Option } from 'commander';
import type { CorpusOptions } from '../lab/corpus/build.ts';
import { TARGETS } from '../lab/corpus/census.ts';
import { note, progressReporter, readList, wholeNumber } from './io.ts';

interface Options extends Omit<CorpusOptions, 'holdOut'> {
  out: string;
  supplement: string[];
  holdOut: string[];
}

export const corpusCommand = new Command('corpus')
  .description('build training examples from DBpedia or Wikidata dumps')
  .argument('<dumps...>', 'N-Triples files, gzipped or not: abstracts, facts, types and labels')
  .requiredOption('--out <folder>', 'where to write the corpus')
  .option('--supplement <dumps...>', 'facts that live entities mostly lack, dropped more often', [])
  .option('--hold-out <lists...>', 'files of IRIs, one a line, to keep out of every split', [])
  .addOption(new Option('--targets <set-up>', 'how a frequent entity is written').choices(TARGETS).default(TARGETS[0]))
  .option('--trim', 'in every second variant, cut the text back to what its triples can fill', false)
  .option('--seed <n>', 'seed of the split and of the dropped facts', wholeNumber(0), 1)
  .option('--variants <n>', 'inputs drawn for each training entity', wholeNumber(1, 20), 4)
  .option('--words <n>', 'size of the output vocabulary, without placeholders', wholeNumber(20), 4500)
  .option('--min-count <n>', 'occurrences that an input token needs', wholeNumber(1), 20)
  .option('--min-tuple-count <n>', 'mentions that a surface form needs to be a token', wholeNumber(1), 200)
  .option('--max-triples <n>', 'most triples in one input', wholeNumber(1, 100), 24)
  .action(async (paths: string[], options: Options) => {
    const { readDumps } = await import('../lab/corpus/dumps.ts');
    const { buildCorpus } = await import('../lab/corpus/build.ts');
    const progress = progressReporter();
    const holdOut = new Set((await Promise.all(options.holdOut.map(readList))).flat());
    const dumps = await readDumps(paths, options.supplement, progress);
    const report = await buildCorpus(dumps, options.out, { ...options, holdOut }, progress);
    note(`Wrote ${options.out}`);
    console.log(JSON.stringify(report, null, 2));
  });
