import { expect, test } from './site.ts';

test('without WebGPU the page falls back to WebGL, and says why', async ({ page, open, summary }) => {
  await open({ entity: 'Augustus', backend: '', beam: '1' });
  await expect(page.getByTestId('backend')).toHaveAttribute('data-backend', 'webgl');
  await expect(page.getByText('WebGPU was passed over: this browser does not offer it')).toBeVisible();
  await expect(summary).toContainText('63 BC', { timeout: 80_000 });

  await page.getByLabel('Backend').selectOption('wasm');
  await expect(page.getByTestId('backend')).toHaveAttribute('data-backend', 'wasm');
  await expect(summary).toContainText('63 BC');
});

test('while it decodes the tree grows, typing works, and a new request cancels the old', async ({
  page,
  open,
  summary,
}) => {
  await open({ entity: 'Ada Lovelace', backend: 'webgl', beam: '2' });
  await expect(page.locator('.tree g').first()).toBeAttached({ timeout: 60_000 });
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
