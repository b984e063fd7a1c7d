// Finds and starts the backends that this browser really has. Each one's code is fetched only when it is tried.

import { chooseBackend, type Gpu, type Needs, type Started } from './choice.ts';
import { KERNELS_URL, WasmOperations } from './kernels/wasm.ts';
import type { WebGpuOperations } from './kernels/webgpu.ts';

/** The software renderers of Chromium, Mesa, Windows and Apple, as WebGPU and WebGL name them. */
const SOFTWARE = /swiftshader|llvmpipe|lavapipe|softpipe|basic render|\bwarp\b|software/i;
const ABSENT = 'this browser does not offer it';

export async function startBackend(needs: Needs): Promise<Started> {
  return chooseBackend(await wasmOperations(), { webgpu: findWebGpu, webgl: findWebGl }, needs);
}

async function findWebGpu({ isFloat }: Needs): Promise<Gpu> {
  const adapter = await webGpuAdapter();
  const { device, description } = adapter.info;
  return {
    name: adapterName(adapter),
    // Browsers blank much of the name, so the features help to tell two adapters apart.
    details: [device, description, ...[...adapter.features].sort()].join(' '),
    isSoftware: isSoftware(adapter),
    async load() {
      if (isFloat) return loadStock('webgpu');
      await import('./kernels/webgpu.ts');
      return async () => {
        const operations = await webGpuOperations(adapter);
        return { operations, close: () => operations.device.destroy() };
      };
    },
  };
}

/** A bare context tells whether the kernels are worth fetching. */
async function findWebGl({ isFloat }: Needs): Promise<Gpu> {
  const fast = webGlRenderer({ failIfMajorPerformanceCaveat: true });
  const name = fast ?? webGlRenderer({});
  if (name === undefined) throw new Error(ABSENT);
  // A browser does not always count a software renderer as a caveat.
  return {
    name,
    isSoftware: fast === undefined || SOFTWARE.test(name),
    load: isFloat ? () => loadStock('webgl') : loadWebGl,
  };
}

async function loadWebGl(): ReturnType<Gpu['load']> {
  const { WebGlOperations } = await import('./kernels/webgl.ts');
  return async () => {
    const operations = new WebGlOperations();
    return { operations, close: () => operations.close() };
  };
}

function webGlRenderer(attributes: WebGLContextAttributes): string | undefined {
  const canvas = globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(1, 1);
  const gl = canvas.getContext('webgl2', {
    ...attributes,
    powerPreference: 'high-performance',
  }) as WebGL2RenderingContext | null;
  if (!gl) return undefined;
  const name = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return String(name);
}

/** TensorFlow.js has one device for all of a page's models, so none of them closes it. */
async function loadStock(backend: 'webgpu' | 'webgl'): ReturnType<Gpu['load']> {
  const { stockOperations } = await import('./stock.ts');
  return async () => ({ operations: await stockOperations(backend, true) });
}

export async function wasmOperations(): Promise<WasmOperations> {
  const response = await fetch(KERNELS_URL);
  if (!response.ok) throw new Error(`The WASM kernels could not be loaded (HTTP ${response.status}).`);
  return WasmOperations.from(await response.arrayBuffer());
}

/** With the default limits and no optional feature. */
export async function webGpuOperations(adapter: GPUAdapter): Promise<WebGpuOperations> {
  const [{ WebGpuOperations }, device] = await Promise.all([import('./kernels/webgpu.ts'), adapter.requestDevice()]);
  return WebGpuOperations.on(device);
}

export async function webGpuAdapter(): Promise<GPUAdapter> {
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error(ABSENT);
  return adapter;
}

function isSoftware({ info }: GPUAdapter): boolean {
  return info.isFallbackAdapter || SOFTWARE.test(`${info.architecture} ${info.description}`);
}

export function adapterName(adapter: GPUAdapter): string {
  return `${adapter.info.vendor} ${adapter.info.architecture}${isSoftware(adapter) ? ', in software' : ''}`.trim();
}
