// Prepares the Writer's model-written paragraphs. docs/writer.md gives the method.
// Usage: npx tsx scripts/paragraphs.ts draw|show|check|corrupt …

import { writeFileSync } from 'node:fs';
import { program } from 'commander';
import { endingOf, slotText } from '../src/generators/writer/brief.ts';
import { faultIn } from '../src/generators/writer/check.ts';
import { filledText, PARAGRAPHS_VERSION, paragraphSchema } from '../src/lab/corpus/writer/paragraph.ts';
import type { Drawn } from '../src/lab/corpus/writer/plans.ts';
import { corrupt } from '../src/lab/evaluation/corruptions.ts';
import { jsonLinesOf, linesOf } from './lines.ts';

program
  .command('draw <dumps...>')
  .description('print plans of the training split, spread over the kinds and the clauses')
  .option('--count <n>', 'how many', Number, 500)
  .option('--clauses <n>', 'the fewest clauses in a plan', Number, 4)
  .option('--hold-out <lists...>', 'files of IRIs, one a line, to leave out', [])
  .action(async (paths: string[], options: { count: number; clauses: number; holdOut: string[] }) => {
    const { readDumps } = await import('../src/lab/corpus/dumps.ts');
    const { plansFor, spread } = await import('../src/lab/corpus/writer/plans.ts');
    const { splitOf } = await import('../src/lab/random.ts');
    const { describeEntity } = await import('../src/sources/describe.ts');
    const held = new Set(options.holdOut.flatMap(linesOf));
    const { graph, abstracts } = await readDumps(paths, [], () => {});
    const plans = [...abstracts]
      .filter(([entity]) => !held.has(entity) && splitOf(1, entity) === 'train')
      .flatMap(([entity, lead]) => plansFor(describeEntity(graph, entity), 1, lead))
      .filter(({ brief }) => brief.clauses.length >= options.clauses);
    for (const plan of spread(plans, options.count, 1)) console.log(JSON.stringify(plan));
  });

program
  .command('show <plans>')
  .description('print the plans for whoever is to write them')
  .action((path: string) => {
    for (const [at, { brief, plain }] of jsonLinesOf<Drawn>(path).entries()) {
      const notes = [
        brief.reference,
        brief.noun && `<noun>=${brief.noun}`,
        brief.clauses[0]?.defines ? endingOf(brief) === 'closed' && 'CLOSED' : 'NO DEFINITION',
      ];
      const clauses = brief.clauses.map(
        ({ text, hasEnded }) =>
          text.replace(/<\d+>/g, (slot) => `${slot}[${slotText(brief, slot)}]`) + (hasEnded ? ' ENDED' : ''),
      );
      console.log(
        `${at + 1} (${notes.filter(Boolean).join(', ')}) <1>[${brief.slots[0]}]: ${clauses.join(' | ')}\n  plain: ${plain}`,
      );
    }
  });

program
  .command('check <plans> <out> <answers...>')
  .description('check lines of "NUMBER TEXT", of which the last for a plan counts, and write those that pass')
  .option('--read', 'print the texts that pass too, filled in')
  .action((path: string, out: string, files: string[], { read }: { read?: boolean }) => {
    const answers = new Map(
      files.flatMap(linesOf).map((line) => [Number.parseInt(line, 10), line.replace(/^\d+\s+/, '')]),
    );
    const passed = jsonLinesOf<Drawn>(path).flatMap(({ plain, ...plan }, at) => {
      const text = answers.get(at + 1)?.trim();
      if (!text) return [];
      const fault = faultIn(text, plan.brief);
      if (fault || read) console.log(`${at + 1} ${fault ? `FAILS: ${fault}` : filledText({ ...plan, text })}`);
      return fault ? [] : `${JSON.stringify({ version: PARAGRAPHS_VERSION, ...plan, text })}\n`;
    });
    writeFileSync(out, passed.join(''));
    console.log(`${passed.length} of ${answers.size} pass.`);
  });

program
  .command('corrupt <paragraphs...>')
  .description('corrupt the texts, and print how many the check catches')
  .option('--seed <n>', 'of the corruptions', Number, 1)
  .option('--missed', 'print those that it misses too')
  .action((paths: string[], options: { seed: number; missed?: boolean }) => {
    const paragraphs = paths.flatMap(jsonLinesOf).map((line) => paragraphSchema.parse(line));
    console.log('| Corruption | Tried | Missed |\n| --- | --: | --: |');
    for (const { name, tried, missed } of corrupt(paragraphs, options.seed)) {
      console.log(`| ${name} | ${tried} | ${missed.length} |`);
      for (const { text, brief } of options.missed ? missed : [])
        console.log(`${brief.clauses.map((clause) => clause.text).join('; ')} → ${text}`);
    }
  });

await program.parseAsync();
