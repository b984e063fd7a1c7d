// One query to a SPARQL endpoint.

import { type Parsed, parseLines } from '../../rdf/ntriples.ts';
import { EndpointError, endpointUrl, type Get } from '../http.ts';

export interface Reply extends Parsed {
  /** True when the endpoint admits that it stopped early. */
  partial: boolean;
}

/** Runs a CONSTRUCT query. A plain GET with a short Accept header needs no CORS preflight. */
export async function construct(
  send: Get,
  endpoint: string,
  query: string,
  timeoutMs: number,
  signal?: AbortSignal,
): Promise<Reply> {
  const url = endpointUrl(endpoint);
  url.searchParams.set('query', query);
  const { response, body } = await send(url, 'application/n-triples, text/plain;q=0.9', timeoutMs, signal);
  const parsed = parseLines(body.split('\n'));
  if (parsed.badLines > parsed.triples.length) {
    throw new EndpointError(
      `${url.host} did not answer in N-Triples (it sent ${response.headers.get('Content-Type') ?? 'no content type'}).`,
    );
  }
  const partial =
    response.status === 206 || response.headers.has('X-SPARQL-MaxRows') || response.headers.has('X-SQL-State');
  return { ...parsed, partial };
}
