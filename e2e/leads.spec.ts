import { fixture } from '../test/helpers.ts';
import { expect, test } from './site.ts';

const factsOf = (page) => page.getByRole('complementary', { name: 'Facts' }).getByRole('listitem');

test('the plain lead downloads no network, and each phrase lights its triples', async ({ page, open, summary }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(...(/models\/(?!selector)/.exec(request.url()) ?? [])));
  await open({ entity: 'The Matrix', source: 'examples', model: 'plain' });
  await expect(summary).toContainText('The Matrix is a 1999 science fiction action film written and directed by');
  await expect(page.getByTestId('model')).toHaveText('plain');
  await expect(page.getByRole('tabpanel')).toContainText('joined by rule, with no network');
  await summary.getByText('$63 million').hover();
  await expect(factsOf(page).and(page.locator('[data-lit]'))).toContainText('budget');
  await page.getByRole('tab', { name: 'Placeholders' }).click();
  await expect(page.getByRole('list', { name: 'Substitutions' })).toContainText('Wachowskis');
  expect(fetched).toEqual([]);
});

test('a refused fact shows its reason, a conflict asks for a check, and a pin overrules both', async ({
  page,
  open,
  summary,
}) => {
  await open({ model: 'plain' });
  await page.getByLabel('Open an RDF file').setInputFiles(fixture('misleading.ttl'));
  await page.getByRole('combobox', { name: 'Entity' }).fill('Nora Quillfeather');
  await page.keyboard.press('Enter');
  await expect(summary).toContainText('Nora Quillfeather is a writer.');
  await expect(page.getByTestId('review')).toContainText('contradicts itself on “birth date”');
  const row = factsOf(page).filter({ hasText: '1958' });
  await expect(row.getByTestId('omitted')).toContainText('several values, and they disagree');
  await row.getByRole('button', { name: /^Pin/ }).click();
  await expect(summary).toContainText('Nora Quillfeather (born 20 November 1958) is a writer.');
});

test('an edited fact is said, though no lead would take it', async ({ page, open, summary }) => {
  await open({ entity: 'Constantine the Great', source: 'examples', model: '' });
  const row = factsOf(page).filter({ hasText: /manner of death/ });
  await row.getByRole('button', { name: /^Edit/ }).click();
  await row.getByLabel('Value').fill('Fever');
  await page.keyboard.press('Enter');
  await expect(summary).toContainText(/was a Roman emperor.*[Ff]ever/);
});

test('the element writes the plain lead', async ({ page, site, summary }) => {
  await page.goto(`${site.url}embed.html?entity=Gomal+River&src=examples/examples.ttl&model=plain`);
  await expect(summary).toHaveText(/^The Gomal River is a river in Afghanistan and Pakistan\. It is 400 km long/);
});
