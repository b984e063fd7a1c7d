import { endpointOf, faultyEndpoint, rdfFile } from '../test/helpers.ts';
import { faultsOf } from './axe.ts';
import { collection, downloaded, openFile } from './collection.ts';
import { expect, test, unfoldSettings } from './site.ts';

const DESK = { page: 'desk', model: 'plain' };
const link = (page, name) => page.getByRole('link', { name, exact: typeof name === 'string' });
const button = (page, name) => page.getByRole('button', { name });
const row = (page, name) => page.getByRole('row').filter({ has: link(page, name) });
const exported = (page, format) => downloaded(page, () => page.getByLabel('Export').selectOption(format));

test('a collection is listed, written, corrected and exported, and the work outlasts a reload and another file', async ({
  page,
  open,
  summary,
}) => {
  await open({ model: 'plain' });
  await openFile(page, 'works.ttl', collection(120));
  await link(page, 'see all 120 on the desk').click();
  await expect(page.getByTestId('count')).toHaveText('120 entities');
  expect(await page.getByRole('row').count()).toBeLessThan(30);
  await page.getByRole('searchbox').fill('untitled');
  await expect(page.getByRole('rowheader')).toHaveText([/sculpture, Ida Berg/, /painting, Bo Lund/]);
  await page.getByRole('searchbox').fill('');
  await page.getByLabel('Class').selectOption('painting');
  await expect(page.getByTestId('count')).toHaveText('48 of 120 entities');
  await page.getByLabel('Class').selectOption('');
  await button(page, 'Write all 120').click();
  await expect(button(page, 'All are written')).toBeVisible();
  await page.getByLabel('Sort by').selectOption('review');
  await expect(page.getByRole('row').nth(1)).toContainText('Nothing in the record says what Study 5 is');
  expect(await faultsOf(page)).toEqual([]);
  await page.getByLabel('Sort by').selectOption('name');

  await page.getByRole('region', { name: 'Entities' }).evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await link(page, 'Study 118').click();
  await page.getByLabel('Use price: 218').uncheck();
  await button(page, /^Edit .*Ida Berg/).click();
  await page.getByRole('textbox', { name: 'Value' }).fill('Eva Dahl');
  await page.keyboard.press('Enter');
  await expect(summary).toContainText('Eva Dahl');
  await page.goBack();
  await expect(link(page, 'Study 118')).toBeFocused();
  await expect(link(page, 'Study 118')).toBeInViewport();
  await expect(row(page, 'Study 118')).toContainText(/Eva Dahl.*Corrected/);
  await page.keyboard.press('Enter');
  await expect(summary).toContainText('Eva Dahl');
  await link(page, 'Next').click();
  await expect(summary).toContainText('Study 119');
  await button(page, 'Type over the text').click();
  await page.getByLabel('Your text').fill('=A small, "late" painting.');
  expect(await faultsOf(page)).toEqual([]);
  await link(page, /Back to the list/).click();
  await expect(row(page, 'Study 119')).toContainText('Edited by hand');

  await page.reload();
  await expect(page.getByTestId('source')).toContainText('works.ttl');
  await expect(row(page, 'Study 119')).toContainText('late');
  const csv = (await exported(page, 'CSV')).trim().split('\n');
  expect(csv).toHaveLength(121);
  expect(csv.find((line) => line.includes('/118,'))).toMatch(/^(?!.*218).*Eva Dahl.*,plain,/);
  expect(csv).toContain(`https://museum.example/object/119,"'=A small, ""late"" painting.",edited by hand,false,,`);

  await link(page, 'Refused facts').click();
  await expect(page.getByRole('table')).toContainText(/cannot be read as a date.*Study 7.*soon/);
  expect(await downloaded(page, () => button(page, /report as CSV/).click())).toMatch(
    /date\.,.*object\/7,Study 7,.*,soon,/,
  );
  await page.setViewportSize({ width: 360, height: 800 });
  expect(await faultsOf(page)).toEqual([]);
  await link(page, 'Texts').click();

  await unfoldSettings(page);
  await page.getByLabel('Dates').selectOption('mdy');
  await expect(row(page, 'Study 118')).toContainText(/Eva Dahl.*May 4, 2001/);
  await page.getByLabel('Export').selectOption('N-Triples');
  await expect(page.getByText(/entities have no text that is up to date/)).toBeVisible();
  expect(await faultsOf(page)).toEqual([]);
  const triples = await downloaded(page, () => button(page, 'Write them, then export').click());
  expect(triples.match(/May 4/g)).toHaveLength(119);

  await openFile(page, 'mended.ttl', `<urn:first> <urn:has> [ <urn:n> 1 ] .\n${collection(120)}`);
  await button(page, 'Use them here').click();
  await link(page, /^Corrected/).click();
  await expect(row(page, 'Study 118')).toContainText('Eva Dahl');
  await expect(page.getByText('works.ttl: 120 texts, and your work on 2 entities')).toBeVisible();
});

test("two tabs keep each other's corrections, and a file that one closes stays open in the other", async ({
  page,
  open,
  context,
}) => {
  await open(DESK);
  await openFile(page, 'works.ttl', collection(3));
  await expect(page.getByTestId('count')).toHaveText('3 entities');
  const other = await context.newPage();
  await other.goto(page.url());
  for (const [at, tab] of [page, other].entries()) await link(tab, `Study ${at}`).click();
  for (const [at, tab] of [page, other].entries()) await tab.getByLabel(`Use price: 10${at}`).uncheck();
  await link(other, /Back to the list/).click();
  await expect(link(other, 'Corrected 2')).toBeVisible();

  await button(page, 'Close works.ttl').click();
  await expect(page.getByRole('heading', { name: 'The desk' })).toBeVisible();
  await page.reload();
  await expect(page.getByText('your work on 2 entities')).toBeVisible();
  await expect(page.getByTestId('source')).toHaveCount(0);
  await other.reload();
  await expect(link(other, 'Corrected 2')).toBeVisible();
});

test('storage that is refused is said, and the work goes on in the tab', async ({ page, open }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
  });
  await open(DESK);
  await openFile(page, 'works.ttl', collection(3));
  await expect(page.getByText('works.ttl must be opened again after a reload')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('only in this tab');
  await button(page, 'Write all 3').click();
  await expect(button(page, 'All are written')).toBeVisible();
  await link(page, 'Abstract').click();
  await page.goBack();
  expect((await exported(page, 'JSON lines')).trim().split('\n')).toHaveLength(3);
});

test('a class at an endpoint is written up to where it is stopped, and then on from there', async ({ page, open }) => {
  const real = await endpointOf(rdfFile('works.ttl', collection(10)));
  let hangs = true;
  const asked = [];
  const endpoint = await faultyEndpoint(real, {
    misbehave({ req }) {
      asked.push(decodeURIComponent(req.url));
      return hangs && /object\/4>\+\?p/.test(asked.at(-1));
    },
  });
  await open({ ...DESK, endpoint: endpoint.url });
  await page.getByLabel('A class at the endpoint').fill('http://schema.org/Sculpture');
  await page.keyboard.press('Enter');
  await expect(link(page, 'Study 6')).toBeVisible();
  await button(page, 'Write all 5').click();
  await expect(page.getByText('2 of 5')).toBeVisible();
  await button(page, 'Stop').click();
  hangs = false;
  asked.length = 0;
  await button(page, 'Write the other 3').click();
  await expect(row(page, 'Untitled')).toContainText('Untitled is a 1708 sculpture');
  expect(asked.join()).not.toContain('object/2>');
  for (const server of [endpoint, real]) server.close();
});
