// Runs the benchmark in Chromium, which has every contender.

import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import { launchOptions } from '../e2e/launch.ts';
import { note } from '../src/cli/io.ts';
import { listen } from '../src/cli/listen.ts';
import type { ModelResults, Plan, Results } from './results.ts';

const OUT = 'work/bench';

export async function run(ids: string[], plan: Plan): Promise<Pick<Results, 'browser' | 'models'>> {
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
    for (const id of ids) {
      const tab = await browser.newPage();
      tab.on('console', (message) => note(message.text()));
      await tab.goto(site.url);
      type Page = { benchmark(id: string, plan: Plan): Promise<ModelResults> };
      models.push(
        await tab.evaluate((given) => (window as unknown as Page).benchmark(given.id, given.plan), { id, plan }),
      );
      await tab.close();
    }
    return { browser: `Chromium ${browser.version()}`, models };
  } finally {
    await browser.close();
    site.server.close().closeAllConnections();
  }
}
