// The page's state, and its spelling in the URL. docs/page.md lists the parameters.

import { DATE_ORDERS, UNIT_SYSTEMS } from '../../lexicon/style.ts';
import { ParameterReader } from '../../pipeline/parameters.ts';
import { CONDITIONS, type Condition, METRICS, type Metric } from '../../pipeline/results/results.ts';
import { listParameters, readSteering, type Steering } from '../../pipeline/steering.ts';
import type { Style } from '../../rdf/types.ts';
import { BACKENDS, type Backend } from '../../runtime/backends.ts';
import { DBPEDIA_ENDPOINT, WIKIDATA_API } from '../../sources/addresses.ts';

export const PAGES = { article: 'Entity', desk: 'Desk', playground: 'Playground', abstract: 'Abstract' };
export const VIEWS = [
  'beam',
  'placeholders',
  'embeddings',
  'attention',
  'selection',
  'influence',
  'compare',
  'evaluation',
  'benchmark',
] as const;
export type View = (typeof VIEWS)[number];
const SOURCES = ['endpoint', 'examples', 'file'] as const;
export const SPACES = ['entities', 'descriptions', 'tokens', 'words'] as const;
/** Which of the desk's rows are listed, in what order, and in which table. */
export const SHOWS = ['all', 'review', 'clean', 'corrected', 'checked', 'stale', 'unwritten', 'failed'] as const;
export const SORTS = ['name', 'review', 'refused'] as const;
export const TABLES = ['texts', 'refused'] as const;
export const MAX_ZOOM = 16;
export const MAX_SENTENCES = 30;

export interface PageState extends Steering, Style {
  page: keyof typeof PAGES;
  /** What the playground holds. Undefined shows an example. */
  triples: string | undefined;
  /** How many the abstract has. Undefined leaves it to the text. */
  sentences: number | undefined;
  entity: string;
  source: (typeof SOURCES)[number];
  endpoint: string;
  /** Where Wikidata's API is. */
  wikidata: string;
  /** Undefined leaves it to the source. */
  enrich: boolean | undefined;
  /** Empty leaves it to the source. */
  model: string;
  backend: Backend | undefined;
  view: View;
  /** The passage that the views are about, from 1, while `passage` is held by an opening. */
  focus: number | undefined;
  /** The node of the beam whose next words are on show. */
  node: number | undefined;
  step: number | undefined;
  /** Whether every pruned branch is drawn. */
  pruned: boolean;
  /** Whether the beam is drawn in the model's tokens. */
  raw: boolean;
  /** The text of "why not this?". */
  why: string;
  /** A model's id, or `original` for the same model without the reader's changes. */
  versus: string;
  /** The token whose neighbours are on show. */
  token: string;
  space: (typeof SPACES)[number];
  zoom: number;
  /** The map's centre, from 0 to 1. Undefined follows the token. */
  x: number | undefined;
  y: number | undefined;
  isolate: boolean;
  metric: Metric;
  condition: Condition;
  /** What the desk's search box holds. */
  q: string;
  /** The class that the desk lists at an endpoint, or that it filters a file by. */
  class: string;
  show: (typeof SHOWS)[number];
  sort: (typeof SORTS)[number];
  table: (typeof TABLES)[number];
}

/** What belongs to one search, and is cleared when another starts. */
export const NEW_SEARCH = {
  hypothesis: 1,
  focus: undefined,
  node: undefined,
  step: undefined,
} satisfies Partial<PageState>;
export const WHOLE_MAP = { zoom: 1, x: undefined, y: undefined } satisfies Partial<PageState>;

/** What belongs to one entity, and is cleared on the way to the next. */
export const FRESH = {
  ...NEW_SEARCH,
  ...WHOLE_MAP,
  passage: undefined,
  length: undefined,
  off: [],
  pin: [],
  edits: [],
  prefix: '',
  force: [],
  why: '',
  token: '',
} satisfies Partial<PageState>;

/** The reader has chosen nothing. */
export const UNSTEERED: Steering = readSteering(new ParameterReader(new URLSearchParams(), () => {}));
export const UNFILTERED = { q: '', class: '', show: 'all' } satisfies Partial<PageState>;

