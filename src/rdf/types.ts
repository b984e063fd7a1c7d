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
  qualifiers?: Qualifiers;
  /** The references that its Wikidata statement gives, the fullest first. */
  citations?: Citation[];
  /** A reader has changed it, so no source says it. */
  edited?: true;
  /** The key of its term in the Description's glossary. Its predicate may then be a path of several steps. */
  term?: string;
}

/** A work that a statement rests on. `work`, `author` and `publisher` may be items. Dates are ISO, cut to their precision. */
export type Citation = Partial<
  Record<
    'url' | 'title' | 'work' | 'author' | 'publisher' | 'date' | 'pages' | 'doi' | 'retrieved' | 'archive' | 'archived',
    string[]
  >
>;

/** A stretch of time in which a statement held, in years. It may have ended in an unknown year. */
export interface Period {
  start?: number;
  end?: number;
  hasEnded?: true;
}

/** What a source says about a statement, without which the bare triple may mislead. */
export interface Qualifiers {
  /** The earliest first. */
  periods?: Period[];
  /** The year in which a count or a measure was taken. */
  asOf?: number;
  circa?: true;
  attributed?: true;
  disputed?: true;
  /** It holds for a part of the subject, or under some condition. */
  narrowed?: true;
  /** The source prefers another value. */
  outranked?: true;
}

export interface NodeInfo {
  label?: string;
  /** DBpedia classes, by local name, the most specific first. */
  classes: string[];
  /** Higher for a better-known node, where the source gives a measure. */
  notability?: number;
  /** The title of a Wikidata item's article in the English Wikipedia. */
  article?: string;
  /** A helper node's own triples. */
  fields?: Triple[];
  /** The language of its label, where the graph gives one. */
  language?: string;
  /** True where it has no label and its IRI is no name either. */
  isNameless?: true;
  /** What a lexicon says of it as a class. */
  asClass?: { kind?: string; noun?: string; vague?: boolean };
}

/** How a lexicon reads one predicate or path. */
export interface Term {
  /** The key under which a user's lexicon can say otherwise. */
  path: string;
  label: string;
  meaning?: string;
  /** Whose entry it is. A guess is made from the predicate's name, and what is unsaid is only there to be pinned. */
  by: 'user' | 'vocabulary' | 'guess' | 'unsaid';
  /** True where it has more values than were read. */
  isPart?: true;
  isName?: true;
  /** True where the user chose the label from which its clause is guessed. */
  isLabelled?: true;
}

export interface Style {
  dates?: 'dmy' | 'mdy';
  units?: 'metric' | 'imperial';
}

/** What the lexicons in use say of one record, so that it can be written up where they are not loaded. */
export interface Glossary {
  terms: Record<string, Term>;
  /** The meanings that are not shipped as they stand here, in the lexicon's format. */
  meanings: Record<string, object>;
  /** The place in the user's order of a term or, for a triple that has none, of a predicate. */
  places?: Record<string, number>;
  style?: Style;
}

/** What is known about one entity: its triples in both directions, and the nodes at their far ends. */
export interface Description {
  entity: string;
  facts: Triple[];
  nodes: Record<string, NodeInfo>;
  warnings: string[];
  /** Those of the warnings that tell of a failure of a service. Asking again may give a fuller description. */
  incomplete?: string[];
  glossary?: Glossary;
}
