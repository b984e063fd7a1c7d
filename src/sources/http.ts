// One GET to a service, with each way that it can fail turned into a named cause.

import { blobOf } from '../rdf/text.ts';
import { mixedContent, secured } from './addresses.ts';

export const DEFAULT_TIMEOUT_MS = 20_000;
const MAX_REPLY_MEGABYTES = 30;

export class EndpointError extends Error {
  /** `retryAfterMs` is set when trying again soon may help, and is 0 when the endpoint named no wait. */
  constructor(
    message: string,
    readonly retryAfterMs?: number,
    readonly kind?: 'throttled' | 'too large',
  ) {
    super(message);
  }
}

export function endpointUrl(endpoint: string): URL {
  const url = URL.canParse(secured(endpoint)) ? new URL(secured(endpoint)) : undefined;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  throw new Error(`“${endpoint}” is not an endpoint's address. It should start with http:// or https://.`);
}

/** Wikimedia refuses a program that does not name itself. A page sends no custom header, and so needs no preflight. */
export const SENDS_USER_AGENT = typeof location === 'undefined';

export type Get = typeof get;

export async function get(
  url: URL,
  accept: string,
  timeoutMs: number,
  signal?: AbortSignal,
  contact = 'command line',
): Promise<{ response: Response; body: string }> {
  const timeout = AbortSignal.timeout(timeoutMs);
  const tooLarge = new EndpointError(
    `The reply from ${url.host} is over the limit of ${MAX_REPLY_MEGABYTES} MB.`,
    undefined,
    'too large',
  );
  let response: Response | undefined;
  let body: string;
  try {
    response = await fetch(url, {
      headers: { Accept: accept, ...(SENDS_USER_AGENT && { 'User-Agent': `NeuralWikipedian/0.1 (${contact})` }) },
      signal: AbortSignal.any(signal ? [signal, timeout] : [timeout]),
    });
    body = await (await blobOf(response.body, MAX_REPLY_MEGABYTES, tooLarge)).text();
  } catch (error) {
    signal?.throwIfAborted();
    if (error === tooLarge) throw error;
    if (timeout.aborted)
      throw new EndpointError(`${url.host} timed out: it gave no answer within ${timeoutMs / 1000} seconds.`);
    if (response) throw new EndpointError(`${url.host} cut its reply short.`, 0);
    const blocked = mixedContent(url);
    if (blocked) throw new EndpointError(`${url.origin}${url.pathname} cannot be asked: ${blocked}.`);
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
      `${url.host} answered with an HTML page, not data. It may be under maintenance, or not be an endpoint.`,
    );
  return { response, body };
}

function refusal(host: string, { status, headers }: Response, body: string): EndpointError {
  const wait = retryAfter(headers.get('Retry-After'));
  const advice = wait > 0 ? ` It asks for a wait of ${Math.ceil(wait / 1000)} seconds.` : '';
  if (status === 429)
    return new EndpointError(`${host} is limiting requests (HTTP 429, too many requests).${advice}`, wait, 'throttled');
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
