// The files of a model folder, as `docs/formats.md` describes them.

import { z } from 'zod';

export const MODEL_FORMAT_VERSION = 1;

const file = z.object({
  path: z.string().regex(/^[\w-][\w.-]*$/),
  bytes: z.int().positive(),
  sha256: z.string(),
});

export const versionSchema = z.object({ version: z.int() });

export const manifestSchema = z.object({
  version: z.literal(MODEL_FORMAT_VERSION),
  family: z.literal('triples2gru'),
  parameters: z.int(),
  vocabulary: file,
  weights: z.array(file).min(1),
});

export const vocabularySchema = z.object({
  inputs: z.array(z.string()),
  inputClasses: z.array(z.string().nullable()),
  words: z.array(z.string()),
  placeholders: z.array(z.string()),
  paths: z.array(z.string()),
  maxTriples: z.int().positive(),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type ModelFile = z.infer<typeof file>;
