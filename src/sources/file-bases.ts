// Gives each file the address that its relative IRIs start from, so that `<#me>` in two files is two people.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { NamedFile } from '../rdf/text.ts';

export interface RdfFile extends NamedFile {
  /** Its absolute path, where that is known. */
  path?: string;
}

export interface PlacedFile extends NamedFile {
  base: string;
}

/**
 * Files of one folder are at `file:///NAME`, and others at their paths from the folder that holds them all. Where
 * folders are not known, files that share a name are each put in a folder that is named after their content.
 */
export async function placed(files: readonly RdfFile[]): Promise<PlacedFile[]> {
  const folders = files.map(({ path }) => path?.split(/[/\\]/).slice(0, -1));
  const known = folders.every((steps) => steps !== undefined) ? belowCommonFolder(folders) : undefined;
  const counts = new Map<string, number>();
  for (const { name } of files) counts.set(name, (counts.get(name) ?? 0) + 1);
  const result: PlacedFile[] = [];
  for (const [at, file] of files.entries()) {
    const { name, content } = file;
    const folder = known?.[at] ?? (counts.get(name) === 1 ? [] : [await digest(content)]);
    result.push({ ...file, base: `file:///${[...folder, name].map(encodeURIComponent).join('/')}` });
  }
  return result;
}

function belowCommonFolder(folders: readonly string[][]): string[][] {
  const [first = []] = folders;
  const parting = first.findIndex((step, at) => folders.some((steps) => steps[at] !== step));
  return folders.map((steps) => steps.slice(parting < 0 ? first.length : parting));
}

async function digest(content: Blob): Promise<string> {
  const hash = sha256.create();
  await content.stream().pipeTo(new WritableStream({ write: (chunk) => void hash.update(chunk) }));
  return bytesToHex(hash.digest()).slice(0, 12);
}
