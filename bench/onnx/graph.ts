// Builds an ONNX graph from a model's own weights.

import proto, { type onnx } from 'onnx-proto';
import { expanded, type Stored } from '../../src/networks/weights.ts';

/** The ways that ONNX Runtime can hold and multiply int8 weights. The benchmark tries each, and keeps the fastest. */
export const FORMS = ['float32', 'MatMulNBits', 'MatMulNBits in integers', 'DynamicQuantizeMatMul'] as const;
export type Form = (typeof FORMS)[number];

const { FLOAT, INT8, UINT8, INT32, INT64 } = proto.onnx.TensorProto.DataType;
const { AttributeType } = proto.onnx.AttributeProto;
const MICROSOFT = /^(MatMulNBits|DynamicQuantizeMatMul|MultiHeadAttention)$/;
const FLOAT_ATTRIBUTES = /^(epsilon|scale)$/;

export class Graph {
  readonly #nodes: onnx.INodeProto[] = [];
  readonly #constants: onnx.ITensorProto[] = [];
  readonly #inputs: onnx.IValueInfoProto[] = [];
  readonly #outputs: onnx.IValueInfoProto[] = [];

  constructor(readonly form: Form) {}

  get outputs(): string[] {
    return this.#outputs.map(({ name }) => name ?? '');
  }

  input(name: string, shape: (number | string)[], isIndex = false): string {
    const dim = shape.map((size) => (typeof size === 'number' ? { dimValue: size } : { dimParam: size }));
    this.#inputs.push({ name, type: { tensorType: { elemType: isIndex ? INT32 : FLOAT, shape: { dim } } } });
    return name;
  }

  output(name: string, value: string): void {
    for (const node of this.#nodes) {
      node.input = node.input?.map((own) => (own === value ? name : own));
      node.output = node.output?.map((own) => (own === value ? name : own));
    }
    this.#outputs.push({ name, type: { tensorType: { elemType: FLOAT } } });
  }

  constant(data: Float32Array | Int8Array | Uint8Array | BigInt64Array, dims = [data.length]): string {
    const name = `constant${this.#constants.length}`;
    const dataType =
      data instanceof Float32Array
        ? FLOAT
        : data instanceof Int8Array
          ? INT8
          : data instanceof Uint8Array
            ? UINT8
            : INT64;
    this.#constants.push({
      name,
      dims,
      dataType,
      rawData: new Uint8Array(data.buffer, data.byteOffset, data.byteLength),
    });
    return name;
  }

  nodes(opType: string, input: string[], count: number, attributes: Record<string, number | number[]> = {}): string[] {
    const output = Array.from({ length: count }, (_, at) => `value${this.#nodes.length}_${at}`);
    const attribute = Object.entries(attributes).map(([name, value]) => {
      if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value };
      return FLOAT_ATTRIBUTES.test(name)
        ? { name, type: AttributeType.FLOAT, f: value }
        : { name, type: AttributeType.INT, i: value };
    });
    this.#nodes.push({ opType, input, output, attribute, domain: MICROSOFT.test(opType) ? 'com.microsoft' : '' });
    return output;
  }

  node(opType: string, input: string[], attributes?: Record<string, number | number[]>): string {
    return this.nodes(opType, input, 1, attributes)[0] as string;
  }

  reshape(x: string, ...shape: number[]): string {
    return this.node('Reshape', [x, this.constant(BigInt64Array.from(shape, BigInt))]);
  }

  split(x: string, parts: number): string[] {
    return this.nodes('Split', [x], parts, { axis: -1, num_outputs: parts });
  }

  /** By the rows of all `parts`, as one product. */
  times(x: string, ...parts: Stored[]): string {
    const scales = Float32Array.from(parts.flatMap((part) => [...(part.scales ?? [])]));
    const [outs, ins] = [scales.length, parts[0]?.shape[1] ?? 0];
    const data = new Int8Array(outs * ins);
    let first = 0;
    for (const part of parts) {
      data.set(part.data, first);
      first += part.data.length;
    }
    const turned = <T extends Int8Array | Float32Array>(rows: T): T =>
      rows.map((_, at) => rows[(at % outs) * ins + Math.floor(at / outs)] as number) as T;

    if (this.form === 'float32') {
      const { values } = expanded({ shape: [outs, ins], data, scales });
      return this.node('MatMul', [x, this.constant(turned(values), [ins, outs])]);
    }
    if (this.form === 'DynamicQuantizeMatMul')
      return this.node(this.form, [x, this.constant(turned(data), [ins, outs]), this.constant(scales)]);
    const size = [128, 64, 32].find((block) => ins % block === 0) ?? 16;
    const blocks = ins / size;
    const packed = this.constant(
      new Uint8Array(data.buffer).map((byte) => byte ^ 128),
      [outs, blocks, size],
    );
    const repeated = this.constant(
      Float32Array.from({ length: outs * blocks }, (_, at) => scales[Math.floor(at / blocks)] ?? 0),
    );
    const accuracy = this.form === 'MatMulNBits' ? 0 : 4;
    return this.node('MatMulNBits', [x, packed, repeated], {
      K: ins,
      N: outs,
      bits: 8,
      block_size: size,
      accuracy_level: accuracy,
    });
  }

  bytes(): Uint8Array {
    const graph = {
      name: 'graph',
      node: this.#nodes,
      initializer: this.#constants,
      input: this.#inputs,
      output: this.#outputs,
    };
    const opsetImport = [
      { domain: '', version: 18 },
      { domain: 'com.microsoft', version: 1 },
    ];
    return proto.onnx.ModelProto.encode({ irVersion: 8, opsetImport, graph }).finish();
  }
}
