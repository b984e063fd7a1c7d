// The backends, in the order in which they are tried, and the report on the one in use.

export const BACKENDS = ['webgpu', 'webgl', 'wasm'] as const;
export type Backend = (typeof BACKENDS)[number];
export type GpuBackend = Exclude<Backend, 'wasm'>;

export const BACKEND_NAMES: Record<Backend, string> = { webgpu: 'WebGPU', webgl: 'WebGL', wasm: 'WASM' };

export interface BackendReport {
  backend: Backend;
  /** Why it is this one, in sentences. */
  reason: string;
  device?: string;
  /** Whether the model was on another, which failed. */
  hasMoved?: boolean;
}
