// Servers that a test sets up: someone else's page, and a copy of the site that can be changed.

import { createServer } from 'node:http';
import { listen } from '../src/cli/listen.ts';
import { siteIn } from '../src/cli/site-server.ts';
import { test as base } from './site.ts';

export const test = base.extend({
  /** `files` maps a path to its content, or to a function that answers. The built site has the other paths. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const servers = [];
    const site = siteIn('dist');
    await use(async (files, headers = {}) => {
      const server = createServer((request, response) => {
        const path = new URL(request.url, 'http://127.0.0.1').pathname;
        const own = files[path];
        if (own === undefined) return site(request, response);
        if (typeof own === 'function') return own(response);
        const type = { html: 'text/html', js: 'text/javascript' }[path.split('.').at(-1)] ?? 'text/plain';
        response.writeHead(200, { 'Content-Type': `${type}; charset=utf-8`, ...headers }).end(own);
      });
      servers.push(server);
      return { ...(await listen(server, 0, '/')), stop: () => server.close().closeAllConnections() };
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

export { expect } from './site.ts';
