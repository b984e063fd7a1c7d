// A local stand-in for Wikidata's API. It replays extracts of the real records of Q42 and Q8413
// (December 2025, CC0), with the labels of what they mention, and any records that a test adds.

import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { listen } from '../src/cli/listen.ts';
import { nameKey } from '../src/rdf/strings.ts';
import { fixture } from './helpers.ts';

const RECORDS = JSON.parse(readFileSync(fixture('wikidata/entities.json'), 'utf8'));

export const item = (id, label, more = {}) => ({ id, labels: { en: { language: 'en', value: label } }, ...more });
export const article = (title) => ({ sitelinks: { enwiki: { site: 'enwiki', title } } });

function replyTo(asked, records) {
  if (asked.get('action') === 'wbsearchentities') {
    const search = Object.values(records).flatMap(({ id, labels, descriptions }) => {
      const label = (labels?.en ?? labels?.mul)?.value;
      const matches = id.startsWith('Q') && nameKey(label ?? '').startsWith(nameKey(asked.get('search')));
      return matches
        ? [{ id, label, description: descriptions?.en?.value, match: { type: 'label', text: label } }]
        : [];
    });
    return { search, success: 1 };
  }
  const titled = Object.values(records).find(({ sitelinks }) => sitelinks?.enwiki?.title === asked.get('titles'));
  const ids = asked.get('ids')?.split('|') ?? [titled?.id ?? '-1'];
  if (ids.length > 50) return { error: { code: 'toomanyvalues', info: 'The limit is 50.' } };
  const parts = ['id', ...asked.get('props').split('|')];
  const cut = (record) => Object.fromEntries(parts.map((part) => [part, record[part] ?? []]));
  return {
    entities: Object.fromEntries(ids.map((id) => [id, records[id] ? cut(records[id]) : { id, missing: '' }])),
    success: 1,
  };
}

/** `misbehave` may answer a request itself, and returns true if it did. */
export async function wikidataApi(extra = {}, misbehave = () => false) {
  const log = { requests: [], agents: new Set(), open: 0, mostOpen: 0 };
  const http = createServer(async (request, response) => {
    const asked = new URL(request.url, 'http://127.0.0.1').searchParams;
    log.requests.push(asked);
    log.agents.add(request.headers['user-agent']);
    log.mostOpen = Math.max(log.mostOpen, ++log.open);
    await new Promise((resolve) => setTimeout(resolve, 5));
    log.open--;
    // As on Wikidata, a page may read the reply only if it asks with this parameter.
    if (asked.get('origin') === '*') response.setHeader('Access-Control-Allow-Origin', '*');
    if (misbehave(response, asked)) return;
    response
      .writeHead(200, { 'Content-Type': 'application/json' })
      .end(JSON.stringify(replyTo(asked, { ...RECORDS, ...extra })));
  });
  const { url, server } = await listen(http, 0, '/w/api.php');
  return { url, log, close: () => server.close().closeAllConnections() };
}
