// The files that commit 39bd6ca wrote, and a way to tell whether today's output has lost any of their fields.

import { readFileSync } from 'node:fs';
import { fixture } from './helpers.ts';

export const oldPath = (name) => fixture(`version-1/${name}`);
export const oldText = (name) => readFileSync(oldPath(name), 'utf8');
export const oldJson = (name) => JSON.parse(oldText(name));

/** Each as its path and type, such as `.spans[].text: string`. A list's items are pooled, as are the values of IRIs. */
function fieldsOf(value, path = '') {
  if (Array.isArray(value)) return [`${path}: list`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (value === null || typeof value !== 'object') return [`${path}: ${value === null ? null : typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) =>
    fieldsOf(inner, `${path}.${key.includes('://') ? 'IRI' : key}`),
  );
}

export function lostFields(old, today) {
  const kept = new Set(fieldsOf(today));
  return [...new Set(fieldsOf(old))].filter((field) => !kept.has(field));
}
