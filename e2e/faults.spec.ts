import { readFileSync } from 'node:fs';
import { faultyEndpoint } from '../test/helpers.ts';
import { expect, test } from './hosts.ts';

async function switchOffLondon(page) {
  await page
    .getByRole('complementary', { name: 'Facts' })
    .getByRole('listitem')
    .filter({ hasText: /birth place.*London/ })
    .getByRole('checkbox')
    .click();
  await expect(page.getByText('The facts have been changed here')).toBeVisible();
}

test('a download that is cut half-way is named and not kept, and the edits outlast it', async ({
  page,
  host,
  summary,
}) => {
  const weights = readFileSync('dist/models/gru/weights-1.safetensors');
  const files = {
    '/models/gru/weights-1.safetensors': (response) =>
      response
        .writeHead(200, { 'Content-Length': weights.length })
        .write(weights.subarray(0, weights.length / 2), () => response.socket.end()),
  };
  await page.goto(`${(await host(files)).url}?entity=Ada+Lovelace&source=examples&model=gru&backend=wasm`);
  await expect(page.getByRole('alert')).toContainText(/weights-1.safetensors.*cut short/);
  await switchOffLondon(page);
  delete files['/models/gru/weights-1.safetensors'];
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(summary).toContainText('Ada Lovelace');
  await expect(page.getByText('The facts have been changed here')).toBeVisible();
});

test('with storage full, the text is written all the same', async ({ page, open, site, summary }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize: 1 });
  await open({ entity: 'Augustus' });
  await expect(summary).toContainText('63 BC');
  expect(
    await page.evaluate(() =>
      caches.open('neural-wikipedian-models-1').then(
        (cache) => cache.keys(),
        () => [],
      ),
    ),
  ).toEqual([]);
});

test('with storage refused, the text is written all the same', async ({ page, open, summary }) => {
  const refuse = `for (const [owner, name] of [[self, 'caches'], [navigator, 'locks']])
    Object.defineProperty(owner, name, { get() { throw new DOMException('Denied.', 'SecurityError'); } });`;
  await page.addInitScript(refuse);
  await page.route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: refuse + (await response.text()) });
  });
  await open({ entity: 'Augustus' });
  await expect(summary).toContainText('63 BC');
});

for (const [how, die] of [
  ['without a word', () => setTimeout(close)],
  ['of an error', () => setTimeout(() => reportError(new Error('Out of memory')))],
]) {
  test(`a worker that dies ${how} is reported, and the edits outlast it`, async ({ page, site, summary }) => {
    await page.goto(`${site.url}?entity=Ada+Lovelace&source=examples&model=gru&backend=wasm`);
    await switchOffLondon(page);
    const text = await summary.textContent();
    await page.workers()[0].evaluate(die);
    await expect(page.getByRole('alert')).toContainText('The script that runs the model has stopped');
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(summary).toHaveText(text);
    await expect(page.getByText('The facts have been changed here')).toBeVisible();
  });
}

test('of twenty entities asked for in two seconds, only the last is on show, however late the others are', async ({
  page,
  open,
  site,
  summary,
}) => {
  const late = [];
  const slow = await faultyEndpoint(site.endpoint, {
    misbehave: (response, _, query) => query.includes('Kyoto') && late.push(response) > 0,
  });
  await open({ entity: 'Augustus', endpoint: slow.url });
  await expect(summary).toContainText('63 BC');
  const mismatches = await page.evaluate(
    async (names) => {
      const wrong = [];
      new MutationObserver(() => {
        const [title, text] = ['h1', '[data-testid=summary]'].map((part) => document.querySelector(part)?.textContent);
        if (text && !text.includes(title)) wrong.push([title, text]);
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
      for (const name of names) {
        history.pushState(null, '', location.search.replace(/entity=[^&]*/, `entity=${name}`));
        dispatchEvent(new PopStateEvent('popstate'));
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      return wrong;
    },
    [...Array.from({ length: 19 }, (_, at) => ['Kyoto', 'Marie_Curie', 'Augustus', 'Alan_Turing'][at % 4]), 'Łódź'],
  );
  expect(mismatches).toEqual([]);
  await expect(summary).toContainText('Łódź');
  expect(late.length).toBeGreaterThan(0);
  for (const response of late) response.writeHead(500).end();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(summary).toContainText('Łódź');
  slow.close();
});

test('a partial result is said to be one', async ({ page, open, site, summary }) => {
  const partial = await faultyEndpoint(site.endpoint, {
    tamper(body, _, response) {
      response.setHeader('Access-Control-Expose-Headers', 'X-SQL-State').setHeader('X-SQL-State', 'S1TAT');
      return body;
    },
  });
  await open({ entity: 'Augustus', endpoint: partial.url });
  await expect(summary).toContainText('63 BC');
  await expect(page.getByText('some facts may be missing').first()).toBeVisible();
  partial.close();
});
