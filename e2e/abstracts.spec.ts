import { expect, test } from './site.ts';

const TEXT = 'The Moon causes the tides.';

for (const way of ['pasted', 'opened']) {
  test(`a text that was ${way} survives another view, Back and a reload, and is not in the URL`, async ({
    page,
    open,
  }) => {
    await open({ page: 'abstract' });
    const box = page.getByLabel('Text', { exact: true });
    const file = { name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(TEXT) };
    await (way === 'pasted' ? box.fill(TEXT) : page.getByLabel('Open a text file').setInputFiles(file));
    await expect(box).toHaveValue(TEXT);

    await page.getByRole('link', { name: 'Playground' }).click();
    await expect(box).toHaveCount(0);
    await page.goBack();
    await expect(box).toHaveValue(TEXT);
    await page.reload();
    await expect(page.getByTestId('abstract')).toHaveText(TEXT);
    expect(page.url()).not.toContain('Moon');
  });
}

test('the label has the true number of sentences, and a warning says why', async ({ page, open }) => {
  await open({ page: 'abstract', sentences: '5' });
  await page.getByLabel('Text', { exact: true }).fill(`${TEXT} The Sun helps.`);
  await expect(page.getByRole('slider', { name: 'Sentences: 2' })).toBeVisible();
  await expect(page.getByText('The abstract has 2 sentences, not 5: the text has no more.')).toBeVisible();
});
