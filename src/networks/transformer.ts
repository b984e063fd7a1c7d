// The forward pass of an encoder–decoder Transformer: ours, which mirrors training/trainer/transformer/model.py,
// and T5, which differs in its positions and, from version 1.1, in a gated feed-forward and an output layer of its own.

import { Cache } from './cache.ts';
import { inLockstep, type Move } from './lockstep.ts';
import type { Architecture } from './manifest.ts';
import type { Decoding, Network } from './network.ts';
import type { Matrix, Operations, Product, Sight, Tensor } from './operations.ts';
import { distanceBias, sinusoid } from './positions.ts';
import { expanded, lookUp, type Stored, type Weight, type Weights } from './weights.ts';

type Stack = 'encoder' | 'decoder';

/**
 * The residual stream is kept this much smaller than in training. T5's would overflow a half-precision texture, and
 * the norms that read it cannot tell.
 */
const SHRINK = 1 / 64;
const EPSILON = 1e-6 * SHRINK ** 2;
/** Where a shader is compiled for each shape, the inputs are padded to a multiple of this. */
const LENGTH_MULTIPLE = 48;

/** The encoder's work on some inputs, which lie end to end. */
interface Memory {
  /** Each decoder layer's keys and values. */
  crosses: Tensor[];
  /** The rows of each input. */
  spans: number[][];
}

export class Transformer implements Network {
  readonly #ops: Operations;
  readonly #embedding: Stored;
  readonly #distances: Partial<Record<Stack, Weight>> = {};
  readonly #matrices = new Map<string, Matrix>();
  readonly #vectors = new Map<string, Tensor>();
  readonly #decoderLayers: number[];

  constructor(
    readonly architecture: Architecture,
    weights: Pick<Weights, 'stored' | 'has'>,
    operations: Operations,
  ) {
    this.#ops = operations;
    const { layers, decoderLayers = layers } = architecture;
    this.#decoderLayers = [...Array(decoderLayers).keys()];
    /** Matrices that read the same input are one product. */
    const fuse = (at: string, name: string, parts: string[], scale?: number): void => {
      const stored = parts
        .filter((part) => weights.has(`${at}.${part}`))
        .map((part) => weights.stored(`${at}.${part}`));
      if (stored.length === 0) throw new Error(`the weights lack ${at}.${parts[0]}`);
      this.#matrices.set(`${at}.${name}`, operations.matrix(stored, scale));
    };
    const vector = (name: string): void => {
      const { values } = expanded(weights.stored(name));
      this.#vectors.set(name, operations.upload(values, values.length));
    };
    for (const [stack, count] of [
      ['encoder', layers],
      ['decoder', decoderLayers],
    ] as const) {
      vector(`${stack}.norm`);
      if (architecture.positions === 'relative')
        this.#distances[stack] = expanded(weights.stored(`${stack}.distances`));
      for (let layer = 0; layer < count; layer++) {
        const [own, cross, feed] = [`${stack}.own.${layer}`, `${stack}.cross.${layer}`, `${stack}.feed.${layer}`];
        for (const at of stack === 'decoder' ? [own, cross, feed] : [own, feed]) {
          vector(`${at}.norm`);
          fuse(at, 'in', at === own ? ['query', 'key', 'value'] : at === cross ? ['query'] : ['gate', 'up']);
          fuse(at, 'out', [at === feed ? 'down' : 'out'], SHRINK);
          if (at === cross) fuse(at, 'memory', ['key', 'value']);
        }
      }
    }
    this.#matrices.set('output', operations.matrix([weights.stored(weights.has('output') ? 'output' : 'embedding')]));
    if (weights.has('output_bias')) vector('output_bias');
    this.#embedding = weights.stored('embedding');
  }

  encode(input: readonly number[], rows: number): Decoding {
    return this.encodeAll([input], rows)[0] as Decoding;
  }

