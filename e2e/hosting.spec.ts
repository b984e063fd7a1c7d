// A copy of the site that its owner has set up: with data of its own, a faulty config, or files deleted.

import { answering, expect, test } from './hosts.ts';

const COLLECTION = `@prefix s: <http://schema.org/> .
<https://museum.example/vase> a s:Sculpture ; s:name "Blue Vase" ; s:material "porcelain" .
<https://museum.example/ida> a s:Person ; s:name "Ida Berg" ; s:birthDate "1901-02-03" .`;
const OWN_FILE = { examples: ['Blue Vase'], examplesFile: 'collection.ttl' };

const filesFor = (config) => ({
  '/config.json': JSON.stringify({ models: ['plain'], ...config }),
  '/collection.ttl': COLLECTION,
});

test('a site with its own file answers from it alone, and calls it its own', async ({
  page,
  host,
  summary,
  ask,
  outside,
}) => {
  const site = await host({ ...filesFor(OWN_FILE), '/examples/examples.ttl': 404, '/examples/CREDITS.txt': 404 });
  await page.goto(`${site.url}?entity=Ida+Berg`);
  await expect(summary).toContainText('3 February 1901');
  await expect(page.getByTestId('provenance')).toHaveText("From this site's data.");

  await page.getByRole('combobox', { name: 'Entity' }).fill('blue');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/^Blue Vase/]);
  await expect(page.locator('body')).not.toContainText(/bundled|DBpedia/i, { useInnerText: true });
  await ask('blue vase');
  await expect(summary).toContainText('Blue Vase');
  for (const name of ['Kyoto', 'Q42']) {
    await ask(name);
    await expect(page.getByRole('alert')).toContainText(`“${name}” was not found in this site's data`);
  }
  await page.goto(`${site.url}?entity=Ida+Berg&source=endpoint`);
  await expect(summary).toContainText('1901');
  await expect(page.getByRole('link', { name: 'Credits' })).toHaveCount(0);
  expect(outside).toEqual([]);
});

test("an element that names no source answers from the site's file", async ({ page, host, summary, outside }) => {
  const { url } = await host(filesFor(OWN_FILE));
  await page.goto(`${url}embed.html?entity=Ida+Berg`);
  await expect(summary).toContainText('1901');
  await page.goto(`${url}embed.html?entity=Kyoto`);
  await expect(page.getByText('“Kyoto” was not found in collection.ttl')).toBeVisible();
  expect(outside).toEqual([]);
});

test('a file with no examples offers its richest entities', async ({ page, host, summary }) => {
  await page.goto((await host(filesFor({ examplesFile: 'collection.ttl' }))).url);
  await page.getByRole('link', { name: 'Ida Berg' }).click();
  await expect(summary).toContainText('1901');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test("what the site's file lacks is asked of the endpoint that its config names", async ({
  page,
  site,
  host,
  summary,
  ask,
}) => {
  await page.goto(`${(await host(filesFor({ ...OWN_FILE, endpoint: site.endpoint.url }))).url}?entity=Augustus`);
  await expect(summary).toContainText('63 BC');
  await expect(page.getByTestId('provenance')).toContainText(site.endpoint.url);
  await ask('Ida Berg');
  await expect(page.getByTestId('provenance')).toHaveText("From this site's data.");
  await page.goBack();
  await expect(summary).toContainText('63 BC');
});

test('an endpoint may be relative, in the config and in the address', async ({
  page,
  site,
  host,
  summary,
  outside,
}) => {
  const sparql = async (response) => {
    const { url, headers } = response.req;
    response.end(await (await fetch(new URL(url, site.endpoint.url), { headers: { Accept: headers.accept } })).text());
  };
  const files = { ...filesFor({ endpoint: 'sparql' }), '/sparql': sparql };
  const { url } = await host(files);
  await page.goto(`${url}?entity=Augustus`);
  await expect(summary).toContainText('63 BC');
  await expect(page.getByTestId('provenance')).toHaveText(`From this site's data, fetched live from ${url}sparql.`);
  Object.assign(files, filesFor({}));
  await page.goto(`${url}?entity=Augustus&endpoint=/sparql`);
  await expect(summary).toContainText('63 BC');
  expect(outside).toEqual([]);
});

for (const [fault, config, message] of [
  ['has a bad endpoint', '{"endpoint": "data.example/sparql"}', '“endpoint” should be'],
  ['is not JSON', '{"endpoint": "/sparql",}', 'config.json cannot be used'],
  ['answers 503', 503, 'HTTP 503'],
]) {
  test(`a config that ${fault} sends no name to DBpedia`, async ({ page, host, outside }) => {
    await page.goto(`${(await host({ '/config.json': config })).url}?entity=Ida+Berg&model=plain`);
    await expect(page.getByRole('alert')).toContainText([message, 'no endpoint to ask']);
    expect(outside).toEqual([]);
  });
}

test('a bad field is named, and the others are kept', async ({ page, host, summary }) => {
  await page.goto(`${(await host(filesFor({ ...OWN_FILE, models: 'gru' }))).url}?model=plain`);
  await expect(page.getByRole('alert')).toContainText('“models” should be a list');
  await expect(summary).toContainText('Blue Vase');
});

test('every view and the playground work with only one model left', async ({ page, host, summary }) => {
  const gone = ['writer', 'lstm', 'gru-uri', 'gru-wikidata', 'transformer'].map((id) => `/models/${id}/manifest.json`);
  const { url } = await host({ ...filesFor({ ...OWN_FILE, models: ['gru'] }), ...answering(404, gone) });
  await page.goto(`${url}?backend=wasm&entity=Ida+Berg&source=examples&view=compare`);
  await expect(page.getByRole('region', { name: 'The other run' })).toContainText('Ida Berg');
  await page.getByRole('tab', { name: 'Neighbours' }).click();
  await page.getByLabel('single tokens').check();
  await expect(page.getByRole('list', { name: 'Nearest neighbours' }).getByRole('listitem')).toHaveCount(10);
  await page.getByRole('link', { name: 'Playground' }).click();
  await expect(summary).toContainText('Ada Lovelace');
  await expect(page.getByRole('combobox', { name: 'Model' }).locator('option')).toHaveText(['Default', /^Plain/]);
});

test('DBpedia and Wikidata are asked over HTTPS, however their address is written', async ({ page, open, outside }) => {
  for (const endpoint of ['dbpedia.org/sparql', 'query.wikidata.org/sparql', 'www.wikidata.org/w/api.php']) {
    outside.length = 0;
    await open({ entity: 'Ida Berg', endpoint: `http://${endpoint}`, model: 'plain' });
    await expect(page.getByRole('alert')).toContainText('could not be reached');
    expect(new Set(outside.map((url) => url.split('?')[0]))).toEqual(new Set([`https://${endpoint}`]));
  }
});

test('a page on HTTPS names mixed content as the cause', async ({ page, host }) => {
  const files = filesFor({ endpoint: 'http://data.example/sparql' });
  const { url } = await host(files);
  await page.route('https://nw.example/**', async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace('https://nw.example/', url) }) }),
  );
  await page.goto('https://nw.example/?entity=Augustus');
  await expect(page.getByRole('alert')).toContainText(/data\.example.*mixed content/);
  Object.assign(files, filesFor({ ...OWN_FILE, examplesFile: 'http://data.example/collection.ttl' }));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(/collection\.ttl.*mixed content/);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
