import { expect, test } from './site.ts';

test('the length, a pin and a drop change what is said', async ({ page, open, summary }) => {
  await open({ entity: 'Marie Curie', model: 'transformer', beam: '1' });
  await expect(summary).toContainText('1934');
  await page
    .getByRole('slider', { name: /^Length/ })
    .first()
    .fill('1');
  await expect(summary).not.toContainText('1934');

  const facts = page.getByRole('complementary', { name: 'Facts' });
  await facts.getByRole('button', { name: /^Pin death date/ }).click();
  await expect(summary).toContainText('1934');
  await page.reload();
  await expect(summary).toContainText('1934');
  await facts.getByRole('checkbox', { name: /^Use death date/ }).uncheck();
  await expect(summary).not.toContainText('1934');
  await expect(facts.getByRole('button', { name: /^Pin death date/ })).toHaveAttribute('aria-pressed', 'false');
});

test('each fact shows its score and the features behind it', async ({ page, open, summary }) => {
  await open({ entity: 'Marie Curie', view: 'selection' });
  await expect(summary).toBeVisible();
  const row = page
    .getByRole('list', { name: 'Facts by importance' })
    .getByRole('listitem')
    .filter({ hasText: 'birth date' });
  await expect(row).toContainText(/given.*0\.\d\d/);
  await row.locator('summary').click();
  await expect(row.getByRole('row', { name: /common for class/ })).toContainText(/[+-]?0\.\d\d/);
});

test('a pasted or opened text gets an abstract, with each sentence scored', async ({ page, open }) => {
  await open({ page: 'abstract', sentences: '1' });
  const abstract = page.getByTestId('abstract');
  await expect(abstract).toHaveText(/^Bread goes stale [^.]*\.$/);

  const text = '# Tides\r\n\r\nDr. A. Lee found that <b>tides</b> are\r\ncaused by the Moon. However, it rained.\r\n';
  await page
    .getByLabel('Open a text file')
    .setInputFiles({ name: 'a.md', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await expect(abstract).toHaveText('Dr. A. Lee found that <b>tides</b> are caused by the Moon.');
  await expect(page.getByRole('list', { name: 'Sentences' }).getByRole('listitem')).toHaveText([
    /0\.\d\d.*chosen.*passive/,
    /0\.\d\d.*contrast/,
  ]);

  await page.getByLabel('Text', { exact: true }).fill(' ');
  await expect(page.getByRole('alert')).toHaveText('The text is empty.');
  await expect(abstract).toHaveCount(0);
});

test('the Evaluation view has the benchmarks', async ({ page, open }) => {
  await open({ entity: 'Augustus', view: 'evaluation' });
  for (const name of [/WebNLG 2020 test set: BLEU/, /ESBM/, /unseen documents/]) {
    await expect(page.getByRole('table', { name }).getByRole('cell').first()).toHaveText(/^\d+\.\d/);
  }
});
