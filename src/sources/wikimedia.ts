// What Wikimedia asks of a program: that it names a contact, and keeps to a number of requests a minute.

/** For a User-Agent without a contact, and for one with. */
export const REQUESTS_A_MINUTE = { anonymous: 10, identified: 200 };

/** The requests a minute of one of the `shards` that a run is split into, which Wikimedia counts as one program. */
export function allowance(contact: string | undefined, shards = 1): number {
  const all = REQUESTS_A_MINUTE[contact ? 'identified' : 'anonymous'];
  if (shards <= all) return Math.floor(all / shards);
  const advice = contact ? '' : `, or give --contact, with which it allows ${REQUESTS_A_MINUTE.identified}`;
  throw new Error(`Wikimedia allows ${all} requests a minute, too few for ${shards} shards. Use fewer${advice}.`);
}

export function isWikimedia({ hostname }: URL): boolean {
  return /(^|\.)wiki(data|pedia|media)\.org\.?$/.test(hostname);
}

/** A contact as it goes in the User-Agent. Wikimedia counts nothing but an email address or a URL. */
export function checkedContact(text: string): string {
  const contact = text.trim();
  const isReachable = /[^\s@]+@[^\s@]+\.\w+|https?:\/\/[^\s/]+\.\w+/.test(contact);
  if (!isReachable || !/^[ -~]{1,200}$/.test(contact))
    throw new Error('A contact is an email address or an http(s) URL, in at most 200 ASCII characters.');
  return contact;
}
