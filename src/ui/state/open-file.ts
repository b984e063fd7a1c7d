// Which file is open. Each tab has its own, and a new tab starts with the one that was opened last.
// The file itself is in the database, and is read only when something is asked of it.

import { recall, remember, Store, storageName } from './store.ts';

export interface OpenFile {
  /** Tells one opening from the next. */
  id: string;
  /** Of all the files that were opened together. */
  name: string;
  /** Why it will not outlast a reload. */
  warning?: string;
}

const NAME = 'file-1';

export const openFile = new Store<OpenFile | undefined>(undefined);
export const lockOf = (id: string): string => storageName(`file ${id}`);
export const lastOpened = (): OpenFile | undefined => recall<OpenFile>('localStorage', NAME) || undefined;

let release: (() => Promise<unknown>) | undefined;

/** A tab holds a lock on its file, so that no other tab deletes the copy. It resolves once the old lock is free. */
async function take(file: OpenFile | undefined): Promise<void> {
  const released = release?.();
  remember('sessionStorage', NAME, file ?? false);
  openFile.set(file);
  const inUse = new AbortController();
  const ended = new Promise((resolve) => inUse.signal.addEventListener('abort', resolve));
  const held = file && navigator.locks?.request(lockOf(file.id), { mode: 'shared' }, () => ended).catch(() => {});
  release = async () => {
    inUse.abort();
    return held;
  };
  await released;
}

export function setOpenFile(file: OpenFile | undefined): Promise<void> {
  if (file ? !file.warning : lastOpened()?.id === openFile.get()?.id) remember('localStorage', NAME, file ?? false);
  return take(file);
}

void take((recall<OpenFile | false>('sessionStorage', NAME) ?? lastOpened()) || undefined);
