// Texts under keys, as an index has them. A graph that is too large for memory keeps its own on disk.

export interface Multimap {
  /** Everything is added before anything is read. */
  add(key: string, value: string): void;
  /** In the order in which they were added. */
  get(key: string): Iterable<string>;
  /** Sorted, and each once. */
  keys(): Iterable<string>;
}

export function heldMultimap(): Multimap {
  const lists = new Map<string, string[]>();
  return {
    add: (key, value) => append(lists, key, value),
    get: (key) => lists.get(key) ?? [],
    keys: () => [...lists.keys()].sort(),
  };
}

export function append<T>(lists: Map<string, T[]>, key: string, value: T): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
