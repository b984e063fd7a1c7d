// The operations on WebAssembly with SIMD. `assembly/kernels.ts` is the source of `kernels.wasm`.

import { Arena } from './arena.ts';
import { FlatOperations, type Kernel } from './flat.ts';

export const KERNELS_URL = new URL('./kernels.wasm', import.meta.url);

const PAGE_BYTES = 65_536;
/** Left for the module's own constants. */
const RESERVED = 4096;
/** The product takes this many rows at a time. */
const ROW_BLOCK = 5;

interface Held {
  address: number;
  isInt8: boolean;
  release(): void;
}

type Exports = Record<Kernel | 'linearFloat', (...values: number[]) => void> & { memory: WebAssembly.Memory };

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
      const missing = 4 * size - this.bytes;
      if (missing > 0) this.#exports.memory.grow(Math.ceil(missing / PAGE_BYTES) + 16);
    }, RESERVED);
  }

  /** The size of its memory, which never shrinks. */
  get bytes(): number {
    return this.#exports.memory.buffer.byteLength;
  }

  protected write(address: number, values: Float32Array): void {
    new Float32Array(this.#exports.memory.buffer, 4 * address).set(values);
  }

  protected async fetch(address: number, length: number): Promise<Float32Array> {
    return new Float32Array(this.#exports.memory.buffer, 4 * address, length).slice();
  }

  protected hold(data: Int8Array | Float32Array, _outs: number, ins: number): Held {
    // The product takes two rows at a time, and so may read one past the last.
    const size = data.byteLength / 4 + ins;
    const address = this.arena.take(size);
    new Uint8Array(this.#exports.memory.buffer, 4 * address).set(new Uint8Array(data.buffer));
    return { address, isInt8: data instanceof Int8Array, release: () => this.arena.give(address, size) };
  }

  protected run(kernel: Kernel, values: number[], held?: Held): void {
    // Room for a block of rows in 16 bits with their scales, or for one query's scores.
    const size = held ? ROW_BLOCK * ((values[2] as number) / 2 + 4) : kernel === 'attend' ? (values[8] as number) : 0;
    const scratch = size && this.arena.take(size);
    this.#exports[held?.isInt8 === false ? 'linearFloat' : kernel](...values, scratch, held?.address ?? 0);
    if (size) this.arena.give(scratch, size);
  }
}
