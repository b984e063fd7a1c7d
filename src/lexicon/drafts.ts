// A drafted entry shows how a predicate or a class is read without it, and is ignored until someone changes it. So an
// untouched draft changes no text, and a guess that nobody has looked at is still marked for review.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Vocabulary } from './vocabulary-schema.ts';

interface Remarks {
  note?: unknown;
  draft?: string;
}

/** An editor may sort the fields, so their order plays no part. */
function checksumOf({ note, draft, ...fields }: Remarks): string {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(fields, sorted)))).slice(0, 6);
}

export function asDraft<T extends object>(fields: T, note: string): T & { note: string; draft: string } {
  return { ...fields, note, draft: checksumOf(fields) };
}

export function isDraft(given: string | false | Remarks): boolean {
  return typeof given === 'object' && given.draft !== undefined && given.draft === checksumOf(given);
}

export function withoutDrafts(file: Vocabulary): Vocabulary {
  const inForce = <T extends string | false | Remarks>(entries: Record<string, T> = {}): Record<string, T> =>
    Object.fromEntries(Object.entries(entries).filter(([, given]) => !isDraft(given)));
  return { ...file, predicates: inForce(file.predicates), classes: inForce(file.classes) };
}
