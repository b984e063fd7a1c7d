// The first screen: what is on show and what is folded, the picture, and the plain lead that comes with the page.

import { fixture } from '../test/helpers.ts';
import { faultsOf } from './axe.ts';
import { expect, test } from './hosts.ts';
import { COMMONS } from './site.ts';

const TALL = {
  contentType: 'image/svg+xml',
  body: '<svg xmlns="http://www.w3.org/2000/svg" width="330" height="900"/>',
};
const boxes = (page) => Promise.all(['.lead', '.actions', '.facts'].map((part) => page.locator(part).boundingBox()));

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 360],
]) {
  test(`the first screen at ${width} px: a picture that moves nothing, folded settings and a steady slider`, async ({
    page,
    open,
    summary,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 740 });
    // The page gives a slow picture's room up after a while, which a busy machine must not bring about.
    await page.addInitScript(() => {
      const later = setTimeout;
      window.setTimeout = (work, delay) => later(work, delay === 4000 ? 60_000 : delay);
    });
    const asked = new Promise((resolve) => page.route(COMMONS, resolve));
    await open({ endpoint: '', model: 'plain' });
    await expect(summary).toBeInViewport({ ratio: 1 });
    const before = await boxes(page);
    const route = await asked;
    expect(route.request().url()).toMatch(/^https:\/\/commons\.wikimedia\.org\/.*Constantinus.*\?width=330$/);
    expect(route.request().headers().referer).toBeFalsy();
    await route.fulfill(TALL);
    await expect(page.getByRole('img', { name: 'Constantine the Great' })).toBeVisible();
    expect(await boxes(page)).toEqual(before);
    await expect(page.getByRole('link', { name: /Wikimedia Commons/ })).toHaveAttribute('href', /\/wiki\/File:0_Gaius/);
    await expect(page.getByRole('navigation', { name: 'Examples', exact: true })).toBeInViewport();

    const model = page.getByRole('combobox', { name: 'Model' });
    const settings = page.getByRole('button', { name: 'Settings' });
    await expect(model).toBeHidden();
    await settings.press('Enter');
    await page.keyboard.press('Tab');
    await expect(page.getByRole('combobox', { name: 'Source' })).toBeFocused();
    expect(await faultsOf(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await expect(model).toBeHidden();
    await expect(settings).toBeFocused();

    const slider = page.getByRole('slider', { name: /^Length:/ });
    const { x, width: track } = await slider.boundingBox();
    expect(track).toBeGreaterThan(150);
    await slider.press('End');
    await expect(page.getByRole('link', { name: 'Automatic' })).toBeVisible();
    expect(await slider.boundingBox()).toMatchObject({ x, width: track });
  });
}

test("DBpedia's picture is asked for, and leaves no hole when it is missing or never comes", async ({
  page,
  site,
  open,
  summary,
  ask,
}) => {
  await page.route('https://dbpedia.org/**', async (route) =>
    route.fulfill({ response: await route.fetch({ url: site.endpoint.url + new URL(route.request().url()).search }) }),
  );
  await page.route(COMMONS, (route) => /Pauli/.test(route.request().url()) && route.fulfill({ status: 404 }));
  await open({ endpoint: '', model: 'plain', entity: 'Kyoto' });
  await expect(summary).toContainText('Kyoto');
  const { width } = await summary.boundingBox();
  for (const name of ['Wolfgang Pauli', 'Berlin']) {
    await ask(name);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expect(page.getByTestId('picture')).toHaveAttribute('data-stage', 'absent');
    expect((await summary.boundingBox()).width).toBe(width);
  }
});

test("no picture is fetched for anyone's own data, even if it is a copy of DBpedia's", async ({
  page,
  outside,
  host,
  site,
  summary,
}) => {
  const configs = [
    [{}, `entity=Berlin&endpoint=${site.endpoint.url}`],
    [{ endpoint: site.endpoint.url }, 'entity=Berlin&source=examples'],
    [{ examplesFile: 'examples/examples.ttl', endpoint: 'https://dbpedia.org/sparql' }, 'entity=Berlin'],
  ];
  for (const [config, query] of configs) {
    await page.goto(`${(await host({ '/config.json': JSON.stringify(config) })).url}?model=plain&${query}`);
    await expect(summary).toContainText('Berlin');
    await expect(page.getByTestId('picture')).toHaveCount(0);
  }
  await page.goto(`${site.url}?model=plain&entity=Berlin&source=file`);
  await page.getByLabel('Open an RDF file').setInputFiles(fixture('berlin.nt'));
  await expect(summary).toContainText('Berlin');
  await expect(page.getByTestId('picture')).toHaveCount(0);
  expect(outside).toEqual([]);
});

test("the first example's plain lead needs no worker, and is the one that the worker writes", async ({
  page,
  open,
  summary,
}) => {
  await open({ endpoint: '', model: 'plain' });
  const written = await summary.textContent();
  await page.route('**/worker-*.js', () => {});
  await open({ endpoint: '', model: '' });
  await expect(page.getByTestId('plain-lead')).toHaveText(written);
  await page.getByRole('checkbox', { name: /place of birth/ }).uncheck();
  await expect(page.getByTestId('plain-lead')).toHaveCount(0);
});
