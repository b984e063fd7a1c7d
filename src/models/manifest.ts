// The files of a model folder, as `docs/formats.md` describes them.

import { z } from 'zod';
import { GRAPHS } from '../placeholders/vocabulary.ts';

export const MODEL_FORMAT_VERSION = 1;

const file = z.object({
  path: z.string().regex(/^[\w-][\w.-]*$/),
  bytes: z.int().positive(),
  sha256: z.string(),
});

export const versionSchema = z.object({ version: z.int(), family: z.string().optional() });

export const FAMILIES = ['triples2gru', 'triples2lstm', 'transformer'];

/** All that the manifest of a network that judges importance holds. */
export const commonSchema = z.object({
  version: z.literal(MODEL_FORMAT_VERSION),
  parameters: z.int(),
  vocabulary: file,
  weights: z.array(file).min(1),
  descriptions: z.object({ entities: file, vectors: file }).optional(),
});

const architectureSchema = z.object({
  layers: z.int().positive(),
  /** Where the decoder has fewer than the encoder. */
  decoderLayers: z.int().positive().optional(),
  heads: z.int().positive(),
  positions: z.enum(['sinusoidal', 'relative']),
});

export const manifestSchema = z.discriminatedUnion('family', [
  commonSchema.extend({ family: z.enum(['triples2gru', 'triples2lstm']) }),
  commonSchema.extend({ family: z.literal('transformer'), architecture: architectureSchema, tokenizer: file }),
]);

/** A Transformer's `vocabulary.json`. Its pieces are in its tokenizer. */
export const conventionsSchema = z.object({
  slots: z.boolean(),
  leads: z.boolean(),
  special: z.array(z.string()),
  hints: z.array(z.string()),
  lateness: z.record(z.string(), z.number()),
  wordings: z.record(z.string(), z.array(z.string())).default({}),
  /** The Writer's: the words that say each predicate in a lead, and those that are written in lower case. */
  lead: z.object({ frames: z.record(z.string(), z.array(z.string())), common: z.array(z.string()) }).optional(),
});

export const vocabularySchema = z.object({
  inputs: z.array(z.string()),
  inputClasses: z.array(z.string().nullable()),
  words: z.array(z.string()),
  placeholders: z.array(z.string()),
  paths: z.array(z.string()),
  maxTriples: z.int().positive(),
  graph: z.enum(GRAPHS).optional(),
  labels: z.record(z.string(), z.string()).optional(),
  surfaces: z.record(z.string(), z.array(z.string())).optional(),
});

export const descriptionsSchema = z.array(
  z.object({ entity: z.string(), label: z.string().optional(), first: z.int() }),
);

export type Manifest = z.infer<typeof manifestSchema>;
export type Family = Manifest['family'];
export type RecurrentFamily = Exclude<Family, 'transformer'>;
export type Architecture = z.infer<typeof architectureSchema>;
export type Conventions = z.infer<typeof conventionsSchema>;
export type ModelFile = z.infer<typeof file>;
