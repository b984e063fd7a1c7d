// The site's config, read before the page is drawn.

import { SHIPPED_MODELS } from '../../generators/catalogue.ts';
import { DEFAULT_CONFIG, loadConfig } from '../../site/config.ts';
import list from '../../site/examples.txt?raw';

/** What is wrong with it. The defaults then stand in. */
export const CONFIG_PROBLEMS: string[] = [];

const config = await loadConfig(document.baseURI).catch((error: Error) => {
  CONFIG_PROBLEMS.push(error.message);
  return DEFAULT_CONFIG;
});

export const SITE_ENDPOINT = config.endpoint;
export const [SITE_MODEL] = config.models;
/** The models on offer, with their names. */
export const MODELS = Object.fromEntries(config.models.map((id) => [id, SHIPPED_MODELS[id] ?? id]));

export const HAS_OWN_EXAMPLES = config.examples !== undefined;
export const EXAMPLES = config.examples ?? list.trim().split(/\s+/);
export const EXAMPLES_FILE = config.examplesFile ?? 'examples/examples.ttl';
export const EXAMPLES_SOURCE = HAS_OWN_EXAMPLES && !config.examplesFile ? 'endpoint' : 'examples';
