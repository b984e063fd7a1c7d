import { readFileSync } from 'node:fs';
import { answering, expect, test } from './hosts.ts';
import { unfoldSettings } from './site.ts';

test.use({ serviceWorkers: 'allow' });

const releases = (page) => page.evaluate(async () => (await caches.keys()).filter((name) => name.includes('-site-')));

async function visit(page, url) {
  await page.goto(`${url}?backend=wasm`);
  await expect(page.getByTestId('summary')).toContainText('Constantine the Great');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test('after one visit, the examples, files, views and abstracts work with the server gone', async ({
  page,
  host,
  summary,
}) => {
  const site = await host({});
  await visit(page, site.url);
  site.stop();
  await page.goto(`${site.url}?entity=Kyoto&source=examples&backend=wasm&view=evaluation`);
  await expect(summary).toContainText('Kyoto');
  await expect(page.getByRole('tabpanel').getByRole('table').first()).toBeVisible();

  const buffer = Buffer.from('{"@context": "https://schema.org", "name": "Ida Berg", "birthDate": "1901-02-03"}');
  await page.getByLabel('Open an RDF file').setInputFiles({ name: 'a.jsonld', mimeType: 'text/plain', buffer });
  await page.getByRole('link', { name: 'Ida Berg' }).click();
  await expect(summary).toContainText('3 February 1901');
  await unfoldSettings(page);
  await page.getByRole('combobox', { name: 'Model' }).selectOption('lstm');
  await expect(page.getByRole('alert')).toContainText('could not be reached');
  await page.getByRole('link', { name: 'Abstract' }).click();
  await expect(page.getByTestId('abstract')).toBeVisible();
});

test('a new release replaces the old whole, or not at all, and the weights stay', async ({ page, host, summary }) => {
  const files = {};
  const site = await host(files);
  await visit(page, site.url);
  const [old] = await releases(page);
  const index = readFileSync('dist/index.html', 'utf8').replace('<html', '<html data-release="new"');
  Object.assign(files, {
    '/': (response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(index),
    '/index.html': index,
    '/offline.js': readFileSync('dist/offline.js', 'utf8').replaceAll(old.split(' ').at(-1), 'new'),
    '/icon.svg': (response) => response.writeHead(503).end(),
  });
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!/activated|redundant/.test(installing.state)) await new Promise((resolve) => setTimeout(resolve, 50));
      return installing.state;
    });
  expect(await update()).toBe('redundant');
  expect(await releases(page)).toContain(old);
  delete files['/icon.svg'];
  expect(await update()).toBe('activated');
  expect(await releases(page)).toEqual([expect.stringMatching(/ new$/)]);

  site.stop();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-release', 'new');
  await expect(summary).toContainText('Constantine the Great');
});

test('with no config and the network gone, a bundled name works when typed', async ({ page, host, summary, ask }) => {
  const site = await host({ '/config.json': 404 });
  await visit(page, site.url);
  site.stop();
  await page.reload();
  await ask('marie curie');
  await expect(summary).toContainText('Marie Curie');
  await expect(page.getByTestId('provenance')).toContainText('bundled example');
  await expect(page.getByTestId('outage')).toContainText('dbpedia.org could not be reached');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.getByRole('link', { name: 'Fetch it live' }).click();
  await expect(page.getByRole('status')).toContainText('Trying again');
  await expect(summary).toContainText('Marie Curie');
  await ask('Ida Berg');
  await expect(page.getByRole('alert')).toContainText('dbpedia.org could not be reached');
});

test('a site whose unused files are deleted works offline, on its newest data', async ({ page, host, summary }) => {
  const born = (year) => `<urn:ida> <http://schema.org/name> "Ida Berg" ; <http://schema.org/birthDate> "${year}" .`;
  const files = {
    '/config.json': '{"models": ["plain"], "examples": ["Ida Berg"], "examplesFile": "examples/examples.ttl"}',
    '/examples/examples.ttl': born(1901),
    ...answering(404, ['/examples/CREDITS.txt', '/embed.html']),
    '/evaluation/results.json': 403,
  };
  const site = await host(files);
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  files['/examples/examples.ttl'] = born(1902);
  await page.reload();
  await expect(summary).toContainText('1902');
  site.stop();
  await page.reload();
  await expect(summary).toContainText('1902');
});

for (const [fault, answer] of [
  ['answers 503', 503],
  ['hangs', () => {}],
  ['stops in the middle of a file', (response) => response.writeHead(200, { 'Content-Type': 'text/html' }).write(' ')],
]) {
  test(`the stored copy is used when the host ${fault}`, async ({ page, host, summary }) => {
    const files = {};
    const site = await host(files);
    await visit(page, site.url);
    const manifests = ['writer', 'selector'].map((id) => `/models/${id}/manifest.json`);
    Object.assign(files, answering(answer, ['/', '/config.json', '/examples/examples.ttl', ...manifests]));
    await page.goto(`${site.url}?entity=Kyoto&source=examples&backend=wasm`);
    await expect(summary).toContainText('Kyoto');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}
