import { mkdirSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folder, saved } from '../../test/cli.ts';
import { answer, endpointOf, faultyEndpoint, turtle } from '../../test/helpers.ts';
import { listen } from './listen.ts';
import { siteServer } from './site-server.ts';

test('the site is served on loopback, and nothing beside it is', async () => {
  mkdirSync(join(folder, 'site'));
  for (const name of ['site/index.html', 'site/.env', 'site-notes.txt']) saved(name, name);
  const { server } = await listen(siteServer(join(folder, 'site')), 0, '/');
  onTestFinished(() => server.close().closeAllConnections());
  const { address, port } = server.address();
  const status = (path) =>
    new Promise((resolve) => get({ host: address, port, path }, (reply) => resolve(reply.resume().statusCode)));
  expect([address, await status('/?entity=a/.b')]).toEqual(['127.0.0.1', 200]);
  expect(await status(`/?triples=${encodeURIComponent('東'.repeat(6000))}`)).toBe(200);
  for (const path of ['/../site-notes.txt', '/%2e%2e/site-notes.txt', '/..%2fsite-notes.txt', '/.env', '/%'])
    expect(await status(path), path).toBe(404);
});

test('the endpoint changes nothing, and reads nothing but its own triples', async () => {
  const endpoint = await endpointOf(turtle('dbr:A dbo:p 1 .'));
  const other = await faultyEndpoint(endpoint, { misbehave: answer(200, {}, '<urn:a> <urn:b> <urn:c> .') });
  for (const server of [endpoint, other]) onTestFinished(server.close);
  const ask = (query) => fetch(endpoint.url, { method: 'POST', body: new URLSearchParams({ query }) });
  for (const query of ['CLEAR ALL', `LOAD <${other.url}>`, `ASK { SERVICE <${other.url}> { ?s ?p ?o } }`])
    expect((await ask(query)).status, query).toBe(400);
  expect((await (await ask(`ASK FROM <${other.url}> { ?s ?p ?o }`)).json()).boolean).toBe(false);
  expect((await (await ask('SELECT * { ?s ?p ?o }')).json()).results.bindings).toHaveLength(1);
  expect(other.requests).toEqual([]);
});
