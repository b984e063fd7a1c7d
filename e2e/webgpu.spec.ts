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
    await open({ page: 'playground', triples: 'Oslo | country | Norway', backend, beam: '2' });
    await expect(page.getByTestId('backend')).toHaveAttribute('data-backend', backend, { timeout: 90_000 });
    texts.push(await summary.textContent({ timeout: 240_000 }));
  }
  expect(texts[0]).toMatch(/Oslo.*Norway/);
  expect(texts).toEqual([texts[0], texts[0], texts[0]]);
});
