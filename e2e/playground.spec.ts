import { expect, test, unfoldSettings } from './site.ts';

test('typed triples are said, with their pieces and attention, and the address holds them', async ({
  page,
  open,
  summary,
}) => {
  await open({ page: 'playground', model: 'transformer' });
  await expect(summary).toContainText('Ada Lovelace');
  await expect(page.getByTestId('licence')).toContainText('CC BY-NC-SA');

  await page.getByLabel('Triples', { exact: true }).fill('Zed <b>Inn</b> | location | Łódź\nŁódź | country | Poland');
  await expect(summary).toContainText(/Zed <b>Inn<\/b>.*Łódź.*Poland/);
  await expect(page.getByTestId('pieces')).toContainText('<2>');
  const table = page.getByRole('table', { name: /Cross-attention/ });
  await expect(table.getByRole('rowheader')).toHaveText([
    'Zed <b>Inn</b> | location | Łódź',
    'Łódź | country | Poland',
  ]);
  await expect(table.getByRole('columnheader', { name: 'Poland' })).toBeVisible();

  await page.reload();
  await expect(summary).toContainText('Poland');
  await page.getByRole('button', { name: 'Turtle' }).click();
  await expect(summary).toContainText('Lake Baikal');
  await page.goBack();
  await expect(summary).toContainText('Poland');
});

test("each subject has a paragraph, and the Transformer's faults are shown", async ({ page, open, summary }) => {
  const triples = 'Earth | orbits | Sun\nMoon | orbits | Earth';
  await open({ page: 'playground', triples });
  await expect.poll(() => summary.innerText()).toBe('The Moon orbits Earth.\n\nEarth orbits the Sun.');
  await expect(page.locator('.warning')).toHaveCount(0);

  await open({ page: 'playground', triples, model: 'transformer' });
  await expect(page.locator('.warning')).toContainText('fails the check against its triples');
});

test('a mistake is shown on its line, and what was typed stays', async ({ page, open, summary }) => {
  await open({ page: 'playground', triples: 'Oslo | country | Norway\nOslo | Norway' });
  await expect(page.getByRole('alert')).toContainText('Line 2: “Oslo | Norway” has 2 parts');
  await expect(page.locator('.editor [data-wrong]')).toHaveText('Oslo | Norway');
  await expect(summary).toContainText('Norway');

  const editor = page.getByLabel('Triples', { exact: true });
  await editor.fill(':a :b :c .\n:a :b');
  await expect(page.getByRole('alert')).toContainText('Line 2: This is not valid Turtle');
  await expect(summary).toHaveCount(0);
  await expect(editor).toHaveValue(':a :b :c .\n:a :b');
});

test('an entry of a WebNLG file can be picked', async ({ page, open, summary }) => {
  const xml =
    '<entry eid="Id1"><mtriple>a | b</mtriple></entry><entry category="City"><mtriple>Bergen | country | Norway</mtriple><lex>Bergen lies in Norway.</lex></entry>';
  await open({ page: 'playground' });
  await page
    .getByLabel('Open a WebNLG file')
    .setInputFiles({ name: 'dev.xml', mimeType: 'text/xml', buffer: Buffer.from(xml) });
  await expect(page.getByRole('option', { name: /Entry 1 \(Id1, line 1\)/ })).toBeDisabled();
  await page.getByLabel('WebNLG entry').selectOption('1');
  await expect(summary).toContainText('Bergen');
  await expect(page.getByRole('region', { name: 'Reference texts' })).toContainText('Bergen lies in Norway.');
});

test('the Transformer writes an entity in passages, and each view is about the one picked', async ({
  page,
  open,
  summary,
}) => {
  await open({ entity: 'Marie Curie', model: 'transformer', beam: '2' });
  await expect(summary).toContainText(/^Marie Curie .*1867/);
  await unfoldSettings(page);
  await expect(page.getByRole('option', { name: 'Transformer (CC BY-NC-SA)' })).toBeAttached();
  await page.keyboard.press('Escape');
  const whole = await summary.textContent();

  await page.getByRole('navigation', { name: 'Passages' }).getByRole('link', { name: /^2\./ }).click();
  const hypotheses = page.getByRole('group', { name: 'Finished hypotheses' });
  await expect(hypotheses).not.toContainText('1867');
  await hypotheses.getByRole('radio').nth(1).check();
  await expect(summary).toContainText(whole.slice(0, 40));

  await page.getByRole('tab', { name: 'Attention' }).click();
  await expect(page.getByRole('table', { name: /Cross-attention/ })).toBeVisible();
  await page.getByRole('tab', { name: 'Placeholders' }).click();
  await expect(page.getByRole('list', { name: 'Substitutions' })).toContainText('<2>');
  await page.getByRole('tab', { name: 'Influence' }).click();
  await expect(page.getByRole('list', { name: 'Influence of each triple' })).toContainText('quoted');
  await page.getByRole('tab', { name: 'Neighbours' }).click();
  await expect(page.getByRole('list', { name: 'Nearest neighbours' }).getByRole('listitem')).toHaveCount(10);
});

test('a long text survives a reload and Back, even one over the limit', async ({ page, open }) => {
  await open({ page: 'playground', model: 'plain' });
  const editor = page.getByLabel('Triples', { exact: true });
  for (const lines of [90, 400]) {
    const text = Array.from({ length: lines }, (_, at) => `Αθήνα ${at} | motto | ${'東京'.repeat(20)}`).join('\n');
    await editor.fill(text);
    await page.getByRole('link', { name: 'Abstract' }).click();
    await expect(page.getByTestId('abstract')).toBeVisible();
    await page.goBack();
    await expect(editor).toHaveValue(text);
    expect((await page.reload()).status()).toBe(200);
    await expect(editor).toHaveValue(text);
  }
});