const DEFAULTS: PageState = {
  ...UNSTEERED,
  ...UNFILTERED,
  sort: 'name',
  table: 'texts',
  page: 'article',
  triples: undefined,
  sentences: undefined,
  entity: '',
  source: 'endpoint',
  endpoint: DBPEDIA_ENDPOINT,
  wikidata: WIKIDATA_API,
  enrich: undefined,
  model: '',
  backend: undefined,
  view: 'beam',
  pruned: false,
  raw: false,
  versus: '',
  space: 'entities',
  isolate: false,
  metric: 'bleu4',
  condition: 'withSupplement',
  ...FRESH,
};

type TextName = 'entity' | 'endpoint' | 'wikidata' | 'model' | 'why' | 'versus' | 'token' | 'q' | 'class';

/** A value that is not allowed gives way to its default, and is named in `problems`. `endpoint` is the site's own. */
export function readUrl(search: string, endpoint = DBPEDIA_ENDPOINT): { state: PageState; problems: string[] } {
  const parameters = new URLSearchParams(search);
  const problems: string[] = [];
  const text = (name: TextName): string => parameters.get(name)?.trim() || { ...DEFAULTS, endpoint }[name];
  const reader = new ParameterReader(parameters, (name, given, allowed) =>
    problems.push(`The address has ${name}=${given}, which was ignored. It can be ${allowed}.`),
  );
  const { oneOf, flag, number, whole } = reader;

  const state: PageState = {
    page: oneOf('page', Object.keys(PAGES) as PageState['page'][]) ?? DEFAULTS.page,
    triples: parameters.get('triples') ?? undefined,
    entity: text('entity'),
    source: oneOf('source', SOURCES) ?? DEFAULTS.source,
    endpoint: text('endpoint').toLowerCase() === 'wikidata' ? text('wikidata') : text('endpoint'),
    wikidata: text('wikidata'),
    enrich: flag('enrich'),
    model: text('model'),
    ...readSteering(reader),
    backend: oneOf('backend', BACKENDS),
    view: oneOf('view', VIEWS) ?? DEFAULTS.view,
    sentences: whole('sentences', 1, MAX_SENTENCES),
    focus: whole('focus', 1, 99),
    node: whole('node', 0, 99_999),
    step: whole('step', 1, 999),
    pruned: flag('pruned') ?? DEFAULTS.pruned,
    raw: flag('raw') ?? DEFAULTS.raw,
    why: text('why'),
    versus: text('versus'),
    token: text('token'),
    space: oneOf('space', SPACES) ?? DEFAULTS.space,
    zoom: number('zoom', 1, MAX_ZOOM) ?? DEFAULTS.zoom,
    x: number('x', 0, 1),
    y: number('y', 0, 1),
    isolate: flag('isolate') ?? DEFAULTS.isolate,
    metric: oneOf('metric', Object.keys(METRICS) as Metric[]) ?? DEFAULTS.metric,
    condition: oneOf('condition', Object.keys(CONDITIONS) as Condition[]) ?? DEFAULTS.condition,
    dates: oneOf('dates', DATE_ORDERS),
    units: oneOf('units', UNIT_SYSTEMS),
    q: text('q'),
    class: text('class'),
    show: oneOf('show', SHOWS) ?? DEFAULTS.show,
    sort: oneOf('sort', SORTS) ?? DEFAULTS.sort,
    table: oneOf('table', TABLES) ?? DEFAULTS.table,
  };
  return { state, problems };
}

/** Leaves out the defaults. */
export function writeUrl({ off, pin = [], edits, force, ...simple }: PageState, endpoint = DBPEDIA_ENDPOINT): string {
  const defaults = { ...DEFAULTS, endpoint };
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(simple)) {
    if (value !== undefined && value !== defaults[name as keyof typeof simple])
      parameters.set(name, String(typeof value === 'boolean' ? +value : value));
  }
  for (const [name, value] of listParameters({ off, pin, force, edits })) parameters.append(name, value);
  return `?${parameters}`;
}