  encodeAll(inputs: readonly (readonly number[])[], rows: number): Decoding[] {
    const ops = this.#ops;
    const { memory, cache, dispose } = this.#start(inputs, rows);
    const step = (moves: readonly Move[]): Tensor => {
      const begun = cache.advance(moves);
      return ops.scope(() => {
        const [states] = this.#step(memory, cache, moves, begun);
        const product = { norm: this.#norm('decoder'), bias: this.#vectors.get('output_bias') };
        return ops.linear(states, this.#matrix('output'), product);
      });
    };
    return inLockstep(inputs.length, rows, { step, dispose, takesTrees: true }, ops);
  }

  /** For each of `previous`, the weight on each input token when the next is chosen: the mean of all heads and layers. */
  async attention(input: readonly number[], previous: readonly number[]): Promise<Float32Array[]> {
    const ops = this.#ops;
    const { memory, cache, dispose } = this.#start([input], 1);
    const queries = previous.map((token) => {
      const moves = [{ input: 0, parents: [0], tokens: [token] }];
      const begun = cache.advance(moves);
      return ops.scope(() => this.#step(memory, cache, moves, begun).slice(1));
    });
    const readAll = (tensors: Tensor[]): Promise<Float32Array[]> => Promise.all(tensors.map((one) => ops.read(one)));
    try {
      const [keys = [], ...steps] = await Promise.all([memory.crosses, ...queries].map(readAll));
      return steps.map((layers) => meanAttention(layers, keys, input.length, this.architecture.heads));
    } finally {
      ops.free(...queries.flat());
      dispose();
    }
  }

  /** The mean of the encoder's states. */
  async represent(input: readonly number[]): Promise<Float32Array> {
    const states = this.#ops.scope(() => this.#encoded([input], spansOf([input])));
    const values = await this.#ops.read(states).finally(() => this.#ops.free(states));
    return Float32Array.from({ length: states.width }, (_, at) =>
      input.reduce((mean, _id, row) => mean + (values[row * states.width + at] as number) / input.length, 0),
    );
  }

  dispose(): void {
    this.#ops.free(...this.#matrices.values(), ...this.#vectors.values());
  }

  #start(inputs: readonly (readonly number[])[], rows: number): { memory: Memory; cache: Cache; dispose(): void } {
    const ops = this.#ops;
    const spans = spansOf(inputs);
    const crosses = ops.scope(() => {
      const encoded = this.#encoded(inputs, spans);
      return this.#decoderLayers.map((layer) => ops.linear(encoded, this.#matrix(`decoder.cross.${layer}.memory`)));
    });
    const cache = new Cache(ops, crosses.length, inputs.length * rows, this.#matrix('decoder.own.0.in').outs);
    const dispose = (): void => {
      ops.free(...crosses);
      cache.dispose();
    };
    return { memory: { crosses, spans }, cache, dispose };
  }

  #encoded(inputs: readonly (readonly number[])[], spans: number[][]): Tensor {
    const ops = this.#ops;
    const ids = inputs.flat();
    const multiple = ops.isShapeBound ? LENGTH_MULTIPLE : 1;
    const padding = Array<number>(Math.ceil(Math.max(1, ids.length) / multiple) * multiple - ids.length).fill(0);
    const positions = [...inputs.flatMap((input) => [...input.keys()]), ...padding];
    const keys = [...spans.flatMap((span) => span.map(() => span)), ...padding.map(() => [0])];
    let x = this.#embed([...ids, ...padding], positions);
    const sight = ops.sight(this.#sight(keys, 'encoder', positions), x.rows);
    for (let layer = 0; layer < this.architecture.layers; layer++) {
      const before = x;
      x = ops.scope(() => {
        const at = `encoder.own.${layer}`;
        const all = this.#projected(before, at);
        return this.#feed(
          this.#added(before, ops.attend(ops.columns(all, 0, 3), all, sight), at),
          `encoder.feed.${layer}`,
        );
      });
    }
    return ops.normalise(x, this.#norm('encoder').gain, EPSILON);
  }

  /** Gives the last states, before their norm, and then each layer's queries to the input. */
  #step(
    memory: Memory,
    cache: Cache,
    moves: readonly Move[],
    { row, paths }: ReturnType<Cache['advance']>,
  ): [Tensor, ...Tensor[]] {
    const ops = this.#ops;
    const positions = paths.map(({ length }) => length - 1);
    let x = this.#embed(
      moves.flatMap(({ tokens }) => tokens),
      positions,
    );
    const past = ops.sight(this.#sight(paths, 'decoder', positions), cache.capacity);
    const keys = moves.flatMap(({ input, tokens }) => tokens.map(() => memory.spans[input] ?? []));
    const source = ops.sight({ keys, heads: this.architecture.heads }, memory.crosses[0]?.rows ?? 0);

    const queries = this.#decoderLayers.map((layer) => {
      const [own, cross, table] = [`decoder.own.${layer}`, `decoder.cross.${layer}`, cache.tables[layer] as Tensor];
      const all = this.#projected(x, own, { into: { table, row } });
      x = this.#added(x, ops.attend(ops.columns(all, 0, 3), table, past), own);
      const query = this.#projected(x, cross);
      x = this.#added(x, ops.attend(query, memory.crosses[layer] as Tensor, source), cross);
      x = this.#feed(x, `decoder.feed.${layer}`);
      return query;
    });
    return [x, ...queries];
  }

