// The Transformer's forward pass against PyTorch's logits, on each backend of a real browser.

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
  site = await listen(createServer(sirv(OUT)), 0, '/');
});
test.afterAll(() => site.server.close().closeAllConnections());

for (const backend of ['wasm', 'webgl', 'webgpu']) {
  test(`our Transformer and T5 give the logits of PyTorch on ${backend}`, async ({ page }) => {
    test.setTimeout(240_000);
    await page.goto(site.url);
    for (const folder of ['parity-transformer', 'parity-t5-gated']) {
      const expected = JSON.parse(readFileSync(`test/fixtures/${folder}/expected.json`, 'utf8'));
      const result = await page.evaluate((given) => window.parity(...given), [backend, folder, expected]);
      expect(result.backend).toBe(backend);
      expect(result.error).toBeLessThan(1e-3);
    }
  });
}
