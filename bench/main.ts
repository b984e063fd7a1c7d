// `npm run bench`: times our kernels, stock TensorFlow.js and ONNX Runtime Web in Chromium. docs/speed.md has the method.

import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { Command, Option } from 'commander';
import sirv from 'sirv';
import { build } from 'vite';
import { launchOptions } from '../e2e/launch.ts';
import { figuresJson, note, wholeNumber } from '../src/cli/io.ts';
import { listen } from '../src/cli/listen.ts';
import { CONTENDERS, type Contender, type ModelResults, markdownOf, type Plan, ratiosOf } from './results.ts';

const OUT = 'work/bench';

const options = new Command('bench')
  .option('--json', 'print one JSON object')
  .option('--full', 'also time the GRU, whole summaries, and other beam widths and input lengths')
  .addOption(new Option('--only <contenders...>', 'leave out the others').choices(Object.keys(CONTENDERS)))
  .option('--rounds <n>', 'how many turns each contender gets', wholeNumber(1), 5)
  .option('--patience <seconds>', 'after which a contender gets no further turn', wholeNumber(1), 30)
  .option('--out <file>', 'also write the JSON there')
  .parse()
  .opts<{ json?: boolean; full?: boolean; only?: Contender[]; rounds: number; patience: number; out?: string }>();
const contenders = options.only ?? (Object.keys(CONTENDERS) as Contender[]);
const plan: Plan = { ...options, contenders, isFull: Boolean(options.full) };

await build({
  configFile: false,
  logLevel: 'error',
  root: 'bench/page',
  publicDir: false,
  build: { outDir: `../../${OUT}`, emptyOutDir: true, minify: false },
});
const [page, shipped] = [sirv(OUT), sirv('public')];
const site = await listen(
  createServer((request, response) => page(request, response, () => shipped(request, response))),
  0,
  '/',
);
const browser = await chromium.launch(launchOptions('--enable-unsafe-webgpu', '--disable-gpu-watchdog'));
try {
  const models: ModelResults[] = [];
  for (const model of options.full ? ['writer', 'gru'] : ['writer']) {
    const tab = await browser.newPage();
    tab.on('console', (message) => note(message.text()));
    await tab.goto(site.url);
    type Page = { benchmark(id: string, plan: Plan): Promise<ModelResults> };
    models.push(
      await tab.evaluate((given) => (window as unknown as Page).benchmark(given.model, given.plan), { model, plan }),
    );
    await tab.close();
  }
  const results = {
    version: 1,
    browser: `Chromium ${browser.version()}`,
    processor: `${cpus().length} cores of ${cpus()[0]?.model.trim()}`,
    adapter: models[0]?.adapter ?? '',
    ratios: ratiosOf(models),
    models,
  };
  if (options.out) await writeFile(options.out, `${figuresJson(results)}\n`);
  console.log(options.json ? figuresJson(results) : markdownOf(results));
} finally {
  await browser.close();
  site.server.close().closeAllConnections();
}