  #feed(x: Tensor, at: string): Tensor {
    const ops = this.#ops;
    const isGated = this.#matrix(`${at}.in`).outs > this.#matrix(`${at}.out`).ins;
    const inner = this.#projected(x, at, { isRectified: !isGated });
    return this.#added(x, isGated ? ops.mix('geglu', ops.columns(inner, 0, 2), ops.columns(inner, 1, 2)) : inner, at);
  }

  #added(x: Tensor, inner: Tensor, at: string): Tensor {
    return this.#ops.linear(inner, this.#matrix(`${at}.out`), { plus: x });
  }

  #projected(x: Tensor, at: string, product?: Product): Tensor {
    return this.#ops.linear(x, this.#matrix(`${at}.in`), { norm: this.#norm(at), ...product });
  }

  #norm(at: string): NonNullable<Product['norm']> {
    return { gain: this.#vectors.get(`${at}.norm`) as Tensor, epsilon: EPSILON };
  }

  #embed(ids: readonly number[], positions: readonly number[]): Tensor {
    const width = this.#embedding.shape[1] ?? 0;
    const values = lookUp(this.#embedding, ids);
    for (const [row, position] of positions.entries()) {
      const wave = this.architecture.positions === 'sinusoidal' && sinusoid(position, width);
      for (let at = 0; at < width; at++) {
        const value = values[row * width + at] as number;
        values[row * width + at] = SHRINK * (wave ? value * Math.sqrt(width) + (wave[at] as number) : value);
      }
    }
    return this.#ops.upload(values, width);
  }

  #sight(keys: Sight['keys'], stack: Stack, positions: readonly number[]): Sight {
    const table = this.#distances[stack];
    const bias = table && ((head: number, offset: number) => distanceBias(table, head, offset, stack === 'encoder'));
    return { keys, heads: this.architecture.heads, ...(bias && { nearness: { positions, bias } }) };
  }

  #matrix(name: string): Matrix {
    return this.#matrices.get(name) as Matrix;
  }
}

function spansOf(inputs: readonly (readonly number[])[]): number[][] {
  let row = 0;
  return inputs.map((input) => input.map(() => row++));
}

/** Only a view wants the weights themselves, so they are worked out here and not by a kernel. */
function meanAttention(queries: Float32Array[], crosses: Float32Array[], length: number, heads: number): Float32Array {
  const mean = new Float32Array(length);
  for (const [layer, query] of queries.entries()) {
    const size = query.length / heads;
    for (let first = 0; first < query.length; first += size) {
      const own = query.subarray(first, first + size);
      const scores = mean.map((_, key) =>
        own.reduce((sum, value, at) => sum + value * (crosses[layer]?.[2 * key * query.length + first + at] ?? 0), 0),
      );
      const top = Math.max(...scores);
      const odds = scores.map((score) => Math.exp(score - top));
      const total = odds.reduce((sum, value) => sum + value, 0) * heads * queries.length;
      for (const [key, value] of odds.entries()) mean[key] = (mean[key] as number) + value / total;
    }
  }
  return mean;
}
