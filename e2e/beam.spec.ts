import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { expect, test } from './site.ts';

const PAULI = { entity: 'Wolfgang Pauli', source: 'examples', model: '' };

async function violations(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () =>
    (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
  );
}

test('the tree is in words, a barred branch cannot be forced, and an opening goes with its fact', async ({
  page,
  open,
  summary,
}) => {
  await open(PAULI);
  const [tree, next] = [page.getByTestId('beam'), page.getByRole('region', { name: 'Next words' })];
  const free = await summary.textContent();
  const chosen = await tree.locator('[data-chosen] > p > .word').allTextContents();
  expect(chosen.join('').replaceAll(' ', '')).toBe(free.replaceAll(' ', ''));
  await expect(tree).not.toContainText(/▁|<\d+>/);
  expect(await tree.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await page.getByLabel('Raw tokens').check();
  await expect(tree).toContainText('<1> ▁was <2>');
  await page.getByLabel('Raw tokens').uncheck();

  await tree.locator('[data-rule] .word').last().click();
  await expect(next).toContainText(/may not write “\w+” here: no fact/);
  await expect(next.getByRole('button')).toHaveText(['Close']);

  await page.getByLabel('Why not this?').fill(free.toUpperCase().replace('–', '-').replace('HIS', 'HER').slice(0, -1));
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('why-not')).toContainText('ranks it 1st');

  await tree
    .getByRole('button', { name: /^Vienna/ })
    .nth(1)
    .press('Enter');
  await expect(next.getByRole('list', { name: 'After it' })).toContainText('and');
  expect(await violations(page)).toEqual([]);
  await next.getByRole('button', { name: 'Force this branch' }).press('Enter');
  await expect(summary).toContainText('He was born in Vienna');
  await page.getByRole('checkbox', { name: 'Use birth place: Vienna' }).uncheck();
  await expect(page.getByText('The forced opening was dropped: it said “Vienna”')).toBeVisible();
  await expect(summary).not.toContainText('Vienna');
});

test('a wording is picked in the text for each passage, and holds everywhere', async ({
  page,
  open,
  site,
  summary,
}) => {
  await open({ ...PAULI, model: 'transformer', beam: '4', length: '6' });
  const texts = [await summary.textContent()];
  for (const place of [0, -1]) {
    await summary.getByRole('button').nth(place).press('Enter');
    await expect(page.getByRole('dialog', { name: 'Other wordings' })).toBeFocused();
    if (place === 0) expect(await violations(page)).toEqual([]);
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    await expect(summary).not.toHaveText(texts.at(-1));
    await expect(summary.getByRole('button').nth(place)).toBeFocused();
    texts.push(await summary.textContent());
  }
  const text = texts.at(-1);
  expect(text.slice(0, 60)).toBe(texts[1].slice(0, 60));
  await page.getByRole('navigation', { name: 'Passages' }).getByRole('link').last().click();
  await expect(page.getByRole('group', { name: 'Finished hypotheses' }).getByRole('radio').first()).not.toBeChecked();
  await page.reload();
  await expect(summary).toHaveText(text);

  const downloading = page.waitForEvent('download');
  await page.getByLabel('Export').selectOption('Plain text');
  expect(readFileSync(await (await downloading).path(), 'utf8')).toContain(text);
  const steering = new URL(page.url()).search.slice(1);
  await page.goto(`${site.url}embed.html?src=examples/examples.ttl&${steering}`);
  await expect(summary).toHaveText(text);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('the plain lead holds the place of the text, and a tap shows its facts before its link', async ({
    page,
    open,
    summary,
  }) => {
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route('**/writer/weights-1.safetensors', (route) => held.then(() => route.continue()));
    await open({ ...PAULI, view: 'placeholders' });
    await expect(page.getByTestId('plain-lead')).toContainText('was an Austrian physicist');
    await expect(page.getByTestId('lead-label')).toContainText('Plain lead');
    await expect(summary).toHaveCount(0);
    const places = () =>
      Promise.all(['.lead', '.facts', '.views'].map(async (part) => (await page.locator(part).boundingBox()).y));
    const before = await places();
    release();
    await expect(summary).toBeVisible();
    await expect(page.getByTestId('plain-lead')).toHaveCount(0);
    expect(await places()).toEqual(before);

    const box = page.locator('.placeholders');
    await expect(box).toContainText('Vienna');
    expect(await box.evaluate((own) => own.scrollWidth - own.clientWidth)).toBe(0);

    await summary.getByRole('link', { name: 'Vienna' }).tap();
    const card = page.getByRole('dialog', { name: 'The facts of this phrase' });
    await expect(card).toContainText('birth place');
    await expect(page).toHaveURL(/entity=Wolfgang/);
    expect(await violations(page)).toEqual([]);
    // The link leaves the examples, for the test's own endpoint.
    await card.getByRole('link', { name: /Vienna/ }).tap();
    await expect(page).toHaveURL(/entity=[^&]*Vienna/);
  });
});
