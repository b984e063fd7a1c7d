// Finds what is on disk: a shipped model's folder by its id, and any other folder or file by its path.

import { openAsBlob, readdirSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PLAIN } from '../generators/catalogue.ts';
import type { ReadFile } from '../networks/folder.ts';
import type { NamedFile } from '../rdf/text.ts';
import { loadSelector, SELECTOR, type Selector } from '../selection/selector.ts';

/** The package holds only the built site's copy. */
const HOME = import.meta.url.endsWith('.ts') ? 'public' : 'dist';
const SHIPPED = fileURLToPath(new URL(`../../${HOME}/models/`, import.meta.url));

/** `name` is a shipped model's id or, if it holds a slash, the path of a model folder. */
export function folderOf(name: string): [id: string, read: ReadFile] {
  if (name === PLAIN) throw new Error(`“${PLAIN}” writes by rule, and here a trained model is needed.`);
  const isPath = /[/\\]/.test(name);
  if (!isPath && !readdirSync(SHIPPED).includes(name)) {
    throw new Error(
      `There is no model “${name}”. Give one of: ${[...readdirSync(SHIPPED), PLAIN].join(', ')}; or the path of a model folder.`,
    );
  }
  const folder = isPath ? resolve(name) : join(SHIPPED, name);
  const read: ReadFile = async (path, onBytes) => {
    const bytes = await readFile(join(folder, path));
    onBytes(bytes.length);
    return bytes;
  };
  return [basename(folder), read];
}

export async function fileOnDisk(path: string | URL): Promise<NamedFile> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) throw new Error(`There is no file ${path}.`);
  return { name: basename(String(path)), content: await openAsBlob(path) };
}

export async function openSelector(name = SELECTOR): Promise<Selector> {
  return loadSelector(...folderOf(name));
}
