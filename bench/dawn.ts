// Runs the benchmark in Node on Dawn, Chromium's WebGPU, for a machine that has a GPU and no browser.

import './navigator.ts';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { folderOf } from '../src/runtime/folders.ts';
import { wasmOperations } from '../src/runtime/node.ts';
import type { Platform } from './contenders.ts';
import type { ModelResults, Plan, Results } from './results.ts';
import { benchmark } from './trials.ts';

const platform: Platform = {
  folder: (model) => folderOf(model)[1],
  examples: async () => new Blob([await readFile('public/examples/examples.ttl')]),
  wasm: wasmOperations,
  // These are the builds for browsers, which would fetch their binaries.
  async onnx(provider) {
    const ort = await (provider === 'wasm' ? import('onnxruntime-web/wasm') : import('onnxruntime-web/webgpu'));
    const binary = `onnxruntime-web/ort-wasm-simd-threaded${provider === 'wasm' ? '' : '.asyncify'}.wasm`;
    ort.env.wasm.wasmBinary = await readFile(createRequire(import.meta.url).resolve(binary));
    return ort;
  },
};

export async function run(ids: string[], plan: Plan): Promise<Pick<Results, 'browser' | 'models'>> {
  const models: ModelResults[] = [];
  for (const id of ids) models.push(await benchmark(id, plan, platform));
  return { browser: `Node ${process.versions.node} with Dawn`, models };
}
