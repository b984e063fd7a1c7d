// The reader's own wording: the lexicon that they opened, and what they have changed since. All tabs share it.

import type { GivenEntry, Vocabulary } from '../../lexicon/vocabulary-schema.ts';
import { recall, remember, Store, storageName } from './store.ts';

/** What a change is to. */
export interface Target {
  section: 'predicates' | 'meanings';
  /** A path, or a meaning's id. */
  key: string;
  /** What it is called among the facts. */
  label: string;
  /** A truth value has a clause for each of `yes` and `no`, with no `_`. */
  field: 'clause' | 'yes' | 'no';
  /** What the entry in use says besides its words, which must go on holding. */
  kept?: GivenEntry;
}

export interface Change extends Target {
  /** False leaves it out. */
  words: string | false;
}

export interface Wording {
  file?: { name: string; lexicon: Vocabulary };
  /** The oldest first. A later one wins. */
  changes: Change[];
  /** New with each change, so that a cache need not compare lexicons. */
  revision?: number;
  /** True while the browser will not keep it. */
  isUnsaved?: true;
}

const NAME = 'wording-1';

const stored = (): Wording => recall<Wording>('localStorage', NAME) ?? { changes: [] };

export const wording = new Store(stored());
export const isWordingShown = new Store(false);

addEventListener('storage', ({ key }) => {
  if (key === storageName(NAME) && !wording.get().isUnsaved) wording.set(stored());
});

/** `change` is given what is stored now, so that another tab's changes are kept. */
export function updateWording(change: (old: Wording) => Partial<Wording>): void {
  const { isUnsaved, ...old } = wording.get().isUnsaved ? wording.get() : stored();
  const next = { ...old, ...change(old), revision: Math.random() };
  wording.set(remember('localStorage', NAME, next) ? next : { ...next, isUnsaved: true });
}

export function undoChange(change: Change): void {
  updateWording(({ changes }) => {
    const last = changes.findLastIndex((other) => JSON.stringify(other) === JSON.stringify(change));
    return { changes: changes.filter((_, at) => at !== last) };
  });
}

export function isReworded({ file, changes }: Wording): boolean {
  return file !== undefined || changes.length > 0;
}
