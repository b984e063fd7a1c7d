// Each snippet of the Embed dialog, pasted into a page of another origin, and the downloads beside it.

import { readFileSync } from 'node:fs';
import { endpointOf, fixture, onDisk } from '../test/helpers.ts';
import { wikidataApi } from '../test/wikidata.ts';
import { expect, test } from './hosts.ts';

test.beforeEach(({ context }) =>
  context.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => route.abort(),
  ),
);

/** `address` is typed as that of the reader's file. */
async function snippetsOf(page, address) {
  const button = page.getByRole('button', { name: 'Embed', exact: true });
  await button.click();
  if (address) await page.getByLabel('Where your file is').fill(address);
  const snippets = [];
  for (const kind of ['An element', 'An iframe', 'Static HTML']) {
    await page.getByLabel(kind).check();
    snippets.push(await page.getByLabel('HTML', { exact: true }).inputValue());
  }
  await page.keyboard.press('Escape');
  await expect(button).toBeFocused();
  return snippets;
}

/** Checks that all three give the text on show, and gives their credits. `files` lie beside the host's page. */
async function pasted(page, host, files = {}, address = undefined) {
  const text = await page.getByTestId('summary').textContent();
  const [tag, frame, fixed] = await snippetsOf(page, address);
  const html =
    tag.replace(' entity=', ' backend="wasm" entity=') + frame.replace('html?', 'html?backend=wasm&') + fixed;
  const other = await host(
    { '/blog/page.html': `<!doctype html>${html}`, ...files },
    { 'Access-Control-Allow-Origin': '*' },
  );
  await page.goto(`${other.url}blog/page.html`);
  const inFrame = page.frameLocator('iframe');
  for (const lead of [
    page.getByTestId('summary'),
    inFrame.getByTestId('summary'),
    page.locator('.neural-wikipedian p').first(),
  ])
    await expect(lead).toHaveText(text);
  const credits = [page.locator('[part~=credit]'), inFrame.locator('[part~=credit]'), page.locator('small')];
  return Promise.all(credits.map((credit) => credit.textContent()));
}

/** Does something to the page, and waits for the text to be another. */
async function changing(page, act) {
  const before = await page.getByTestId('summary').textContent();
  await act();
  await expect(page.getByTestId('summary')).not.toHaveText(before);
}

const edit = (page, fact, value) =>
  changing(page, async () => {
    await page
      .getByRole('button', { name: `Edit ${fact}` })
      .first()
      .click();
    await page.getByLabel('Value').fill(value);
    await page.keyboard.press('Enter');
  });

const thrice = (pattern) => Array(3).fill(expect.stringMatching(pattern));

test('edits, pins and facts switched off are carried over, and owned up to', async ({ page, open, host }) => {
  await open({ entity: 'Ada Lovelace', model: 'plain', length: '3' });
  await changing(page, () =>
    page
      .getByRole('button', { name: /^Pin death place/ })
      .first()
      .click(),
  );
  await changing(page, () =>
    page
      .getByRole('checkbox', { name: /death date/ })
      .first()
      .click(),
  );
  await edit(page, 'birth place', 'Oslo & "Bergen"');
  await edit(page, 'birth date', '1816-01-02');
  expect(await pasted(page, host)).toEqual(
    thrice(/were edited, and are not from the source: .*Oslo & "Bergen".* Other facts.*leave some facts out/),
  );
});

for (const [entity, model, ...steps] of [
  ['Augustus', 'gru', { beam: '3', penalty: '0' }, { hypothesis: '3' }, { prefix: 'Augustus was' }],
  ['Ada Lovelace', 'transformer', { beam: '3', length: '7' }, { passage: '2', hypothesis: '2' }],
  ['Ada Lovelace', 'gru', { beam: '1' }, { force: '<item> was the' }],
]) {
  test(`${Object.keys(Object.assign({}, ...steps)).join(', ')} are carried over`, async ({
    page,
    open,
    host,
    summary,
  }) => {
    const texts = new Set();
    const parameters = { entity, model };
    for (const step of steps) {
      await open(Object.assign(parameters, step));
      texts.add(await summary.textContent());
    }
    expect(texts.size).toBe(steps.length);
    await pasted(page, host);
  });
}

test('enrichment from another Wikidata is carried over, and credited', async ({ page, open, host, summary }) => {
  const [endpoint, api] = [await endpointOf(onDisk(fixture('wikidata/linked.ttl'))), await wikidataApi()];
  await open({ entity: 'Douglas Adams', model: 'plain', endpoint: endpoint.url, wikidata: api.url, enrich: '1' });
  await expect(summary).toContainText('2001');
  expect(await pasted(page, host)).toEqual(thrice(/DBpedia.*Wikidata.*CC0/));
  for (const server of [endpoint, api]) server.close();
});

