// The plain data that every source of triples is turned into.

/** `object` is an IRI, a blank node or, when there is a `datatype`, a lexical form. */
export interface Triple {
  subject: string;
  predicate: string;
  object: string;
  datatype?: string;
  language?: string;
  /** The Wikidata item that it was added from, if it is not from the entity's own source. */
  origin?: string;
}

export interface NodeInfo {
  label?: string;
  /** DBpedia classes, by local name, the most specific first. */
  classes: string[];
}

/** What is known about one entity: its triples in both directions, and the nodes at their far ends. */
export interface Description {
  entity: string;
  facts: Triple[];
  nodes: Record<string, NodeInfo>;
  warnings: string[];
}
