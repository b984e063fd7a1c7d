import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folder } from '../../../test/cli.ts';
import { described, EXAMPLES, onDisk, SEEDED } from '../../../test/helpers.ts';
import { answersOf, errorsOf, sortedBest } from '../../../test/kernels.ts';
import { networkOf } from '../../networks/families.ts';
import { LONGEST_SHORTLIST, OPEN } from '../../networks/masks.ts';
import { pooled } from '../../networks/pool.ts';
import { summarise } from '../../pipeline/summarise.ts';
import { openModel, wasmOperations } from '../node.ts';
import { Arena } from './arena.ts';
import { PlainOperations } from './plain.ts';
import { KERNELS_URL } from './wasm.ts';

const entities = await Promise.all(
  ['Ada Lovelace', 'Kyoto', 'Radiohead'].map((name) => described(name, onDisk(EXAMPLES))),
);

test('each WASM kernel agrees with the plain path', async () => {
  await tf.setBackend('cpu');
  const errors = await errorsOf(await wasmOperations(), await answersOf(new PlainOperations()));
  expect(Object.entries(errors).filter(([, error]) => !(error < 2e-4))).toEqual([]);
});

test('a row of a product is the same alone as in any company', async () => {
  const ops = await wasmOperations();
  const shapes = fc.record({
    rows: fc.integer({ min: 2, max: 13 }),
    outs: fc.integer({ min: 1, max: 20 }),
    ins: fc.integer({ min: 1, max: 70 }),
  });
  await fc.assert(
    fc.asyncProperty(shapes, async ({ rows, outs, ins }) => {
      const data = Int8Array.from({ length: outs * ins }, (_, at) => at * at * 37);
      const matrix = ops.matrix([{ shape: [outs, ins], data, scales: new Float32Array(outs).fill(0.01) }]);
      // Each row is of another order of magnitude.
      const values = Float32Array.from({ length: rows * ins }, (_, at) => Math.sin(at) * 10 ** Math.floor(at / ins));
      const product = (x) => ops.read(ops.linear(ops.upload(x, ins), matrix));
      const together = await product(values);
      for (let row = 0; row < rows; row++) {
        const alone = await product(values.subarray(row * ins, (row + 1) * ins));
        expect(together.subarray(row * outs, (row + 1) * outs)).toEqual(alone);
      }
    }),
    SEEDED,
  );
});

test('the WASM shortlist is the head of the sorted softmax, and bounds the rest', async () => {
  const ops = await wasmOperations();
  // Few logits, so that many tie, and some so far apart that their odds underflow.
  const logit = fc.oneof(
    fc.integer({ min: -12, max: 12 }).map((quarters) => quarters / 4),
    fc.constantFrom(-200, 90),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(logit, fc.nat(3)), { minLength: 1, maxLength: 300, size: 'max' }), (tokens) => {
      const logits = Float32Array.from(tokens, ([value]) => value);
      const mask = Uint8Array.from(tokens, ([, kind]) => kind);
      const sorted = sortedBest(logits, mask, LONGEST_SHORTLIST);
      const expected = sorted.flatMap((token, at) =>
        at % 2 || token < 0 ? [] : [[token, expect.closeTo(sorted[at + 1], 4)]],
      );
      const { logProbs, rest } = ops.listed(logits, mask);
      expect([...logProbs]).toEqual(expected);
      if (mask.some((kind, token) => kind === OPEN && !logProbs.has(token))) expect(rest).toBeCloseTo(sorted.at(-1), 4);
    }),
    SEEDED,
  );
});

test('kernels.wasm is what its source builds', () => {
  const built = join(folder, 'kernels.wasm');
  execFileSync('npm', ['run', '-s', 'kernels', '--', '--outFile', built]);
  expect(readFileSync(built).equals(readFileSync(KERNELS_URL))).toBe(true);
});

test('the arena never hands out a stretch twice, and takes all back', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(200), fc.option(fc.nat(), { freq: 2 }))), (moves) => {
      let reserved = 0;
      const arena = new Arena((size) => {
        reserved = Math.max(reserved, size);
      });
      const held = [];
      for (const [size, freed] of moves) {
        const address = arena.take(size);
        expect(address > 0 && address + size <= reserved).toBe(true);
        for (const [other, length] of held) expect(address >= other + length || other >= address + size).toBe(true);
        held.push([address, size]);
        if (freed !== null) arena.give(...held.splice(freed % held.length, 1)[0]);
      }
      for (const stretch of held) arena.give(...stretch);
      expect(arena.take(1e6)).toBe(16);
    }),
    SEEDED,
  );
});

