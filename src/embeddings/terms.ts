// Vectors for values and predicates, from how they are used. Each has two parts: its topic, which is the mean of the
// entities that use it, and its role. A value's role is the predicates that lead to it, and a predicate's is its values.

import { searchKey } from '../rdf/strings.ts';
import { type Featured, valueFeature } from './features.ts';
import { type Embedding, unit } from './neighbours.ts';
import { addTo, embed, type FeatureTable, hashed } from './table.ts';

const ROLE_WIDTH = 32;
/** Of the role against the topic, and of the role's second part against its first. */
const WEIGHTS = { value: { role: 1, second: 0.7 }, predicate: { role: 1.4, second: 1.3 } };

type Counts = Map<string, number>;

interface Tally {
  label: string;
  uses: number;
  topic: Float32Array;
  tokens: Counts;
  names: Set<string>;
  /** A value's predicates and classes, or a predicate's types and values. The commonest of the first is its class. */
  role: [Counts, Counts];
}

export interface Terms {
  /** The most used first. */
  values: Embedding[];
  predicates: Embedding[];
}

/** `vectors` are those of the entities. A term that is used fewer than `fewest` times is left out. */
export function termsOf(
  entities: readonly Pick<Featured, 'uses'>[],
  vectors: readonly Float32Array[],
  table: FeatureTable,
  fewest = 1,
): Terms {
  const values = new Map<string, Tally>();
  const predicates = new Map<string, Tally>();
  for (const [at, { uses }] of entities.entries()) {
    const vector = vectors[at] as Float32Array;
    for (const { predicate, type, value } of uses) {
      const { names } = tally(predicates, predicate, vector, type, value && (value.class ?? searchKey(value.label)));
      for (const name of [predicate.token, ...predicate.names]) names.add(name);
      if (value) tally(values, value, vector, predicate.label, value.class);
    }
  }

  const directions = new Map<string, Float32Array>();
  const sumOf = (counts: Counts): Float32Array => {
    const sum = new Float32Array(ROLE_WIDTH);
    for (const [name, count] of counts) {
      const direction = directions.get(name) ?? hashed(name, ROLE_WIDTH);
      directions.set(name, direction);
      addTo(sum, direction, count ** 0.5);
    }
    return unit(sum);
  };
  const embeddings = (tallies: Map<string, Tally>, kind: 'value' | 'predicate'): Embedding[] =>
    [...tallies.values()]
      .filter(({ uses }) => uses >= fewest)
      .sort((a, b) => b.uses - a.uses)
      .map(({ label, tokens, names, role: [first, second], ...rest }) => {
        const topic = unit(rest.topic);
        if (kind === 'value') addTo(topic, embed([{ [valueFeature(label)]: 1 }], table));
        const role = sumOf(first);
        addTo(role, sumOf(second), WEIGHTS[kind].second);
        const token = commonest(tokens);
        const others = [...names].filter((name) => name !== label && name !== token);
        const vector = unit(Float32Array.of(...unit(topic), ...unit(role).map((x) => x * WEIGHTS[kind].role)));
        return { token, label, kind, class: commonest(first), vector, ...(others.length > 0 && { names: others }) };
      });
  return { values: distinct(embeddings(values, 'value')), predicates: distinct(embeddings(predicates, 'predicate')) };
}

function tally(
  tallies: Map<string, Tally>,
  { token, label }: { token: string; label: string },
  vector: Float32Array,
  first: string,
  second: string | undefined,
): Tally {
  const key = searchKey(label);
  const found: Tally = tallies.get(key) ?? {
    label,
    uses: 0,
    topic: new Float32Array(vector.length),
    tokens: new Map(),
    names: new Set(),
    role: [new Map(), new Map()],
  };
  tallies.set(key, found);
  found.uses++;
  addTo(found.topic, vector);
  count(found.tokens, token);
  count(found.role[0], first);
  if (second) count(found.role[1], second);
  return found;
}

function count(counts: Counts, name: string): void {
  counts.set(name, (counts.get(name) ?? 0) + 1);
}

function commonest(counts: Counts): string {
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

/** One IRI may have been given two labels. The more used is kept. */
function distinct(embeddings: readonly Embedding[]): Embedding[] {
  const tokens = new Set<string>();
  return embeddings.filter(({ token }) => !tokens.has(token) && tokens.add(token));
}
