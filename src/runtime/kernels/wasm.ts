// The operations on WebAssembly with SIMD. `assembly/` is the source of `kernels.wasm`.

import { CLOSED, LONGEST_SHORTLIST, WATCHED_COUNT } from '../../networks/masks.ts';
import type { Listed } from '../../networks/network.ts';
import { Arena } from './arena.ts';
import { type Flat, FlatOperations, type Kernel } from './flat.ts';

export const KERNELS_URL = new URL('./kernels.wasm', import.meta.url);

const PAGE_BYTES = 65_536;
/** Left for the module's own constants. */
const RESERVED = 4096;
/** The product takes this many outputs, and at most this many rows, at a time. */
const TILE = 8;
const BLOCK = 5;
/** A kernel that takes four numbers at a time may read this far past its last. */
const OVERREAD = 4;

interface Held {
  address: number;
  isInt8: boolean;
  release(): void;
}

type Exports = Record<Kernel | 'linearFloat' | 'tile' | 'stream', (...values: number[]) => void> & {
  shortlist(...values: number[]): number;
  memory: WebAssembly.Memory;
};

export class WasmOperations extends FlatOperations<Held> {
  readonly #exports: Exports;
  protected readonly arena: Arena;

  static async from(binary: BufferSource): Promise<WasmOperations> {
    return new WasmOperations((await WebAssembly.instantiate(binary)).instance);
  }

  constructor(instance: WebAssembly.Instance) {
    super();
    this.#exports = instance.exports as Exports;
    this.arena = new Arena((size) => {
      const missing = 4 * (size + OVERREAD) - this.bytes;
      if (missing > 0) this.#exports.memory.grow(Math.ceil(missing / PAGE_BYTES) + 16);
    }, RESERVED);
  }

  /** The size of its memory, which never shrinks. */
  get bytes(): number {
    return this.#exports.memory.buffer.byteLength;
  }

  listed(logits: Float32Array, mask: Uint8Array): Listed {
    const { length } = logits;
    const size = 2 * LONGEST_SHORTLIST + (length + OVERREAD) + Math.ceil(length / 4);
    const pairs = this.arena.take(size);
    const copy = pairs + 2 * LONGEST_SHORTLIST;
    const kinds = copy + length + OVERREAD;
    const { buffer } = this.#exports.memory;
    this.write(copy, logits);
    new Uint8Array(buffer, 4 * kinds, 4 * Math.ceil(length / 4)).fill(CLOSED, length).set(mask);
    const openCount = LONGEST_SHORTLIST - WATCHED_COUNT;
    const logTotal = this.#exports.shortlist(length, copy, kinds, WATCHED_COUNT, openCount, pairs);
    const list = new Float32Array(buffer, 4 * pairs, 2 * LONGEST_SHORTLIST);
    const logProbs = new Map<number, number>();
    for (let at = 0; at < list.length; at += 2)
      if ((list[at] as number) >= 0) logProbs.set(list[at] as number, Math.fround((list[at + 1] as number) - logTotal));
    const rest = logProbs.get(list.at(-2) as number) ?? -Infinity;
    this.arena.give(pairs, size);
    return { logProbs, rest };
  }

  /** Only reads a tensor, for the benchmark to time. Its size is a multiple of 16. */
  stream({ address, rows, width }: Flat): void {
    this.#exports.stream(address, rows * width);
  }

  protected write(address: number, values: Float32Array): void {
    new Float32Array(this.#exports.memory.buffer, 4 * address).set(values);
  }

  protected async fetch(address: number, length: number): Promise<Float32Array> {
    return new Float32Array(this.#exports.memory.buffer, 4 * address, length).slice();
  }

  protected hold(data: Int8Array | Float32Array, outs: number, ins: number): Held {
    const isInt8 = data instanceof Int8Array;
    const size = isInt8 ? (tiled(outs) * ins) / 4 : data.length;
    const address = this.arena.take(size);
    const rows = isInt8 ? this.arena.take(size) : address;
    new Uint8Array(this.#exports.memory.buffer, 4 * rows).set(new Uint8Array(data.buffer));
    if (isInt8) {
      this.#exports.tile(outs, ins, rows, address);
      this.arena.give(rows, size);
    }
    return { address, isInt8, release: () => this.arena.give(address, size) };
  }

  protected run(kernel: Kernel, values: number[], held?: Held): void {
    const size = scratchSize(kernel, values);
    const scratch = size && this.arena.take(size);
    this.#exports[held?.isInt8 === false ? 'linearFloat' : kernel](...values, scratch, held?.address ?? 0);
    if (size) this.arena.give(scratch, size);
  }
}

function tiled(outs: number): number {
  return Math.ceil(outs / TILE) * TILE;
}

/** The room that a kernel needs for its own use. `values` are its arguments. */
function scratchSize(kernel: Kernel, values: number[]): number {
  // For each row of a block: its sums, its scale, and its inputs in 16 bits.
  if (kernel === 'linear') return BLOCK * (tiled(values[1] as number) + 1 + (values[2] as number) / 2);
  // For one query: the address and the score of each key, and four to spare.
  return kernel === 'attend' ? 2 * (values[8] as number) + 4 : 0;
}
