// The operations on WebGPU, with our own kernels. Dispatches wait until a result is read, and then go in one submission.

import { BackendFailure, type Tensor } from '../../networks/operations.ts';
import { Arena } from './arena.ts';
import { type Flat, FlatOperations, type Kernel } from './flat.ts';
import { groupsAcross, linear, MAX_ROWS, SHADERS, SLICES, TILE_OUTS } from './wgsl.ts';

interface Held {
  group: GPUBindGroup;
  release(): void;
}

interface Dispatch {
  pipeline: GPUComputePipeline;
  held: Held | undefined;
  across: number;
  down: number;
}

/** Enough for the shipped models at the widest beam. Past it, the memory doubles. */
const FIRST_BYTES = 16 * 2 ** 20;
const MAX_DISPATCHES = 256;
/** In 32-bit numbers. It is the largest alignment that an adapter may ask of a uniform's offset. */
const ARGUMENTS = 64;
/** The shortlists of any one pass fit this. */
const SMALL_READ = 8192;

export class WebGpuOperations extends FlatOperations<Held> {
  protected readonly arena = new Arena((size) => this.#reserve(4 * size));
  protected override readonly fusesNorms = true;
  readonly #pipelines = new Map<string, GPUComputePipeline>();
  readonly #layouts: [GPUBindGroupLayout, GPUBindGroupLayout];
  readonly #arguments = new Uint32Array(MAX_DISPATCHES * ARGUMENTS);
  readonly #uniforms: GPUBuffer;
  readonly #waiting: Dispatch[] = [];
  /** The buffers to read through that are not in use. */
  readonly #spare: GPUBuffer[] = [];
  #memory!: { buffer: GPUBuffer; group: GPUBindGroup };
  #fault: string | undefined;
  /** Settles when the last submission's errors are known. */
  #checked: Promise<void> | undefined;

  /** Compiles every kernel, so that none is compiled in a search. */
  static async on(
    device: GPUDevice,
    slices = device.adapterInfo?.architecture === 'swiftshader' ? SLICES.software : SLICES.hardware,
  ): Promise<WebGpuOperations> {
    const operations = new WebGpuOperations(device);
    const products = Array.from({ length: MAX_ROWS }, (_, at) => [`linear${at + 1}`, linear(at + 1, slices)] as const);
    await Promise.all(
      [...products, ...Object.entries(SHADERS)].map(async ([name, code]) => {
        const bindGroupLayouts = operations.#layouts.slice(0, name.startsWith('linear') ? 2 : 1);
        const pipeline = await device.createComputePipelineAsync({
          layout: device.createPipelineLayout({ bindGroupLayouts }),
          compute: { module: device.createShaderModule({ label: name, code }) },
        });
        operations.#pipelines.set(name, pipeline);
      }),
    );
    return operations;
  }

  private constructor(readonly device: GPUDevice) {
    super();
    device.addEventListener('uncapturederror', (event) => this.#blame((event as GPUUncapturedErrorEvent).error));
    void device.lost.then(() => {
      this.#fault = 'its device was lost';
    });
    const layoutOf = (...buffers: GPUBufferBindingLayout[]): GPUBindGroupLayout =>
      device.createBindGroupLayout({
        entries: buffers.map((buffer, binding) => ({ binding, buffer, visibility: GPUShaderStage.COMPUTE })),
      });
    this.#layouts = [
      layoutOf({ type: 'storage' }, { type: 'uniform', hasDynamicOffset: true }),
      layoutOf({ type: 'read-only-storage' }),
    ];
    this.#uniforms = this.#buffer(this.#arguments.byteLength, GPUBufferUsage.UNIFORM);
    this.#spare.push(this.#buffer(SMALL_READ, GPUBufferUsage.MAP_READ));
    this.#reserve(FIRST_BYTES);
  }

  best(logits: Flat, masks: Flat, count: number): Tensor {
    const out = this.table(logits.rows, 2 * count);
    this.run('best', [logits.rows, logits.width, logits.address, masks.address, masks.stride, count, out.address]);
    return out;
  }

  protected write(address: number, values: Float32Array): void {
    // A dispatch that still waits may use this stretch for a tensor that has since been freed.
    if (this.#waiting.length > 0) this.#submit();
    this.device.queue.writeBuffer(this.#memory.buffer, 4 * address, values as Float32Array<ArrayBuffer>);
  }

  protected async fetch(address: number, length: number): Promise<Float32Array> {
    const bytes = 4 * length;
    const at = this.#spare.findIndex(({ size }) => size >= bytes);
    const [buffer = this.#buffer(2 ** Math.ceil(Math.log2(bytes)), GPUBufferUsage.MAP_READ)] =
      at < 0 ? [] : this.#spare.splice(at, 1);
    this.#submit((encoder) => encoder.copyBufferToBuffer(this.#memory.buffer, 4 * address, buffer, 0, bytes));
    await buffer.mapAsync(GPUMapMode.READ, 0, bytes).catch(() => {
      this.#fault ??= 'its device was lost';
    });
    await this.#checked;
    if (this.#fault) throw new BackendFailure(this.#fault);
    const values = new Float32Array(buffer.getMappedRange(0, bytes).slice(0));
    buffer.unmap();
    this.#spare.push(buffer);
    this.#spare.sort((a, b) => a.size - b.size);
    return values;
  }

  protected hold(data: Int8Array | Float32Array, outs: number, ins: number): Held {
    if (!(data instanceof Int8Array)) throw new Error('The WebGPU kernels take only int8 weights.');
    const [quads, rows] = [ins / 4, new Uint32Array(data.buffer)];
    const tiles = new Uint32Array(Math.ceil(outs / TILE_OUTS) * TILE_OUTS * quads);
    for (let out = 0; out < outs; out++) {
      const first = (out - (out % TILE_OUTS)) * quads + (out % TILE_OUTS);
      for (let quad = 0; quad < quads; quad++) tiles[first + quad * TILE_OUTS] = rows[out * quads + quad] as number;
    }
    const buffer = this.#buffer(tiles.byteLength, GPUBufferUsage.STORAGE);
    this.device.queue.writeBuffer(buffer, 0, tiles);
    const group = this.device.createBindGroup({
      layout: this.#layouts[1],
      entries: [{ binding: 0, resource: { buffer } }],
    });
    const release = (): void => {
      if (this.#waiting.length > 0) this.#submit();
      buffer.destroy();
    };
    return { group, release };
  }

  protected run(kernel: Kernel, values: number[], held?: Held): void {
    if (this.#waiting.length === MAX_DISPATCHES) this.#submit();
    const [rows = 0] = values;
    const down = held ? Math.ceil(rows / MAX_ROWS) : rows;
    const pipeline = this.#pipelines.get(held ? `linear${Math.ceil(rows / down)}` : kernel) as GPUComputePipeline;
    this.#arguments.set(values, this.#waiting.length * ARGUMENTS);
    this.#waiting.push({ pipeline, held, across: groupsAcross(kernel, values), down });
  }

  #submit(then?: (encoder: GPUCommandEncoder) => void): void {
    const { device } = this;
    // A failed kernel raises nothing where it is called, and leaves wrong numbers.
    device.pushErrorScope('validation');
    const encoder = device.createCommandEncoder();
    device.queue.writeBuffer(this.#uniforms, 0, this.#arguments, 0, this.#waiting.length * ARGUMENTS);
    const pass = encoder.beginComputePass();
    for (const [at, { pipeline, held, across, down }] of this.#waiting.splice(0).entries()) {
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, this.#memory.group, [4 * ARGUMENTS * at]);
      if (held) pass.setBindGroup(1, held.group);
      pass.dispatchWorkgroups(across, down);
    }
    pass.end();
    then?.(encoder);
    device.queue.submit([encoder.finish()]);
    this.#checked = device.popErrorScope().then(
      (error) => this.#blame(error),
      () => {},
    );
  }

  #blame(error: GPUError | null): void {
    if (error) this.#fault ??= `a kernel failed (${error.message.split('\n')[0]})`;
  }

  #reserve(bytes: number): void {
    const old = this.#memory?.buffer as GPUBuffer | undefined;
    if (old && bytes <= old.size) return;
    const size = Math.max(bytes, Math.min(2 * (old?.size ?? 0), this.#limit));
    const buffer = this.#buffer(size, GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC);
    if (old) this.#submit((encoder) => encoder.copyBufferToBuffer(old, 0, buffer, 0, old.size));
    old?.destroy();
    const resources = [{ buffer }, { buffer: this.#uniforms, size: 4 * ARGUMENTS }];
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    this.#memory = { buffer, group: this.device.createBindGroup({ layout: this.#layouts[0], entries }) };
  }

  get #limit(): number {
    return Math.min(this.device.limits.maxBufferSize, this.device.limits.maxStorageBufferBindingSize);
  }

  #buffer(size: number, usage: number): GPUBuffer {
    if (size > this.#limit) throw new BackendFailure(`it cannot hold a buffer of ${Math.ceil(size / 2 ** 20)} MiB`);
    return this.device.createBuffer({ size, usage: usage | GPUBufferUsage.COPY_DST });
  }
}
