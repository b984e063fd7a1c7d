// Reads safetensors files, and expands int8 matrices by the scale of each row.

export interface Weight {
  shape: number[];
  values: Float32Array;
}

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

  has(name: string): boolean {
    return this.#stored.has(name);
  }

  get(name: string): Weight {
    const stored = this.#stored.get(name);
    if (!stored) throw new Error(`the weights lack ${name}`);
    const { shape, data } = stored;
    if (data instanceof Float32Array) return { shape, values: data };
    const scales = this.get(`${name}.scale`).values;
    const width = shape[1] ?? 1;
    const values = new Float32Array(data);
    for (const [row, scale] of scales.entries()) {
      for (let at = row * width; at < (row + 1) * width; at++) values[at] = (values[at] ?? 0) * scale;
    }
    return { shape, values };
  }
}

export function rowOf({ shape, values }: Weight, row: number): Float32Array {
  const width = shape[1] ?? 1;
  return values.subarray(row * width, (row + 1) * width);
}
