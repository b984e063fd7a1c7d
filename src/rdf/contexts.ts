// Finds the JSON-LD context behind an address. None is ever fetched.

import { isSchemaOrg, SCHEMA_ORG_CONTEXT } from './schema-org.ts';

/** Its own address, and the Getty's copies. */
const LINKED_ART =
  /^https?:\/\/(www\.|static\.getty\.edu\/contexts\/)?linked\.art\/ns\/v1[\d.]*\/linked-art\.json(ld)?$/;

export async function builtInContext(address: string): Promise<object | undefined> {
  if (isSchemaOrg(address)) return SCHEMA_ORG_CONTEXT;
  return LINKED_ART.test(address) ? (await import('./linked-art.ts')).LINKED_ART_CONTEXT : undefined;
}
