// The forward pass of an encoder–decoder Transformer: ours, which mirrors training/trainer/transformer/model.py,
// and T5, which differs in its positions and, from version 1.1, in a gated feed-forward and an output layer of its own.

import * as tf from '@tensorflow/tfjs';
import { Cache } from './cache.ts';
import { inLockstep, type Move } from './lockstep.ts';
import type { Architecture } from './manifest.ts';
import type { Decoding, Network } from './network.ts';
import { attend, byHead, gelu, type KeysAndValues, linear, matrixOf, normalise } from './operations.ts';
import { distanceBias, sinusoid } from './positions.ts';
import { rowOf, type Weight, type Weights } from './weights.ts';

type Stack = 'encoder' | 'decoder';

/** Low enough to bar a key, and safe in half precision. */
const BARRED = -1e4;
/** Inputs are padded to a multiple of this, since a GPU compiles shaders for each shape. */
const LENGTH_MULTIPLE = 16;

export class Transformer implements Network {
  readonly #embedding: Weight;
  readonly #distances: Partial<Record<Stack, Weight>> = {};
  /** Each norm's gain is folded into the matrices that follow it. */
  readonly #matrices = new Map<string, tf.Tensor2D>();
  readonly #outputBias: tf.Tensor1D | undefined;

  constructor(
    readonly architecture: Architecture,
    weights: Pick<Weights, 'get' | 'has'>,
  ) {
    const load = (name: string, norm?: string, stored = name): void => {
      if (weights.has(stored))
        this.#matrices.set(name, matrixOf(weights.get(stored), norm ? weights.get(`${norm}.norm`).values : undefined));
    };
    for (let layer = 0; layer < architecture.layers; layer++) {
      for (const part of ['encoder.own', 'encoder.feed', 'decoder.own', 'decoder.cross', 'decoder.feed']) {
        const at = `${part}.${layer}`;
        for (const name of ['query', 'up', 'gate']) load(`${at}.${name}`, at);
        for (const name of ['key', 'value']) load(`${at}.${name}`, part === 'decoder.cross' ? 'encoder' : at);
        for (const name of ['out', 'down']) load(`${at}.${name}`);
      }
    }
    load('output', 'decoder', weights.has('output') ? 'output' : 'embedding');
    this.#embedding = weights.get('embedding');
    this.#outputBias = weights.has('output_bias') ? tf.tensor1d(weights.get('output_bias').values) : undefined;
    if (architecture.positions === 'relative') {
      this.#distances = { encoder: weights.get('encoder.distances'), decoder: weights.get('decoder.distances') };
    }
  }

  encode(input: readonly number[], rows: number): Decoding {
    return this.encodeAll([input], rows)[0] as Decoding;
  }

