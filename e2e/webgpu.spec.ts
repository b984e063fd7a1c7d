import { launchOptions, SOFTWARE_WEBGPU } from './launch.ts';
import { expect, test } from './site.ts';

test.use({ launchOptions: launchOptions(...SOFTWARE_WEBGPU) });

test('the shipped model writes the same text, from SPARQL, on all three backends', async ({ page, open, summary }) => {
  test.setTimeout(420_000);
  const texts = [];
  for (const backend of ['wasm', 'webgl', 'webgpu']) {
    await open({ entity: 'Ada Lovelace', backend, beam: '2' });
    await expect(page.getByTestId('backend')).toHaveAttribute('data-backend', backend, { timeout: 90_000 });
    texts.push(await summary.textContent({ timeout: 240_000 }));
  }
  expect(texts[0]).toMatch(/^Ada Lovelace \(.*1815.*1852\) was /);
  expect(texts).toEqual([texts[0], texts[0], texts[0]]);
});

test('the LSTM passes its start-up check on both GPU backends', async ({ page, open }) => {
  for (const backend of ['webgl', 'webgpu']) {
    await open({ model: 'lstm', backend });
    await expect(page.getByTestId('backend')).toHaveAttribute('data-backend', backend, { timeout: 60_000 });
  }
});

test('a software WebGPU adapter is passed over unless it is asked for', async ({ page, open }) => {
  await open({ backend: '' });
  await expect(page.getByText('WebGPU was passed over: its only adapter is a slow software one')).toBeVisible();
});

test('the shipped Transformer writes the same text on all three backends', async ({ page, open, summary }) => {
  test.setTimeout(420_000);
  const texts = [];
  for (const backend of ['wasm', 'webgl', 'webgpu']) {
    await open({ page: 'playground', model: 'transformer', triples: 'Oslo | country | Norway', backend, beam: '2' });
    await expect(page.getByTestId('backend')).toHaveAttribute('data-backend', backend, { timeout: 90_000 });
    texts.push(await summary.textContent({ timeout: 240_000 }));
  }
  expect(texts[0]).toMatch(/Oslo.*Norway/);
  expect(texts).toEqual([texts[0], texts[0], texts[0]]);
});

test('the Writer writes the same sentence on all three backends', async ({ page, open, summary }) => {
  test.setTimeout(420_000);
  for (const backend of ['wasm', 'webgl', 'webgpu']) {
    await open({ entity: 'Łódź', model: '', length: '1', backend, beam: '2' });
    await expect(summary).toHaveText('Łódź is a city in Poland.', { timeout: 240_000 });
    await expect(page.getByTestId('backend')).toHaveAttribute('data-backend', backend);
  }
});

/** Each is run in the worker, and strikes in the middle of the next search. */
const FAULTS = {
  'a lost WebGPU device': [
    'webgpu',
    /WebGPU was passed over: its device was lost/,
    () => {
      const own = GPUDevice.prototype.createCommandEncoder;
      let left = 4;
      GPUDevice.prototype.createCommandEncoder = function () {
        if (left-- === 0) this.destroy();
        return own.call(this);
      };
    },
  ],
  'a failed kernel': [
    'webgpu',
    /WebGPU was passed over: a kernel failed/,
    () => {
      const own = GPUComputePassEncoder.prototype.dispatchWorkgroups;
      let left = 40;
      GPUComputePassEncoder.prototype.dispatchWorkgroups = function (across, down) {
        own.call(this, left-- === 0 ? 1e9 : across, down);
      };
    },
  ],
  'a lost WebGL context': [
    'webgl',
    /WebGL was passed over/,
    () => {
      const own = WebGL2RenderingContext.prototype.drawArrays;
      let left = 30;
      WebGL2RenderingContext.prototype.drawArrays = function (...given) {
        if (left-- === 0) this.getExtension('WEBGL_lose_context').loseContext();
        own.apply(this, given);
      };
    },
  ],
};

for (const [fault, [backend, notice, strike]] of Object.entries(FAULTS)) {
  test(`${fault} moves the run to WASM, with a notice`, async ({ page, open, summary }) => {
    await open({ backend, beam: '1', entity: 'Nobody' });
    await expect(page.getByTestId('backend')).toHaveAttribute('data-backend', backend, { timeout: 60_000 });
    await page.workers()[0].evaluate(strike);
    await page.getByRole('combobox', { name: 'Entity' }).fill('Augustus');
    await page.keyboard.press('Enter');
    await expect(summary).toContainText('63 BC', { timeout: 80_000 });
    await expect(page.getByTestId('backend')).toHaveAttribute('data-backend', 'wasm');
    await expect(page.getByRole('status').filter({ hasText: 'has moved to' })).toContainText(notice);
  });
}
