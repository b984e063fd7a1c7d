// A typed triple, as the planner is given it.

export interface TypedTerm {
  /** How it is written in full. Two terms with one text are the same term. */
  text: string;
  kind: 'name' | 'phrase' | 'date' | 'year' | 'number' | 'quantity' | 'code';
  /** The bracket that tells it from its namesakes, in lower case: "band". */
  qualifier?: string;
  /** Whether it is spelt as a Wikipedia title, whose first capital says nothing. */
  isTitle?: boolean;
}

export interface TypedTriple {
  subject: TypedTerm;
  /** In lower-case words. */
  predicate: string;
  /** The same as it is written in a sentence, where that differs: "ISO code". */
  label?: string;
  object: TypedTerm;
  /** Its index among the triples. */
  fact: number;
}