test.each(['gru', 'writer'])('%s writes the same in a batch as alone, in fewer steps', async (id) => {
  const model = await openModel(id);
  const batches = [];
  const encodeAll = (inputs, rows) => batches.push(inputs.length) && model.network.encodeAll(inputs, rows);
  const batched = { ...model, network: pooled({ encodeAll }) };
  const together = await Promise.all(entities.map((description) => summarise(description, batched)));
  expect(batches[0]).toBe(entities.length);
  for (const [at, description] of entities.entries()) expect(together[at]).toEqual(await summarise(description, model));
});

/** The model on WASM, made to hand back every logit. */
async function unlisted(id) {
  const model = await openModel(id);
  model.operations.listed = undefined;
  return model;
}

test.each(['gru', 'transformer', 'writer'])("%s keeps the same branches from WASM's shortlists", async (id) => {
  const kept = ({ nodes }) => nodes.filter(({ fate }) => fate !== 'pruned');
  const listed = kept(await summarise(entities[1], await openModel(id)));
  const whole = kept(await summarise(entities[1], await unlisted(id)));
  expect(listed).toMatchObject(
    whole.map(({ step, token, probability }) => ({ step, token, probability: expect.closeTo(probability, 4) })),
  );
});

/** The model on WASM, made to hand back shortlists as a GPU does, of at most `longest` tokens. It counts its reads. */
async function shortlisting(model, longest) {
  const ops = await wasmOperations();
  const read = ops.read.bind(ops);
  const reads = { lists: 0, logits: 0 };
  ops.listed = undefined;
  ops.best = (logits, packed, count) => ({ rows: logits.rows, width: 2 * count, logits, packed });
  ops.read = async (tensor) => {
    reads[tensor.packed ? 'lists' : 'logits']++;
    if (!tensor.packed) return read(tensor);
    const { logits, packed, rows, width } = tensor;
    const [values, masks] = await Promise.all([read(logits), read(packed)]);
    const lists = Array.from({ length: rows }, (_, row) => {
      const own = values.subarray(row * logits.width, (row + 1) * logits.width);
      const mask = Uint8Array.from(
        own,
        (_, token) => (masks[row * packed.width + (token >> 3)] >> (2 * (token & 7))) & 3,
      );
      const list = sortedBest(own, mask, Math.min(longest, width / 2));
      return [
        ...list,
        ...Array((width - list.length) / 2)
          .fill(list.slice(-2))
          .flat(),
      ];
    });
    return Float32Array.from(lists.flat());
  };
  return { ...model, network: networkOf(model.manifest, model.weights, ops), reads, operations: ops };
}

test.each(['gru', 'transformer'])('%s keeps the same branches from a shortlist as from every logit', async (id) => {
  const model = await unlisted(id);
  const kept = ({ nodes }) => nodes.filter(({ fate }) => fate !== 'pruned').map(({ token, step }) => [step, token]);
  const options = { width: 3, length: 4 };
  // So short that costs often reach past it.
  const short = await summarise(entities[1], await shortlisting(model, 7), options);
  const whole = await summarise(entities[1], model, options);
  expect(kept(short)).toEqual(kept(whole));
  expect(short.hypotheses.map(({ text }) => text)).toEqual(whole.hypotheses.map(({ text }) => text));
});

test.each([1, 5, 10])('looking ahead at beam %i, the Writer gives the same trace in half the trips', async (width) => {
  const model = await unlisted('writer');
  const ahead = await shortlisting(model, Infinity);
  const { alive } = ahead.operations;
  const { nodes } = await summarise(entities[0], ahead, { width });
  expect(nodes).toEqual((await summarise(entities[0], model, { width })).nodes);
  expect(ahead.reads.lists + ahead.reads.logits).toBeLessThan(nodes.at(-1).step / 2);
  expect(ahead.operations.alive).toBe(alive);
});

test('memory is flat over 200 runs', async () => {
  const model = await openModel('gru');
  const run = (at) => summarise(entities[at % 3], model, { width: 1 + (at % 2) });
  for (let at = 0; at < 6; at++) await run(at);
  const before = [model.operations.bytes, model.operations.alive];
  for (let at = 0; at < 200; at++) await run(at);
  expect([model.operations.bytes, model.operations.alive]).toEqual(before);
});

test('a cache that outgrows its room keeps every step', async () => {
  const { network } = await openModel('test/fixtures/parity-t5/float32');
  const last = async (rows) => {
    const decoding = network.encode([5, 4, 11], rows);
    let logits;
    for (let step = 0; step < 70; step++) logits = await decoding.advance([0], [3 + (step % 7)]);
    decoding.dispose();
    return logits;
  };
  expect(await last(1)).toEqual(await last(3));
});
