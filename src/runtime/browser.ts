// Starts the best backend that this browser really has. Each one's code is fetched only when it is tried.

import type { Family } from '../networks/manifest.ts';
import type { Operations } from '../networks/operations.ts';
import { type Backend, type BackendReport, chooseBackend } from './backends.ts';
import { KERNELS_URL, WasmOperations } from './kernels/wasm.ts';
import { checkAgainst } from './known-answer.ts';

export interface Started {
  operations: Operations;
  report: BackendReport;
}

export interface Needs {
  family: Family;
  /** Our WebGPU kernels take only int8, and leave other weights to those of TensorFlow.js. */
  isFloat?: boolean;
  asked?: Backend;
  /** The backends that have failed, and why. */
  failed?: Partial<Record<Backend, string>>;
}

export async function startBackend({ family, isFloat, asked, failed }: Needs): Promise<Started> {
  const wasm = await wasmOperations();
  let operations: Operations = wasm;
  const report = await chooseBackend(async (backend, isAsked) => {
    if (failed?.[backend]) throw new Error(failed[backend]);
    if (backend === 'wasm') return undefined;
    const adapter = backend === 'webgpu' ? await webGpuAdapter(isAsked) : undefined;
    const own =
      adapter && !isFloat
        ? await webGpuOperations(adapter)
        : await (await import('./stock.ts')).stockOperations(backend, isAsked);
    await checkAgainst(wasm, own, family);
    operations = own;
    return adapter ? adapterName(adapter) : (await import('./stock.ts')).rendererName();
  }, asked);
  return { operations, report };
}

export async function wasmOperations(): Promise<WasmOperations> {
  const response = await fetch(KERNELS_URL);
  if (!response.ok) throw new Error(`The WASM kernels could not be loaded (HTTP ${response.status}).`);
  return WasmOperations.from(await response.arrayBuffer());
}

/** With the default limits and no optional feature. */
export async function webGpuOperations(adapter: GPUAdapter): Promise<Operations> {
  const [{ WebGpuOperations }, device] = await Promise.all([import('./kernels/webgpu.ts'), adapter.requestDevice()]);
  return WebGpuOperations.on(device);
}

export async function webGpuAdapter(allowsSoftware: boolean): Promise<GPUAdapter> {
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error('this browser does not offer it');
  if (isSoftware(adapter) && !allowsSoftware) throw new Error('its only adapter is a slow software one');
  return adapter;
}

function isSoftware({ info }: GPUAdapter): boolean {
  return (info as { isFallbackAdapter?: boolean }).isFallbackAdapter || info.architecture === 'swiftshader';
}

export function adapterName(adapter: GPUAdapter): string {
  return `${adapter.info.vendor} ${adapter.info.architecture}${isSoftware(adapter) ? ', in software' : ''}`.trim();
}
