// The library's four functions, on whichever platform finds and runs their models.

import { MAX_BEAM } from '../decoding/trace.ts';
import { DEFAULT_MODEL, PLAIN } from '../generators/catalogue.ts';
import type { Author } from '../generators/generator.ts';
import { DATE_ORDERS, UNIT_SYSTEMS, withStyle } from '../lexicon/style.ts';
import type { Vocabulary } from '../lexicon/vocabulary-schema.ts';
import type { ReadFile } from '../networks/folder.ts';
import type { Download } from '../networks/load.ts';
import { toJson } from '../pipeline/json.ts';
import { summarise } from '../pipeline/summarise.ts';
import { inputOf, readInput } from '../pipeline/typed-input.ts';
import { type Verbalised, verbalise } from '../pipeline/verbalise.ts';
import { verbalisedJson } from '../pipeline/verbalised-json.ts';
import { Graph } from '../rdf/graph.ts';
import { toTriple } from '../rdf/ntriples.ts';
import type { NamedFile } from '../rdf/text.ts';
import type { Triple } from '../rdf/types.ts';
import { unlessAborted } from '../runtime/abort.ts';
import { selectionJson } from '../selection/json.ts';
import { DEFAULT_LENGTH, MAX_LENGTH } from '../selection/length.ts';
import { choose, judgeFacts, loadSelector, SELECTOR } from '../selection/selector.ts';
import { graphSource } from '../sources/graph-source.ts';
import { LookUp } from '../sources/look-up.ts';
import { oneOf, wholeNumberIn } from './checks.ts';
import type * as Api from './types.ts';

export type Runner = <T>(work: (model: Author) => Promise<T>) => Promise<T>;

export interface Platform {
  /** The file at a path or an address. */
  file(location: string | URL): Promise<NamedFile>;
  folder(name: string, options: Api.CommonOptions): [id: string, read: ReadFile];
  open(name: string, options: Api.WritingOptions, onDownload: (download: Download) => void): Promise<Runner>;
}

export interface Library {
  /** Writes a lead for an entity: a name, an IRI, a Wikidata id or a Wikipedia link. */
  summarise(entity: string, options?: Api.SummariseOptions): Promise<Api.Summary>;
  /** Says every triple. A string is Turtle, or `subject | predicate | object` on each line. */
  verbalise(triples: string | Api.Quads, options?: Api.WritingOptions): Promise<Api.Verbalisation>;
  /** Chooses an entity's most important triples, the best first. */
  select(entity: string, options?: Api.SelectOptions): Promise<Api.Selection>;
  /** Makes an abstract of English prose, from its own sentences. */
  abstract(text: string, options?: Api.AbstractOptions): Promise<Api.Abstract>;
}

/** The model runs on the caller's thread, which it gives up this often. */
const SLICE_MS = 40;

