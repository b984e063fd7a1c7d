// The `audit` command: a model's sentences with their facts, for a judge of entailment; and the figures, once judged.

import { Command, Option } from 'commander';
import { DEFAULT_MODEL } from '../generators/catalogue.ts';
import type { Sampling } from '../lab/evaluation/corpus.ts';
import type { Line } from '../lab/evaluation/trust.ts';
import type { Description } from '../rdf/types.ts';
import { figuresJson, progressReporter, readList, wholeNumber } from './io.ts';
import { lookUpWith, type SourceOptions, withSourceOptions } from './source.ts';

interface Options extends SourceOptions, Sampling {
  model: string;
  template?: boolean;
  corpus?: string;
  batch?: string;
  direction?: boolean;
  judged?: string[];
  set?: string;
}

interface Case {
  description: Description;
  supplement?: number[];
  sentences?: string[];
}

export const auditCommand = withSourceOptions(new Command('audit'))
  .description("check a model's summaries against their facts, and print a JSON line for each sentence")
  .option('--model <id>', "a shipped model's id, or the path of a model folder", DEFAULT_MODEL)
  .option('--template', "say the model's facts in one fixed pattern")
  .addOption(new Option('--corpus <folder>', 'entities of a corpus, without the supplement').conflicts('batch'))
  .addOption(new Option('--split <name>', 'of the corpus').choices(['valid', 'test']).default('test'))
  .option('--sample <n>', 'how many entities of the corpus', wholeNumber(1), 300)
  .option('--seed <n>', 'seed of the sample', wholeNumber(0), 1)
  .option('--batch <list>', 'a file of entities, one a line')
  .option('--set <name>', 'what to call the entities in the results (default: the split, or “batch”)')
  .addOption(new Option('--direction', 'test which way round relations are said').conflicts(['corpus', 'batch']))
  .option('--judged <files...>', 'write nothing: sum up lines that scorer.entailment has judged')
  .action(async (options: Options) => {
    if (options.judged) {
      const { trustOf } = await import('../lab/evaluation/trust.ts');
      const lines: Line[] = (await Promise.all(options.judged.map(readList))).flat().map((line) => JSON.parse(line));
      if (lines.some(({ entailed }) => entailed === undefined)) throw new Error('Not every line has been judged.');
      return console.log(figuresJson(trustOf(lines)));
    }
    const cases = options.direction ? [] : await casesOf(options);
    const { auditOf } = await import('../lab/evaluation/faithfulness.ts');
    const { directionCases, swapped } = await import('../lab/evaluation/direction.ts');
    const model = await (await import('../runtime/node.ts')).openAuthor(options.model);
    if (options.template && model.network && !model.subwords)
      throw new Error('--template needs the Writer, a Transformer or “plain”.');
    const system = options.template ? 'template' : model.id;
    const print = (line: Line): void => console.log(JSON.stringify(line));
    const progress = progressReporter();

    for (const { set, description, names } of options.direction ? directionCases() : []) {
      for (const sentence of (await auditOf(description, [], model, options.template)).sentences) {
        print({ system, set, ...sentence });
        print({ system, set: `${set}, swapped`, ...sentence, hypothesis: swapped(sentence.hypothesis, names) });
      }
    }
    const set = options.set ?? (options.corpus ? options.split : 'batch');
    for (const [at, { description, supplement = [], sentences: lead }] of cases.entries()) {
      progress(`Entity ${at + 1} of ${cases.length}`);
      const { sentences, ...audit } = await auditOf(description, supplement, model, options.template);
      const [first = { premise: '', hypothesis: '' }, ...rest] = sentences;
      print({ system, set, ...first, audit: { ...audit, reference: lead?.join(' ') } });
      for (const sentence of rest) print({ system, set, ...sentence });
    }
  });

async function casesOf(options: Options): Promise<Case[]> {
  if (options.corpus)
    return (await (await import('../lab/evaluation/corpus.ts')).openCorpus(options.corpus, options)).records;
  if (!options.batch) throw new Error('Give --corpus, --batch, --direction or --judged.');
  const lookUp = await lookUpWith(options);
  const cases: Case[] = [];
  for (const entity of await readList(options.batch)) cases.push({ description: await lookUp(entity) });
  return cases;
}
