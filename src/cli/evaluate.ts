// The `evaluate` command: scores models and baselines on corpora, and gives the figures as JSON.

import { access, constants, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Command, Option } from 'commander';
import { embeddingsOf, typeAgreement } from '../embeddings/neighbours.ts';
import { modelFor } from '../generators/catalogue.ts';
import type { Costs } from '../generators/generator.ts';
import { DEFAULT_COSTS } from '../generators/recurrent/task.ts';
import { type Corpus, openCorpus, type Sampling } from '../lab/evaluation/corpus.ts';
import { corpusFor, evaluate, type Output } from '../lab/evaluation/evaluate.ts';
import { baselines, type System, searching } from '../lab/evaluation/systems.ts';
import { RESULTS_VERSION, type Results, type SystemResult } from '../pipeline/results/results.ts';
import { decimal, figuresJson, progressReporter, wholeNumber } from './io.ts';
import { type SearchOptions, withSearchOptions } from './search.ts';

interface Options extends SearchOptions, Sampling, Costs {
  model?: string[];
  baselines: boolean;
  out?: string;
  outputs?: string;
}

export const evaluateCommand = withSearchOptions(new Command('evaluate'))
  .description("score models and the paper's baselines against the leads of a corpus")
  .argument('<corpora...>', 'folders made by the corpus command; each model is scored on its own')
  .option('--model <ids...>', "shipped models' ids, or paths of model folders (default: one that suits each corpus)")
  .option('--no-baselines', 'leave out the random and Kneser-Ney baselines')
  .addOption(
    new Option('--split <name>', 'tune on valid, and score on test').choices(['valid', 'test']).default('test'),
  )
  .option('--sample <n>', 'how many entities', wholeNumber(1), 500)
  .option('--seed <n>', 'seed of the sample and of the random baseline', wholeNumber(0), 1)
  .option('--caution <x>', 'the cost, in nats, of an unsupported claim', decimal(0, 100), DEFAULT_COSTS.caution)
  .option(
    '--evasion <x>',
    'the cost of a word chosen only for want of an unfillable one',
    decimal(0, 100),
    DEFAULT_COSTS.evasion,
  )
  .option('--out <file>', 'write the results there, and not to standard output')
  .option('--outputs <file>', 'also write each text and its reference, as JSON Lines')
  .action(
    async (
      folders: string[],
      { model: names, baselines: withBaselines, out, outputs: outputsPath, ...settings }: Options,
    ) => {
      // Whatever can be refused is, before the minutes of decoding.
      for (const path of [out, outputsPath]) if (path) await access(dirname(path), constants.W_OK);
      const corpora = await Promise.all(folders.map((folder) => openCorpus(folder, settings)));
      const { openModel } = await import('../runtime/node.ts');
      const models = await Promise.all(
        (names ?? [...new Set(corpora.map(({ vocabulary }) => modelFor(vocabulary.graph)))]).map(openModel),
      );
      const unfit = models.find(({ subwords }) => subwords);
      if (unfit)
        throw new Error(`“${unfit.id}” is a Transformer. Score it with audit or verbalise, as docs/writer.md says.`);

      const search = { ...settings, width: settings.beam };
      const progress = progressReporter();
      const systems: SystemResult[] = [];
      const outputs: Output[] = [];
      const add = async (system: System, corpus: Corpus, extra?: Partial<SystemResult>): Promise<void> => {
        const scored = await evaluate(system, corpus, progress);
        systems.push({ ...scored.result, ...extra });
        outputs.push(...scored.outputs);
      };
      for (const corpus of corpora) {
        for (const model of models.filter(({ vocabulary }) => corpusFor(vocabulary, corpora) === corpus)) {
          await add(searching(model, search), corpus, {
            parameters: model.manifest.parameters,
            neighbourTypes: typeAgreement(embeddingsOf(model)),
          });
        }
        for (const system of withBaselines ? await baselines(corpus, settings.seed, search) : [])
          await add(system, corpus);
      }

      const results: Results = { version: RESULTS_VERSION, settings, systems };
      const json = figuresJson(results);
      if (out) await writeFile(out, `${json}\n`);
      else console.log(json);
      if (outputsPath)
        await writeFile(
          outputsPath,
          outputs.map((output) => `${JSON.stringify(output)}\n`),
        );
    },
  );
