// Reads safetensors files. An int8 matrix has a scale for each row, and is expanded only when that is asked for.

export interface Weight {
  shape: number[];
  values: Float32Array;
}

export type Stored = { shape: number[] } & (
  | { data: Float32Array; scales?: undefined }
  | { data: Int8Array; scales: Float32Array }
);

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

export class Weights {
  readonly #stored = new Map<string, { shape: number[]; data: Float32Array | Int8Array }>();

  constructor(files: readonly Uint8Array[]) {
    for (const bytes of files) {
      const start = 8 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
      const header: Record<string, Entry> = JSON.parse(new TextDecoder().decode(bytes.subarray(8, start)));
      for (const [name, { dtype, shape, data_offsets: range }] of Object.entries(header)) {
        if (name === '__metadata__') continue;
        if (dtype !== 'I8' && dtype !== 'F32') throw new Error(`${name} is ${dtype}, not I8 or F32`);
        const { buffer } = new Uint8Array(bytes.subarray(start + range[0], start + range[1]));
        this.#stored.set(name, { shape, data: dtype === 'I8' ? new Int8Array(buffer) : new Float32Array(buffer) });
      }
    }
  }

  get isQuantised(): boolean {
    return [...this.#stored.values()].every(({ shape, data }) => shape.length < 2 || data instanceof Int8Array);
  }

  has(name: string): boolean {
    return this.#stored.has(name);
  }

  stored(name: string): Stored {
    const stored = this.#stored.get(name);
    if (!stored) throw new Error(`the weights lack ${name}`);
    const { shape, data } = stored;
    return data instanceof Float32Array ? { shape, data } : { shape, data, scales: this.get(`${name}.scale`).values };
  }

  get(name: string): Weight {
    return expanded(this.stored(name));
  }
}

export function expanded(stored: Stored): Weight {
  const { shape, data, scales } = stored;
  return { shape, values: scales ? lookUp(stored, [...scales.keys()]) : data };
}

/** The rows of `ids`, padded with zeros to `rows`. Embeddings are looked up on the CPU, which keeps ids out of textures. */
export function lookUp({ shape, data, scales }: Stored, ids: readonly number[], rows = ids.length): Float32Array {
  const width = shape[1] ?? 1;
  const values = new Float32Array(rows * width);
  for (const [row, id] of ids.entries()) {
    const scale = scales?.[id] ?? 1;
    for (let at = 0; at < width; at++) values[row * width + at] = (data[id * width + at] as number) * scale;
  }
  return values;
}

export function rowOf({ shape, values }: Weight, row: number): Float32Array {
  const width = shape[1] ?? 1;
  return values.subarray(row * width, (row + 1) * width);
}
