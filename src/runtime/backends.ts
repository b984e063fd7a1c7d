// The backends, in the order in which they are tried, and the walk down that list.

export const BACKENDS = ['webgpu', 'webgl', 'wasm'] as const;
export type Backend = (typeof BACKENDS)[number];

export const BACKEND_NAMES: Record<Backend, string> = { webgpu: 'WebGPU', webgl: 'WebGL', wasm: 'WASM' };

export interface BackendReport {
  backend: Backend;
  /** Why it is this one, in sentences. */
  reason: string;
  device?: string;
  /** Whether the model was on another, which failed. */
  hasMoved?: boolean;
}

/** Starts a backend and proves it, or throws the cause. It may name the device. */
export type StartBackend = (backend: Backend, asked: boolean) => Promise<string | undefined>;

export async function chooseBackend(start: StartBackend, asked?: Backend): Promise<BackendReport> {
  const order = new Set(asked ? [asked, ...BACKENDS] : BACKENDS);
  const failures: string[] = [];
  for (const backend of order) {
    try {
      const device = await start(backend, backend === asked);
      const why =
        backend === asked
          ? ['You chose it.']
          : failures.length
            ? failures
            : ['It is the first choice, and passed its check.'];
      return {
        backend,
        reason: [...why, ...(device ? [`Device: ${device}.`] : [])].join(' '),
        ...(device && { device }),
      };
    } catch (error) {
      failures.push(`${BACKEND_NAMES[backend]} was passed over: ${(error as Error).message}.`);
    }
  }
  throw new Error(`No backend works in this browser. ${failures.join(' ')}`);
}
