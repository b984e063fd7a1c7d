import { readFileSync } from 'node:fs';
import { expect, test } from './hosts.ts';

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
