// Gives Node a browser's WebGPU, from Dawn. It must be imported before any module that looks for a GPU as it loads.
// Dawn then keeps the process alive, so a script ends with `process.exit`.

import { create, globals } from 'webgpu';

const gpu = create([]);
Object.assign(globalThis, globals);
Object.defineProperty(globalThis, 'navigator', { value: { gpu, userAgent: 'Node.js', hardwareConcurrency: 1 } });

// Unlike a browser, Dawn takes no shared memory, which ONNX Runtime's is.
const { writeBuffer } = GPUQueue.prototype;
GPUQueue.prototype.writeBuffer = function (buffer, offset, data, ...range) {
  const isShared = data instanceof Uint8Array && data.buffer instanceof SharedArrayBuffer;
  return writeBuffer.call(this, buffer, offset, (isShared ? data.slice() : data) as BufferSource, ...range);
};

if (!(await gpu.requestAdapter())) {
  console.error('Dawn found no GPU. On Linux it needs the Vulkan loader (libvulkan1) and a Vulkan driver.');
  process.exit(1);
}
