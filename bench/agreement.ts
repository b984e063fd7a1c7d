// Writes the lead of each entity in a list on WebGPU and on WASM, and says how long they took and where they differ.
// Usage, from the root: npx tsx bench/agreement.ts LIST FILE…

import './navigator.ts';
import { figuresJson, openFiles, readList } from '../src/cli/io.ts';
import { networkOf } from '../src/networks/families.ts';
import { NothingToSayError } from '../src/pipeline/summarise.ts';
import { adapterName, webGpuAdapter, webGpuOperations } from '../src/runtime/browser.ts';
import { openModel } from '../src/runtime/node.ts';
import { spreadOf, timeSummary } from '../src/runtime/timing.ts';
import { fileSource } from '../src/sources/files.ts';
import { resolve } from '../src/sources/source.ts';

const [list = '', ...paths] = process.argv.slice(2);
const source = await fileSource(await openFiles(paths));
const [onWasm, adapter] = [await openModel('writer'), await webGpuAdapter()];
const onGpu = { ...onWasm, network: networkOf(onWasm.manifest, onWasm.weights, await webGpuOperations(adapter)) };

const times = { webgpu: [] as number[], wasm: [] as number[] };
const different = [];
for (const entity of await readList(list)) {
  const found = await resolve(entity, source);
  if (found.kind !== 'entity') continue;
  try {
    const webgpu = await timeSummary(onGpu, found.description, {});
    const wasm = await timeSummary(onWasm, found.description, {});
    times.webgpu.push(webgpu.milliseconds);
    times.wasm.push(wasm.milliseconds);
    if (webgpu.text !== wasm.text) different.push({ entity, webgpu: webgpu.text, wasm: wasm.text });
  } catch (error) {
    if (!(error instanceof NothingToSayError)) throw error;
  }
}
const milliseconds = { webgpu: spreadOf(times.webgpu), wasm: spreadOf(times.wasm) };
const results = { adapter: adapterName(adapter), leads: times.wasm.length, milliseconds, different };
process.stdout.write(`${figuresJson(results)}\n`, () => process.exit());
