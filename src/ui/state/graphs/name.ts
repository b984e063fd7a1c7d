// What the files that were opened together are called. A collection may have one for each object.

import type { NamedFile } from '../../../rdf/text.ts';

const MAX_NAMED = 3;

/** The same in whatever order they were chosen, since their work is kept under it. */
export function nameOf(files: readonly NamedFile[]): string {
  const names = files.map(({ name }) => name).sort();
  return names.length > MAX_NAMED ? `${names[0]} and ${names.length - 1} other files` : names.join(', ');
}
