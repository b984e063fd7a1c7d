// What a desk holds for each entity. `Written` and `Correction` are stored, and docs/formats.md describes them.

import type { Steering } from '../../pipeline/steering.ts';

export interface Row {
  /** Its IRI or, for a blank node, its lasting id. Its work is kept and exported under this. */
  id: string;
  /** What the source calls it. */
  node: string;
  name: string;
  /** Its names and its id, as they are searched. */
  key: string;
  /** Whether another row has its name. */
  isNamesake?: boolean;
}

export interface Listed {
  /** In the order of their names. */
  rows: Row[];
  /** A hash of the data, by which a text is known to be of an older file. */
  digest: string;
  /** What was skipped when the data was read, or left off the list. */
  warnings: string[];
}

/** What takes longer to find than a name. */
export interface Details {
  /** Its sort and a few of its values. */
  hint: string;
  classes: { iri: string; name: string }[];
}

/** What a text was written under. With any other, it is out of date. */
export interface Stamp {
  model: string;
  /** A hash of the data, the lexicon and the style. */
  setting: string;
}

export interface Refusal {
  property: string;
  predicate: string;
  value: string;
  reason: string;
}

export interface Written extends Stamp {
  /** The `steeringKey` of its corrections. */
  steering: string;
  /** The name that the record gives. An endpoint's list may have had only an IRI. */
  name?: string;
  text: string;
  review: string[];
  refused: Refusal[];
  /** Why the last attempt gave no text. The other fields may be those of an earlier one. */
  failure?: string;
}

export interface Correction {
  steering?: Steering;
  /** The facts that it names, in words, by their keys. */
  facts?: Record<string, string>;
  /** The curator's own text, and the model's text that it was typed over. */
  typed?: { text: string; over: string };
  /** The text that the curator has passed. */
  checked?: string;
}
