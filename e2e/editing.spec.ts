// Editing facts and searching, from the keyboard.

import { NAMESAKES } from '../test/namesakes.ts';
import { faultsOf } from './axe.ts';
import { expect, test } from './hosts.ts';

const FILE = { name: 'namesakes.ttl', mimeType: 'text/turtle', buffer: Buffer.from(NAMESAKES) };
const TWINS = `PREFIX dbo: <http://dbpedia.org/ontology/> PREFIX dbr: <http://dbpedia.org/resource/>
PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
dbr:Ann_Lee a dbo:Scientist ; dbo:birthDate "1815-12-10"^^xsd:date ; dbo:birthYear "1815"^^xsd:gYear ;
  dbo:birthPlace dbr:Oslo ; dbo:knownFor dbr:Radium ; dbo:spouse dbr:Ann_Lee__1 .
dbr:Oslo a dbo:City ; dbo:country dbr:Norway .`;

const drop = (page, file) => page.locator('input[type=file]').first().setInputFiles(file);

async function edit(page, row, value) {
  await page.getByRole('button', { name: `Edit ${row}` }).press('Enter');
  await page.getByRole('textbox', { name: 'Value' }).fill(value);
  await page.keyboard.press('Enter');
}

test('twins move together, a date must exist, a fact that is not said has its reason, and all can be undone', async ({
  page,
  open,
  summary,
  ask,
}) => {
  await open({ model: 'plain', entity: 'Ann Lee' });
  await drop(page, { ...FILE, buffer: Buffer.from(TWINS) });
  await expect(summary).toContainText('10 December 1815');
  const untouched = await summary.textContent();

  await page.getByRole('checkbox', { name: /^Use birth year/ }).press('Space');
  await expect(page.getByRole('checkbox', { name: /^Use birth date/ })).not.toBeChecked();
  await expect(summary).not.toContainText('1815');

  await edit(page, 'birth date', '1799-02-29');
  await expect(page.getByRole('alert')).toHaveText('There is no such day: February 1799 has 28 days.');
  expect(await faultsOf(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Edit birth date' })).toBeFocused();
  await edit(page, 'birth year', '1799');
  await expect(summary).toContainText('10 December 1799');
  await expect(page.getByRole('checkbox', { name: 'Use birth date: 10 December 1799' })).toBeChecked();
  await expect(page.getByRole('button', { name: 'Edit birth year: 1799' })).toBeFocused();

  await page.getByRole('button', { name: /^Pin spouse/ }).press('Enter');
  await expect(page.getByRole('article')).toContainText('“spouse: (unnamed)” is not said. Its value');
  await expect(page.getByTestId('omitted')).toContainText('Left out: Its value');
  await page.getByRole('link', { name: 'Undo the changes' }).press('Enter');
  await expect(summary).toHaveText(untouched);
  await expect(page.getByRole('heading', { name: 'Facts' })).toBeFocused();
  expect(page.url()).not.toMatch(/pin=|edit=|off=/);

  await page.getByRole('button', { name: 'Embed' }).press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Embed' })).toBeFocused();

  // Every value that the slider takes while the text is written again.
  const slider = page.getByRole('slider', { name: /^Length:/ });
  const usual = await slider.inputValue();
  await slider.evaluate((input) => {
    window.held = new Set();
    const all = { subtree: true, childList: true, attributes: true };
    new MutationObserver(() => window.held.add(input.value)).observe(document.body, all);
  });
  await page.getByRole('button', { name: /^Pin birth place/ }).press('Enter');
  await expect(page.getByText('Facts are pinned here.')).toBeVisible();
  await expect(summary).toContainText('Oslo');
  expect(await page.evaluate(() => [...window.held])).toEqual([usual]);
  await slider.press('Home');
  await expect(page).toHaveURL(/length=1/);
  await ask('Oslo');
  await expect(summary).toContainText('Norway');
  expect(page.url()).not.toMatch(/length=|pin=/);
});

test('a file opens after a failed search, and its entities are found, told apart and linked to', async ({
  page,
  open,
  summary,
  ask,
  host,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const broken = await host({ '/sparql': 400 });
  await open({ model: 'plain', entity: 'human', endpoint: `${broken.url}sparql` });
  await expect(page.getByRole('alert')).toBeVisible({ timeout: 20_000 });
  await drop(page, FILE);
  await expect(page.getByRole('heading', { name: 'namesakes.ttl' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);

  const [box, options] = [
    page.getByRole('combobox', { name: 'Entity' }),
    page.getByRole('listbox').getByRole('option'),
  ];
  await box.fill('bialy');
  await expect(options).toHaveText(['Białystok city']);
  await box.fill('asa');
  await expect(options).toHaveText([/potter/, /weaver.*a2/, /weaver.*a3/]);
  expect(await faultsOf(page)).toEqual([]);
  await ask("https://en.wikipedia.org/wiki/Søren_O'Hare,_Jr._(poet)");
  await expect(summary).toContainText('Danish poet');

  await ask('old mill');
  await edit(page, 'founder', 'ida sjoberg');
  await expect(summary.getByRole('link', { name: 'Ida Sjöberg' })).toHaveAttribute('href', /example\.org%2Fida/);
  await edit(page, 'founder', 'Åsa Ek');
  await expect(page.getByRole('button', { name: 'Åsa Ek potter' })).toBeFocused();
  expect(await faultsOf(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await expect(summary).toContainText('Åsa Ek');
  await page.reload();
  await expect(summary.getByRole('link', { name: 'Åsa Ek' })).toHaveAttribute('href', /example\.org%2Fa1/);
});
