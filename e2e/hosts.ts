// Servers that a test sets up: someone else's page, and a copy of the site that can be changed.

import { createServer } from 'node:http';
import { listen } from '../src/cli/listen.ts';
import { siteIn } from '../src/cli/site-server.ts';
import { test as base } from './site.ts';

export const test = base.extend({
  /** `files` maps a path to its content, a status, or a function that answers. The built site has the other paths. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const servers = [];
    const site = siteIn('dist');
    await use(async (files, headers = {}) => {
      const server = createServer((request, response) => {
        const path = new URL(request.url, 'http://127.0.0.1').pathname;
        const own = files[path];
        if (own === undefined) return site(request, response);
        if (typeof own === 'number') return response.writeHead(own).end();
        if (typeof own === 'function') return own(response);
        const type = { html: 'text/html', js: 'text/javascript' }[path.split('.').at(-1)] ?? 'text/plain';
        response.writeHead(200, { 'Content-Type': `${type}; charset=utf-8`, ...headers }).end(own);
      });
      servers.push(server);
      return { ...(await listen(server, 0, '/')), stop: () => server.close().closeAllConnections() };
    });
    for (const server of servers) server.close().closeAllConnections();
  },

  /** The addresses beyond loopback that were asked for. None of them answers. */
  outside: async ({ context }, use) => {
    const urls = [];
    await context.route(
      ({ hostname }) => hostname !== '127.0.0.1',
      (route) => {
        urls.push(route.request().url());
        return route.abort();
      },
    );
    await use(urls);
  },

  /** Types a name into the search box, and submits it. */
  ask: ({ page }, use) =>
    use(async (name) => {
      await page.getByRole('combobox', { name: 'Entity' }).fill(name);
      await page.keyboard.press('Enter');
    }),
});

/** Files for `host`, which all have one answer. */
export const answering = (answer, paths) => Object.fromEntries(paths.map((path) => [path, answer]));

export { expect } from './site.ts';
