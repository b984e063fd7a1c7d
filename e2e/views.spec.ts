import { readFileSync } from 'node:fs';
import { expect, test } from './site.ts';

test.beforeEach(async ({ open, summary }) => {
  await open({ entity: 'Ada Lovelace' });
  await expect(summary).toContainText('1815');
});

const fact = (page, text) => page.getByRole('complementary').getByRole('listitem').filter({ hasText: text });

test('a phrase lights its triple, and a triple its phrase', async ({ page, summary }) => {
  await summary.getByText('1815').hover();
  await expect(page.locator('.facts [data-lit]')).toHaveText(/birth date.*10 December 1815/);
  await fact(page, 'death date').getByRole('checkbox').focus();
  await expect(summary.locator('[data-lit]')).toHaveText(/1852/);
});

test('switching a fact off or editing it rewrites the text, and the URL remembers', async ({ page, summary }) => {
  await page.getByRole('button', { name: /Edit birth date/ }).click();
  await page.getByLabel('Value').fill('next Tuesday');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Write a date as');
  await page.getByLabel('Value').fill('1799-03-02');
  await page.keyboard.press('Enter');
  await expect(summary).toContainText('1799');

  for (const box of await fact(page, /death (date|year)/)
    .getByRole('checkbox')
    .all())
    await box.uncheck();
  await expect(summary).not.toContainText('1852');
  const changed = await summary.textContent();
  await page.reload();
  await expect(summary).toHaveText(changed);
  await page.getByRole('link', { name: 'Undo the changes' }).click();
  await expect(summary).toContainText(/1815.*1852/);
  await page.goBack();
  await expect(summary).toHaveText(changed);
  await page.goForward();
  await expect(summary).toContainText('1815');
});

test('an entity in the text is a link that summarises it', async ({ page, open, summary }) => {
  await open({ entity: 'Opticks' });
  await summary.getByRole('link', { name: 'Isaac Newton' }).click();
  await expect(summary).toContainText('1727');
  await page.goBack();
  await expect(summary).toContainText('Opticks');
});

test('the text can be copied, and the run downloaded', async ({ page, context, summary }) => {
  const text = await summary.textContent();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: 'Copy text' }).click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download JSON' }).click(),
  ]);
  const run = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(run).toMatchObject({ version: 1, model: 'gru', text, beam: 5, origin: { source: 'endpoint' } });
  expect(run.trace.some(({ fate }) => fate === 'pruned')).toBe(true);
});

test('the beam shows pruned branches, steps back, and lets another hypothesis be picked', async ({ page, summary }) => {
  const nodes = page.locator('.tree p');
  const whole = await nodes.count();
  await page.getByLabel('Show every pruned branch').check();
  expect(await nodes.count()).toBeGreaterThan(whole);
  await page.getByRole('slider', { name: 'Step' }).fill('2');
  await expect(page.locator('.tree [data-fate=kept]:not(:has(li))')).toHaveCount(5);
  await expect(page.locator('.tree [data-fate=pruned]')).toHaveCount(2);
  await expect(nodes.last()).toContainText(/\d+%/);

  await expect(page.getByRole('radio')).toHaveCount(5);
  await expect(page.locator('.hypotheses :is(ins, del)').first()).toBeVisible();
  const third = await page.locator('.hypotheses .prose').nth(2).textContent();
  await page.getByRole('radio').nth(2).check();
  await expect(summary).toHaveText(third);
  await page.getByRole('tab', { name: 'Placeholders' }).click();
  const filled = async () => (await page.locator('.substitutions .prose').allTextContents()).join('');
  await expect.poll(async () => (await filled()).replaceAll(' ', '')).toBe(third.replaceAll(' ', ''));
});

test('the placeholders view draws each substitution', async ({ page }) => {
  await page.getByRole('tab', { name: 'Beam' }).press('ArrowRight');
  await expect(page.getByRole('list', { name: 'Masked triples' })).toContainText('<item> dbo:birthDateYear <year>');
  const row = page
    .getByRole('list', { name: 'Substitutions' })
    .getByRole('listitem')
    .filter({ hasText: 'birthDate__obj__' });
  await expect(row).toContainText('1815');
  await row.hover();
  await expect(page.locator('.placeholders path[data-lit]')).toHaveCount(2);
});

test('the embeddings view names a stand-in, finds neighbours and draws a map', async ({ page }) => {
  await page.getByRole('tab', { name: 'Neighbours' }).click();
  await page.getByLabel('single tokens').check();
  await expect(page.getByText(/“Ada Lovelace” is outside the model's vocabulary. dbo:\w+ stands for it/)).toBeVisible();
  await page.getByLabel('Search the embeddings').fill('france');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Nearest to France' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Nearest neighbours' }).getByRole('link')).toHaveCount(10);
  await expect(page.getByText(/\d+% share its type. By chance, \d+% would/)).toBeVisible();
  await expect(page.locator('.picked circle')).toHaveCount(11, { timeout: 60_000 });
  await page.getByLabel('Search the embeddings').fill('birthPlace');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Nearest to birthPlace' })).toBeVisible();
});

test('nonsense in the address is named, and the page goes on', async ({ page, open, summary }) => {
  await open({
    entity: 'Augustus',
    view: 'embeddings',
    space: 'tokens',
    token: 'https://de.wikipedia.org/wiki/Rom',
    force: 'x',
    node: '9999',
  });
  await expect(summary).toContainText('Augustus');
  await expect(page.getByText('The opening was cut before “x”')).toBeVisible();
  await expect(page.getByText(/wiki\/Rom” is outside the model's vocabulary/)).toBeVisible();
  await open({ entity: 'Augustus', model: '__proto__' });
  await expect(page.getByRole('alert')).toContainText('“__proto__” cannot be loaded');
});

test('no view is wider than a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const name of ['Beam', 'Placeholders', 'Influence', 'Compare', 'Neighbours', 'Evaluation']) {
    await page.getByRole('tab', { name }).click();
    await expect(page.getByRole('tabpanel').locator('ol, svg, .prose').first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});