  /** Decodings that step together. Each must be advanced or disposed of before any gets its logits. */
  encodeAll(inputs: readonly (readonly number[])[], rows: number): Decoding[] {
    const cache = this.#start(inputs, rows);
    return inLockstep(inputs.length, {
      dispose: () => cache.dispose(),
      step: async (moves) => {
        const logits = tf.tidy(() =>
          linear(this.#step(cache, moves).states, this.#matrix('output'), 'linear', this.#outputBias),
        );
        const values = await logits.data<'float32'>().finally(() => logits.dispose());
        return moves.map(({ tokens }, at) =>
          tokens.map((_, row) => rowOf({ shape: logits.shape, values }, at * rows + row)),
        );
      },
    });
  }

  /** For each of `previous`, the weight on each input token when the next is chosen: the mean of all heads and layers. */
  async attention(input: readonly number[], previous: readonly number[]): Promise<Float32Array[]> {
    const cache = this.#start([input], 1);
    const all = tf.tidy(() =>
      tf.stack(
        previous.map((token) =>
          tf.tidy(() =>
            tf.concat(this.#step(cache, [{ input: 0, parents: [0], tokens: [token] }]).looks).mean([0, 1, 2]),
          ),
        ),
      ),
    );
    cache.dispose();
    const values = await all.data<'float32'>().finally(() => all.dispose());
    return previous.map((_, step) => rowOf({ shape: all.shape, values }, step).slice(0, input.length));
  }

  /** The mean of the encoder's states. */
  represent(input: readonly number[]): Promise<Float32Array> {
    const mean = tf.tidy(() => this.#encoded([input], input.length).mean(0));
    return mean.data<'float32'>().finally(() => mean.dispose());
  }

  dispose(): void {
    tf.dispose([...this.#matrices.values(), this.#outputBias ?? []]);
  }

  /** Gives [inputs * length, width]. */
  #encoded(inputs: readonly (readonly number[])[], length: number): tf.Tensor2D {
    const { layers, heads } = this.architecture;
    const bias = paddingOf(inputs, length).add<tf.Tensor4D>(
      this.#distanceBias('encoder', [...Array(length).keys()], length),
    );
    let x = this.#embed(inputs, length, (place) => place);
    for (let layer = 0; layer < layers; layer++) {
      const at = `encoder.own.${layer}`;
      const normal = normalise(x);
      const { mixed } = attend(
        this.#times(normal, `${at}.query`),
        this.#keysAndValues(normal, at, inputs.length, heads),
        bias,
      );
      x = this.#feed(x.add(this.#times(mixed, `${at}.out`)), `encoder.feed.${layer}`);
    }
    return normalise(x);
  }

  #start(inputs: readonly (readonly number[])[], rows: number): Cache {
    const { heads, decoderLayers: layers = this.architecture.layers } = this.architecture;
    const length = Math.ceil(Math.max(1, ...inputs.map((input) => input.length)) / LENGTH_MULTIPLE) * LENGTH_MULTIPLE;
    const memory = tf.tidy(() => {
      const encoded = this.#encoded(inputs, length);
      const crosses = Array.from({ length: layers }, (_, layer) => ({
        ...this.#keysAndValues(encoded, `decoder.cross.${layer}`, inputs.length, heads),
      }));
      return { crosses, padding: paddingOf(inputs, length) };
    });
    return new Cache(memory.crosses, memory.padding, rows, heads);
  }

  /** `states` is [moves * rows, width]. `looks` is each layer's cross-attention. */
  #step(cache: Cache, moves: readonly Move[]): { states: tf.Tensor2D; looks: tf.Tensor4D[] } {
    const { heads, decoderLayers: layers = this.architecture.layers } = this.architecture;
    const { position, capacity, places } = cache.advance(moves);
    const unwritten = tf.tensor1d(Float32Array.from({ length: capacity }, (_, key) => (key > position ? BARRED : 0)));
    const bias = this.#distanceBias('decoder', [position], capacity).add<tf.Tensor4D>(unwritten);
    const looks: tf.Tensor4D[] = [];

    let x = this.#embed(
      moves.map(({ tokens }) => tokens),
      cache.rows,
      () => position,
    );
    for (let layer = 0; layer < layers; layer++) {
      const [own, cross] = [`decoder.own.${layer}`, `decoder.cross.${layer}`];
      const normal = normalise(x);
      const past = cache.append(layer, this.#keysAndValues(normal, own, x.shape[0], heads), places);
      x = x.add(this.#times(attend(this.#times(normal, `${own}.query`), past, bias).mixed, `${own}.out`));
      const { mixed, weights } = attend(
        this.#times(normalise(x), `${cross}.query`),
        cache.crosses[layer] as KeysAndValues,
        cache.padding,
      );
      looks.push(weights);
      x = this.#feed(x.add(this.#times(mixed, `${cross}.out`)), `decoder.feed.${layer}`);
    }
    return { states: normalise(x), looks };
  }

  #feed(x: tf.Tensor2D, at: string): tf.Tensor2D {
    const normal = normalise(x);
    const inner = this.#matrices.has(`${at}.gate`)
      ? gelu(this.#times(normal, `${at}.gate`)).mul<tf.Tensor2D>(this.#times(normal, `${at}.up`))
      : linear(normal, this.#matrix(`${at}.up`), 'relu');
    return x.add(this.#times(inner, `${at}.down`));
  }

  #keysAndValues(x: tf.Tensor2D, at: string, groups: number, heads: number): KeysAndValues {
    return {
      keys: byHead(this.#times(x, `${at}.key`), groups, heads),
      values: byHead(this.#times(x, `${at}.value`), groups, heads),
    };
  }

  /** Looked up on the CPU. Each group is padded with zeros to `length`. */
  #embed(groups: readonly (readonly number[])[], length: number, positionOf: (place: number) => number): tf.Tensor2D {
    const width = this.#embedding.shape[1] ?? 0;
    const values = new Float32Array(groups.length * length * width);
    for (let place = 0; place < length; place++) {
      const wave = this.architecture.positions === 'sinusoidal' && sinusoid(positionOf(place), width);
      for (const [group, { [place]: id }] of groups.entries()) {
        if (id === undefined) continue;
        const row = rowOf(this.#embedding, id);
        values.set(
          wave ? row.map((x, at) => x * Math.sqrt(width) + (wave[at] as number)) : row,
          (group * length + place) * width,
        );
      }
    }
    return tf.tensor2d(values, [groups.length * length, width]);
  }

  /** [1, heads, queries, keys], or one zero where positions are not relative. */
  #distanceBias(stack: Stack, queries: readonly number[], keys: number): tf.Tensor4D {
    const table = this.#distances[stack];
    if (!table) return tf.zeros([1, 1, 1, 1]);
    const { heads } = this.architecture;
    const values = Float32Array.from({ length: heads * queries.length * keys }, (_, at) => {
      const row = Math.floor(at / keys);
      return distanceBias(
        table,
        Math.floor(row / queries.length),
        (at % keys) - (queries[row % queries.length] ?? 0),
        stack === 'encoder',
      );
    });
    return tf.tensor4d(values, [1, heads, queries.length, keys]);
  }

  #times(x: tf.Tensor2D, name: string): tf.Tensor2D {
    return linear(x, this.#matrix(name));
  }

  #matrix(name: string): tf.Tensor2D {
    const matrix = this.#matrices.get(name);
    if (!matrix) throw new Error(`The weights lack ${name}.`);
    return matrix;
  }
}

/** [inputs, 1, 1, length]. */
function paddingOf(inputs: readonly (readonly number[])[], length: number): tf.Tensor4D {
  const values = inputs.flatMap((input) => Array.from({ length }, (_, at) => (at < input.length ? 0 : BARRED)));
  return tf.tensor4d(values, [inputs.length, 1, 1, length]);
}
