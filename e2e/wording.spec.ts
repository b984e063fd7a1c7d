import { faultsOf } from './axe.ts';
import { collection, downloaded, fileOf, TERMS } from './collection.ts';
import { expect, test } from './hosts.ts';
import { unfoldSettings } from './site.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a wording holds for every entity, is undone, outlasts a reload, and is downloaded with the opened lexicon', async ({
  page,
  open,
  summary,
  ask,
}) => {
  await open({ model: 'plain' });
  const names = { 'urn:x:kept': 'Kept' };
  await page
    .getByLabel('Open an RDF file')
    .setInputFiles([fileOf('ours.json', JSON.stringify({ names })), fileOf('works.ttl', collection(4))]);
  await page.getByRole('link', { name: 'Study 1' }).click();
  await button(page, 'Reword price').press('Enter');
  const box = page.getByLabel(/^Wording of “price”/);
  await expect(box).toHaveValue(/ _$/);
  await box.fill('was bought for');
  await expect(box).toHaveAccessibleDescription(/one _ for its value/);
  expect(await faultsOf(page)).toEqual([]);
  await box.fill('was bought for _ guineas');
  await page.keyboard.press('Enter');
  await expect(summary).toContainText('bought for 101 guineas');

  await button(page, 'Reword creator').click();
  await button(page, 'Leave it out').click();
  await expect(summary).not.toContainText('Ida Berg');
  await button(page, 'Undo the change to creator').click();
  await expect(summary).toContainText('Ida Berg');

  await unfoldSettings(page);
  await page.getByLabel('Dates').selectOption('mdy');
  await page.getByRole('link', { name: 'Playground' }).click();
  await page.reload();
  await page.getByRole('link', { name: 'Entity', exact: true }).click();
  await unfoldSettings(page);
  await page.getByRole('combobox', { name: 'Model' }).selectOption('plain');
  await ask('Study 2');
  await expect(summary).toContainText(/^(?=.*May 4, 2001).*102 guineas/);

  await page.getByRole('button', { name: /^Wording \(ours.json, 1 change/ }).click();
  await page.getByLabel('Open a lexicon').setInputFiles(fileOf('bad.json', '{"predicates": {\n"x:y": "is _"}}'));
  await expect(page.getByRole('alert')).toContainText(/bad.json, line 2.*“x” is not declared/);
  expect(await faultsOf(page)).toEqual([]);
  expect(JSON.parse(await downloaded(page, () => button(page, 'Download the lexicon').click()))).toEqual({
    version: 1,
    prefixes: { museum: TERMS },
    predicates: { 'museum:price': 'was bought for _ guineas' },
    names,
    style: { dates: 'mdy' },
  });
  await button(page, 'Done').click();
  await button(page, 'Embed').click();
  await expect(page.getByRole('dialog')).toContainText('Download the lexicon and publish it at that address');
  await expect(page.getByRole('textbox', { name: 'HTML' })).toHaveValue(/^(?=.* dates="mdy").* lexicon="ours.json"/s);
});

test("a site's lexicon words its pages and its desk, and without it nothing is written", async ({
  page,
  host,
  summary,
}) => {
  const files = {
    '/config.json': '{"models": ["plain"], "examplesFile": "works.ttl", "lexicon": "lexicon.json"}',
    '/works.ttl': collection(4),
    '/lexicon.json': 404,
  };
  const site = await host(files);
  await page.goto(`${site.url}?entity=Study+1`);
  await expect(page.getByRole('alert')).toContainText('lexicon.json could not be loaded');
  await expect(summary).toHaveCount(0);
  files['/lexicon.json'] = JSON.stringify({ predicates: { [`${TERMS}price`]: 'cost _ crowns' } });
  await button(page, 'Retry').click();
  await expect(summary).toContainText('cost 101 crowns');
  await page.getByRole('link', { name: 'Desk', exact: true }).click();
  await button(page, 'Write all 4').click();
  await expect(page.getByRole('table')).toContainText('cost 103 crowns');
});
