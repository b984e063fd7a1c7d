// The GPUs here are the WASM kernels, with read-backs that take a set time on a false clock.

import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { storage } from '../../test/storage.ts';
import { BackendFailure } from '../networks/operations.ts';
import { chooseBackend } from './choice.ts';
import { inTime } from './deadline.ts';
import { readModel, wasmOperations } from './node.ts';
import { stepTime } from './trial.ts';

const FOLDER = 'http://127.0.0.1/models/gru/';
const HOUR = 3_600_000;
const WASM_MS = 3;

let data;
beforeAll(async () => {
  data = await readModel('gru');
});
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance', 'Date'] });
  vi.stubGlobal('caches', storage()).stubGlobal('navigator', { userAgent: 'Browser 1' });
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const never = () => new Promise(() => setTimeout(() => vi.advanceTimersByTime(120_000)));

/** `device.delay` is a read-back's milliseconds, or a function of its number. */
async function operationsOf(device) {
  const operations = await wasmOperations();
  const read = operations.read.bind(operations);
  let reads = 0;
  operations.read = async (tensor) => {
    const delay = device.delay.call ? device.delay(reads++) : device.delay;
    if (delay === Infinity) return never();
    const values = await read(tensor);
    vi.advanceTimersByTime(delay);
    return device.isWrong ? values.fill(0) : values;
  };
  return operations;
}

function gpu(delay, more = {}) {
  const own = { name: 'Card', isSoftware: false, delay, close: vi.fn() };
  own.load = vi.fn(async () => async () => ({ operations: await operationsOf(own), close: own.close }));
  return Object.assign(own, more);
}

async function choose({ webgpu, webgl, wasm = WASM_MS, manifest = data.manifest, ...needs }) {
  const finder = (own) => async () => own ?? Promise.reject(new Error('it is absent'));
  const { report, operations } = await chooseBackend(
    await operationsOf({ delay: wasm }),
    { webgpu: finder(webgpu), webgl: finder(webgl) },
    { family: manifest.family, model: { folder: FOLDER, manifest, data }, ...needs },
  );
  return { ...report, operations };
}

test.each([
  ['a faster GPU', { webgpu: gpu(1) }, 'webgpu', /^At start-up, a step took 1.0 ms on it, against 3.0 ms on WASM. Dev/],
  ['a GPU that is a few milliseconds slower', { webgpu: gpu(8) }, 'webgpu', /close enough/],
  ['a GPU that is slower by half, on a slow phone', { webgpu: gpu(60), wasm: 40 }, 'webgpu', /close enough/],
  ['one slow step', { webgpu: gpu((read) => (read === 5 ? 900 : 1)) }, 'webgpu', /took 1.0 ms/],
  ['a slow first step', { webgpu: gpu((read) => (read === 3 ? 4000 : 1)) }, 'webgpu', /took 1.0 ms/],
  ['WASM that is slow until it is warm', { webgpu: gpu(40), wasm: (read) => (read < 12 ? 30 : 3) }, 'wasm', /3.0 ms/],
  ['a read-back of 100 ms', { webgpu: gpu(100) }, 'wasm', /^WebGPU was passed over: a step took 100 ms on it, ag/],
  ['the same, beside a fast WebGL', { webgpu: gpu(100), webgl: gpu(2) }, 'webgl', /2.0 ms.*WebGPU was passed/],
  ['a read-back that never returns', { webgpu: gpu(Infinity) }, 'wasm', /did not answer within 5 seconds/],
  ['one that hangs only in the trial', { webgl: gpu((read) => (read > 4 ? Infinity : 1)) }, 'wasm', /did not answer/],
  ['steps of seconds', { webgpu: gpu(4000) }, 'wasm', /within 10 seconds/],
  ['kernels that never start', { webgpu: gpu(1, { load: async () => never }) }, 'wasm', /within 10 seconds/],
  ['a wrong answer', { webgpu: gpu(1, { isWrong: true }), webgl: gpu(1) }, 'webgl', /wrong answer/],
  ['a GPU that has failed', { webgpu: gpu(1), failed: { webgpu: 'it broke' } }, 'wasm', /over: it broke\./],
  ['WASM asked for', { webgpu: gpu(1), asked: 'wasm' }, 'wasm', /^You chose it\.$/],
  ['slow software asked for', { webgl: gpu(9000, { isSoftware: true }), asked: 'webgl' }, 'webgl', /^You chose it/],
  ['a hung GPU asked for', { webgpu: gpu(1), webgl: gpu(Infinity), asked: 'webgl' }, 'webgpu', /WebGL was passed/],
])('%s', async (_, setting, backend, reason) => {
  expect(await choose(setting)).toMatchObject({ backend, reason: expect.stringMatching(reason) });
});

