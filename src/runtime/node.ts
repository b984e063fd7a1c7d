// Opens a model in Node, on the WASM kernels.

import { readFile } from 'node:fs/promises';
import { PLAIN } from '../generators/catalogue.ts';
import type { Author } from '../generators/generator.ts';
import { networkOf } from '../networks/families.ts';
import { loadModel, type ModelData } from '../networks/load.ts';
import type { Network } from '../networks/network.ts';
import type { Selector } from '../selection/selector.ts';
import { folderOf, openSelector } from './folders.ts';
import { KERNELS_URL, WasmOperations } from './kernels/wasm.ts';

let selector: Promise<Selector> | undefined;

/** `name` is a shipped model's id or, if it holds a slash, the path of a model folder. */
export async function readModel(name: string): Promise<ModelData> {
  return loadModel(...folderOf(name));
}

export async function wasmOperations(): Promise<WasmOperations> {
  return WasmOperations.from(await readFile(KERNELS_URL));
}

type Opened = ModelData & { network: Network; selector: Selector; operations: WasmOperations };

export async function openModel(name: string): Promise<Opened> {
  return started(await readModel(name));
}

/** The same, for a caller that also takes the plain model. */
export async function openAuthor(name: string): Promise<Author> {
  return name === PLAIN ? { id: PLAIN } : openModel(name);
}

/** Each model has a memory of its own, which goes with it. */
export async function started(data: ModelData): Promise<Opened> {
  const operations = await wasmOperations();
  selector ??= openSelector();
  return { ...data, operations, network: networkOf(data.manifest, data.weights, operations), selector: await selector };
}
