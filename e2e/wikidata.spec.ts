import { answer, endpointOf, fixture, onDisk } from '../test/helpers.ts';
import { wikidataApi } from '../test/wikidata.ts';
import { expect, test, unfoldSettings } from './site.ts';

let [api, linked, isDown] = [];
test.beforeEach(async () => {
  isDown = false;
  api = await wikidataApi({}, (response) => isDown && answer(503, {}, '')(response));
  linked = await endpointOf(onDisk(fixture('wikidata/linked.ttl')));
});
test.afterEach(() => {
  api.close();
  linked.close();
});

test('an item goes to Wikidata, and another model says that it does not suit', async ({ page, open, summary }) => {
  await open({ entity: 'Q42', endpoint: '', wikidata: api.url, model: '' });
  await expect(summary).toContainText(/^Douglas Adams \(.*1952.*2001\) was /);
  await expect(page.getByTestId('model')).toHaveText('writer');
  await expect(page.getByTestId('provenance')).toContainText(api.url);
  await expect(page.getByRole('complementary')).toContainText(/height1\.96 m/);

  await unfoldSettings(page);
  await page.getByRole('combobox', { name: 'Model' }).selectOption('gru');
  await expect(page.getByText('was trained on DBpedia, and these facts are from Wikidata')).toBeVisible();
});

test('Wikidata can be searched by name', async ({ page, open, summary }) => {
  await open({ wikidata: api.url, model: 'gru-wikidata' });
  await unfoldSettings(page);
  await page.getByRole('combobox', { name: 'Source' }).selectOption('Wikidata');
  await page.getByRole('combobox', { name: 'Entity' }).fill('constantine the');
  await page.getByRole('option', { name: /Constantine the Great Roman emperor/ }).click();
  await expect(summary).toContainText(/272.*337/);
});

test("a file of Wikidata's RDF gets the same text as the API", async ({ page, open, summary }) => {
  await open({ entity: 'Q8413', endpoint: api.url, model: '' });
  const text = await summary.textContent();
  await page.getByLabel('Open an RDF file').setInputFiles(fixture('wikidata/Q8413.ttl'));
  await expect(page.getByTestId('provenance')).toContainText('your file');
  await expect(summary).toHaveText(text);
});

test("a reader's own endpoint is enriched only when asked, and each fact shows its source", async ({
  page,
  open,
  summary,
}) => {
  await open({ entity: 'Douglas Adams', endpoint: linked.url, wikidata: api.url });
  await expect(summary).toContainText('1952');
  expect(api.log.requests).toEqual([]);

  await unfoldSettings(page);
  await page.getByLabel('Add facts from Wikidata').check();
  await expect(summary).toContainText('2001');
  const facts = page.getByRole('complementary').getByRole('listitem');
  await expect(facts.filter({ hasText: 'birth date' })).toContainText('DBpedia');
  await expect(facts.filter({ hasText: 'death date' })).toContainText('Wikidata');

  isDown = true;
  await page.reload();
  await expect(page.getByText(/No facts were added from Wikidata.*503/)).toBeVisible();
  await expect(summary).toContainText('1952');
});

test('DBpedia is enriched unless that is switched off', async ({ page, open, summary }) => {
  await page.route('https://dbpedia.org/**', async (route) => {
    await route.fulfill({ response: await route.fetch({ url: linked.url + new URL(route.request().url()).search }) });
  });
  await open({ entity: 'Douglas Adams', endpoint: '', wikidata: api.url });
  await expect(summary).toContainText('2001');
  await unfoldSettings(page);
  await page.getByLabel('Add facts from Wikidata').uncheck();
  await expect(summary).toContainText(/^(?!.*2001).*1952/);
  await expect(page).toHaveURL(/enrich=0/);
});
