// `npm run bench`: times our kernels, stock TensorFlow.js and ONNX Runtime Web. docs/speed.md has the method.

import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { figuresJson, readList, wholeNumber } from '../src/cli/io.ts';
import { measureLeads } from './older.ts';
import { CONTENDERS, type Contender, markdownOf, type Plan, ratiosOf } from './results.ts';

const ALL = Object.keys(CONTENDERS) as Contender[];
const BROWSER_ONLY: Contender[] = ['ownWebgl', 'webgl', 'stockWasm'];

const command = new Command('bench')
  .option('--dawn', 'run in Node on Dawn, with no browser')
  .option('--first-visit', 'time a first visit to the built site at 10 Mbit/s instead')
  .option('--json', 'print one JSON object')
  .option('--full', 'also time the GRU, other beam widths and input lengths, and a lead on a software adapter')
  .addOption(new Option('--only <contenders...>', 'leave out the others').choices(ALL))
  .option('--rounds <n>', 'how many turns each contender gets', wholeNumber(1), 5)
  .option('--patience <seconds>', 'after which a contender gets no further turn', wholeNumber(1), 30)
  .option(
    '--against <checkout>',
    'also time whole leads on WASM against a folder with an older commit and its node_modules',
  )
  .option('--out <file>', 'also write the JSON there')
  .parse();
const { dawn, firstVisit, json, full, only, rounds, patience, against, out } = command.opts<
  Partial<Record<'dawn' | 'firstVisit' | 'json' | 'full', boolean>> & {
    only?: Contender[];
    rounds: number;
    patience: number;
    against?: string;
    out?: string;
  }
>();
if (firstVisit) {
  const { sayFirstVisit, timeFirstVisit } = await import('./first-visit.ts');
  const visit = await timeFirstVisit(rounds);
  await finish({ version: 1, ...visit }, sayFirstVisit(visit));
}

const offered = ALL.filter((name) => !(dawn && BROWSER_ONLY.includes(name)));
const lacking = only?.find((name) => !offered.includes(name));
if (lacking) command.error(`error: ${lacking} runs only in a browser, so leave out --dawn`);
if (against && !existsSync(join(against, 'node_modules')))
  command.error(`error: ${against} is not a checkout with its node_modules`);
const examples = await readList('src/site/examples.txt');
const plan: Plan = { contenders: only ?? offered, examples, rounds, patience, isFull: Boolean(full) };

const { run } = await (dawn ? import('./dawn.ts') : import('./chromium.ts'));
const { browser, models } = await run(full ? ['writer', 'gru'] : ['writer'], plan);
const results = {
  version: 1,
  browser,
  processor: `${cpus().length} cores of ${cpus()[0]?.model.trim()}`,
  adapter: models[0]?.adapter ?? '',
  ratios: ratiosOf(models),
  models,
  ...(against && { leads: await measureLeads(against, examples) }),
};
await finish(results, markdownOf(results));

async function finish(figures: object, markdown: string): Promise<never> {
  if (out) await writeFile(out, `${figuresJson(figures)}\n`);
  await new Promise((written) => process.stdout.write(`${json ? figuresJson(figures) : markdown}\n`, written));
  process.exit();
}
