// Strings as keys and as words: what every stage needs in order to compare or count them.

/** A key may be any word of a user's, "constructor" included. */
export function entry<T>(table: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

export function countsOf(keys: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

export function capitalise(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

export function isCapitalised(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}

/** Lower-case words, for comparing two texts by what they say. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** For matching without regard to case or accents. */
export function searchKey(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('_', ' ').trim().toLowerCase();
}

/** The letters whose mark is no separate accent, as they are typed on a keyboard that lacks them. */
export const PLAIN_LETTERS: Readonly<Record<string, string>> = Object.fromEntries(
  'łl øo đd ðd ħh ıi ŧt ςσ ßss æae œoe þth'.split(' ').map((pair) => [pair[0], pair.slice(1)]),
);

/** For finding a name as people type it: "lodz" is Łódź, and "jean paul" is Jean-Paul. */
export function nameKey(text: string): string {
  return searchKey(text)
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[‘’ʻʼ]/g, "'")
    .replace(/[\s\p{Pd}]+/gu, ' ');
}
