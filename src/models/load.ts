// Loads a model folder and checks every file of it. Where the bytes come from is the caller's business.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { Vocabulary } from '../placeholders/vocabulary.ts';
import {
  descriptionsSchema,
  type Manifest,
  MODEL_FORMAT_VERSION,
  type ModelFile,
  manifestSchema,
  versionSchema,
  vocabularySchema,
} from './manifest.ts';
import { Weights } from './weights.ts';

/** Reads one file of the folder, reporting each run of bytes as it arrives. */
export type ReadFile = (path: string, onBytes: (count: number) => void) => Promise<Uint8Array>;

export interface ModelData {
  id: string;
  manifest: Manifest;
  vocabulary: Vocabulary;
  weights: Weights;
  /** Fetches the sample of encoded descriptions, which only one view needs. A model may have none. */
  descriptions(): Promise<EncodedDescriptions | undefined>;
}

export interface EncodedDescriptions {
  /** `first` is the input id of the object of the entity's first triple, which is mostly its class. */
  entities: { entity: string; label?: string; first: number }[];
  /** `vectors` has a row for each entity, less their `mean`. */
  weights: Weights;
}

export interface Download {
  loaded: number;
  total: number;
}

export async function loadModel(
  id: string,
  read: ReadFile,
  onProgress?: (download: Download) => void,
): Promise<ModelData> {
  const fault = (problem: string): Error => new Error(`The model “${id}” cannot be loaded: ${problem}.`);
  const fetchFile = (path: string, onBytes: (count: number) => void): Promise<Uint8Array> =>
    read(path, onBytes).catch((error: Error) => {
      throw fault(`${path} is missing or unreadable (${error.message})`);
    });
  const parse = <T>(path: string, reader: () => T): T => {
    try {
      return reader();
    } catch {
      throw fault(`${path} is missing or damaged`);
    }
  };

  const manifestBytes = await fetchFile('manifest.json', () => {});
  const { version } = parse('manifest.json', () => versionSchema.parse(json(manifestBytes)));
  if (version > MODEL_FORMAT_VERSION) {
    throw fault(`it has format version ${version}, and this release reads up to ${MODEL_FORMAT_VERSION}`);
  }
  const manifest = parse('manifest.json', () => manifestSchema.parse(json(manifestBytes)));

  const total = [manifest.vocabulary, ...manifest.weights].reduce((sum, file) => sum + file.bytes, 0);
  let loaded = 0;
  const advance = (count: number): void => {
    loaded += count;
    onProgress?.({ loaded, total });
  };
  const checked = async (file: ModelFile, onBytes = advance): Promise<Uint8Array> => {
    const bytes = await fetchFile(file.path, onBytes);
    if (bytesToHex(sha256(bytes)) !== file.sha256) {
      throw fault(
        `${file.path} is missing or damaged (its ${bytes.length} bytes do not match the manifest's checksum)`,
      );
    }
    return bytes;
  };
  const [vocabularyBytes, shards] = await Promise.all([
    checked(manifest.vocabulary),
    Promise.all(manifest.weights.map((file) => checked(file))),
  ]);
  return {
    id,
    manifest,
    vocabulary: parse(manifest.vocabulary.path, () => new Vocabulary(vocabularySchema.parse(json(vocabularyBytes)))),
    weights: parse('a weights file', () => new Weights(shards)),
    async descriptions() {
      if (!manifest.descriptions) return undefined;
      const { entities, vectors } = manifest.descriptions;
      const [names, numbers] = await Promise.all([checked(entities, () => {}), checked(vectors, () => {})]);
      return parse(entities.path, () => ({
        entities: descriptionsSchema.parse(json(names)),
        weights: new Weights([numbers]),
      }));
    },
  };
}

function json(bytes: Uint8Array): unknown {
  return JSON.parse(new TextDecoder().decode(bytes));
}
