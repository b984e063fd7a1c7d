// From a Description to the passages that a model will write: the record is understood once, and handed to the
// generator that the model belongs to.

import type { Understanding } from '../facts/understand.ts';
import { understand } from '../facts/understand.ts';
import type { Author, GeneratorOptions, LeadGenerator, Outline } from '../generators/generator.ts';
import { plainGenerator } from '../generators/plain/generator.ts';
import { recurrentGenerator } from '../generators/recurrent/task.ts';
import { transformerGenerator } from '../generators/transformer/generator.ts';
import { isWriter, writerGenerator } from '../generators/writer/generator.ts';
import type { Description } from '../rdf/types.ts';

export function generatorFor(model: Author): LeadGenerator {
  if (!model.network) return plainGenerator;
  if (!model.subwords) return recurrentGenerator(model);
  return isWriter(model) ? writerGenerator(model) : transformerGenerator(model);
}

export function outlineOf(
  description: Description,
  model: Author,
  options: GeneratorOptions = {},
): Outline & { record: Understanding } {
  const record = understand(description, options);
  return { ...generatorFor(model)(record, options), record };
}