export function libraryOn(platform: Platform): Library {
  const loaded = new Map<string, Promise<unknown>>();
  /** What failed to load is tried again by the next call. */
  function once<T>(key: unknown[], load: () => Promise<T>): Promise<T> {
    const name = JSON.stringify(key);
    const loading = (loaded.get(name) as Promise<T> | undefined) ?? load();
    loaded.set(name, loading);
    loading.catch(() => loaded.delete(name));
    return loading;
  }
  const runnerFor = (options: Api.WritingOptions): Promise<Runner> => {
    const { model = DEFAULT_MODEL, models, backend, onProgress, signal } = options;
    if (model === PLAIN) return Promise.resolve((work) => work({ id: PLAIN }));
    const onDownload = (download: Download): void => {
      if (!signal?.aborted) onProgress?.({ stage: 'model', ...download });
    };
    return once(['text', model, models, backend], () => platform.open(model, options, onDownload));
  };

  return {
    summarise: (entity, options = {}) =>
      abortably(options, async () => {
        const { signal, onProgress } = options;
        const width = wholeNumberIn('beam', options.beam, MAX_BEAM);
        const length = wholeNumberIn('length', options.length, MAX_LENGTH);
        const lookUp = await lookUpFor(options, await lexiconOf(options, platform));
        const [description, run] = await Promise.all([lookUp.describe(entity, signal), runnerFor(options)]);
        const pause = pauser();
        const onDraft = (_: unknown, draft: string): Promise<void> => {
          onProgress?.({ stage: 'writing', draft });
          return pause();
        };
        return toJson(await run((model) => summarise(description, model, { width, length, signal, onDraft })));
      }),

    verbalise: (triples, options = {}) =>
      abortably(options, async () => {
        const { signal, onProgress } = options;
        const width = wholeNumberIn('beam', options.beam, MAX_BEAM);
        const { propositions, mistakes } =
          typeof triples === 'string' ? readInput(triples) : inputOf(await triplesOf(triples, signal));
        const [mistake] = mistakes;
        if (mistake) throw new Error((mistake.line ? `Line ${mistake.line}: ` : '') + mistake.message);
        if (propositions.length === 0) throw new Error('There is no triple to say.');
        const run = await runnerFor(options);
        onProgress?.({ stage: 'writing', draft: '' });
        const numbered = propositions.map((proposition, fact) => ({ ...proposition, fact }));
        const facts = numbered.map(({ subject, predicate, object }) => [subject.text, predicate, object.text] as const);
        return run(async (model) => {
          const [said] = await verbalise([numbered], model, { width, signal, onStep: pauser() });
          return verbalisedJson(said as Verbalised, facts, model.id);
        });
      }),

    select: (entity, options = {}) =>
      abortably(options, async () => {
        const count = wholeNumberIn('count', options.count) ?? DEFAULT_LENGTH;
        const [description, selector] = await Promise.all([
          (await lookUpFor(options)).describe(entity, options.signal, 'whole'),
          once([SELECTOR, options.models], () => loadSelector(...platform.folder(SELECTOR, options))),
        ]);
        return selectionJson(description, choose(judgeFacts(description, selector), count), selector);
      }),

    abstract: (text, options = {}) =>
      abortably(options, async () => {
        const count = wholeNumberIn('sentences', options.sentences);
        const { ABSTRACTOR, abstractOf, loadAbstractor } = await import('../abstracts/abstract.ts');
        const judge = await once([ABSTRACTOR, options.models], () =>
          loadAbstractor(...platform.folder(ABSTRACTOR, options)),
        );
        options.signal?.throwIfAborted();
        options.onProgress?.({ stage: 'writing', draft: '' });
        return abstractOf(text, judge, count);
      }),
  };
}

async function abortably<T>({ signal }: Api.CommonOptions, work: () => Promise<T>): Promise<T> {
  signal?.throwIfAborted();
  return unlessAborted(work(), signal);
}

function pauser(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  };
}

async function triplesOf(quads: Api.Quads, signal: AbortSignal | undefined): Promise<Triple[]> {
  const triples: Triple[] = [];
  for await (const quad of quads) {
    signal?.throwIfAborted();
    if (!quad?.predicate?.termType) throw new TypeError('Give RDF/JS quads, such as those of N3.js.');
    triples.push(toTriple(quad));
  }
  return triples;
}

async function lookUpFor(options: Api.SourceOptions & Api.CommonOptions, lexicon?: Vocabulary): Promise<LookUp> {
  const { quads, endpoint, signal, onProgress } = options;
  if (quads && endpoint) throw new TypeError('Give “quads” or “endpoint”, not both.');
  onProgress?.({ stage: 'facts' });
  const local = quads && (await graphSource('the quads', new Graph(await triplesOf(quads, signal)), [], lexicon));
  return new LookUp(options, local, lexicon);
}

async function lexiconOf(
  { lexicon, dates, units }: Api.SummariseOptions,
  platform: Platform,
): Promise<Vocabulary | undefined> {
  const own = lexicon === undefined ? undefined : await opened(lexicon, platform);
  return withStyle(own, { dates: oneOf('dates', dates, DATE_ORDERS), units: oneOf('units', units, UNIT_SYSTEMS) });
}

async function opened(lexicon: string | object, { file }: Platform): Promise<Vocabulary> {
  const { parseLexicon, readLexicon } = await import('../lexicon/own.ts');
  const isLocation = lexicon instanceof URL || (typeof lexicon === 'string' && !/^\s*([{[]|$)|\n/.test(lexicon));
  return isLocation ? readLexicon(await file(lexicon)) : parseLexicon(lexicon);
}
