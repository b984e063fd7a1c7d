// The one interface of everything that writes a lead. A generator is given the understood record and answers with
// passages. Each is a search to run on a network, or a text that is finished already. Its tokens and rules are its own.

import type { Rules } from '../decoding/rules.ts';
import type { Understanding, Wishes } from '../facts/understand.ts';
import type { Decoding, Network } from '../networks/network.ts';
import type { Subwords } from '../networks/subwords.ts';
import type { Vocabulary } from '../networks/vocabulary.ts';
import type { Candidates } from '../selection/candidates.ts';
import type { Narrowing } from '../selection/narrow.ts';
import type { Selector } from '../selection/selector.ts';
import type { PLAIN } from './catalogue.ts';
import type { Hypotheses, Hypothesis } from './hypotheses.ts';
import type { Span, Written } from './spans.ts';

/** A trained network with what it reads and writes. */
export interface Model {
  id: string;
  vocabulary: Vocabulary;
  subwords?: Subwords;
  /** Ranks the facts of a recurrent model or a Transformer. Without one, it takes the first that fit. */
  selector?: Selector;
  network: Pick<Network, 'encode' | 'encodeAll' | 'attention'>;
}

/** Whatever a model's id can name. The plain lead is the one without a network. */
export type Author = Model | { id: typeof PLAIN; network?: undefined };

export interface GeneratorOptions extends Narrowing, Wishes, Partial<Costs> {}

export type LeadGenerator = (record: Understanding, options: GeneratorOptions) => Outline;

export interface Outline {
  passages: Passage[];
  /** Why a person should look at the text. */
  review: string[];
}

export type Passage =
  { input: Input; task: Task; text?: undefined } | { input: Input; task?: undefined; text: Hypothesis };

export interface MaskedTriple {
  tokens: [subject: string, predicate: string, object: string];
  /** An index into the input's statements. */
  statement: number;
}

/** What a passage is given to say, and how its model saw that. */
export interface Input extends Candidates {
  triples: MaskedTriple[];
}

/** All that a search, or a question about a search, starts from. */
export interface Task {
  model: Model;
  rules: Rules;
  /** The ids that the encoder reads. */
  readonly input: readonly number[];
  /** With `hidden`, the encoder is not shown that triple, though its placeholders stay on offer. */
  encode(rows: number, hidden?: number): Decoding;
  write(tokens: readonly string[]): Written;
  ids(tokens: readonly string[]): number[];
  /** For reading a typed text: the tokens of each name and value. */
  readonly fillers: string[][];
  /** The tokens of each other word, for a model that may write only a few. */
  readonly words?: string[][];
  /** The texts that some tokens may turn out to be, where that depends on the tokens after them. */
  drafts?(tokens: readonly string[]): Span[][];
  /** The name of the constraint that bars a token, where the rules do not tell the search. */
  ruleAgainst?(prefix: readonly number[], token: number): string;
  /** The names and values that a text leaves out. */
  unsaid?(tokens: readonly string[]): string[];
  attention?(tokens: readonly string[]): Promise<Attention>;
  /** The hypotheses that pass the generator's check first, or its fallback if none does. */
  checked?(hypotheses: Hypotheses): Hypotheses;
}

/** What counts against a recurrent model's hypothesis, besides its improbability. */
export interface Costs {
  /** The cost, in nats, of each claim that no fact supports. */
  caution: number;
  /**
   * Denied the rare name that it wants, the model grabs whatever is allowed: "the series Lord Byron".
   * This is the cost of each nat by which a token is less likely than one that nothing can fill.
   */
  evasion: number;
}

export interface Attention {
  /** The subword pieces of each proposition or clause, as the encoder read them. */
  lines: string[][];
  /** The triples that each line says. */
  facts: number[][];
  /** The text's words, each with its pieces and the share of its attention that went to each line. */
  words: { text: string; pieces: string[]; shares: number[] }[];
}
