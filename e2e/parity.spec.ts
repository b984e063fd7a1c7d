// The kernels against the plain path, and the Transformer against PyTorch's logits, on each backend of a real browser.

import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import { listen } from '../src/cli/listen.ts';
import { launchOptions, SOFTWARE_WEBGPU } from './launch.ts';

test.use({ launchOptions: launchOptions(...SOFTWARE_WEBGPU) });

const OUT = 'test-results/parity';
let site;
test.beforeAll(async () => {
  await build({
    configFile: false,
    logLevel: 'error',
    root: 'e2e/parity',
    publicDir: '../../test/fixtures',
    build: { outDir: `../../${OUT}`, emptyOutDir: true, chunkSizeWarningLimit: 9999 },
  });
  const [own, shipped] = [sirv(OUT), sirv('public')];
  site = await listen(
    createServer((request, response) => own(request, response, () => shipped(request, response))),
    0,
    '/',
  );
});
test.afterAll(() => site.server.close().closeAllConnections());

test.beforeEach(({ page }) => {
  test.setTimeout(240_000);
  return page.goto(site.url);
});

const check = (page, name, ...given) =>
  page.evaluate(([own, ...rest]) => window.checks[own](...rest), [name, ...given]);

for (const backend of ['wasm', 'webgl', 'webgpu']) {
  test(`each kernel agrees with the plain path on ${backend}`, async ({ page }) => {
    const errors = Object.entries(await check(page, 'kernels', backend));
    expect(errors.length).toBeGreaterThan(30);
    expect(errors.some(([name]) => name === 'best')).toBe(backend === 'webgpu');
    expect(errors.filter(([, error]) => !(error < 1e-3))).toEqual([]);
  });

  test(`our Transformer and T5 give the logits of PyTorch on ${backend}`, async ({ page }) => {
    for (const [folder, tolerance] of [
      ['parity-transformer/float32', 1e-3],
      ['parity-t5-gated/float32', 1e-3],
      ['parity-writer/float32', 1e-3],
      ['parity-transformer/int8', 0.1],
    ]) {
      const expected = JSON.parse(readFileSync(`test/fixtures/${folder}/../expected.json`, 'utf8'));
      expect(await check(page, 'parity', backend, folder, expected)).toBeLessThan(tolerance);
    }
  });
}

test('each kernel agrees with the plain path in the shape that a real GPU gets', async ({ page }) => {
  const errors = Object.entries(await check(page, 'kernels', 'webgpu', true));
  expect(errors.length).toBeGreaterThan(30);
  expect(errors.filter(([, error]) => !(error < 1e-3))).toEqual([]);
});

const TRIAL = { width: 2, length: 12, steps: 4 };

for (const model of ['gru', 'writer']) {
  test(`a WebGPU step of ${model} is one submission, reads under 1 KB, and makes nothing`, async ({ page }) => {
    const [first, second] = await check(page, 'searches', 'webgpu', `models/${model}`, [
      TRIAL,
      { ...TRIAL, width: 10, steps: 1 },
    ]);
    expect(first.tokens).toEqual((await check(page, 'searches', 'wasm', `models/${model}`, [TRIAL]))[0].tokens);
    for (const step of [...first.steps.slice(1), second.steps[1]]) {
      expect(step).toMatchObject({ submissions: 1, creations: 0, compilations: 0 });
      expect(step.bytesRead).toBeLessThan(1000);
    }
    expect(second.alive).toBe(first.alive);
  });

  test(`${model} is right on half-precision WebGL, reads back once a step, and then compiles no shader`, async ({
    page,
  }) => {
    const [first, second] = await check(
      page,
      'searches',
      'webgl',
      `models/${model}`,
      [TRIAL, { ...TRIAL, length: 21, steps: 5 }],
      true,
    );
    expect(first.tokens).toEqual((await check(page, 'searches', 'wasm', `models/${model}`, [TRIAL]))[0].tokens);
    for (const step of second.steps) expect(step).toMatchObject({ submissions: 1, compilations: 0 });
    expect(second.alive).toBe(first.alive);
  });
}
