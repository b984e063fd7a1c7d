import { readFileSync } from 'node:fs';
import { expect, test } from './site.ts';

const ADA = { entity: 'Ada Lovelace', model: '' };
const OPENING = 'Ada Lovelace (10 December 1815 – 27 November 1852) was an English';

test('the facts and the progress show while the default model arrives', async ({ page, open, summary }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/writer/weights-2.safetensors', (route) => held.then(() => route.continue()));
  await open(ADA);
  await expect(page.getByRole('complementary', { name: 'Facts' })).toContainText('London');
  await expect(page.getByText(/Loading the model \(25 of 39\.\d MB\)/)).toBeVisible();
  release();
  await expect(summary).toContainText(OPENING);
  await expect(page.getByTestId('model')).toHaveText('writer');
  await expect(page.getByTestId('licence')).toContainText('CC BY-NC-SA');
});

test('the next visit takes the weights from the cache, and mends a damaged file', async ({ page, open, summary }) => {
  await open(ADA);
  await expect(summary).toContainText(OPENING);
  await page.evaluate(async () => {
    const cache = await caches.open('neural-wikipedian-models-1');
    const keys = await cache.keys();
    await cache.put(
      keys.find(({ url }) => url.includes('weights-2')),
      new Response('damaged'),
    );
  });
  const fetched = [];
  page.on('request', (request) => fetched.push(...(/writer\/(.*)/.exec(request.url())?.slice(1) ?? [])));
  await page.reload();
  await expect(summary).toContainText(OPENING);
  expect(fetched).toEqual(['manifest.json', 'weights-2.safetensors']);
});

test('each view works, sentence by sentence', async ({ page, open, summary }) => {
  await open(ADA);
  await expect(summary).toContainText(OPENING);
  await page.getByRole('navigation', { name: 'Passages' }).getByRole('link').nth(1).click();
  await expect(page.getByRole('radio').first().locator('..')).toContainText('London');
  await page.getByRole('tab', { name: 'Placeholders' }).click();
  await expect(page.getByRole('list', { name: 'Substitutions' })).toContainText('London');
  await page.getByRole('tab', { name: 'Attention' }).click();
  await expect(page.getByRole('tabpanel').getByRole('table')).toContainText('London');
  await page.getByRole('tab', { name: 'Influence' }).click();
  await expect(page.getByRole('list', { name: 'Influence of each triple' })).toContainText('likely');
  await page.getByRole('tab', { name: 'Embeddings' }).click();
  await expect(page.getByRole('tabpanel')).toContainText(/0\.\d\d/);
});

test('the beam names the constraint that removed a branch, and why a hypothesis failed', async ({ page, open }) => {
  await open({ ...ADA, beam: '10', passage: '2' });
  await expect(page.locator('.tree [data-rule]').first()).toContainText(/✕ \w+/);
  await expect(page.locator('.fault').first()).toContainText(/do not say|leaves out|tense/);
});

test('the length goes down to one sentence', async ({ page, open, summary }) => {
  await open(ADA);
  await expect(summary).toContainText('London');
  await page.getByRole('slider', { name: /^Length:/ }).fill('1');
  await expect(summary).toHaveText(/^Ada Lovelace was an English [a-z ]+\.$/);
});

test('a sentence of the plain lead is marked', async ({ page, open, summary }) => {
  await open({ model: '' });
  const buffer = Buffer.from('<urn:x:Vase> <urn:x:产地> <urn:x:Jingdezhen> .');
  await page.locator('input[type=file]').setInputFiles({ name: 'vase.nt', mimeType: 'text/plain', buffer });
  await page.getByRole('link', { name: /Vase/ }).click();
  await expect(summary.locator('[data-fallback]', { hasText: '产地' })).toBeVisible();
  await expect(page.getByText('† marks a sentence of the plain lead')).toBeVisible();
  await page.getByRole('tab', { name: 'Attention' }).click();
  await expect(page.getByRole('tabpanel')).toContainText("the plain lead's");
});

test('the views open on the first sentence that the network wrote, and a forced opening stays with it', async ({
  page,
  open,
  summary,
}) => {
  await open({ entity: 'Wolfgang Pauli', source: 'examples', model: '' });
  const current = page.getByRole('navigation', { name: 'Passages' }).locator('[aria-current=true]');
  await expect(current).toContainText('2. He was born');
  await page.getByLabel('Start the text yourself').fill('He studied');
  await page.getByRole('button', { name: 'Decode on' }).click();
  await expect(summary).toContainText(/^Wolfgang Pauli .*\. He studied/);
  await expect(current).toContainText('2. He studied');
});

test('the text is exported with its links and sources', async ({ page, open, summary }) => {
  await open(ADA);
  await expect(summary).toContainText(OPENING);
  const downloading = page.waitForEvent('download');
  await page.getByLabel('Export').selectOption('Markdown');
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('Ada Lovelace.md');
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^\*\*Ada Lovelace\*\*.*\[London\]\(http.*CC BY-SA/s);
});
