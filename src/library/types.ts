// The library's options and results. docs/api.md describes them. Fields may be added, never changed.

import type { Quad } from '@rdfjs/types';
import type { Style } from '../rdf/types.ts';
import type { Backend } from '../runtime/backends.ts';
import type { Whence } from '../sources/look-up.ts';

export type { Abstract } from '../abstracts/abstract.ts';
export type { Span } from '../generators/spans.ts';
export type { SummaryJson as Summary } from '../pipeline/json.ts';
export type { VerbalisedJson as Verbalisation } from '../pipeline/verbalised-json.ts';
export type { SelectionJson as Selection } from '../selection/json.ts';

export type Progress =
  | { stage: 'facts' }
  /** In bytes. */
  | { stage: 'model'; loaded: number; total: number }
  | { stage: 'writing'; draft: string };

/** An array, a store, a dataset or a stream. */
export type Quads = Iterable<Quad> | AsyncIterable<Quad>;

export interface CommonOptions {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** In a browser, the address of the folder of models. `models/` beside the page by default. */
  models?: string;
}

export interface SourceOptions extends Whence {
  /** In place of an endpoint. */
  quads?: Quads;
}

export interface WritingOptions extends CommonOptions {
  /** An id or, in Node, the path of a model folder. `writer` by default. */
  model?: string;
  /** 1 to 10. */
  beam?: number;
  /** In a browser. The first that works by default. */
  backend?: Backend;
}

export interface SummariseOptions extends WritingOptions, SourceOptions, Style {
  /** Your own names, paths and wording: a lexicon, its JSON, or its path (in a browser, its address). */
  lexicon?: string | URL | object;
  /** How many facts, 1 to 24. */
  length?: number;
}

export interface SelectOptions extends CommonOptions, SourceOptions {
  /** How many triples. */
  count?: number;
}

export interface AbstractOptions extends CommonOptions {
  /** How many. By default that follows the text's length. */
  sentences?: number;
}
