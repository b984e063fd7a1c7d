// The tests reload the page on the way, since all that a reader does must be in the URL.

import { readFileSync } from 'node:fs';
import { expect, test } from './site.ts';

test.beforeEach(async ({ open, summary }) => {
  await open({ entity: 'Ada Lovelace' });
  await expect(summary).toContainText('1815');
});

test('from the keyboard, a word shows those that could follow it, and one of them is forced', async ({
  page,
  summary,
}) => {
  const free = await summary.textContent();
  await page.getByLabel('Show every pruned branch').focus();
  for (const key of ['Tab', 'ArrowRight', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  const next = page.getByRole('region', { name: 'Next words' });
  await expect(next.getByRole('heading', { level: 3 })).toHaveText('Ada Lovelace');
  await page.reload();
  await expect(next.getByRole('list', { name: 'After it' }).getByRole('listitem')).toHaveCount(10);
  await next.getByRole('button', { name: /^was / }).press('Enter');
  await expect(summary).toContainText(/^Ada Lovelace was /);

  await page.reload();
  await expect(summary).toContainText(/^Ada Lovelace was /);
  await page.getByRole('link', { name: 'Let the model choose' }).click();
  await expect(summary).toHaveText(free);
});

test('a click on a pruned branch lets it be followed', async ({ page, summary }) => {
  const free = await summary.textContent();
  const word = page.locator('.tree [data-fate=pruned] .word').last();
  const text = await word.textContent();
  await word.click();
  await page.getByRole('button', { name: 'Force this branch' }).click();
  await expect(page.getByText('Its opening was forced')).toBeVisible();
  const opening = new URL(page.url()).searchParams.get('prefix');
  expect([opening.endsWith(text), free.startsWith(opening)]).toEqual([true, false]);
  await expect(summary).toContainText(opening);
});

test('a typed opening is decoded on from', async ({ page, summary }) => {
  await page.getByLabel('Start the text yourself').fill('Ada Lovelace, who died in 1852,');
  await page.keyboard.press('Enter');
  await expect(summary).toContainText(/^Ada Lovelace, who died in 1852, \w+/);
  await page.reload();
  await expect(summary).toContainText(/^Ada Lovelace, who died in 1852, \w+/);
});

test('the width and the length penalty move the hypotheses, and the moves are shown', async ({ page }) => {
  await page.getByRole('slider', { name: 'Width' }).press('End');
  await page.getByRole('slider', { name: 'Length penalty' }).press('Home');
  await expect(page).toHaveURL(/beam=10&penalty=0/);
  await page.reload();
  await expect(page.locator('.hypotheses').getByRole('radio')).toHaveCount(10);
  await expect(page.getByTestId('at-defaults')).toContainText('At width 5');
  await expect(page.locator('.moved', { hasText: 'new' }).first()).toBeVisible();
  expect(await page.getByTestId('beam').evaluate((tree) => tree.scrollWidth - tree.clientWidth)).toBe(0);
});

test('"why not this?" gives a score, and the step at which the text left the beam', async ({ page, summary }) => {
  const [question, reply] = [page.getByLabel('Why not this?'), page.getByTestId('why-not')];
  await question.fill(await summary.textContent());
  await question.press('Enter');
  await expect(reply).toContainText('ranks it 1st');
  await question.fill('Ada Lovelace was a railway station in France');
  await question.press('Enter');
  await page.reload();
  await expect(reply).toContainText(/leaves the beam at step \d, on “\w+”.*It scores -\d/);
  await expect(reply.locator('[data-fatal]')).toHaveCount(1);
});

test('two models stand side by side, and so does a text before and after an edit', async ({ page, summary }) => {
  const [mine, other] = ['This run', 'The other run'].map((name) => page.getByRole('region', { name }));
  const before = await summary.textContent();
  await page.getByRole('tab', { name: 'Compare' }).click();
  await expect(other).toContainText(/^WriterAda Lovelace/);
  await page.getByLabel('Compare with').selectOption('original');
  await page.getByRole('button', { name: /Edit birth date/ }).click();
  await page.getByLabel('Value').fill('1799-03-02');
  await page.keyboard.press('Enter');
  await page.reload();
  await expect(other.locator('.prose')).toHaveText(before);
  await expect(mine.locator('ins', { hasText: '1799' })).toBeVisible();
  await expect(other.locator('ins', { hasText: '1815' })).toBeVisible();
});

test("each triple's influence is listed, and lights its phrase", async ({ page, summary }) => {
  await page.getByRole('tab', { name: 'Influence' }).click();
  await page.reload();
  const list = page.getByRole('list', { name: 'Influence of each triple' });
  await expect(list).toHaveAttribute('aria-busy', 'false');
  const death = list.getByRole('listitem').filter({ hasText: 'death date' });
  await expect(death).toContainText(/quoted.*× less likely/);
  await death.focus();
  await expect(summary.locator('[data-lit]')).toContainText('1852');
});

test('the map zooms and pans, isolates a neighbourhood, and exports it', async ({ page, open }) => {
  await open({ entity: 'Ada Lovelace', view: 'embeddings', space: 'tokens', token: 'dbr:France' });
  const [map, dots] = [page.getByRole('application'), page.locator('.cloud circle')];
  await expect(map).toBeVisible({ timeout: 60_000 });
  const all = await dots.count();
  for (const key of ['+', '+']) await map.press(key);
  await expect.poll(() => dots.count()).toBeLessThan(all / 2);
  await expect(page.locator('.picked text')).toHaveText('France');
  await map.press('ArrowLeft');
  await expect(page).toHaveURL(/zoom=4&x=[\d.]+&y=/);
  const panned = page.url();
  await map.dragTo(map, {
    sourcePosition: { x: 200, y: 200 },
    targetPosition: { x: 120, y: 150 },
    steps: 4,
    force: true,
  });
  await expect(page).not.toHaveURL(panned);

  await page.getByLabel('Isolate its 25 nearest').press('Space');
  await page.reload();
  await expect(dots).toHaveCount(26);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export' }).press('Enter'),
  ]);
  const rows = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\n')
    .map((row) => row.split('\t'));
  expect([rows.length, rows[1].length, ...rows[1].slice(0, 3)]).toEqual([27, 133, 'dbr:France', 'France', 'Country']);
});

