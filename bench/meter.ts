// Counts what any library asks of the GPU, by standing between it and the API.

export interface Counts {
  dispatches: number;
  submissions: number;
  bytesRead: number;
  /** Buffers, textures and bind groups made. */
  creations: number;
  compilations: number;
}

export const counts: Counts = { dispatches: 0, submissions: 0, bytesRead: 0, creations: 0, compilations: 0 };

/** The bytes of the buffers and textures that are alive, by who made them. */
export const memory = { owner: '', held: new Map<object, { owner: string; bytes: number }>() };

export function bytesOf(owner: string): number {
  return [...memory.held.values()].reduce((sum, one) => sum + (one.owner === owner ? one.bytes : 0), 0);
}

// biome-ignore lint/suspicious/noExplicitAny: it watches methods of every signature
type Watcher = (self: any, result: any, ...given: any[]) => unknown;

function watch(kind: { prototype: object } | undefined, names: string, watcher: Watcher): void {
  const prototype = kind?.prototype as Record<string, (...given: unknown[]) => unknown> | undefined;
  for (const name of names.split(' ')) {
    const own = prototype?.[name];
    if (!prototype || !own) continue;
    prototype[name] = function (this: unknown, ...given: unknown[]) {
      const result = own.apply(this, given);
      watcher(this, result, ...given);
      return result;
    };
  }
}

const add = (name: keyof Counts, amount = 1): void => {
  counts[name] += amount;
};

watch(globalThis.GPUComputePassEncoder, 'dispatchWorkgroups dispatchWorkgroupsIndirect', () => add('dispatches'));
watch(globalThis.GPUQueue, 'submit', () => add('submissions'));
watch(globalThis.GPUBuffer, 'mapAsync', (buffer, _, mode, offset = 0, size = buffer.size - offset) => {
  if (mode === GPUMapMode.READ) add('bytesRead', size);
});
watch(globalThis.GPUDevice, 'createBuffer createBindGroup', () => add('creations'));
watch(globalThis.GPUDevice, 'createShaderModule', () => add('compilations'));
watch(globalThis.GPUDevice, 'createBuffer', (_, buffer) =>
  memory.held.set(buffer, { owner: memory.owner, bytes: buffer.size }),
);
watch(globalThis.GPUBuffer, 'destroy', (buffer) => memory.held.delete(buffer));

const gl = globalThis.WebGL2RenderingContext;
watch(gl, 'drawArrays drawElements', () => add('dispatches'));
watch(gl, 'readPixels', (_, __, _x, _y, width, height) => {
  add('submissions');
  add('bytesRead', 16 * width * height);
});
watch(gl, 'createTexture', () => add('creations'));
watch(gl, 'linkProgram', () => add('compilations'));
watch(gl, 'texStorage2D', (context, _, _target, _levels, format, width, height) => {
  const bytes = { [gl.RGBA32F]: 16, [gl.RGBA32UI]: 16, [gl.RGBA16F]: 8, [gl.R16F]: 2 }[format as number] ?? 4;
  memory.held.set(context.getParameter(gl.TEXTURE_BINDING_2D), { owner: memory.owner, bytes: bytes * width * height });
});
watch(gl, 'deleteTexture', (_, __, texture) => memory.held.delete(texture));
