// A read-only SPARQL endpoint over triples in memory, on loopback.

import { createServer, type IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { Writer } from 'n3';
import { Store } from 'oxigraph';
import { toQuad } from '../rdf/ntriples.ts';
import { blobOf } from '../rdf/text.ts';
import type { Triple } from '../rdf/types.ts';
import { type Listening, listen } from './listen.ts';

const LOAD_AT_ONCE = 50_000;
const MAX_QUERY_MEGABYTES = 10;

export function storeOf(triples: readonly Triple[]): Store {
  const store = new Store();
  const writer = new Writer({ format: 'N-Triples' });
  function* chunks(): Generator<string> {
    for (let start = 0; start < triples.length; start += LOAD_AT_ONCE) {
      yield writer.quadsToString(triples.slice(start, start + LOAD_AT_ONCE).map(toQuad));
    }
  }
  store.load(chunks(), { format: 'application/n-triples', lenient: true, no_transaction: true });
  return store;
}

export function serveSparql(store: Store, port: number): Promise<Listening> {
  const server = createServer(async (request, response) => {
    const send = (status: number, type: string, body: string): void => {
      response.writeHead(status, {
        'Content-Type': `${type}; charset=utf-8`,
        'Access-Control-Allow-Origin': '*',
        'Access-Control-Allow-Headers': 'Accept, Content-Type',
      });
      response.end(body);
    };
    if (request.method === 'OPTIONS') return send(204, 'text/plain', '');
    try {
      const query = await queryOf(request);
      if (!query) return send(400, 'text/plain', 'Give a SPARQL query in the “query” parameter.');
      const type = givesGraph(query) ? 'application/n-triples' : 'application/sparql-results+json';
      send(200, type, store.query(query, { results_format: type }) as string);
    } catch (error) {
      send(400, 'text/plain', (error as Error).message);
    }
  });
  return listen(server, port, '/sparql');
}

async function queryOf(request: IncomingMessage): Promise<string | null> {
  if (request.method !== 'POST') return new URL(request.url ?? '', 'http://127.0.0.1').searchParams.get('query');
  const tooLarge = new Error(`A query is limited to ${MAX_QUERY_MEGABYTES} MB.`);
  const stream = Readable.toWeb(request) as ReadableStream;
  const body = await (await blobOf(stream, MAX_QUERY_MEGABYTES, tooLarge)).text();
  return request.headers['content-type']?.includes('sparql-query') ? body : new URLSearchParams(body).get('query');
}

/** Looks at the first keyword after the prologue. */
function givesGraph(query: string): boolean {
  const bare = query.replace(/<[^<>\s]*>|#.*/g, ' ');
  return /^(construct|describe)$/i.test(/\b(construct|describe|select|ask)\b(?![\w-]*:)/i.exec(bare)?.[1] ?? '');
}