test('the entities whose whole descriptions are nearest can be listed, and summarised', async ({ page }) => {
  await page.getByRole('tab', { name: 'Neighbours' }).click();
  await page.getByLabel('whole descriptions').check();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Nearest to Ada Lovelace' })).toBeVisible();
  const links = page.getByRole('list', { name: 'Nearest neighbours' }).getByRole('link');
  await expect(links).toHaveCount(10);
  await expect(links.first()).toHaveAttribute('href', /entity=http.*dbpedia/);
  await expect(page.locator('.picked circle')).toHaveCount(11, { timeout: 60_000 });
});

test('the evaluation plots the figures of the results file', async ({ page }) => {
  const [gru] = JSON.parse(readFileSync('public/evaluation/results.json', 'utf8')).systems;
  await page.getByRole('tab', { name: 'Beam' }).press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await page.getByRole('combobox', { name: 'Measure' }).selectOption('rougeL');
  await page.getByLabel("DBpedia's facts").selectOption('withoutSupplement');
  await page.reload();
  const { value, low, high } = gru.withoutSupplement.rougeL;
  const name = `ROUGE-L: gru ${value.toFixed(1)} (${low.toFixed(1)}–${high.toFixed(1)})`;
  await expect(page.getByRole('region', { name: 'DBpedia' }).getByRole('img', { name })).toBeVisible();
  await expect(page.getByRole('img', { name: 'BLEU-4 by the number of input triples' })).toHaveCount(2);
});
