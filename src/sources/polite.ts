// Requests that keep to what each host allows: Wikimedia's number a minute, and none while a host has asked for quiet.
// A host counts the requests of the whole program, so what is known of it is shared by every caller.

import { EndpointError, type Get, get, SENDS_USER_AGENT } from './http.ts';
import { allowance, checkedContact, isWikimedia } from './wikimedia.ts';

export interface Manners {
  /** The operator's email address or URL, for the User-Agent. */
  contact?: string;
  /** How many processes share Wikimedia's allowance. */
  shards?: number;
  /** Whether to wait out a `Retry-After` and send a request again. Otherwise the caller is told of the wait. */
  isPatient?: boolean;
  /** Called once for each wait of over a second. `limit` is the number a minute, where that is the cause. */
  onWait?(host: string, seconds: number, limit?: number): void;
}

/** With a second to spare, since requests do not arrive as evenly as they leave. */
const MINUTE_MS = 61_000;
const SHORT_WAIT_MS = 1000;
/** During a longer wait than this, even a patient request fails without being sent. */
const LONGEST_WAIT_MS = 120_000;
const RETRIES = { throttled: 4, other: 2 };

interface Host {
  /** When the latest requests were sent. */
  sent: number[];
  /** Wikidata bans a client that asks during the wait that it named. */
  quiet: { from: number; ms: number };
  reportedUntil: number;
}

const hosts = new Map<string, Host>();

export function politeGet(manners: Manners = {}, send: Get = get): Get {
  const contact = manners.contact === undefined ? undefined : checkedContact(manners.contact);
  return async (url, accept, timeoutMs, signal) => {
    const host = hosts.get(url.host) ?? { sent: [], quiet: { from: 0, ms: 0 }, reportedUntil: 0 };
    hosts.set(url.host, host);
    for (let failures = 0; ; failures++) {
      await turnAt(url, host, manners, signal);
      try {
        return await send(url, accept, timeoutMs, signal, contact);
      } catch (error) {
        if (!(error instanceof EndpointError) || error.retryAfterMs === undefined) throw error;
        const isThrottled = error.kind === 'throttled';
        const ms = error.retryAfterMs || (isThrottled && manners.isPatient && isWikimedia(url) ? MINUTE_MS : 0);
        if (Date.now() + ms > host.quiet.from + host.quiet.ms) host.quiet = { from: Date.now(), ms };
        const retries = isThrottled ? RETRIES.throttled : RETRIES.other;
        if (!manners.isPatient || failures === retries || ms > LONGEST_WAIT_MS) throw error;
        if (ms === 0) await sleep(500 * 2 ** failures, signal);
      }
    }
  };
}

/** Waits until the host may be asked, and counts the request. A page is not paced: its browser names it. */
async function turnAt(
  url: URL,
  host: Host,
  { contact, shards, isPatient, onWait }: Manners,
  signal?: AbortSignal,
): Promise<void> {
  const limit = SENDS_USER_AGENT && isWikimedia(url) ? allowance(contact, shards) : undefined;
  for (;;) {
    const now = Date.now();
    const quietFor = host.quiet.from + host.quiet.ms - now;
    if (quietFor > (isPatient ? LONGEST_WAIT_MS : SHORT_WAIT_MS)) {
      const asked = `It asked for a wait of ${seconds(host.quiet.ms)} seconds.`;
      throw new EndpointError(
        `${url.host} is limiting requests, for ${seconds(quietFor)} more seconds. ${asked}`,
        quietFor,
      );
    }
    host.sent = host.sent.filter((at) => at + MINUTE_MS > now);
    const oldest = limit && host.sent.at(-limit);
    const wait = Math.max(quietFor, oldest ? oldest + MINUTE_MS - now : 0);
    if (wait <= 0) {
      if (limit) host.sent.push(now);
      return;
    }
    if (wait > SHORT_WAIT_MS && now + wait > host.reportedUntil + SHORT_WAIT_MS) {
      host.reportedUntil = now + wait;
      onWait?.(url.host, seconds(wait), wait > quietFor ? limit : undefined);
    }
    await sleep(wait, signal);
  }
}

const seconds = (ms: number): number => Math.ceil(ms / 1000);

function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener('abort', abort);
      resolve();
    }, ms);
    signal?.addEventListener('abort', abort, { once: true });
  });
}
