// Loads a model that writes text.

import * as z from 'zod/mini';
import { Folder, type ReadFile } from './folder.ts';
import {
  conventionsSchema,
  descriptionsSchema,
  FAMILIES,
  type Manifest,
  type ModelFile,
  manifestSchema,
  vocabularySchema,
  writerVocabularySchema,
} from './manifest.ts';
import { Subwords, TransformerSubwords } from './subwords.ts';
import { Vocabulary } from './vocabulary.ts';
import { Weights } from './weights.ts';

export type { ReadFile };

export interface ModelData {
  id: string;
  manifest: Manifest;
  vocabulary: Vocabulary;
  /** The Writer's or a Transformer's. Its vocabulary then only lists these pieces. */
  subwords?: Subwords;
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
  onManifest?: (manifest: Manifest) => void,
): Promise<ModelData> {
  const folder = new Folder(id, read);
  const manifest = await folder.manifest(manifestSchema, FAMILIES);
  onManifest?.(manifest);
  const tokenizer = 'tokenizer' in manifest ? manifest.tokenizer : undefined;
  const total = [manifest.vocabulary, tokenizer, ...manifest.weights].reduce(
    (sum, file) => sum + (file?.bytes ?? 0),
    0,
  );
  let loaded = 0;
  const download = (file: ModelFile): Promise<Uint8Array> =>
    folder.file(file, (count) => {
      loaded += count;
      onProgress?.({ loaded, total });
    });
  const [tokens, pieces, shards] = await Promise.all([
    download(manifest.vocabulary),
    tokenizer && download(tokenizer),
    Promise.all(manifest.weights.map(download)),
  ]);

  const { path } = manifest.vocabulary;
  const subwordsIn = (bytes: Uint8Array): Subwords => {
    const own = folder.json('tokenizer.json', bytes, z.looseObject({}));
    if (manifest.family === 'writer') {
      const { special } = folder.json(path, tokens, writerVocabularySchema);
      return folder.parse('tokenizer.json', () => new Subwords(own, special));
    }
    const conventions = folder.json(path, tokens, conventionsSchema);
    return folder.parse('tokenizer.json', () => new TransformerSubwords(own, conventions));
  };
  const subwords = pieces && subwordsIn(pieces);
  return {
    id,
    manifest,
    vocabulary: subwords?.vocabulary ?? new Vocabulary(folder.json(path, tokens, vocabularySchema)),
    ...(subwords && { subwords }),
    weights: folder.parse('a weights file', () => new Weights(shards)),
    async descriptions() {
      if (!manifest.descriptions) return undefined;
      const { entities, vectors } = manifest.descriptions;
      const [names, numbers] = await Promise.all([folder.file(entities), folder.file(vectors)]);
      return {
        entities: folder.json(entities.path, names, descriptionsSchema),
        weights: folder.parse(vectors.path, () => new Weights([numbers])),
      };
    },
  };
}
