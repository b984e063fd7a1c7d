// The page's state, and its spelling in the URL. docs/page.md lists the parameters.

import { DEFAULT_BEAM, MAX_BEAM } from '../../decoding/trace.ts';
import type { Edit } from '../../graph/edits.ts';
import { DBPEDIA_ENDPOINT } from '../../graph/sparql/request.ts';
import { DEFAULT_MODEL } from '../../models/catalogue.ts';
import { BACKENDS, type Backend } from '../../runtime/backends.ts';

export const VIEWS = ['beam', 'placeholders', 'embeddings'] as const;
export type View = (typeof VIEWS)[number];
const SOURCES = ['endpoint', 'examples', 'file'] as const;

export interface PageState {
  entity: string;
  source: (typeof SOURCES)[number];
  endpoint: string;
  model: string;
  beam: number;
  backend: Backend | undefined;
  view: View;
  /** The rank of the hypothesis on show, from 1. */
  hypothesis: number;
  /** The keys of the facts that are switched off. */
  off: string[];
  edits: Edit[];
  /** The token whose neighbours are on show. */
  token: string;
}

/** What belongs to one entity, and is cleared on the way to the next. */
export const FRESH: Pick<PageState, 'hypothesis' | 'off' | 'edits' | 'token'> = {
  hypothesis: 1,
  off: [],
  edits: [],
  token: '',
};

const DEFAULTS: PageState = {
  entity: '',
  source: 'endpoint',
  endpoint: DBPEDIA_ENDPOINT,
  model: DEFAULT_MODEL,
  beam: DEFAULT_BEAM,
  backend: undefined,
  view: 'beam',
  ...FRESH,
};

/** A value that is not allowed gives way to its default, and is named in `problems`. */
export function readUrl(search: string): { state: PageState; problems: string[] } {
  const parameters = new URLSearchParams(search);
  const problems: string[] = [];
  const text = (name: 'entity' | 'endpoint' | 'model' | 'token'): string =>
    parameters.get(name)?.trim() || DEFAULTS[name];
  const oneOf = <T extends string | number>(name: string, allowed: readonly T[]): T | undefined => {
    const given = parameters.get(name);
    const value = allowed.find((option) => String(option) === given?.toLowerCase());
    if (given && value === undefined)
      problems.push(`The address has ${name}=${given}, which was ignored. It can be ${allowed.join(', ')}.`);
    return value;
  };
  const widths = Array.from({ length: MAX_BEAM }, (_, at) => at + 1);
  const state: PageState = {
    entity: text('entity'),
    source: oneOf('source', SOURCES) ?? DEFAULTS.source,
    endpoint: text('endpoint'),
    model: text('model'),
    beam: oneOf('beam', widths) ?? DEFAULTS.beam,
    backend: oneOf('backend', BACKENDS),
    view: oneOf('view', VIEWS) ?? DEFAULTS.view,
    hypothesis: oneOf('hypothesis', widths) ?? DEFAULTS.hypothesis,
    off: parameters.get('off')?.split('.').filter(Boolean) ?? [],
    edits: parameters.getAll('edit').map((edit) => {
      const [key = '', predicate = '', ...value] = edit.split(' ');
      return { key, predicate, value: value.join(' ') };
    }),
    token: text('token'),
  };
  return { state, problems };
}

/** Leaves out the defaults. */
export function writeUrl({ off, edits, ...simple }: PageState): string {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(simple)) {
    if (value !== DEFAULTS[name as keyof typeof simple]) parameters.set(name, String(value));
  }
  if (off.length > 0) parameters.set('off', off.join('.'));
  for (const { key, predicate, value } of edits) parameters.append('edit', `${key} ${predicate} ${value}`);
  return `?${parameters}`;
}
