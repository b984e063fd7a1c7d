import { readFileSync } from 'node:fs';
import { AWKWARD, answer, faultyEndpoint } from '../test/helpers.ts';
import { expect, test } from './site.ts';

test('the first screen asks another host for its picture alone, and calls its example bundled', async ({
  page,
  open,
  site,
  summary,
}) => {
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  await open({ endpoint: '', model: '' });
  await expect(summary).toContainText('Constantine the Great');
  await expect(page.getByTestId('provenance')).toContainText('bundled example');
  await expect(page.getByRole('navigation', { name: 'Examples' }).getByRole('link')).toHaveCount(43);
  expect(urls.filter((url) => !url.startsWith(site.url))).toEqual([expect.stringContaining('Special:FilePath')]);
});

test('the first example needs none of the others, and reads as it does when it is looked up', async ({
  page,
  open,
  summary,
}) => {
  const shown = async (parameters) => {
    await open({ endpoint: '', model: 'plain', ...parameters });
    await expect(summary).toContainText('Constantine the Great');
    return [await summary.textContent(), await page.locator('.facts .value').allTextContents()];
  };
  const lookedUp = await shown({ entity: 'Constantine the Great', source: 'examples' });
  await page.route('**/examples.ttl', (route) => route.fulfill({ status: 404 }));
  expect(await shown({})).toEqual(lookedUp);
});

test('a suggestion can be picked from the keyboard', async ({ page, open, site, summary }) => {
  await open();
  await page.getByRole('combobox', { name: 'Entity' }).pressSequentially('isaac n');
  await expect(page.getByRole('option', { name: /Isaac Newton/ })).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(summary).toContainText('Isaac Newton');
  await expect(page.getByTestId('provenance')).toContainText(`live from ${site.endpoint.url}`);
});

test('a redirect is reported, and a disambiguation page offers its choices', async ({ page, open, summary }) => {
  await open({ entity: 'Sir_Isaac_Newton' });
  await expect(page.getByText('Redirected from Sir Isaac Newton')).toBeVisible();
  await open({ entity: 'Newton' });
  await expect(page.getByRole('link', { name: 'Newton (unit)' })).toBeVisible();
  await expect(summary).toHaveCount(0);
  await page.getByRole('link', { name: 'Isaac Newton' }).click();
  await expect(summary).toContainText('Isaac Newton');
});

test('markup in a label stays text', async ({ page, open, summary }) => {
  await open({ entity: 'https://library.example/b/7' });
  await expect(summary).toContainText('<img src=x onerror=alert(1)> & Sons');
  await expect(page.locator('main img')).toHaveCount(0);
});

test('a file stands in for the endpoint, and a bad one loses nothing', async ({ page, open, summary }) => {
  await open();
  await page.getByLabel('Open an RDF file').setInputFiles(AWKWARD);
  await page.getByRole('link', { name: 'Augustus' }).click();
  await expect(summary).toContainText('63 BC');
  await expect(page.getByTestId('provenance')).toContainText('your file awkward.ttl');

  await page
    .getByLabel('Open an RDF file')
    .setInputFiles({ name: 'bad.ttl', mimeType: 'text/turtle', buffer: Buffer.from('\n<a> <b> .') });
  await expect(page.getByRole('alert')).toContainText(/bad\.ttl.*line 2/);
  await expect(summary).toContainText('63 BC');
});

test('a link into a file asks for the file, which can be dropped on the page', async ({ page, open, summary }) => {
  await open({ entity: 'Łódź', source: 'file' });
  await expect(page.getByRole('alert')).toContainText('Open the file again');
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dropped.ttl'));
      return transfer;
    },
    readFileSync(AWKWARD, 'utf8'),
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(summary).toContainText('Łódź');
});

for (const [fault, misbehave, message] of [
  ['hangs', () => true, /timed out/],
  ['answers 429', answer(429, { 'Retry-After': '1' }, ''), /limiting requests \(HTTP 429/],
  ['answers 503', answer(503, { 'Content-Type': 'text/html' }, '<h1>Down</h1>'), /unavailable \(HTTP 503/],
  ['answers with HTML', answer(200, { 'Content-Type': 'text/html' }, '<h1>Sign in</h1>'), /an HTML page/],
  ['refuses the query', answer(500, {}, 'Virtuoso 42000 Error'), /HTTP 500.*Virtuoso 42000/],
  ['drops the connection', (response) => Boolean(response.destroy()), /could not be reached/],
]) {
  test(`an endpoint that ${fault} gets its cause named, and a retry`, async ({ page, open, site, summary }) => {
    let isBroken = true;
    const endpoint = await faultyEndpoint(site.endpoint, { misbehave: (response) => isBroken && misbehave(response) });
    // This entity is bundled too, and must not be passed off as live.
    await open({ entity: 'Ada Lovelace', endpoint: endpoint.url });
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.getByRole('alert')).toContainText('bundled examples');
    await expect(summary).toHaveCount(0);
    isBroken = false;
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(summary).toContainText('Ada Lovelace');
    endpoint.close();
  });
}

test('a malformed line in a reply is a warning', async ({ page, open, site, summary }) => {
  const endpoint = await faultyEndpoint(site.endpoint, {
    tamper: (body) => (body.includes('birthYear') ? `${body}<a> <b .\n` : body),
  });
  await open({ entity: 'Augustus', endpoint: endpoint.url });
  await expect(summary).toContainText('63 BC');
  await expect(page.getByText('Skipped 1 malformed line')).toBeVisible();
  endpoint.close();
});
