// What the selector knows of graphs in general. It is the `vocabulary.json` of its folder.

import * as z from 'zod/mini';

/** How often something was seen, and how often it was then chosen. */
const tallies = z.record(z.string(), z.tuple([z.number(), z.number()]));

export const meaningsSchema = z.object({
  themes: z.array(z.string()),
  /** For each word, a digit for each theme. */
  words: z.record(z.string(), z.string()),
});

export const knowledgeSchema = z.object({
  features: z.array(z.string()),
  meanings: meaningsSchema,
  /** For each class, and for '', the share of its entities that have each path. */
  shares: z.record(z.string(), z.record(z.string(), z.number())),
  /** How many entities have each common value. */
  values: z.record(z.string(), z.number()),
  /** What leads mention, and what people pick, under the keys of `keysOf`. */
  mentions: tallies,
  picks: tallies,
});

export type Knowledge = z.infer<typeof knowledgeSchema>;
export type Tallies = z.infer<typeof tallies>;
