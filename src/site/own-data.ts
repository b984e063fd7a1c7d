// Where a site looks for an entity when it is told nothing else: in its own file, and then at its endpoint.

import type { Vocabulary } from '../lexicon/vocabulary-schema.ts';
import { referenceTo } from '../rdf/reference.ts';
import { cachedFrom } from '../runtime/cache.ts';
import type { Source } from '../sources/source.ts';
import type { Config } from './config.ts';
import { fileAt } from './file-at.ts';
import { lexiconAt } from './lexicon-at.ts';

export const NO_ENDPOINT = 'This site has no endpoint to ask, because of a fault in its config.json.';

export async function siteLexicon({ lexicon }: Config): Promise<Vocabulary | undefined> {
  return lexicon ? lexiconAt(new URL(lexicon), cachedFrom) : undefined;
}

/**
 * Gives a file or an endpoint. With no endpoint, it is the file that says that the entity is not found. The file is
 * read through `lexicon`, or else through the site's own.
 */
export async function siteSource(
  config: Config,
  entity: string,
  lexicon?: Vocabulary,
): Promise<{ file?: Source; endpoint?: string }> {
  const { endpoint, examplesFile } = config;
  const file =
    examplesFile && (await fileAt(new URL(examplesFile), cachedFrom, lexicon ?? (await siteLexicon(config))));
  if (file && (!endpoint || (await holds(file, entity)))) return { file };
  if (!endpoint) throw new Error(NO_ENDPOINT);
  return { endpoint };
}

export async function holds(source: Source, entity: string): Promise<boolean> {
  return (await source.find(referenceTo(entity))).length > 0;
}
