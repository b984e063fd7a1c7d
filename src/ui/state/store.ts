// A value that outlives any component, and small values that outlive the page.

import { useSyncExternalStore } from 'react';

export class Store<T> {
  #value: T;
  readonly #listeners = new Set<() => void>();

  constructor(value: T) {
    this.#value = value;
  }

  get = (): T => this.#value;

  set(value: T): void {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
}

export function useStore<T>({ subscribe, get }: Store<T>): T {
  return useSyncExternalStore(subscribe, get);
}

/** The name under which the browser keeps something for this site. Several sites may share an origin. */
export function storageName(name: string): string {
  return `neural-wikipedian-${name} ${new URL('.', document.baseURI).pathname}`;
}

type Area = 'localStorage' | 'sessionStorage';

/** Undefined where there is none, or the browser refuses its storage. */
export function recall<T>(area: Area, name: string): T | undefined {
  try {
    return JSON.parse(globalThis[area].getItem(storageName(name)) as string) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False where the storage is full or refused. */
export function remember(area: Area, name: string, value: unknown): boolean {
  try {
    globalThis[area].setItem(storageName(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
