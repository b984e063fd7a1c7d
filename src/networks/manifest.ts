// The files of a model folder, as `docs/formats.md` describes them.

import * as z from 'zod/mini';
import { GRAPHS } from './vocabulary.ts';

/** The newest that can be read. Only the Writer needs it, and every other family's folders are of version 1. */
export const MODEL_FORMAT_VERSION = 2;

const file = z.object({
  path: z.string().check(z.regex(/^[\w-][\w.-]*$/)),
  bytes: z.int().check(z.positive()),
  sha256: z.string(),
});

export const versionSchema = z.object({ version: z.int(), family: z.optional(z.string()) });

export const FAMILIES = ['triples2gru', 'triples2lstm', 'transformer', 'writer'];

/** All that the manifest of a network that judges importance holds. */
export const commonSchema = z.object({
  version: z.literal(1),
  parameters: z.int(),
  vocabulary: file,
  weights: z.array(file).check(z.minLength(1)),
  descriptions: z.optional(z.object({ entities: file, vectors: file })),
});

const architectureSchema = z.object({
  layers: z.int().check(z.positive()),
  /** Where the decoder has fewer than the encoder. */
  decoderLayers: z.optional(z.int().check(z.positive())),
  heads: z.int().check(z.positive()),
  positions: z.enum(['sinusoidal', 'relative']),
});

export const manifestSchema = z.discriminatedUnion('family', [
  z.extend(commonSchema, { family: z.enum(['triples2gru', 'triples2lstm']) }),
  z.extend(commonSchema, { family: z.literal('transformer'), architecture: architectureSchema, tokenizer: file }),
  z.extend(commonSchema, {
    version: z.literal(2),
    family: z.literal('writer'),
    architecture: architectureSchema,
    tokenizer: file,
  }),
]);

export const writerVocabularySchema = z.object({ special: z.array(z.string()) });

/** A Transformer's `vocabulary.json`. Its pieces are in its tokenizer. */
export const conventionsSchema = z.object({
  slots: z.boolean(),
  leads: z.boolean(),
  special: z.array(z.string()),
  hints: z.array(z.string()),
  lateness: z.record(z.string(), z.number()),
  wordings: z._default(z.record(z.string(), z.array(z.string())), {}),
});

export const vocabularySchema = z.object({
  inputs: z.array(z.string()),
  inputClasses: z.array(z.nullable(z.string())),
  words: z.array(z.string()),
  placeholders: z.array(z.string()),
  paths: z.array(z.string()),
  maxTriples: z.int().check(z.positive()),
  graph: z.optional(z.enum(GRAPHS)),
  labels: z.optional(z.record(z.string(), z.string())),
  surfaces: z.optional(z.record(z.string(), z.array(z.string()))),
});

export const descriptionsSchema = z.array(
  z.object({ entity: z.string(), label: z.optional(z.string()), first: z.int() }),
);

export type Manifest = z.infer<typeof manifestSchema>;
export type Family = Manifest['family'];
export type RecurrentFamily = Exclude<Family, 'transformer' | 'writer'>;
export type Architecture = z.infer<typeof architectureSchema>;
export type Conventions = z.infer<typeof conventionsSchema>;
export type ModelFile = z.infer<typeof file>;
