import { gzipSync } from 'node:zlib';
import { expect, test, unfoldSettings } from './site.ts';

test('without a GPU the page runs on WASM, and says why', async ({ page, open, summary }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await open({ entity: 'Augustus', backend: '', beam: '1' });
  await expect(page.getByTestId('backend')).toHaveAttribute('data-backend', 'wasm');
  await expect(page.getByText('WebGPU was passed over: this browser does not offer it')).toBeVisible();
  await expect(page.getByText('WebGL was passed over: its only adapter is a slow software one')).toBeVisible();
  await expect(summary).toContainText('63 BC');
  expect(fetched.filter((url) => /stock|webgl|webgpu/.test(url))).toEqual([]);

  await unfoldSettings(page);
  await page.getByLabel('Backend').selectOption('webgl');
  await expect(page.getByTestId('backend')).toHaveAttribute('data-backend', 'webgl', { timeout: 60_000 });
  await expect(page.getByText('You chose it')).toBeVisible();
});

test('while it decodes the tree grows, typing works, and a new request cancels the old', async ({
  page,
  open,
  summary,
}) => {
  await open({ entity: 'Nobody', backend: 'webgl', beam: '2' });
  await expect(page.getByTestId('backend')).toHaveAttribute('data-backend', 'webgl', { timeout: 60_000 });
  // Each step is held back, so that the first search outlasts the typing on any machine.
  await page.workers()[0].evaluate(() => {
    const own = WebGL2RenderingContext.prototype.clientWaitSync;
    WebGL2RenderingContext.prototype.clientWaitSync = function (fence, ...rest) {
      fence.due ??= performance.now() + 200;
      return performance.now() < fence.due ? this.TIMEOUT_EXPIRED : own.call(this, fence, ...rest);
    };
  });
  await page.getByRole('combobox', { name: 'Entity' }).fill('Ada Lovelace');
  await page.keyboard.press('Enter');
  await expect(page.locator('.tree .word').first()).toBeAttached({ timeout: 60_000 });
  await expect(summary).toHaveCount(0);
  await page.getByRole('combobox', { name: 'Entity' }).fill('Augustus');
  await page.keyboard.press('Enter');
  await expect(summary).toBeVisible({ timeout: 80_000 });
  expect(await summary.textContent()).toMatch(/^Augustus/);
});

test('the weights load behind a progress bar', async ({ page, open, summary }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/gru/*.safetensors', (route) => held.then(() => route.continue()));
  await open({ entity: 'Augustus' });
  await expect(page.getByRole('progressbar')).toHaveAttribute('max', /^\d{7}$/);
  release();
  await expect(summary).toBeVisible();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

for (const [fault, reply, message] of [
  ['missing', { status: 404 }, /weights-1.safetensors is missing.*404/],
  ['damaged', { body: 'not weights' }, /weights-1.safetensors is missing or damaged/],
]) {
  test(`a ${fault} model file is named, and can be fetched again`, async ({ page, open, summary }) => {
    await page.route('**/gru/*.safetensors', (route) => route.fulfill(reply), { times: 1 });
    await open({ entity: 'Augustus' });
    await expect(page.getByRole('alert')).toContainText(message);
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(summary).toContainText('Augustus');
  });
}

test('the first screen needs at most 150 KB of compressed JavaScript', async ({ page, open }) => {
  const bodies = [];
  // The model's worker loads beside the page, and holds nothing up.
  await page.route('**/worker-*.js', () => {});
  const count = (response) => response.url().endsWith('.js') && bodies.push(response.body());
  page.on('response', count);
  await open({ model: '', endpoint: '' });
  await expect(page.getByRole('complementary', { name: 'Facts' })).toContainText('place of birth');
  await expect(page.getByText('Loading…')).toHaveCount(0);
  page.off('response', count);
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(sizes.length).toBeGreaterThan(1);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(150_000);
});

test('the weights are fetched while the facts are, and no other backend is', async ({ page, open, site }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.route(`${site.endpoint.url}*`, () => {});
  await open({ entity: 'Augustus' });
  await expect(page.getByTestId('backend')).toBeVisible();
  await expect(page.getByText('Fetching the facts')).toBeVisible();
  expect(fetched.filter((url) => /stock|webgpu|Evaluation|Embeddings/.test(url))).toEqual([]);
});

test('eight changes of model leave one worker', async ({ page, open }) => {
  await open({ entity: 'Augustus' });
  await unfoldSettings(page);
  for (let change = 0; change < 8; change++) {
    const model = change % 2 ? 'gru' : 'lstm';
    await page.getByRole('combobox', { name: 'Model' }).selectOption(model);
    await expect(page.getByTestId('model')).toHaveText(model);
  }
  await expect.poll(() => page.workers().length).toBe(1);
});

test('the Benchmark view times each backend that there is, and copies the result', async ({ page, open, context }) => {
  test.setTimeout(180_000);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open({ entity: 'Augustus', view: 'benchmark' });
  await page.getByRole('button', { name: 'Measure this device' }).click();
  await expect(page.getByRole('row', { name: /WebGPU/ })).toContainText('Not available', { timeout: 150_000 });
  await page.getByRole('button', { name: 'Copy the result' }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/Model gru.*\| WASM \| \d.*\| WebGL \| \d/s);
});
