// The main job in a stock Firefox, on the built site. Playwright cannot drive one, so this uses WebDriver BiDi.

import { existsSync } from 'node:fs';
import { launch } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { listen } from '../src/cli/listen.ts';
import { siteServer } from '../src/cli/site-server.ts';
import { EXAMPLES, endpointOf, onDisk } from './helpers.ts';

const FIREFOX = process.env.FIREFOX ?? '/usr/bin/firefox-esr';

/** With no name resolved and no proxy, it can reach only the addresses that the test gives it. */
const LOOPBACK_ONLY = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
};

let browser;
beforeAll(async () => {
  if (!existsSync(FIREFOX))
    throw new Error(`There is no Firefox at ${FIREFOX}. Install Debian's firefox-esr, or set FIREFOX to its program.`);
  browser = await launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    extraPrefsFirefox: LOOPBACK_ONLY,
    timeout: 60_000,
  });
});
afterAll(() => browser?.close());

test('an entity from an endpoint gets the Writer’s lead, on the backend that the page chooses', async () => {
  const [site, endpoint] = [await listen(siteServer('dist'), 0, '/'), await endpointOf(onDisk(EXAMPLES))];
  onTestFinished(() => {
    site.server.close().closeAllConnections();
    endpoint.close();
  });
  const [page] = await browser.pages();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(`${site.url}?${new URLSearchParams({ entity: 'Ada Lovelace', endpoint: endpoint.url })}`);

  const textOf = async (selector) =>
    (await page.waitForSelector(selector, { timeout: 50_000 })).evaluate((element) => element.textContent);
  expect(await textOf('[data-testid=summary], [role=alert]')).toMatch(/^Ada Lovelace \(.*1815.*1852\) was /);
  expect(await textOf('article')).toContain(new URL(endpoint.url).host);
  // Either a GPU was timed or there is none. One that broke would also leave the text to WASM.
  expect(await textOf('p:has([data-testid=backend])')).toMatch(
    /^The model writer runs on .*(a step took|WebGL was passed over: (this browser does not|its only adapter))/,
  );
  expect(errors).toEqual([]);
});
