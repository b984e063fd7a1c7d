import { expect, test } from './site.ts';

const itemsIn = (page) => page.getByTestId('neighbours').getByRole('listitem');

test('the plain lead has neighbours, terms are found by name, and the map opens an entity', async ({ page, open }) => {
  await open({ entity: 'Wolfgang Pauli', model: 'plain', view: 'embeddings' });
  const items = itemsIn(page);
  await expect(items).toHaveCount(10);
  await expect(items.first()).toContainText('scientist');
  await expect(page.getByRole('tabpanel')).toContainText('The vectors are those of entity-vectors');
  await expect(page.locator('.picked text')).toHaveText('Wolfgang Pauli');
  await expect(page.locator('.legend').first()).toHaveText('person');

  for (const [typed, found] of [
    ['Poland', 'country'],
    ['dbo:birthDate', 'death date'],
    ['birth place', 'death place'],
  ]) {
    await page.getByLabel('Search the embeddings').fill(typed);
    await page.keyboard.press('Enter');
    await expect(page.getByTestId('neighbours')).toContainText(found);
  }

  await page.getByLabel("The paper's encoder: whole descriptions").press('Space');
  await expect(page.getByRole('tabpanel')).toContainText('The vectors are those of gru');
  await expect(items).toHaveCount(10);

  await open({ entity: 'Ada Lovelace', model: 'plain', view: 'embeddings', token: 'Mount Vesuvius', isolate: '1' });
  await expect(page.locator('.cloud circle')).toHaveCount(26);
  await page.locator('.cloud circle[data-token="dbr:Mont_Blanc"]').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mont Blanc');
  await expect(page.locator('.picked text')).toHaveText('Mont Blanc');
});

test("with a file open, the neighbours are the file's, and open from it", async ({ page, open }) => {
  const things = Array.from({ length: 300 }, (_, n) =>
    n % 2
      ? `:e${n} a s:Person ; s:name "Author ${n}" ; s:birthDate "${1800 + (n % 99)}-01-02" .`
      : `:e${n} a s:Book ; s:name "Book ${n}" ; s:author :e${(n % 20) + 1} .`,
  );
  const text = `@prefix : <https://x.example/> . @prefix s: <http://schema.org/> .\n${things.join('\n')}`;
  await open({ model: 'plain', view: 'embeddings' });
  await page.getByLabel('Open an RDF file').setInputFiles({ name: 'a.ttl', mimeType: '', buffer: Buffer.from(text) });
  await page
    .getByRole('link', { name: /^Book \d+/ })
    .first()
    .click();
  await expect(page.getByRole('tabpanel')).toContainText('Among 300 entities of a.ttl');
  await expect(itemsIn(page)).toHaveText(Array(10).fill(/^Book \d+ book/));
  await expect(page.locator('.cloud circle')).toHaveCount(300);

  const link = itemsIn(page).first().getByRole('link');
  const name = await link.textContent();
  await link.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(page).toHaveURL(/source=file/);
});
