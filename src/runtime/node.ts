// Opens a model in Node, on the WASM backend.

import * as tf from '@tensorflow/tfjs';
import '@tensorflow/tfjs-backend-wasm';
import { networkOf } from '../models/families.ts';
import { loadModel, type ModelData } from '../models/load.ts';
import type { Network } from '../models/network.ts';
import type { Selector } from '../selection/selector.ts';
import { folderOf, openSelector } from './folders.ts';

/** Shared, since a second call of `setBackend` makes one that is under way fail. */
let started: Promise<boolean> | undefined;
let selector: Promise<Selector> | undefined;

/** `name` is a shipped model's id or, if it holds a slash, the path of a model folder. */
export async function readModel(name: string): Promise<ModelData> {
  return loadModel(...folderOf(name));
}

export async function openModel(name: string): Promise<ModelData & { network: Network; selector: Selector }> {
  const data = await readModel(name);
  started ??= tf.setBackend('wasm');
  if (!(await started)) throw new Error('The WASM backend of TensorFlow.js did not start.');
  selector ??= openSelector();
  return { ...data, network: networkOf(data.manifest, data.weights), selector: await selector };
}
