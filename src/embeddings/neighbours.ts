// Embeddings, and those that a writing model has learnt: who is near whom, and whether nearness means anything.

import type { Fact } from '../facts/fact.ts';
import { lineage } from '../lexicon/ontology.ts';
import type { ModelData } from '../networks/load.ts';
import { UNKNOWN } from '../networks/tokens.ts';
import { rowOf } from '../networks/weights.ts';
import { percentDecode } from '../rdf/names.ts';
import { parseReference } from '../rdf/reference.ts';
import { searchKey } from '../rdf/strings.ts';
import { compact, DBO, expand, localName } from '../rdf/terms.ts';
import type { Description } from '../rdf/types.ts';

export interface Embedding {
  token: string;
  label: string;
  /** A `description` is the encoder's output for all of one entity's triples, and its token is that entity. */
  kind: 'entity' | 'class' | 'predicate' | 'special' | 'description' | 'word' | 'value';
  /** An entity's class, where the training data gave one. */
  class: string | null;
  /** Of length one, so that a dot product is a cosine. */
  vector: Float32Array;
  /** Other names that it is found by. */
  names?: string[];
}

export interface Neighbour extends Omit<Embedding, 'vector' | 'names'> {
  cosine: number;
}

export const NEIGHBOURS = 10;

/** A tokenizer lists its commonest pieces first. The rarest have learnt little. */
const WORDS = 2000;

export function embeddingsOf({
  vocabulary,
  weights,
  subwords,
}: Pick<ModelData, 'vocabulary' | 'weights' | 'subwords'>): Embedding[] {
  if (subwords) {
    const shared = weights.get('embedding');
    const words = vocabulary.outputs
      .map((token, id) => ({ token, id }))
      .filter(({ token }) => /^▁\p{Ll}{3,}$/u.test(token));
    return words.slice(0, WORDS).map(({ token, id }) => ({
      token,
      label: token.slice(1),
      kind: 'word',
      class: null,
      vector: unit(rowOf(shared, id)),
    }));
  }
  const table = weights.get('encoder.embedding');
  return vocabulary.data.inputs.map((token, id) => ({
    token,
    label: vocabulary.data.labels?.[token] ?? labelOf(token),
    kind: kindOf(token),
    class: vocabulary.data.inputClasses[id] ?? null,
    vector: unit(rowOf(table, id)),
  }));
}

export function unit(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector) || 1;
  return vector.map((x) => x / length);
}

function kindOf(token: string): Embedding['kind'] {
  if (/^dbo:[A-Z]/.test(token)) return 'class';
  if (/^(dbo|rdf|wdt):/.test(token)) return 'predicate';
  return token.includes(':') ? 'entity' : 'special';
}

/** The nearest of the same kind: entities for an entity, predicates for a predicate. */
export function neighboursOf(target: Embedding, all: readonly Embedding[], count = NEIGHBOURS): Neighbour[] {
  // What stands for an unknown entity is best understood by the entities near it.
  const kind = target.kind === 'special' ? 'entity' : target.kind;
  return all
    .filter((other) => other.token !== target.token && other.kind === kind)
    .map(({ token, label, class: name, vector }) => ({
      token,
      label,
      kind,
      class: name,
      cosine: dot(vector, target.vector),
    }))
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, count);
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

export function labelOf(token: string): string {
  return token.includes(':') ? percentDecode(localName(expand(token))).replaceAll('_', ' ') : token;
}

/** Takes a token, any reference to an entity, or the bare name of a predicate or class. */
export function findEmbedding(text: string, all: readonly Embedding[]): Embedding | undefined {
  const { iris, names } = parseReference(text);
  const tokens = [text.trim(), ...(/^\p{Ll}+\p{Lu}/u.test(text) ? [`dbo:${text.trim()}`] : []), ...iris.map(compact)];
  const exact = tokens.flatMap((token) => all.find((embedding) => embedding.token === token) ?? [])[0];
  const squeezed = (name: string): string => searchKey(name).replaceAll(' ', '');
  return exact ?? all.find(({ label }) => names[0] && squeezed(label) === squeezed(names[0]));
}

/** What the encoder is given for an entity that it does not know: its nearest known class. */
export function standIn(classes: readonly string[], all: readonly Embedding[]): Embedding | undefined {
  const tokens = [...lineage(classes[0]).map((name) => compact(DBO + name)), UNKNOWN];
  return tokens.flatMap((token) => all.find((embedding) => embedding.token === token) ?? [])[0];
}

export interface TypeAgreement {
  entities: number;
  /** The share of an entity's nearest neighbours that have its class. */
  observed: number;
  /** The same for neighbours drawn at random. */
  chance: number;
}

export function typeAgreement(all: readonly Embedding[]): TypeAgreement {
  const typed = all.filter((embedding) => embedding.kind === 'entity' && embedding.class);
  let observed = 0;
  let chance = 0;
  for (const entity of typed) {
    const near = neighboursOf(entity, typed);
    observed += near.filter((other) => other.class === entity.class).length / near.length;
    chance += (typed.filter((other) => other.class === entity.class).length - 1) / (typed.length - 1);
  }
  return { entities: typed.length, observed: observed / typed.length || 0, chance: chance / typed.length || 0 };
}

export interface InputEntity {
  iri: string;
  label: string;
  isKnown: boolean;
  /** Its own embedding, or that of what stands for it. */
  embedding?: Embedding;
}

/** The entity itself, then those in the statements that the model was given. */
export function embeddingsFor(
  { entity, nodes }: Description,
  statements: readonly Fact[],
  all: readonly Embedding[],
): InputEntity[] {
  const values = statements.flatMap(({ value, property }) =>
    value.kind === 'entity' && property !== 'nameEnding' ? [value] : [],
  );
  const found = [{ iri: entity, classes: nodes[entity]?.classes ?? [] }, ...values].map(({ iri, classes }) => {
    const own = all.find(({ token }) => token === compact(iri));
    const kinds = iri.startsWith(DBO) ? [localName(iri)] : classes;
    return {
      iri,
      label: own?.label ?? nodes[iri]?.label ?? labelOf(iri),
      isKnown: Boolean(own),
      embedding: own ?? standIn(kinds, all),
    };
  });
  return [...new Map(found.map((input) => [input.iri, input])).values()];
}
