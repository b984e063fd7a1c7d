// The reader's own file: opening it, keeping a copy for the next visit, and closing it.

import type { NamedFile } from '../../../rdf/text.ts';
import { database, type KeptFile, storageFault } from '../database.ts';
import { baseLexicon } from '../lexicon.ts';
import { lastOpened, lockOf, type OpenFile, openFile, setOpenFile } from '../open-file.ts';
import { GraphInWorker } from './in-worker.ts';
import { nameOf } from './name.ts';

const AGAIN = 'Open the file again.';

let held: { id: string; worker: GraphInWorker } | undefined;

export function workerFor(file: OpenFile | undefined): GraphInWorker {
  if (!file) throw new Error(`This address refers to a file, which stays on the device that opened it. ${AGAIN}`);
  if (held?.id !== file.id) held = { id: file.id, worker: new GraphInWorker(() => keptCopy(file)) };
  return held.worker;
}

async function keptCopy({ id, name }: OpenFile): Promise<KeptFile> {
  const kept = await database()
    .then((store) => store.get('files', id))
    .catch(() => undefined);
  if (!kept) throw new Error(`This browser has not kept a copy of ${name}. ${AGAIN}`);
  return kept;
}

/** Reads the files, and leaves the open one as it is. */
export async function readFiles(chosen: NamedFile[]): Promise<{ worker: GraphInWorker; adopt(): Promise<void> }> {
  const kept = { files: chosen, contexts: (await baseLexicon())?.contexts };
  const worker = new GraphInWorker(async () => kept);
  await worker.ready();
  // A browser's handle on a file fails once the file is saved again.
  kept.files = await Promise.all(
    chosen.map(async ({ name, content }) => ({ name, content: new Blob([await content.arrayBuffer()]) })),
  );
  const file: OpenFile = { id: Math.random().toString(36).slice(2), name: nameOf(chosen) };
  try {
    await (await database()).put('files', kept, file.id);
  } catch (error) {
    file.warning = `${storageFault(error)}, so ${file.name} must be opened again after a reload.`;
  }
  return { worker, adopt: () => replace(file, { id: file.id, worker }) };
}

export function closeFile(): Promise<void> {
  return replace(undefined, undefined);
}

async function replace(file: OpenFile | undefined, next: typeof held): Promise<void> {
  const old = openFile.get();
  held?.worker.close();
  held = next;
  await setOpenFile(file);
  // A copy that cannot be deleted now is deleted with the next.
  await deleteUnused(old).catch(() => {});
}

/** Without locks, as over plain HTTP, there is no telling what other tabs use, so only this tab's last file goes. */
async function deleteUnused(old: OpenFile | undefined): Promise<void> {
  const store = await database();
  const locks = (await navigator.locks?.query())?.held?.map(({ name }) => name);
  const used = [lastOpened()?.id, openFile.get()?.id];
  for (const id of await store.getAllKeys('files')) {
    const isFree = locks ? !locks.includes(lockOf(id)) : id === old?.id;
    if (isFree && !used.includes(id)) await store.delete('files', id);
  }
}
