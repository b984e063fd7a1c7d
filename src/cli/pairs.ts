// The `pairs` command: WebNLG, Rel2Text and synthetic pairs in, the Transformer's corpus out.

import { Command } from 'commander';
import type { PairsOptions } from '../lab/corpus/pairs/build.ts';
import type { Sample } from '../lab/corpus/pairs/sources.ts';
import { note, openFiles } from './io.ts';

interface Options extends PairsOptions {
  valid: string[];
  out: string;
}

export async function samplesIn(paths: readonly string[]): Promise<Sample[]> {
  const { readSamples } = await import('../lab/corpus/pairs/sources.ts');
  return (await Promise.all((await openFiles(paths)).map(readSamples))).flat();
}

export const pairsCommand = new Command('pairs')
  .description("build the Transformer's training examples")
  .argument('<files...>', 'WebNLG .xml, Rel2Text .json, or .jsonl from backtranslate; gzipped or not')
  .requiredOption('--out <folder>', 'where to write the corpus')
  .option('--valid <files...>', 'the same, to validate on', [])
  .option('--aside <categories...>', 'WebNLG categories to leave out', [])
  .option('--no-placeholders', 'write the entities out, as the paper does')
  .action(async (paths: string[], options: Options) => {
    const { buildPairs } = await import('../lab/corpus/pairs/build.ts');
    const report = await buildPairs(
      { train: await samplesIn(paths), valid: await samplesIn(options.valid) },
      options.out,
      options,
    );
    note(`Wrote ${options.out}`);
    console.log(JSON.stringify(report, null, 2));
  });
