import { readFileSync } from 'node:fs';
import { AWKWARD, answer, faultyEndpoint } from '../test/helpers.ts';
import { expect, test } from './hosts.ts';
import { unfoldSettings } from './site.ts';

const DOC = ['docs/embedding.md', 'docs/hosting.md'].map((path) => readFileSync(path, 'utf8')).join('\n');
const blocks = (language) =>
  [...DOC.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, code]) => code);
const script = (site) => `<!doctype html><script type="module" src="${site.url}embed.js"></script>`;
const element = (site, entity, more = '') =>
  `<neural-wikipedian entity="${entity}" endpoint="${site.endpoint.url}" model="gru" backend="wasm" ${more}></neural-wikipedian>`;

test('elements on another origin share one worker and one download, under the documented policy', async ({
  page,
  site,
  host,
  summary,
}) => {
  const policy = blocks('text')[1]
    .replaceAll('https://nw.example', new URL(site.url).origin)
    .replace('https://data.example', new URL(site.endpoint.url).origin);
  const names = ['Augustus', 'Łódź', 'Ada Lovelace'];
  const other = await host(
    { '/page.html': script(site) + names.map((name) => element(site, name)).join('') },
    { 'Content-Security-Policy': `default-src 'none'; ${policy.replace(/\s+/g, ' ')}` },
  );
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(`${other.url}page.html`);
  await expect(summary).toContainText(names);
  await expect(page.getByText(`Facts from ${new URL(site.endpoint.url).host}`)).toHaveCount(3);
  await expect(page.locator('[part=box]').first()).toHaveCSS('border-radius', '6px');
  expect(page.workers()).toHaveLength(1);
  expect(fetched.filter((url) => url.includes('gru/weights'))).toHaveLength(1);
});

test('nothing heavy loads until the element is seen', async ({ page, site, host, summary }) => {
  const other = await host({
    '/page.html': `${script(site)}<p style="height: 300vh"></p>${element(site, 'Augustus')}`,
  });
  const sizes = [];
  page.on(
    'response',
    (response) => response.url().startsWith(site.url) && sizes.push(Number(response.headers()['content-length'])),
  );
  await page.goto(`${other.url}page.html`, { waitUntil: 'networkidle' });
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(10_000);
  await page.locator('neural-wikipedian').evaluate((one) => one.scrollIntoView());
  await expect(summary).toContainText('63 BC');
});

test('it follows its attributes, fires events, and never shows a stale text', async ({ page, site, host, summary }) => {
  const hanging = await faultyEndpoint(site.endpoint, { misbehave: (_, __, query) => query.includes('Kyoto') });
  const other = await host({ '/page.html': script(site) + element({ endpoint: hanging }, 'Augustus') });
  await page.addInitScript(() => {
    window.events = [];
    for (const name of ['nw-progress', 'nw-summary', 'nw-error'])
      addEventListener(name, ({ detail }) => events.push(detail.stage ?? detail.entity ?? detail.message));
  });
  await page.goto(`${other.url}page.html`);
  await expect(summary).toContainText('63 BC');
  expect(await page.evaluate(() => [...new Set(events.splice(0))])).toEqual([
    'facts',
    'model',
    'writing',
    'http://dbpedia.org/resource/Augustus',
  ]);

  const one = page.locator('neural-wikipedian');
  await one.evaluate((own) => own.setAttribute('entity', 'Kyoto'));
  await expect(page.getByText('Fetching the facts')).toBeVisible();
  await expect(summary).toHaveCount(0);
  await one.evaluate((own) => Object.assign(own, { entity: 'Nobody' }));
  await expect(page.getByRole('alert')).toContainText('“Nobody” was not found');
  await one.evaluate((own) => own.setAttribute('entity', 'Łódź'));
  await expect(summary).toContainText('Łódź');
  expect(await page.evaluate(() => events.filter((event) => event.length > 7))).toEqual([
    expect.stringContaining('Nobody'),
    'http://dbpedia.org/resource/Łódź',
  ]);
  expect(page.workers()).toHaveLength(1);
  hanging.close();
});

