import { readFileSync } from 'node:fs';
import { expect, test } from './site.ts';

const ADA = { entity: 'Ada Lovelace', model: '' };
const OPENING = 'Ada Lovelace (10 December 1815 – 27 November 1852) was an English';

test('the facts and the progress show while the default model arrives', async ({ page, open, summary }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/writer/weights-1.safetensors', (route) => held.then(() => route.continue()));
  await open(ADA);
  await expect(page.getByRole('complementary', { name: 'Facts' })).toContainText('London');
  await expect(page.getByText(/Loading the model \(\d(\.\d)? of 1\d\.\d MB\)/)).toBeVisible();
  release();
  await expect(summary).toContainText(OPENING);
  await expect(page.getByTestId('model')).toHaveText('writer');
  await expect(page.getByTestId('licence')).toContainText('CC BY-SA 4.0: free for commercial use');
});

test('the next visit takes the weights from the cache, and mends a damaged file', async ({ page, open, summary }) => {
  await open(ADA);
  await expect(summary).toContainText(OPENING);
  await page.evaluate(async () => {
    const cache = await caches.open('neural-wikipedian-models-1');
    const keys = await cache.keys();
    await cache.put(
      keys.find(({ url }) => url.includes('writer/weights-1')),
      new Response('damaged'),
    );
  });
  const fetched = [];
  page.on('request', (request) => fetched.push(...(/writer\/(.*)/.exec(request.url())?.slice(1) ?? [])));
  await page.reload();
  await expect(summary).toContainText(OPENING);
  expect(fetched).toEqual(['manifest.json', 'weights-1.safetensors']);
});

test('each view works', async ({ page, open, summary }) => {
  await open(ADA);
  await expect(summary).toContainText(OPENING);
  await expect(page.getByRole('radio').first().locator('..')).toContainText('London');
  await page.getByRole('tab', { name: 'Placeholders' }).click();
  await expect(page.getByRole('list', { name: 'Substitutions' })).toContainText('London');
  await page.getByRole('tab', { name: 'Attention' }).click();
  await expect(page.getByRole('tabpanel').getByRole('table')).toContainText('London');
  await page.getByRole('tab', { name: 'Influence' }).click();
  await expect(page.getByRole('list', { name: 'Influence of each triple' })).toContainText('likely');
  await page.getByRole('tab', { name: 'Neighbours' }).click();
  await page.getByLabel("This model's words").check();
  await expect(page.getByRole('tabpanel')).toContainText('those of writer');
  await expect(page.getByRole('tabpanel')).toContainText(/0\.\d\d/);
});

test('the beam has distinct paragraphs in order of score, and names the constraint that removed a branch', async ({
  page,
  open,
}) => {
  await open({ entity: 'Wolfgang Pauli', source: 'examples', model: '', beam: '10' });
  await expect(page.locator('.tree [data-rule]').first()).toContainText(/✕ \w+/);
  await expect(page.getByRole('radio').nth(3)).toBeVisible();
  const notes = await page.locator('.hypotheses label small').allTextContents();
  const scores = notes.map((note) => Number(/score (-?[\d.]+)/.exec(note)[1]));
  expect(scores.length).toBeGreaterThan(3);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  await expect(page.locator('.fault')).toHaveCount(0);
});

test('the length goes down to one sentence', async ({ page, open, summary }) => {
  await open(ADA);
  await expect(summary).toContainText('London');
  await page.getByRole('slider', { name: /^Length:/ }).fill('1');
  await expect(summary).toHaveText(/^Ada Lovelace was an English [a-z ]+\.$/);
});

test("a clause that the model cannot take is the plain lead's, and is marked", async ({ page, open, summary }) => {
  await open({ model: '' });
  // Each word that the model cannot spell needs a slot, and it has twenty.
  const label = [...'甲乙丙丁戊己庚辛壬癸子丑寅卯辰巳午未申酉'].map((one) => one.repeat(3)).join('_');
  const buffer = Buffer.from(`<urn:x:Vase> <urn:x:${label}> <urn:x:Jingdezhen> .`);
  await page.locator('input[type=file]').setInputFiles({ name: 'vase.nt', mimeType: 'text/plain', buffer });
  await page.getByRole('link', { name: /Vase/ }).click();
  await expect(summary.locator('[data-fallback]', { hasText: '甲' })).toBeVisible();
  await expect(page.getByText('† marks a sentence of the plain lead')).toBeVisible();
  await page.getByRole('tab', { name: 'Attention' }).click();
  await expect(page.getByRole('tabpanel')).toContainText("the plain lead's");
});

test('a typed opening steers the paragraph', async ({ page, open, summary }) => {
  await open({ entity: 'Wolfgang Pauli', source: 'examples', model: '' });
  await page.getByLabel('Start the text yourself').fill('Wolfgang Pauli was an Austrian physicist. He studied');
  await page.getByRole('button', { name: 'Decode on' }).click();
  await expect(summary).toContainText(/^Wolfgang Pauli .* physicist\. He studied .*Vienna/);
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
