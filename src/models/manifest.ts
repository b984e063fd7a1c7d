// The files of a model folder, as `docs/formats.md` describes them.

import { z } from 'zod';
import { GRAPHS } from '../placeholders/vocabulary.ts';

export const MODEL_FORMAT_VERSION = 1;

const file = z.object({
  path: z.string().regex(/^[\w-][\w.-]*$/),
  bytes: z.int().positive(),
  sha256: z.string(),
});

export const versionSchema = z.object({ version: z.int() });

export const manifestSchema = z.object({
  version: z.literal(MODEL_FORMAT_VERSION),
  family: z.enum(['triples2gru', 'triples2lstm']),
  parameters: z.int(),
  vocabulary: file,
  weights: z.array(file).min(1),
  descriptions: z.object({ entities: file, vectors: file }).optional(),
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
export type ModelFile = z.infer<typeof file>;