test('markup in a label stays text, and only a web address is a link', async ({ page, site, host, summary }) => {
  const other = await host({
    '/page.html': `${script(site)}<neural-wikipedian entity="urn:a" src="a.ttl" backend="wasm"></neural-wikipedian>`,
    '/a.ttl': `PREFIX s: <http://schema.org/> <urn:a> s:name "<img src=x>" ; s:owner <javascript:void(0)> ; s:location <https://x.example/Oslo> .
      <javascript:void(0)> s:name "Ida Berg" .`,
  });
  await page.goto(`${other.url}page.html`);
  await expect(summary).toContainText(/<img src=x>.*Ida Berg/);
  await expect(summary.locator('img, a')).toHaveText(['Oslo']);
});

test('an element whose worker has died gets a new one', async ({ page, site, host, summary }) => {
  await page.goto(`${(await host({ '/page.html': script(site) + element(site, 'Augustus') })).url}page.html`);
  await expect(summary).toContainText('63 BC');
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent('close'), worker.evaluate(() => setTimeout(close))]);
  await page.locator('neural-wikipedian').evaluate((own) => own.setAttribute('entity', 'Łódź'));
  await expect(summary).toContainText('Łódź');
});

test("the manual's examples work, and are themed", async ({ page, site, host }) => {
  const html = blocks('html')
    .join('')
    .replaceAll('https://nw.example/', site.url)
    .replaceAll('https://data.example/sparql', site.endpoint.url);
  const other = await host({
    '/page.html': `<!doctype html>${html.replaceAll(' entity=', ' backend="wasm" entity=').replace('html?', 'html?backend=wasm&')}`,
    '/collection.ttl': blocks('turtle')[0],
  });
  await page.setViewportSize({ width: 1000, height: 1500 });
  await page.goto(`${other.url}page.html`);
  await expect(page.getByTestId('summary')).toContainText(['Blue Vase', 'Ada Lovelace']);
  await expect(page.locator('[part=link]').first()).toHaveCSS('color', 'rgb(0, 100, 0)');
  await expect(page).toHaveTitle(/was|is/);
  await expect(page.frameLocator('iframe').getByTestId('summary')).toContainText('Kyoto');
});

test('the config sets the endpoint, the models and the examples', async ({ page, site, host, summary }) => {
  const config = { endpoint: site.endpoint.url, models: ['lstm', 'gru'], examples: ['Augustus', 'Łódź'] };
  const files = { '/config.json': JSON.stringify(config), '/own.ttl': readFileSync(AWKWARD) };
  const own = await host(files);
  await page.goto(`${own.url}?backend=wasm`);
  await expect(summary).toContainText('63 BC');
  await expect(page.getByTestId('model')).toHaveText('lstm');
  await unfoldSettings(page);
  await expect(page.getByRole('combobox', { name: 'Model' }).locator('option')).toHaveText(['Default', 'LSTM', 'GRU']);
  await expect(page.getByTestId('provenance')).toContainText(site.endpoint.url);
  await expect(page.getByTestId('stranger')).toHaveCount(0);
  await expect(page.getByRole('navigation', { name: 'Examples' }).getByRole('link')).toHaveText(config.examples);
  await page.goto(`${own.url}embed.html?entity=Augustus&backend=wasm`);
  await expect(page.getByText('model “lstm”')).toBeVisible();

  files['/config.json'] = JSON.stringify({ ...config, examplesFile: 'own.ttl' });
  await page.goto(`${own.url}?backend=wasm`);
  await expect(page.getByTestId('provenance')).toContainText("From this site's data.");
  files['/config.json'] = '{"models": "gru"}';
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('config.json, “models” should be a list');
});

