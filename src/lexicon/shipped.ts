// The shipped vocabularies, each of which is loaded when a graph uses it.

import type { Vocabulary } from './vocabulary-schema.ts';

type Loader = () => Promise<{ default: unknown }>;

const CIDOC_CRM: Loader = () => import('./data/vocabularies/cidoc-crm.json', { with: { type: 'json' } });
const DUBLIN_CORE: Loader = () => import('./data/vocabularies/dublin-core.json', { with: { type: 'json' } });
/** RDF's own terms, and how any graph holds measures, time spans and addresses. */
const BASE: Loader = () => import('./data/vocabularies/base.json', { with: { type: 'json' } });
/** What a predicate's name alone suggests. */
const GUESSES: Loader = () => import('./data/vocabularies/guesses.json', { with: { type: 'json' } });

/** An earlier one wins. Each has the IRIs that show it to be in use. */
const VOCABULARIES: [RegExp, Loader][] = [
  [/^https?:\/\/((www\.)?cidoc-crm\.org|erlangen-crm\.org|linked\.art|purl\.org\/NET\/crm-owl)\b/, CIDOC_CRM],
  [
    /^http:\/\/id\.loc\.gov\/ontologies\/bibframe\//,
    () => import('./data/vocabularies/bibframe.json', { with: { type: 'json' } }),
  ],
  [
    /^https?:\/\/www\.europeana\.eu\/schemas\/edm\//,
    () => import('./data/vocabularies/edm.json', { with: { type: 'json' } }),
  ],
  [/^https?:\/\/(www\.)?schema\.org\b/, () => import('./data/vocabularies/schema.json', { with: { type: 'json' } })],
  [/^http:\/\/(purl\.org\/(dc|ontology\/bibo)|id\.loc\.gov\/vocabulary\/relators|www\.europeana\.eu)\//, DUBLIN_CORE],
  [
    /^http:\/\/(xmlns\.com\/foaf|purl\.org\/vocab\/bio)\//,
    () => import('./data/vocabularies/foaf.json', { with: { type: 'json' } }),
  ],
  [
    /^http:\/\/www\.w3\.org\/200[48]\/0[25]\/skos/,
    () => import('./data/vocabularies/skos.json', { with: { type: 'json' } }),
  ],
];

export interface Shipped {
  /** Those in use, and then the base. */
  used: Vocabulary[];
  guesses: Vocabulary;
}

const load = async (loader: Loader): Promise<Vocabulary> => (await loader()).default as Vocabulary;

/** `terms` are the predicates and classes of a graph. Without them, every vocabulary is loaded. */
export async function shippedFor(terms?: readonly string[]): Promise<Shipped> {
  const inUse = VOCABULARIES.filter(([pattern]) => terms?.some((term) => pattern.test(term)) ?? true);
  const [guesses, ...used] = await Promise.all([GUESSES, ...inUse.map(([, loader]) => loader), BASE].map(load));
  return { used, guesses: guesses as Vocabulary };
}
