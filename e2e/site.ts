// The built site under a sub-path and its strict policy, and a real SPARQL endpoint.

import { createServer } from 'node:http';
import { test as base, expect } from '@playwright/test';
import { listen } from '../src/cli/listen.ts';
import { siteIn } from '../src/cli/site-server.ts';
import { AWKWARD, EXAMPLES, endpointOf, onDisk } from '../test/helpers.ts';

const PATH = '/some/sub-path';

export const COMMONS = 'https://commons.wikimedia.org/**';

/** The settings start folded, and fold again when the page is loaded or left. */
export const unfoldSettings = (page) => page.getByRole('button', { name: 'Settings', expanded: false }).click();

export const test = base.extend({
  /** No picture comes, unless a test's own route answers for it. */
  context: async ({ context }, use) => {
    await context.route(COMMONS, (route) => route.abort());
    await use(context);
  },

  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const serve = siteIn('dist');
      const { url, server } = await listen(
        createServer((request, response) => {
          if (!request.url.startsWith(PATH)) return response.writeHead(404).end();
          request.url = request.url.slice(PATH.length);
          serve(request, response);
        }),
        0,
        `${PATH}/`,
      );
      const endpoint = await endpointOf(onDisk(AWKWARD), onDisk(EXAMPLES));
      await use({ url, endpoint });
      server.close().closeAllConnections();
      endpoint.close();
    },
    { scope: 'worker' },
  ],

  /** Opens the page with these parameters, with `gru` on WASM and the local endpoint unless they say otherwise. */
  open: async ({ page, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    await use((parameters = {}) => {
      const model = parameters.page ? '' : 'gru';
      const all = Object.entries({ endpoint: site.endpoint.url, backend: 'wasm', model, ...parameters }).filter(
        ([, value]) => value,
      );
      return page.goto(`${site.url}?${new URLSearchParams(all)}`);
    });
    expect(errors).toEqual([]);
  },

  summary: ({ page }, use) => use(page.getByTestId('summary')),
});

export { expect };
