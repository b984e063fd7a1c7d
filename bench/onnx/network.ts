// ONNX Runtime Web behind the interface of our own networks. On WebGPU its state and cache stay on the GPU.

import type { InferenceSession, Tensor } from 'onnxruntime-web';
import type { ModelData } from '../../src/networks/load.ts';
import type { Decoding, Network } from '../../src/networks/network.ts';
import { distanceBias } from '../../src/networks/positions.ts';
import { lookUp } from '../../src/networks/weights.ts';
import type { Form } from './graph.ts';
import { gruGraphs, t5Graphs } from './graphs.ts';

export type Runtime = typeof import('onnxruntime-web');
type Feeds = Record<string, Tensor>;

export async function onnxNetwork(
  ort: Runtime,
  provider: 'wasm' | 'webgpu',
  { manifest, weights }: ModelData,
  form: Form,
): Promise<Pick<Network, 'encode'> & { release(): Promise<unknown> }> {
  const architecture = 'architecture' in manifest ? manifest.architecture : undefined;
  const graphs = architecture ? t5Graphs(architecture, weights, form) : gruGraphs(weights, form);
  const sessions: InferenceSession[] = [];
  for (const graph of [graphs.encoder, graphs.decoder]) {
    const kept = graph.outputs.filter((name) => name !== 'logits').map((name) => [name, 'gpu-buffer']);
    const options = provider === 'webgpu' && { preferredOutputLocation: Object.fromEntries(kept) };
    sessions.push(
      await ort.InferenceSession.create(graph.bytes(), {
        executionProviders: [provider],
        logSeverityLevel: 3,
        ...options,
      }),
    );
  }
  const [encoder, decoder] = sessions as [InferenceSession, InferenceSession];

  const floats = (values: Float32Array, ...dims: number[]): Tensor => new ort.Tensor('float32', values, dims);
  const embedded = (name: string, ids: readonly number[], ...dims: number[]): Tensor => {
    const values = lookUp(weights.stored(name), ids);
    return floats(values, ...dims, values.length / dims.reduce((all, size) => all * size));
  };
  const tables = architecture && [weights.get('encoder.distances'), weights.get('decoder.distances')];
  const heads = architecture?.heads ?? 0;
  const bias = (queries: number, keys: number, value: (head: number, query: number, key: number) => number): Tensor => {
    const values = Float32Array.from({ length: heads * queries * keys }, (_, at) =>
      value(Math.floor(at / (queries * keys)), Math.floor(at / keys) % queries, at % keys),
    );
    return floats(values, 1, heads, queries, keys);
  };

  const encoded = async (input: readonly number[]): Promise<Feeds> => {
    if (!tables?.[0]) {
      const triples = (weights.stored('encoder.set').shape[1] ?? 0) / (weights.stored('encoder.triple').shape[0] ?? 1);
      const ids = Array.from({ length: 3 * triples }, (_, at) => input[at] ?? 0);
      const present = Float32Array.from({ length: triples }, (_, at) => Number(3 * at < input.length));
      return {
        ...(await encoder.run({
          x: embedded('encoder.embedding', ids, triples),
          present: floats(present, triples, 1),
        })),
      };
    }
    const [table] = tables;
    const near = bias(input.length, input.length, (head, query, key) => distanceBias(table, head, key - query, true));
    const memory = await encoder.run({ x: embedded('embedding', input, 1, input.length), bias: near });
    // A GPU takes no empty tensor, so the cache starts with one step, which the bias hides.
    const width = weights.stored('embedding').shape[1] ?? 0;
    const empty = decoder.inputNames.filter((name) => name.startsWith('decoder.own'));
    return {
      ...memory,
      ...Object.fromEntries(empty.map((name) => [name, floats(new Float32Array(width), 1, heads, 1, width / heads)])),
    };
  };

  const encode = (input: readonly number[]): Decoding => {
    const starting = encoded(input);
    let position = 0;
    return {
      async advance(parents, tokens) {
        const state = await starting;
        const table = tables?.[1];
        const fed: Feeds = table
          ? {
              x: embedded('embedding', tokens, tokens.length, 1),
              bias: bias(1, position + 2, (head, _, key) =>
                key ? distanceBias(table, head, key - 1 - position, false) : -1e4,
              ),
            }
          : { x: embedded('decoder.embedding', tokens, tokens.length) };
        position++;
        const { logits, ...next } = await decoder.run({
          ...state,
          ...fed,
          parents: new ort.Tensor('int32', Int32Array.from(parents)),
        });
        for (const [name, value] of Object.entries(next)) {
          state[name.slice('next.'.length)]?.dispose();
          state[name.slice('next.'.length)] = value;
        }
        const values = logits?.data as Float32Array;
        const size = values.length / tokens.length;
        return tokens.map((_, row) => values.subarray(row * size, (row + 1) * size));
      },
      dispose: () => void starting.then((state) => Object.values(state).map((tensor) => tensor.dispose())),
    };
  };
  return { encode, release: () => Promise.all(sessions.map((session) => session.release())) };
}
