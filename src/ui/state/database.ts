// The browser's database, which keeps the open file and the work on the desk. docs/formats.md describes it.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Vocabulary } from '../../lexicon/vocabulary-schema.ts';
import type { SummaryJson } from '../../pipeline/json.ts';
import type { NamedFile } from '../../rdf/text.ts';
import type { Correction, Written } from '../desk/types.ts';
import { storageName } from './store.ts';

const VERSION = 1;

export interface KeptFile extends Pick<Vocabulary, 'contexts'> {
  files: NamedFile[];
}

interface OfRow<T> {
  key: [desk: string, id: string];
  value: { desk: string; id: string; value: T };
  indexes: { desk: string };
}

interface Schema extends DBSchema {
  files: { key: string; value: KeptFile };
  corrections: OfRow<Correction>;
  texts: OfRow<Written>;
  /** Large, and read only for an export. */
  records: OfRow<SummaryJson>;
}

export const ROW_STORES = ['corrections', 'texts', 'records'] as const;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= open().catch((error: Error) => {
    opened = undefined;
    throw error;
  });
  return opened;
}

async function open(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    opened = undefined;
  };
  const connection = await openDB<Schema>(storageName('desk'), VERSION, {
    upgrade(created) {
      created.createObjectStore('files');
      for (const name of ROW_STORES)
        created.createObjectStore(name, { keyPath: ['desk', 'id'] }).createIndex('desk', 'desk');
    },
    // A later release in another tab must not wait for this one.
    blocking() {
      connection.close();
      forget();
    },
    terminated: forget,
  });
  return connection;
}

/** Why the database failed, as a sentence without its full stop. */
export function storageFault(error: unknown): string {
  const { name } = error as Error;
  if (name === 'QuotaExceededError') return "The browser's storage is full";
  if (name === 'VersionError') return "The browser's storage is that of a later release of this page";
  return 'The browser does not let this page use its storage';
}
