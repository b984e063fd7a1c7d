// One request to a SPARQL endpoint, with each way that it can fail turned into a named cause.

import { type Parsed, parseLines } from '../ntriples.ts';

export const DBPEDIA_ENDPOINT = 'https://dbpedia.org/sparql';
export const DEFAULT_TIMEOUT_MS = 20_000;

export class EndpointError extends Error {
  /** `retryAfterMs` is set when trying again soon may help, and is 0 when the endpoint named no wait. */
  constructor(
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }
}

export interface Reply extends Parsed {
  /** True when the endpoint admits that it stopped early. */
  partial: boolean;
}

export function endpointUrl(endpoint: string): URL {
  const url = URL.canParse(endpoint.trim()) ? new URL(endpoint.trim()) : undefined;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  throw new Error(`“${endpoint}” is not an endpoint's address. It should start with http:// or https://.`);
}

/** Runs a CONSTRUCT query. A plain GET with a short Accept header needs no CORS preflight. */
export async function construct(
  endpoint: string,
  query: string,
  timeoutMs: number,
  signal?: AbortSignal,
): Promise<Reply> {
  const url = endpointUrl(endpoint);
  url.searchParams.set('query', query);
  const timeout = AbortSignal.timeout(timeoutMs);
  let response: Response;
  let body: string;
  try {
    response = await fetch(url, {
      headers: { Accept: 'application/n-triples, text/plain;q=0.9' },
      signal: AbortSignal.any(signal ? [signal, timeout] : [timeout]),
    });
    body = await response.text();
  } catch {
    signal?.throwIfAborted();
    if (timeout.aborted)
      throw new EndpointError(`${url.host} timed out: it gave no answer within ${timeoutMs / 1000} seconds.`);
    throw new EndpointError(
      `${url.host} could not be reached. The network or the endpoint may be down, or it may refuse requests from web pages (CORS).`,
      0,
    );
  }

  // An N-Triples line starts with `<` too, but never with one of these tags.
  const isHtml = /html/i.test(response.headers.get('Content-Type') ?? '') || /^\s*<(!doctype|html)\b/i.test(body);
  if (!response.ok) throw refusal(url.host, response, isHtml ? '' : body);
  if (isHtml)
    throw new EndpointError(
      `${url.host} answered with an HTML page, not RDF. It may be under maintenance, or not be a SPARQL endpoint.`,
    );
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

function refusal(host: string, { status, headers }: Response, body: string): EndpointError {
  const wait = retryAfter(headers.get('Retry-After'));
  const advice = wait > 0 ? ` It asks for a wait of ${Math.ceil(wait / 1000)} seconds.` : '';
  if (status === 429)
    return new EndpointError(`${host} is limiting requests (HTTP 429, too many requests).${advice}`, wait);
  if (status >= 502 && status <= 504)
    return new EndpointError(`${host} is unavailable (HTTP ${status}).${advice}`, wait);
  const reason = body.trim().split('\n')[0]?.slice(0, 200);
  return new EndpointError(`${host} refused the query (HTTP ${status})${reason ? `: ${reason}` : '.'}`);
}

/** The header holds seconds or a date. */
function retryAfter(header: string | null): number {
  if (!header) return 0;
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Math.max(0, ms || 0);
}
