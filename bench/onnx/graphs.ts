// The Writer and the GRU as ONNX graphs: an encoder, and a decoder for one step. A decoder's output `next.X` is its
// input `X` at the next step, and the encoder gives the first. As in our own pass, embeddings are looked up outside.

import type { Architecture } from '../../src/networks/manifest.ts';
import type { Weights } from '../../src/networks/weights.ts';
import { type Form, Graph } from './graph.ts';

export interface Graphs {
  encoder: Graph;
  decoder: Graph;
}

/** With ONNX Runtime's fused attention and norm. */
export function t5Graphs(
  { layers, decoderLayers = layers, heads }: Architecture,
  weights: Weights,
  form: Form,
): Graphs {
  const width = weights.stored('embedding').shape[1] ?? 0;
  const [size, attention] = [width / heads, { num_heads: heads, scale: 1 }];
  const partsOf = (graph: Graph) => {
    const times = (x: string, at: string, ...names: string[]): string =>
      graph.times(x, ...names.map((name) => weights.stored(`${at}.${name}`)));
    const normal = (x: string, at: string): string =>
      graph.node('SimplifiedLayerNormalization', [x, graph.constant(weights.get(`${at}.norm`).values)], {
        axis: -1,
        epsilon: 1e-6,
      });
    const added = (x: string, inner: string, at: string, name = 'out'): string =>
      graph.node('Add', [x, times(inner, at, name)]);
    const feed = (x: string, at: string): string =>
      added(x, graph.node('Relu', [times(normal(x, at), at, 'up')]), at, 'down');
    const projected = (x: string, at: string): string[] =>
      graph.split(times(normal(x, at), at, 'query', 'key', 'value'), 3);
    return { times, normal, added, feed, projected };
  };
  const [encoder, decoder] = [new Graph(form), new Graph(form)];

  const e = partsOf(encoder);
  let x = encoder.input('x', [1, 'length', width]);
  const near = encoder.input('bias', [1, heads, 'length', 'length']);
  for (let layer = 0; layer < layers; layer++) {
    const at = `encoder.own.${layer}`;
    const mixed = encoder.node('MultiHeadAttention', [...e.projected(x, at), '', '', near], attention);
    x = e.feed(e.added(x, mixed, at), `encoder.feed.${layer}`);
  }
  const encoded = e.normal(x, 'encoder');

  const d = partsOf(decoder);
  x = decoder.input('x', ['rows', 1, width]);
  const [parents, bias] = [decoder.input('parents', ['rows'], true), decoder.input('bias', [1, heads, 1, 'keys'])];
  for (let layer = 0; layer < decoderLayers; layer++) {
    const [own, cross] = [`decoder.own.${layer}`, `decoder.cross.${layer}`];
    const memory = ['key', 'value'].map((name) => {
      const byHead = encoder.reshape(e.times(encoded, cross, name), 1, -1, heads, size);
      encoder.output(`${cross}.${name}`, encoder.node('Transpose', [byHead], { perm: [0, 2, 1, 3] }));
      return decoder.input(`${cross}.${name}`, [1, heads, 'length', size]);
    });
    const past = ['key', 'value'].map((name) =>
      decoder.node('Gather', [decoder.input(`${own}.${name}`, ['before', heads, 'steps', size]), parents]),
    );
    const [mixed = '', keys = '', values = ''] = decoder.nodes(
      'MultiHeadAttention',
      [...d.projected(x, own), '', '', bias, ...past],
      3,
      attention,
    );
    decoder.output(`next.${own}.key`, keys);
    decoder.output(`next.${own}.value`, values);
    x = d.added(x, mixed, own);
    // All hypotheses share the input, so they are the queries of one sequence.
    const queries = decoder.reshape(d.times(d.normal(x, cross), cross, 'query'), 1, -1, width);
    const looked = decoder.node('MultiHeadAttention', [queries, ...memory], attention);
    x = d.feed(d.added(x, decoder.reshape(looked, -1, 1, width), cross), `decoder.feed.${layer}`);
  }
  decoder.output('logits', decoder.times(d.normal(x, 'decoder'), weights.stored('embedding')));
  return { encoder, decoder };
}

export function gruGraphs(weights: Weights, form: Form): Graphs {
  const [encoder, decoder] = [new Graph(form), new Graph(form)];
  const shapeOf = (name: string): [number, number] => weights.stored(name).shape as [number, number];
  const dense = (graph: Graph, x: string, name: string, bias = `${name}_bias`): string =>
    graph.node('Add', [graph.times(x, weights.stored(name)), graph.constant(weights.get(bias).values)]);
  const [[narrow, wide], [width, all]] = [shapeOf('encoder.triple'), shapeOf('encoder.set')];

  const triples = encoder.node('Relu', [dense(encoder, encoder.input('x', [all / narrow, wide]), 'encoder.triple')]);
  const present = encoder.node('Mul', [triples, encoder.input('present', [all / narrow, 1])]);
  encoder.output('state', dense(encoder, encoder.reshape(present, 1, all), 'encoder.set'));

  const node = (type: string, ...input: string[]): string => decoder.node(type, input);
  const state = node('Gather', decoder.input('state', ['before', width]), decoder.input('parents', ['rows'], true));
  const words = decoder.input('x', ['rows', shapeOf('decoder.embedding')[1]]);
  const sizes = decoder.constant(BigInt64Array.from([2 * width, width], BigInt));
  const [gates = '', candidate = ''] = decoder.nodes('Split', [dense(decoder, words, 'decoder.input'), sizes], 2, {
    axis: -1,
  });
  const opened = node('Sigmoid', node('Add', gates, decoder.times(state, weights.stored('decoder.gates'))));
  const [reset = '', update = ''] = decoder.split(opened, 2);
  const proposed = node(
    'Tanh',
    node('Add', candidate, decoder.times(node('Mul', state, reset), weights.stored('decoder.candidate'))),
  );
  const next = node('Add', state, node('Mul', update, node('Sub', proposed, state)));
  decoder.output(
    'logits',
    dense(decoder, dense(decoder, next, 'decoder.projection'), 'decoder.embedding', 'decoder.output_bias'),
  );
  decoder.output('next.state', next);
  return { encoder, decoder };
}
