// The format of a user's lexicon, and of the vocabularies that are loaded when a graph uses them.
// The descriptions are published with the JSON Schema, where editors show them.

import { z } from 'zod';
import { classEntry, LEXICON_VERSION, meaning, pattern } from './schema.ts';
import { DATE_ORDERS, UNIT_SYSTEMS } from './style.ts';

const path = z.string();
const paths = z.array(path);

const note = z
  .union([z.string(), z.array(z.string())])
  .optional()
  .describe('A remark for people. It is ignored.');
const remarks = {
  note,
  draft: z
    .string()
    .optional()
    .describe(
      'The checksum of a drafted entry, which is ignored until it is changed. Delete this to accept it as it is.',
    ),
};

const entry = meaning.partial().extend({
  ...remarks,
  meaning: z.string().optional().describe('The meaning that it carries, whose fields it may change.'),
  label: z
    .string()
    .optional()
    .describe('What it is called among the facts, and the words from which a clause is guessed.'),
  is: z.enum(['ended', 'attributed', 'disputed']).optional().describe('What holds of all its values.'),
  start: path.optional().describe('The year in which a value began to hold, from the first node on the way to it.'),
  end: path.optional().describe('The year in which it ceased to.'),
  exact: z.boolean().optional().describe('Whether it is too wide for the sub-properties that a graph gives it.'),
});

export const vocabularySchema = z
  .strictObject({
    $schema: z.string().optional().describe('Where an editor finds this schema.'),
    version: z.literal(LEXICON_VERSION).optional().describe('The version of the format.'),
    note,
    prefixes: z
      .record(z.string(), z.string())
      .optional()
      .describe('The namespace of each prefix. Those of the shipped vocabularies need no declaring.'),
    paths: z.record(z.string(), path).optional().describe('Paths that others can use as $name.'),
    labels: z
      .array(z.union([path, paths.min(1)]))
      .optional()
      .describe('Where a name is, the best first. The values of a list of paths are joined by spaces.'),
    types: paths.optional().describe('Where the noun for what a thing is can be found, besides rdf:type.'),
    nouns: z.record(path, z.string().min(1)).optional().describe('The noun for whatever meets a condition.'),
    predicates: z
      .record(path, z.union([z.string(), z.literal(false), entry]))
      .optional()
      .describe(
        'For each predicate or path: a clause with _ for the value, a meaning, false to leave it out, or an object.',
      ),
    meanings: z
      .record(z.string(), meaning.partial().extend({ note }))
      .optional()
      .describe('New meanings, and changes to shipped ones.'),
    classes: z
      .record(z.string(), classEntry.extend(remarks))
      .optional()
      .describe('The kind and the noun of each class.'),
    names: z.record(z.string(), z.string().min(1)).optional().describe('Names for nodes, in place of their labels.'),
    leaveOut: paths
      .optional()
      .describe('Predicates, paths and meanings, or prefix:* for all of a vocabulary that has no entry here.'),
    order: paths.optional().describe('The predicates, paths or meanings whose clauses come first.'),
    style: z
      .strictObject({ dates: z.enum(DATE_ORDERS).optional(), units: z.enum(UNIT_SYSTEMS).optional() })
      .optional()
      .describe('How dates and measures are written.'),
    contexts: z.record(z.string(), z.looseObject({})).optional().describe('JSON-LD contexts, by their addresses.'),

    parts: paths.optional().describe('Conditions for the nodes that are only parts of a record, and are not listed.'),
    exclusive: z
      .boolean()
      .optional()
      .describe('Whether, for a thing of one of its classes, no other predicate is said without an entry.'),
    proxies: paths.optional().describe('The nodes whose triples count as those of the thing itself.'),
    spellings: z
      .array(z.tuple([pattern, z.string()]))
      .optional()
      .describe('Replacements that make several IRIs one.'),
    english: z.array(z.string()).optional().describe('The namespaces whose untagged labels are English.'),
    quantities: z
      .array(z.strictObject({ amount: path, unit: path }))
      .optional()
      .describe('How to read a measure.'),
    units: z
      .record(z.string(), z.string())
      .optional()
      .describe('For each unit, its codes and names, parted by commas.'),
    spans: z
      .array(z.strictObject({ text: path, from: path, to: path }))
      .optional()
      .describe('How to read a time span.'),
    addresses: z.array(paths).optional().describe('The parts of an address, the smallest first.'),
    roles: z
      .array(z.strictObject({ when: path, start: path, end: path }))
      .optional()
      .describe('The nodes that stand between a predicate and its value, and repeat the predicate.'),
  })
  .meta({ title: 'A lexicon for Neural Wikipedian' });

export type Vocabulary = z.infer<typeof vocabularySchema>;
export type GivenEntry = z.infer<typeof entry>;
