// The kernels against the plain path, and the Transformer against PyTorch's logits, on each backend of a real browser.

import { readFileSync, statSync } from 'node:fs';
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

  test(`a WebGL step of ${model} is at most 80 draws and one read-back, and makes nothing`, async ({ page }) => {
    await check(page, 'allowOnlyHalfFloats');
    const [first, second] = await check(page, 'searches', 'webgl', `models/${model}`, [
      TRIAL,
      { ...TRIAL, length: 21, steps: 2 },
    ]);
    expect(first.tokens).toEqual((await check(page, 'searches', 'wasm', `models/${model}`, [TRIAL]))[0].tokens);
    for (const step of second.steps.slice(1)) {
      expect(step).toMatchObject({ submissions: 1, creations: 0, compilations: 0 });
      expect(step.dispatches).toBeGreaterThan(0);
      expect(step.dispatches).toBeLessThanOrEqual(80);
    }
    expect(second.alive).toBe(first.alive);
  });
}

test('on WebGL the Writer gives the lead of WASM in twice its download, and frees it all', async ({ page }) => {
  const lead = (backend) => check(page, 'lead', backend, 'models/writer', 'Ada Lovelace', { length: 3 });
  const download = statSync('public/models/writer/weights-1.safetensors').size;
  const { text, mostBytes, bytesLeft } = await lead('webgl');
  expect(text).toBe((await lead('wasm')).text);
  expect(mostBytes / download).toBeGreaterThan(1);
  expect(mostBytes / download).toBeLessThan(2);
  expect(bytesLeft).toBe(0);
});

test('where WebGL renders only to float16, our kernels lose nothing, and a float model is near enough', async ({
  page,
}) => {
  await check(page, 'allowOnlyHalfFloats');
  expect(Math.max(...Object.values(await check(page, 'kernels', 'webgl')))).toBeLessThan(1e-4);
  const expected = JSON.parse(readFileSync('test/fixtures/parity-writer/expected.json', 'utf8'));
  expect(await check(page, 'parity', 'webgl', 'parity-writer/float32', expected)).toBeLessThan(0.05);
});

test('WebGL fails for good, and gives no numbers, once its context is lost or a draw is refused', async ({ page }) => {
  for (const method of ['texSubImage2D', 'drawArrays', 'fenceSync', 'clientWaitSync', 'getBufferSubData']) {
    expect(await check(page, 'failures', method, 'lost'), method).toEqual(Array(2).fill('its device was lost'));
  }
  expect(await check(page, 'failures', 'drawArrays', 'refused')).toEqual(
    Array(2).fill(expect.stringMatching(/^a kernel failed/)),
  );
});
