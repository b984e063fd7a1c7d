// The `evaluate` command: scores a model on a corpus, and prints the figures as JSON.

import { writeFile } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { MAX_BEAM } from '../decoding/trace.ts';
import { embeddingsOf, typeAgreement } from '../embeddings/neighbours.ts';
import { evaluate } from '../evaluation/evaluate.ts';
import { DEFAULT_MODEL } from '../models/catalogue.ts';
import { DEFAULTS } from '../summary/summarise.ts';
import { decimal, progressReporter, wholeNumber } from './io.ts';

interface Options {
  model: string;
  split: 'valid' | 'test';
  sample: number;
  seed: number;
  beam: number;
  lengthPenalty: number;
  caution: number;
  evasion: number;
  outputs?: string;
}

export const evaluateCommand = new Command('evaluate')
  .description('score a model against the leads of a corpus')
  .argument('<corpus>', 'a folder made by the corpus command')
  .option('--model <id>', "a shipped model's id, or the path of a model folder", DEFAULT_MODEL)
  .addOption(
    new Option('--split <name>', 'tune on valid, and score on test').choices(['valid', 'test']).default('test'),
  )
  .option('--sample <n>', 'how many entities', wholeNumber(1), 500)
  .option('--seed <n>', 'seed of the sample and the baseline', wholeNumber(0), 1)
  .option('--beam <n>', 'beam width', wholeNumber(1, MAX_BEAM), DEFAULTS.width)
  .option(
    '--length-penalty <x>',
    'the power of the length that a score is divided by',
    decimal(0, 5),
    DEFAULTS.lengthPenalty,
  )
  .option('--caution <x>', 'the cost, in nats, of an unsupported claim', decimal(0, 100), DEFAULTS.caution)
  .option(
    '--evasion <x>',
    'the cost of a word chosen only for want of an unfillable one',
    decimal(0, 100),
    DEFAULTS.evasion,
  )
  .option('--outputs <file>', 'also write each text and its reference, as JSON Lines')
  .action(async (corpus: string, { model: name, outputs: path, ...settings }: Options) => {
    const { openModel, readModel } = await import('../runtime/node.ts');
    const model = await openModel(name);
    const { scores, outputs } = await evaluate(
      model,
      corpus,
      { ...settings, width: settings.beam },
      progressReporter(),
    );
    if (path)
      await writeFile(
        path,
        outputs.map((output) => `${JSON.stringify(output)}\n`),
      );
    const neighbourTypes = typeAgreement(embeddingsOf(await readModel(name)));
    console.log(
      JSON.stringify({ model: model.id, ...settings, sample: outputs.length / 2, ...scores, neighbourTypes }, null, 2),
    );
  });
