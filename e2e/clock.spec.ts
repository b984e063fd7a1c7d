// The choice of a backend, on a software WebGPU adapter that passes for hardware and whose read-backs are tampered with.

import { launchOptions, SOFTWARE_WEBGPU } from './launch.ts';
import { expect, test } from './site.ts';

test.use({ launchOptions: launchOptions(...SOFTWARE_WEBGPU) });

/** Runs in the worker. A read-back then takes `self.delay` milliseconds longer. */
function disguise(delay) {
  self.delay = delay;
  Object.defineProperty(GPUAdapter.prototype, 'info', { value: { vendor: 'Test', architecture: 'card' } });
  const [map, repeat] = [GPUBuffer.prototype.mapAsync, setInterval];
  GPUBuffer.prototype.mapAsync = async function (...given) {
    await map.apply(this, given);
    await new Promise((resolve) => self.delay < Infinity && setTimeout(resolve, self.delay));
  };
  // Until it hangs, the deadlines are stretched, so that a busy machine misses none.
  self.setInterval = (tick, period) => repeat(tick, self.delay < Infinity ? 10 * period : period);
}

const delayReadBacks = (page, delay) =>
  page.route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${disguise})(${delay});${await response.text()}` });
  });

const notice = (page) => page.locator('p', { has: page.getByTestId('backend') });

test('a read-back delayed by 100 ms loses to WASM, which the page and the element remember', async ({
  page,
  site,
  open,
  summary,
}) => {
  await delayReadBacks(page, 100);
  await open({ entity: 'Augustus', backend: '' });
  await expect(summary).toContainText('63 BC', { timeout: 60_000 });
  await expect(notice(page)).toContainText(/runs on WASM\. WebGPU was passed over: a step took [\d,]{3,} ms on it/);

  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.reload();
  await expect(notice(page)).toContainText('runs on WASM. WebGPU was passed over: when last tried, a step took');
  await page.goto(`${site.url}embed.html?entity=Augustus&model=gru&endpoint=${site.endpoint.url}`);
  await expect(summary).toContainText('63 BC');
  expect(fetched.filter((url) => /webgpu/.test(url))).toEqual([]);
});

test('a read-back that never returns, at start-up, leaves the text to WASM', async ({ page, open, summary }) => {
  await delayReadBacks(page, Infinity);
  await open({ entity: 'Augustus', backend: '' });
  await expect(summary).toContainText('63 BC');
  await expect(notice(page)).toContainText('runs on WASM. WebGPU was passed over: it did not answer within');
});

test('a read-back that never returns, in a search, moves it to WASM', async ({ page, open, summary }) => {
  await delayReadBacks(page, 0);
  await open({ entity: 'Nobody', backend: 'webgpu', beam: '1' });
  await expect(notice(page)).toContainText('runs on WebGPU. You chose it. Device: Test card.', { timeout: 60_000 });
  await page.workers()[0].evaluate('self.delay = Infinity');
  await page.getByRole('combobox', { name: 'Entity' }).fill('Augustus');
  await page.keyboard.press('Enter');
  await expect(summary).toContainText('63 BC');
  await expect(notice(page)).toContainText('has moved to WASM. WebGPU was passed over: it did not answer within 5');
});
