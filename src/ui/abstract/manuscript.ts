// The text on the abstract page. It is kept for as long as the tab is open, and never leaves the device.

import { useSyncExternalStore } from 'react';
import example from './example.md?raw';

const KEY = 'neural-wikipedian-abstract-1';

const listeners = new Set<() => void>();
let manuscript = stored() ?? example;

function stored(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function setManuscript(text: string): void {
  manuscript = text;
  for (const listener of listeners) listener();
  try {
    // An older text must not come back in the place of one that was too large to store.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, text);
  } catch {
    // Where storage is refused or full, the text still lasts until a reload.
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useManuscript(): string {
  return useSyncExternalStore(subscribe, () => manuscript);
}
