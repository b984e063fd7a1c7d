// Opens a model folder and checks every file of it. Where the bytes come from is the caller's business.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { ZodMiniType } from 'zod/mini';
import { MODEL_FORMAT_VERSION, type ModelFile, versionSchema } from './manifest.ts';

/** Reads one file of the folder, reporting each run of bytes as it arrives. `sha256` is what it should have. */
export type ReadFile = (path: string, onBytes: (count: number) => void, sha256?: string) => Promise<Uint8Array>;

/** What each family is for, in words. */
const PURPOSES = new Map(
  Object.entries({ selector: 'chooses facts', abstractor: 'chooses sentences', vectors: 'finds neighbours' }),
);

export class Folder {
  constructor(
    readonly id: string,
    readonly read: ReadFile,
  ) {}

  async family(): Promise<string | undefined> {
    return this.json('manifest.json', await this.#fetch('manifest.json', () => {}), versionSchema).family;
  }

  /** `families` are those that the caller can use. */
  async manifest<T>(schema: ZodMiniType<T>, families: readonly string[]): Promise<T> {
    const bytes = await this.#fetch('manifest.json', () => {});
    const { version, family } = this.json('manifest.json', bytes, versionSchema);
    if (version > MODEL_FORMAT_VERSION) {
      throw this.#fault(`it has format version ${version}, and this release reads up to ${MODEL_FORMAT_VERSION}`);
    }
    if (family && !families.includes(family)) {
      throw this.#fault(
        `it ${PURPOSES.get(family) ?? `is a ${family}`}, and here a model that ${PURPOSES.get(families[0] ?? '') ?? 'writes text'} is needed`,
      );
    }
    return this.json('manifest.json', bytes, schema);
  }

  async file({ path, sha256: expected }: ModelFile, onBytes: (count: number) => void = () => {}): Promise<Uint8Array> {
    const bytes = await this.#fetch(path, onBytes, expected);
    if (bytesToHex(sha256(bytes)) === expected) return bytes;
    throw this.#fault(`${path} is missing or damaged (its ${bytes.length} bytes do not match the manifest's checksum)`);
  }

  json<T>(path: string, bytes: Uint8Array, schema: ZodMiniType<T>): T {
    return this.parse(path, () => schema.parse(JSON.parse(new TextDecoder().decode(bytes))));
  }

  parse<T>(path: string, reader: () => T): T {
    try {
      return reader();
    } catch {
      throw this.#fault(`${path} is missing or damaged`);
    }
  }

  #fetch(path: string, onBytes: (count: number) => void, checksum?: string): Promise<Uint8Array> {
    return this.read(path, onBytes, checksum).catch((error: Error) => {
      throw this.#fault(`${path} is missing or unreadable (${error.message})`);
    });
  }

  #fault(problem: string): Error {
    return new Error(`The model “${this.id}” cannot be loaded: ${problem}.`);
  }
}