test('a bundled example is not enriched, as on the page', async ({ page, open, host, summary }) => {
  await open({ entity: 'Ada Lovelace', source: 'examples', model: 'plain', enrich: '1' });
  await expect(summary).toBeVisible();
  expect((await snippetsOf(page)).join('')).not.toContain('enrich');
  await pasted(page, host);
});

const smith = (place) => `a s:Person ; s:name "Jo Smith" ; s:jobTitle "potter" ; s:birthPlace ${place}`;
const people = (one, other) => `PREFIX s: <http://schema.org/>
  ${one} ${smith('<#oslo>')} . ${other} ${smith('[ s:name "Bath" ]')} ; s:birthDate "1950" . <#oslo> s:name "Oslo" .`;
const xmlSmith = (more) => `<s:Person><s:name>Jo Smith</s:name><s:jobTitle>potter</s:jobTitle>${more}</s:Person>`;
const XML = `<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:s="http://schema.org/">${xmlSmith('')}
  ${xmlSmith('<s:birthPlace r:parseType="Resource"><s:name>Bath</s:name></s:birthPlace>')}</r:RDF>`;

for (const [kind, name, content, address] of [
  ['an IRI', 'people.ttl', people('<urn:a>', '<urn:b>')],
  [
    'a relative IRI, in a file that is published under another name',
    'my people.ttl',
    people('<#a>', '<#b>'),
    'data/all.ttl',
  ],
  ['no IRI', 'people.ttl', people('[]', '[]')],
  ['no IRI, in RDF/XML', 'people.rdf', XML],
]) {
  test(`a namesake with ${kind} is embedded with its edit, from beside the host's page`, async ({
    page,
    open,
    host,
  }) => {
    await open({ entity: 'Augustus', model: 'plain' });
    // A parser's second file must name its blank nodes as the element's first does.
    for (const opened of [`first-${name}`, name]) {
      const file = { name: opened, mimeType: 'text/plain', buffer: Buffer.from(content) };
      await page.getByLabel('Open an RDF file').setInputFiles(file);
      await expect(page.getByRole('heading', { name: opened, exact: true })).toBeVisible();
    }
    await page.getByRole('link', { name: 'Jo Smith' }).first().click();
    await edit(page, 'birth place: Bath', 'Wells');
    await pasted(page, host, { [`/blog/${address ?? name}`]: content }, address);
  });
}

test('an iframe that may not read its file says what it needs', async ({ page, site, host }) => {
  const frame = `<iframe src="${site.url}embed.html?entity=urn:a&src=a.ttl&model=plain"></iframe>`;
  await page.goto(`${(await host({ '/page.html': frame, '/a.ttl': people('<urn:a>', '[]') })).url}page.html`);
  await expect(page.frameLocator('iframe').getByRole('alert')).toContainText(/a.ttl could not.*cross-origin requests/);
});

test('an iframe fits its text at any width, and without the script has room for it', async ({
  page,
  open,
  host,
  summary,
}) => {
  await open({ entity: 'Ada Lovelace', model: 'plain' });
  await expect(summary).toBeVisible();
  const [, frame] = await snippetsOf(page);
  const other = await host({ '/fit.html': frame, '/bare.html': frame.replace(/<script.*/, '') });
  const inFrame = page.frameLocator('iframe');
  const spare = async () =>
    (await page.locator('iframe').boundingBox()).height - (await inFrame.locator('body').boundingBox()).height;

  await page.goto(`${other.url}fit.html`);
  await expect(inFrame.getByTestId('summary')).toBeVisible();
  for (const width of [360, 1200, 560]) {
    await page.setViewportSize({ width, height: 800 });
    await expect.poll(async () => Math.abs(await spare())).toBeLessThan(1);
  }
  await page.goto(`${other.url}bare.html`);
  await expect(inFrame.getByTestId('summary')).toBeVisible();
  expect(await spare()).toBeGreaterThanOrEqual(0);
  expect(await spare()).toBeLessThan(80);
});

test('downloads are named for the entity, tell of an edit, and fetch their code on demand', async ({ page, open }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const api = await wikidataApi();
  await open({ entity: 'Q42', endpoint: '', model: 'plain', wikidata: api.url });
  await edit(page, 'place of birth', 'Oslo');
  const isExport = (url) => /assets\/(download|export|EmbedDialog)-/.test(url);
  expect(fetched.filter(isExport)).toEqual([]);
  for (const [act, name] of [
    [() => page.getByLabel('Export').selectOption('Wikitext'), 'Douglas Adams.wiki'],
    [() => page.getByRole('button', { name: 'Download JSON' }).click(), 'Douglas Adams.json'],
  ]) {
    const [download] = await Promise.all([page.waitForEvent('download'), act()]);
    expect(download.suggestedFilename()).toBe(name);
    expect(readFileSync(await download.path(), 'utf8')).toContain('is not from the source: “place of birth: Oslo”');
  }
  expect(fetched.some(isExport)).toBe(true);
  api.close();
});
