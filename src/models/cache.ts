// The key–value cache of a batch of beams. One gather for each tensor reorders the hypotheses, writes the
// new step, and lets go of the inputs that are done.

import * as tf from '@tensorflow/tfjs';
import type { Move } from './lockstep.ts';
import { type KeysAndValues, pick } from './operations.ts';

/** It grows by this many steps at a time, since a GPU compiles shaders for each shape. */
const GROWTH = 16;

export class Cache {
  /** Each layer's own keys and values, [inputs * rows * heads, capacity, size]. */
  readonly #past: KeysAndValues[] = [];
  /** Which inputs it holds, in order. */
  #inputs: number[];
  #steps = 0;

  constructor(
    /** Each layer's keys and values of the encoder's output. */
    public crosses: KeysAndValues[],
    /** The bias that hides each input's padding. */
    public padding: tf.Tensor4D,
    readonly rows: number,
    readonly heads: number,
  ) {
    this.#inputs = [...Array(padding.shape[0]).keys()];
  }

  /** Starts a step. `places` is what `append` needs. */
  advance(moves: readonly Move[]): { position: number; capacity: number; places: tf.Tensor3D } {
    const { rows, heads } = this;
    const position = this.#steps++;
    const capacity = Math.ceil(this.#steps / GROWTH) * GROWTH;
    const [held = 0, oldCapacity = 0] = this.#past[0]?.keys.shape ?? [];
    const groups = moves.map(({ input }) => this.#inputs.indexOf(input));

    const places = new Int32Array(moves.length * rows * heads * capacity);
    for (let lane = 0; lane < moves.length * rows * heads; lane++) {
      const move = Math.floor(lane / (rows * heads));
      const parent = moves[move]?.parents[Math.floor(lane / heads) % rows] ?? 0;
      const from = (((groups[move] ?? 0) * rows + parent) * heads + (lane % heads)) * oldCapacity;
      for (let step = 0; step < capacity; step++) {
        places[lane * capacity + step] = step < position ? from + step : held * oldCapacity + lane;
      }
    }
    if (moves.length < this.#inputs.length) this.#keepOnly(groups);
    this.#inputs = moves.map(({ input }) => input);
    return { position, capacity, places: tf.tensor3d(places, [moves.length * rows * heads, capacity, 1], 'int32') };
  }

  /** Gives the layer's keys and values so far. Those past the present step are filler. */
  append(layer: number, added: KeysAndValues, places: tf.Tensor3D): KeysAndValues {
    const old = this.#past[layer];
    const grown = (part: keyof KeysAndValues): tf.Tensor3D =>
      tf.keep(pick([...(old ? [old[part]] : []), added[part]], places));
    const past = { keys: grown('keys'), values: grown('values') };
    tf.dispose({ ...old });
    this.#past[layer] = past;
    return past;
  }

  dispose(): void {
    tf.dispose([this.padding, ...[...this.crosses, ...this.#past].flatMap(({ keys, values }) => [keys, values])]);
  }

  #keepOnly(groups: readonly number[]): void {
    const places = tf.tensor2d([...groups], [groups.length, 1], 'int32');
    const kept = <T extends tf.Tensor>(all: T): T => {
      const some = tf.gatherND(all.reshape([this.#inputs.length, -1]), places).reshape<T>([-1, ...all.shape.slice(1)]);
      all.dispose();
      return tf.keep(some);
    };
    this.crosses = this.crosses.map(({ keys, values }) => ({ keys: kept(keys), values: kept(values) }));
    this.padding = kept(this.padding);
  }
}
