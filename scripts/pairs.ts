// Prepares and scores a blind comparison of the Writer's leads with the plain ones. docs/writer.md gives the method.
// Usage: npx tsx scripts/pairs.ts write|packet|mark|score …

import { program } from 'commander';
import { readList } from '../src/cli/io.ts';
import { lookUpWith, type SourceOptions, withSourceOptions } from '../src/cli/source.ts';
import { PLAIN, WRITER } from '../src/generators/catalogue.ts';
import { type Pair, pairOf, scoresOf, sidesOf } from '../src/lab/evaluation/pairs.ts';
import { blindId } from '../src/lab/evaluation/reading.ts';
import { NothingToSayError } from '../src/pipeline/summarise.ts';
import { openModel } from '../src/runtime/node.ts';
import { jsonLinesOf } from './lines.ts';

const idOf = ({ entity, writer }: Pair): string => blindId({ entity, text: writer });

withSourceOptions(program.command('write <list>'))
  .description('print both leads of each entity, with its number of clauses and of hypotheses')
  .option('--model <id>', "in place of the shipped Writer's folder", WRITER)
  .action(async (list: string, options: SourceOptions & { model: string }) => {
    const [describe, model] = await Promise.all([lookUpWith(options), openModel(options.model)]);
    for (const entity of await readList(list)) {
      try {
        console.log(JSON.stringify(await pairOf(await describe(entity), model)));
      } catch (error) {
        if (!(error instanceof NothingToSayError)) throw error;
      }
    }
  });

program
  .command('packet <pairs>')
  .description('print the pairs that are to be judged, as A and B')
  .action((path: string) => {
    for (const pair of jsonLinesOf<Pair>(path)) {
      const [a, b] = sidesOf(pair) ?? [];
      if (a && b) console.log(`[${idOf(pair)}]\nA: ${pair[a]}\nB: ${pair[b]}\n`);
    }
  });

program
  .command('mark <pairs> <choices>')
  .description("add the reader's choices, which are lines of {id, better}: A, B or neither")
  .action((path: string, file: string) => {
    const choices = new Map(jsonLinesOf<{ id: string; better: string }>(file).map(({ id, better }) => [id, better]));
    for (const pair of jsonLinesOf<Pair>(path)) {
      const [sides, choice] = [sidesOf(pair), choices.get(idOf(pair))];
      if (sides && !choice) throw new Error(`The pair ${idOf(pair)}, of ${pair.entity}, has no choice.`);
      console.log(JSON.stringify({ ...pair, better: sides?.[['A', 'B'].indexOf(choice ?? '')] }));
    }
  });

program
  .command('score <pairs>')
  .description(`print the figures against ${PLAIN}`)
  .action((path: string) => console.log(JSON.stringify(scoresOf(jsonLinesOf<Pair>(path)))));

await program.parseAsync();
