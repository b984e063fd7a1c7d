// The `leads` command: model-written paragraphs and split leads in, the Writer's corpus out.

import { Command } from 'commander';
import type { ZodType } from 'zod';
import { note, readList, wholeNumber } from './io.ts';

interface Options {
  more: string[];
  split: string[];
  holdOut: string[];
  seed: number;
  out: string;
}

async function readLines<T>(paths: readonly string[], schema: ZodType<T>, what: string): Promise<T[]> {
  const parse = (path: string, line: string, at: number): T => {
    try {
      return schema.parse(JSON.parse(line));
    } catch (cause) {
      throw new Error(`Entry ${at + 1} of ${path} is not ${what}. docs/writer.md gives the format.`, { cause });
    }
  };
  const files = await Promise.all(
    paths.map(async (path) => (await readList(path)).map((line, at) => parse(path, line, at))),
  );
  return files.flat();
}

export const leadsCommand = new Command('leads')
  .description("build the Writer's training examples")
  .argument('<paragraphs...>', 'JSON Lines of briefs with their texts, as in training/paragraphs')
  .requiredOption('--out <folder>', 'where to write the corpus')
  .option('--more <files...>', 'further paragraphs, of which an epoch draws only some', [])
  .option('--split <files...>', "real leads in clauses: the splitter's pairs.jsonl", [])
  .option('--hold-out <lists...>', 'files of IRIs, one a line, to leave out', [])
  .option('--seed <n>', 'decides the variants and the validation set', wholeNumber(0), 1)
  .action(async (paths: string[], { more, split, holdOut, seed, out }: Options) => {
    const { buildWriterCorpus } = await import('../lab/corpus/writer/build.ts');
    const { paragraphSchema } = await import('../lab/corpus/writer/paragraph.ts');
    const { splitLeadSchema } = await import('../lab/corpus/writer/split-leads.ts');
    const paragraphs = await readLines(paths, paragraphSchema, 'a paragraph');
    const others = await readLines(more, paragraphSchema, 'a paragraph');
    const leads = await readLines(split, splitLeadSchema, 'a split lead');
    const held = new Set((await Promise.all(holdOut.map(readList))).flat());
    const report = await buildWriterCorpus({ paragraphs, more: others, leads }, out, { holdOut: held, seed });
    note(`Wrote ${out}`);
    console.log(JSON.stringify(report, null, 2));
  });