test("an element and an iframe take a lexicon and a style, or else the config's", async ({ page, site, host }) => {
  const context = 'https://museum.example/context';
  const lexicon = (clause) =>
    JSON.stringify({
      contexts: { [context]: { '@vocab': 'urn:m:' } },
      predicates: { 'urn:m:donor': clause, 'dbo:birthPlace': 'first saw _' },
    });
  const vase = { '@context': context, '@id': 'urn:vase', name: 'Blue Vase', donor: 'Ida Berg', fired: '1950-03-04' };
  const tag = (more) => `<neural-wikipedian model="plain" ${more}></neural-wikipedian>`;
  const files = {
    '/config.json': JSON.stringify({ examplesFile: 'shop/vase.jsonld', lexicon: 'own.json' }),
    '/own.json': lexicon('was given by _'),
    '/shop/own.json': lexicon('came from _'),
    '/shop/bad.json': '{\n"leaveOut": ["x:y"]}',
    '/bad.json': '{}',
    '/shop/vase.jsonld': JSON.stringify(vase),
  };
  const own = await host(files);
  const frame = (more) =>
    `<iframe src="/embed.html?entity=Blue+Vase&model=plain&src=vase.jsonld&${more}" referrerpolicy="no-referrer-when-downgrade"></iframe>`;
  files['/shop/page.html'] = [
    script(own),
    tag('entity="Blue Vase"'),
    tag('entity="Blue Vase" src="vase.jsonld" lexicon="own.json" dates="mdy"'),
    tag(`entity="Ada Lovelace" endpoint="${site.endpoint.url}"`),
    tag('entity="Blue Vase" lexicon="gone.json"'),
    tag('entity="Blue Vase" units="cubits"'),
    frame('lexicon=own.json'),
    frame('lexicon=bad.json'),
  ].join('');
  await page.setViewportSize({ width: 1000, height: 1500 });
  await page.goto(`${own.url}shop/page.html`);
  const texts = page.getByTestId('summary');
  await expect(texts).toContainText(['given by Ida Berg', 'came from Ida Berg', 'first saw']);
  await expect(texts).toContainText(['4 March 1950', 'March 4, 1950']);
  await expect(page.getByRole('alert')).toContainText(['gone.json could not be loaded', '“units” can be']);
  await expect(page.frameLocator('iframe >> nth=0').getByTestId('summary')).toContainText('came from Ida Berg');
  await expect(page.frameLocator('iframe >> nth=1').getByRole('alert')).toContainText('bad.json, line 2');
});

test('a link that sets the endpoint shows whose facts they are, in the export too', async ({ page, open, site }) => {
  await open({ entity: 'Augustus' });
  const { host } = new URL(site.endpoint.url);
  await expect(page.getByTestId('stranger')).toContainText(`asks ${host} for the facts`);
  const downloading = page.waitForEvent('download');
  await page.getByLabel('Export').selectOption('Plain text');
  expect(readFileSync(await (await downloading).path(), 'utf8')).toContain(`as served by ${host}`);
});

test('a retry goes on while the tab is hidden and the browser says it is offline', async ({
  page,
  site,
  host,
  summary,
}) => {
  const busy = await faultyEndpoint(site.endpoint, {
    misbehave: (response, count) => count === 1 && answer(503, {}, '')(response),
  });
  await page.addInitScript(() => {
    Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
    Object.defineProperty(navigator, 'onLine', { value: false });
    addEventListener('nw-progress', () => dispatchEvent(new Event('offline')));
  });
  const tag = `<neural-wikipedian entity="Augustus" endpoint="${busy.url}" model="plain"></neural-wikipedian>`;
  await page.goto(`${(await host({ '/page.html': script(site) + tag })).url}page.html`);
  await expect(summary).toContainText('63 BC');
  expect(busy.requests[1].query).toBe(busy.requests[0].query);
  busy.close();
});

test('a value that is not allowed is named', async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?entity=Augustus#penalty=9`);
  await expect(page.getByRole('alert')).toHaveText('“penalty” can be from 0 to 3, not 9.');
});
