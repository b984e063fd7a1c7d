// The site's `config.json`, with which its owner sets the defaults. docs/hosting.md describes it.

import { isModelId, SHIPPED_MODELS } from '../generators/catalogue.ts';
import { cachedFrom } from '../runtime/cache.ts';
import { StatusError } from '../runtime/fetch.ts';
import { DBPEDIA_ENDPOINT, endpointFrom } from '../sources/addresses.ts';

export const CONFIG_VERSION = 1;

export interface Config {
  /** A whole address. Empty when the site has no endpoint. */
  endpoint: string;
  /** The first is the default. */
  models: [string, ...string[]];
  /** References. Undefined leaves the bundled examples. */
  examples?: string[];
  /** The whole address of the site's own RDF file, which is asked before the endpoint. */
  examplesFile?: string;
  /** The whole address of the site's own lexicon. */
  lexicon?: string;
  /** A sentence for each field that was ignored. */
  problems: string[];
}

export const DEFAULT_CONFIG: Config = {
  endpoint: DBPEDIA_ENDPOINT,
  models: Object.keys(SHIPPED_MODELS) as Config['models'],
  problems: [],
};

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';
const isWebAddress = (address: string): boolean => /^https?:/i.test(address) && URL.canParse(address);

interface Field {
  wanted: string;
  /** Of the value or, in a list, of each item. */
  test(value: unknown, site: string): boolean;
  /** Set for a list. */
  minItems?: number;
}

const FILE: Field = {
  wanted: "a file's address",
  test: (value, site) => isText(value) && URL.canParse(value, site) && isWebAddress(new URL(value, site).href),
};

/** What each field should be. A schema library would be a tenth of the element's script. */
const FIELDS: Record<string, Field> = {
  version: { wanted: `${CONFIG_VERSION}`, test: (value) => value === CONFIG_VERSION },
  endpoint: {
    wanted: 'an address that starts with https://, http://, / or ./',
    test: (value, site) => isText(value) && isWebAddress(endpointFrom(value, site)),
  },
  models: { wanted: "a list of models' ids", test: (id) => isText(id) && isModelId(id), minItems: 1 },
  examples: { wanted: 'a list of names or IRIs', test: isText, minItems: 0 },
  examplesFile: FILE,
  lexicon: FILE,
};

/** A bad field, or a bad item of a list, is named in `problems`, and the rest is kept. */
export function readConfig(text: string, site: string): Config {
  const given: unknown = JSON.parse(text);
  if (typeof given !== 'object' || !given || Array.isArray(given)) throw new Error('It should hold an object.');
  const kept: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const [name, value] of Object.entries(given)) {
    const field = Object.hasOwn(FIELDS, name) ? FIELDS[name] : undefined;
    const usable = field && usablePart(value, field, site);
    if (usable !== undefined) kept[name] = usable;
    if (JSON.stringify(usable) === JSON.stringify(value)) continue;
    const fault = field ? `should be ${field.wanted}` : `is none of ${Object.keys(FIELDS).join(', ')}`;
    problems.push(`In this site's config.json, “${name}” ${fault}. The rest of the file is used.`);
  }

  const { endpoint, models = DEFAULT_CONFIG.models, examples, examplesFile, lexicon }: Partial<Config> = kept;
  const usual = Object.entries(given).some(namesData) ? '' : DBPEDIA_ENDPOINT;
  return {
    endpoint: endpoint ? endpointFrom(endpoint, site) : usual,
    models,
    examples: examples ?? (examplesFile ? [] : undefined),
    examplesFile: examplesFile && new URL(examplesFile, site).href,
    ...(lexicon && { lexicon: new URL(lexicon, site).href }),
    problems,
  };
}

function usablePart(value: unknown, { test, minItems }: Field, site: string): unknown {
  if (minItems === undefined) return test(value, site) ? value : undefined;
  if (!Array.isArray(value)) return undefined;
  const items = value.filter((item) => test(item, site));
  return items.length >= minItems ? items : undefined;
}

/**
 * Whether a field says that the site has data of its own, whose names DBpedia must not be sent. A faulty field
 * counts, and so does an unknown one that holds a path or an address, since it may be a misspelling.
 */
function namesData([name, value]: [string, unknown]): boolean {
  if (Object.hasOwn(FIELDS, name)) return name === 'endpoint' || name === 'examplesFile';
  return /endpoint|file/i.test(name) || /"[^"\s]*(\/|\w\.\w)[^"\s]*"/.test(JSON.stringify(value));
}

/** A site without the file has the defaults. Throws when there is a file and nothing of it can be read. */
export async function loadConfig(site: string): Promise<Config> {
  try {
    return readConfig(new TextDecoder().decode(await cachedFrom(site)('config.json', () => {})), site);
  } catch (cause) {
    if (cause instanceof StatusError && cause.status === 404) return DEFAULT_CONFIG;
    throw new Error(`This site's config.json cannot be used: ${(cause as Error).message}`, { cause });
  }
}
