// Opens a model in Node, on the WASM backend.

import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as tf from '@tensorflow/tfjs';
import '@tensorflow/tfjs-backend-wasm';
import { loadModel, type ModelData } from '../models/load.ts';
import { Recurrent } from '../models/recurrent.ts';
import type { Model } from '../summary/task.ts';

const SHIPPED = fileURLToPath(new URL('../../public/models/', import.meta.url));

/** Shared, since a second call of `setBackend` makes one that is under way fail. */
let started: Promise<boolean> | undefined;

/** `name` is a shipped model's id or, if it holds a slash, the path of a model folder. */
export async function readModel(name: string): Promise<ModelData> {
  const isPath = /[/\\]/.test(name);
  if (!isPath && !readdirSync(SHIPPED).includes(name)) {
    throw new Error(
      `There is no model “${name}”. Give one of: ${readdirSync(SHIPPED).join(', ')}; or the path of a model folder.`,
    );
  }
  const folder = isPath ? resolve(name) : join(SHIPPED, name);
  return loadModel(basename(folder), (path) => readFile(join(folder, path)));
}

export async function openModel(name: string): Promise<Model & ModelData & { network: Recurrent }> {
  const data = await readModel(name);
  started ??= tf.setBackend('wasm');
  if (!(await started)) throw new Error('The WASM backend of TensorFlow.js did not start.');
  return { ...data, network: new Recurrent(data.manifest.family, data.weights) };
}