test('a request for an adapter that is never answered is given up', async () => {
  const finders = { webgpu: never, webgl: async () => gpu(1) };
  const { report } = await chooseBackend(await wasmOperations(), finders, { family: 'writer' });
  expect(report).toMatchObject({ backend: 'webgl', reason: expect.stringContaining('did not answer') });
});

test('software is passed over without fetching its kernels', async () => {
  const [webgpu, webgl] = [gpu(1, { isSoftware: true }), gpu(1, { isSoftware: true })];
  expect((await choose({ webgpu, webgl })).reason).toMatch(/WebGPU.*software.*WebGL.*software/);
  expect([...webgpu.load.mock.calls, ...webgl.load.mock.calls]).toEqual([]);
});

test('a GPU that is passed over is closed, and the trial leaves nothing on the one that is used', async () => {
  const [webgpu, webgl] = [gpu(100), gpu(1)];
  expect((await choose({ webgpu, webgl })).operations.alive).toBe(0);
  expect([webgpu.close.mock.calls.length, webgl.close.mock.calls.length]).toEqual([1, 0]);
});

test.each([100, Infinity])('a read-back of %d ms is remembered, but does not bind a choice of it', async (delay) => {
  await choose({ webgpu: gpu(delay) });
  const webgpu = gpu(1);
  expect(await choose({ webgpu })).toMatchObject({ backend: 'wasm', reason: expect.stringContaining('last tried') });
  expect(webgpu.load).not.toHaveBeenCalled();
  expect((await choose({ webgpu, asked: 'webgpu' })).backend).toBe('webgpu');
});

test('a GPU that did well is not timed again, but its answer is checked', async () => {
  await choose({ webgpu: gpu(1) });
  expect((await choose({ webgpu: gpu(100) })).reason).toMatch(/^When last tried, a step took 1.0 ms/);
  expect((await choose({ webgpu: gpu(1, { isWrong: true }) })).backend).toBe('wasm');
});

test('a GPU that hangs later fails its reader, and is remembered', async () => {
  const webgpu = gpu(1);
  const { operations } = await choose({ webgpu });
  webgpu.delay = Infinity;
  await expect(stepTime(data, operations)).rejects.toThrow(BackendFailure);
  expect((await choose({ webgpu: gpu(1) })).reason).toContain('when last tried, it did not answer');
});

const stored = async (text) => (await caches.open()).put(`${FOLDER}?backend=webgpu`, new Response(text));

test.each([
  ['an hour', () => void vi.setSystemTime(Date.now() + HOUR)],
  ['a clock that is set back', () => void vi.setSystemTime(Date.now() - HOUR)],
  ['a new browser', () => void vi.stubGlobal('navigator', { userAgent: 'Browser 2' })],
  ['another adapter', () => ({ webgpu: gpu(1, { name: 'Other' }) })],
  ['another adapter of the same name', () => ({ webgpu: gpu(1, { details: 'shader-f16' }) })],
  ['new weights', () => ({ manifest: { ...data.manifest, weights: [{ sha256: 'new' }] } })],
  ['a damaged entry', () => void stored('{"isUsed":')],
  ['storage that is gone', () => void vi.stubGlobal('caches', undefined)],
  [
    'a new build',
    async () => {
      const entry = await (await (await caches.open()).match(`${FOLDER}?backend=webgpu`)).text();
      await stored(entry.replace('verdicts.ts', 'older.js'));
    },
  ],
])('a slow trial is made again after %s', async (_, change) => {
  await choose({ webgpu: gpu(100) });
  const changed = await change();
  expect((await choose({ webgpu: gpu(1), ...changed })).reason).toMatch(/^At start-up/);
});

test('two trials that agree last a week, and two that differ an hour', async () => {
  const after = async (hours, delay) => {
    vi.setSystemTime(Date.now() + hours * HOUR);
    return (await choose({ webgpu: gpu(delay) })).backend;
  };
  const used = [await after(0, 100), await after(2, 100), await after(160, 1), await after(10, 1), await after(2, 100)];
  expect(used).toEqual(['wasm', 'wasm', 'wasm', 'webgpu', 'wasm']);
});

test('time in which the device slept does not count towards a deadline', async () => {
  const late = vi.fn();
  void inTime(new Promise(() => {}), 5).catch(late);
  vi.setSystemTime(Date.now() + HOUR);
  await vi.advanceTimersByTimeAsync(4900);
  expect(late).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(100);
  expect(late).toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});
