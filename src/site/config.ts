// The site's `config.json`, with which its owner sets the defaults. docs/hosting.md describes it.

import { isModelId, SHIPPED_MODELS } from '../generators/catalogue.ts';
import { cachedFrom } from '../runtime/cache.ts';
import { StatusError } from '../runtime/fetch.ts';
import { DBPEDIA_ENDPOINT, WIKIDATA_API } from '../sources/addresses.ts';
import { endpointUrl } from '../sources/http.ts';

export const CONFIG_VERSION = 1;

export interface Config {
  endpoint: string;
  /** The first is the default. */
  models: [string, ...string[]];
  /** References. Undefined leaves the bundled examples. */
  examples?: string[];
  /** The RDF file that holds them. Without one, they are asked of the endpoint. */
  examplesFile?: string;
}

export const DEFAULT_CONFIG: Config = {
  endpoint: DBPEDIA_ENDPOINT,
  models: Object.keys(SHIPPED_MODELS) as Config['models'],
};

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

/** What each field should be. A schema library would be a tenth of the element's script. */
const FIELDS: Record<string, [wanted: string, test: (value: unknown) => unknown]> = {
  version: [`${CONFIG_VERSION}`, (value) => value === CONFIG_VERSION],
  endpoint: ['an address', (value) => isText(value) && (value === 'wikidata' || endpointUrl(value))],
  models: [
    "a list of models' ids",
    (value) => Array.isArray(value) && value.length > 0 && value.every((id) => isText(id) && isModelId(id)),
  ],
  examples: ['a list of names or IRIs', (value) => Array.isArray(value) && value.every(isText)],
  examplesFile: ["a file's address", isText],
};

export function readConfig(text: string): Config {
  const given: Partial<Config> = JSON.parse(text);
  if (typeof given !== 'object' || !given || Array.isArray(given)) throw new Error('It should hold an object.');
  for (const [name, value] of Object.entries(given)) {
    const field = Object.hasOwn(FIELDS, name) && FIELDS[name];
    if (!field) throw new Error(`“${name}” is none of ${Object.keys(FIELDS).join(', ')}.`);
    if (!field[1](value)) throw new Error(`“${name}” should be ${field[0]}.`);
  }
  if (given.examplesFile && !given.examples) throw new Error('“examplesFile” needs “examples”.');
  return { ...DEFAULT_CONFIG, ...given, ...(given.endpoint === 'wikidata' && { endpoint: WIKIDATA_API }) };
}

/** A site without the file has the defaults. */
export async function loadConfig(site: string): Promise<Config> {
  try {
    return readConfig(new TextDecoder().decode(await cachedFrom(site)('config.json', () => {})));
  } catch (cause) {
    if (cause instanceof StatusError && cause.status === 404) return DEFAULT_CONFIG;
    throw new Error(`This site's config.json cannot be used: ${(cause as Error).message}`, { cause });
  }
}
