// Counts what the training examples hold, and makes a vocabulary of what is frequent.

import { placeholdersFor } from '../../generators/recurrent/forms.ts';
import { triplesOf } from '../../generators/recurrent/mask.ts';
import { isEntityToken, PAD, SPECIAL_WORDS, tupleToken, UNKNOWN, wordToken } from '../../networks/tokens.ts';
import type { VocabularyData } from '../../networks/vocabulary.ts';
import { isCapitalised } from '../../rdf/strings.ts';
import { compact } from '../../rdf/terms.ts';
import type { Candidates } from '../../selection/candidates.ts';
import { pathOf } from '../../selection/select.ts';
import type { Piece } from './align.ts';

export const TARGETS = ['surface-forms', 'uris'] as const;

export interface VocabularyLimits {
  /** Whether a frequent mention is a tuple of entity and surface form, or the entity alone. */
  targets: (typeof TARGETS)[number];
  /** How often an input token or a placeholder must occur. */
  minCount: number;
  /** How often a mention must occur to need no placeholder. */
  minTupleCount: number;
  words: number;
  maxTriples: number;
}

class Counter extends Map<string, number> {
  add(key: string, amount = 1): void {
    this.set(key, this.of(key) + amount);
  }

  of(key: string): number {
    return this.get(key) ?? 0;
  }

  /** The commonest first. */
  atLeast(minimum: number): string[] {
    const keys = [...this.keys()].filter((key) => this.of(key) >= minimum);
    return keys.sort().sort((a, b) => this.of(b) - this.of(a));
  }
}

/** These tell the model what the entity is, so they are never crowded out of its input. */
const FIRST_PATHS = ['class', 'gender', 'birthDate', 'deathDate', 'nameQualifier', 'nameEnding'];
/** An incoming property is used only if leads mention it at least this often. */
const MIN_INCOMING_RATE = 0.1;

export class Census {
  readonly #inputs = new Counter();
  readonly #classes = new Map<string, string>();
  readonly #present = new Counter();
  readonly #mentioned = new Counter();
  readonly #words = new Counter();
  /** Keyed by surface form, entity and chain of placeholders, with tabs between. */
  readonly #mentions = new Counter();

  add({ statements }: Candidates, pieces: Piece[]): void {
    for (const statement of statements) {
      for (const token of triplesOf(statement, statements, () => true).flat()) this.#inputs.add(token);
      const { value } = statement;
      if (value.kind !== 'entity' || !value.classes[0]) continue;
      this.#inputs.add(`dbo:${value.classes[0]}`);
      this.#classes.set(compact(value.iri), value.classes[0]);
    }
    for (const path of new Set(statements.map(pathOf))) this.#present.add(path);
    const said = new Set<number>();
    const paths = new Set<string>();
    for (const { text, mentions } of pieces) {
      const mention = mentions.find(({ statement }) => !said.has(statement));
      const statement = mention && statements[mention.statement];
      if (!statement) {
        this.#words.add(text);
        continue;
      }
      said.add(mention.statement);
      paths.add(pathOf(statement));
      const entity = statement.value.kind === 'entity' ? compact(statement.value.iri) : '';
      const chain = mention.form ? placeholdersFor(statement, mention.form) : [];
      this.#mentions.add([text, entity, ...chain].join('\t'));
    }
    for (const path of paths) this.#mentioned.add(path);
  }

  vocabulary(limits: VocabularyLimits): VocabularyData {
    const inputs = [...new Set([PAD, UNKNOWN, ...this.#inputs.atLeast(limits.minCount)])];
    const frequent = this.#frequentMentions(limits.minTupleCount);
    const asUris = limits.targets === 'uris';
    const entities = new Set([...frequent].map(([text, entity]) => (asUris ? entity : tupleToken(entity, text))));
    const surfaces: Record<string, string[]> = {};
    for (const [text, entity] of frequent) surfaces[entity] = [...(surfaces[entity] ?? []), text];
    const words = new Counter(this.#words);
    const chains = new Counter();
    for (const [key, count] of this.#mentions) {
      const [text = '', , ...chain] = key.split('\t');
      if (frequent.has(text)) continue;
      if (chain.length) chains.add(chain.join('\t'), count);
      // A common noun that one triple happens to hold is still an ordinary word elsewhere.
      else if (!isCapitalised(text)) words.add(text, count);
    }
    const ordinary = words.atLeast(2).filter((text) => !frequent.has(text) && !SPECIAL_WORDS.includes(text));
    return {
      inputs,
      inputClasses: inputs.map((token) => this.#classes.get(token) ?? null),
      words: [...SPECIAL_WORDS, ...entities, ...ordinary.map(wordToken)].slice(0, limits.words),
      placeholders: placeholders(chains, limits.minCount),
      paths: this.#paths(limits.minCount),
      maxTriples: limits.maxTriples,
      ...(asUris && { surfaces }),
    };
  }

  /** Each frequent surface form, the commonest first, with the entity that it most often means. */
  #frequentMentions(minimum: number): Map<string, string> {
    const pairs = new Counter();
    for (const [key, count] of this.#mentions) {
      const [text, entity] = key.split('\t');
      if (entity && isEntityToken(entity)) pairs.add(`${text}\t${entity}`, count);
    }
    const meanings = new Map<string, string>();
    for (const pair of pairs.atLeast(minimum)) {
      const [text = '', entity = ''] = pair.split('\t');
      if (!meanings.has(text)) meanings.set(text, entity);
    }
    return meanings;
  }

  #paths(minimum: number): string[] {
    const rate = (path: string): number => this.#mentioned.of(path) / (this.#present.of(path) + minimum);
    const ranked = this.#present
      .atLeast(minimum)
      .filter((path) => !path.startsWith('^') || rate(path) >= MIN_INCOMING_RATE)
      .sort((a, b) => rate(b) - rate(a));
    return [...new Set([...FIRST_PATHS, ...ranked])];
  }
}

/** Each chain ends in its most general placeholder. A rare one hands its count to the next. */
function placeholders(chains: Counter, minimum: number): string[] {
  const exact = new Counter();
  const total = new Counter();
  for (const [key, count] of chains) exact.add(key.split('\t')[0] ?? '', count);
  for (const [key, count] of chains) {
    const chain = key.split('\t');
    const general = chain.at(-1) ?? '';
    const frequent = chain.find((token) => exact.of(token) >= minimum * 5);
    if (frequent && frequent !== general) total.add(frequent, count);
    // The general placeholder serves entities that come without a class, as live ones often do.
    total.add(general, count);
  }
  return total.atLeast(Math.ceil(minimum / 2));
}
