// The site's config, read before the page is drawn.

import { SHIPPED_MODELS } from '../../generators/catalogue.ts';
import { type Config, DEFAULT_CONFIG, loadConfig } from '../../site/config.ts';
import list from '../../site/examples.txt?raw';
import { isPublicService } from '../../sources/addresses.ts';
import type { Site } from './address.ts';

/** A config that cannot be read may name data of the site's own, so DBpedia does not stand in for its endpoint. */
export const CONFIG = await loadConfig(document.baseURI).catch(
  (error: Error): Config => ({ ...DEFAULT_CONFIG, endpoint: '', problems: [error.message] }),
);

export const SITE_ENDPOINT = CONFIG.endpoint;
export const HAS_OWN_FILE = CONFIG.examplesFile !== undefined;
export const SITE: Site = { base: document.baseURI, endpoint: SITE_ENDPOINT, hasOwnFile: HAS_OWN_FILE };
/** Whether the site asks neither DBpedia nor Wikidata. */
export const IS_SELF_CONTAINED = !isPublicService(SITE_ENDPOINT);

export const [SITE_MODEL] = CONFIG.models;
/** The models on offer, with their names. */
export const MODELS = Object.fromEntries(CONFIG.models.map((id) => [id, SHIPPED_MODELS[id] ?? id]));

export const HAS_OWN_EXAMPLES = CONFIG.examples !== undefined;
export const EXAMPLES = CONFIG.examples ?? list.trim().split(/\s+/);
export const EXAMPLES_FILE = CONFIG.examplesFile ?? 'examples/examples.ttl';
export const EXAMPLES_SOURCE = HAS_OWN_EXAMPLES && !HAS_OWN_FILE ? 'endpoint' : 'examples';
/** The source `examples`, in words. */
export const EXAMPLES_NAME = HAS_OWN_FILE ? "this site's data" : 'the bundled examples';
