// A WebGL 2 context as a device that computes: it keeps textures, draws the programs of `glsl.ts` into them, and reads
// them back. Sizes and places are in texels.

import { BackendFailure } from '../../networks/operations.ts';
import { FRAGMENT_SHADERS, type Program, VERTEX_SHADER } from './glsl.ts';

export interface Texture {
  handle: WebGLTexture;
  /** Made when it is first drawn to or read. */
  framebuffer?: WebGLFramebuffer;
  columns: number;
  rows: number;
}

/** A rectangle of a texture. */
export interface Region {
  texture: Texture;
  left: number;
  top: number;
  columns: number;
  rows: number;
}

interface Linked {
  handle: WebGLProgram;
  uniforms: Map<string, { location: WebGLUniformLocation | null; type: number }>;
}

const TEXEL_BYTES = 16;
/** The most that is kept in textures that wait to be used again. It holds those of a search at the default beam. */
const SPARE_BYTES = 4_000_000;
/** For so long a read is polled without a timer, whose least delay is longer than a step on a fast GPU. */
const EAGER_MS = 4;
const LOST = 'its device was lost';

export class WebGlDevice {
  readonly #programs = new Map<Program, Linked>();
  /** The longest unused first. */
  readonly #spare: Texture[] = [];
  readonly #spareBuffers: WebGLBuffer[] = [];
  readonly #longestSide: number;
  #fault: string | undefined;

  constructor(readonly gl: WebGL2RenderingContext) {
    this.#longestSide = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  }

  /** Frees everything at once, and ends any read that is waiting. */
  close(): void {
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  /** A new texture of just this size. */
  create(columns: number, rows: number): Texture {
    const { gl } = this;
    if (Math.max(columns, rows) > this.#longestSide) this.#fail(`it cannot hold a texture of ${columns} by ${rows}`);
    const handle = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, handle);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32UI, columns, rows);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    return { handle, columns, rows };
  }

  destroy({ handle, framebuffer }: Texture): void {
    this.gl.deleteFramebuffer(framebuffer ?? null);
    this.gl.deleteTexture(handle);
  }

  /** A texture of at least this size, with anything in it. Sizes are rounded up, so that a spare one often fits. */
  borrow(leastColumns: number, leastRows: number): Texture {
    const columns = roundedUp(leastColumns, 64);
    const rows = roundedUp(leastRows, 4);
    const at = this.#spare.findLastIndex((spare) => spare.columns === columns && spare.rows === rows);
    return at < 0 ? this.create(columns, rows) : (this.#spare.splice(at, 1)[0] as Texture);
  }

  giveBack(texture: Texture): void {
    this.#spare.push(texture);
    let bytes = this.#spare.reduce((sum, spare) => sum + bytesOf(spare), 0);
    while (bytes > SPARE_BYTES) {
      const oldest = this.#spare.shift() as Texture;
      bytes -= bytesOf(oldest);
      this.destroy(oldest);
    }
  }

  dropSpares(): void {
    for (const texture of this.#spare.splice(0)) this.destroy(texture);
    for (const buffer of this.#spareBuffers.splice(0)) this.gl.deleteBuffer(buffer);
  }

  write({ texture, left, top, columns, rows }: Region, texels: ArrayBufferLike): void {
    const { gl } = this;
    const words = new Uint32Array(texels);
    gl.bindTexture(gl.TEXTURE_2D, texture.handle);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, left, top, columns, rows, gl.RGBA_INTEGER, gl.UNSIGNED_INT, words);
  }

  /** `inputs` and `numbers` go by their names in the shader. The first input must be there, and none in `result`'s texture. */
  draw(
    program: Program,
    result: Region,
    inputs: Record<string, Region | undefined>,
    numbers: Record<string, number> = {},
  ): void {
    const { gl } = this;
    const { handle, uniforms } = this.#programs.get(program) ?? this.#link(program);
    const locationOf = (name: string): WebGLUniformLocation | null => uniforms.get(name)?.location ?? null;
    const standIn = Object.values(inputs)[0] as Region;
    // biome-ignore lint/correctness/useHookAtTopLevel: it is WebGL's, and no React hook
    gl.useProgram(handle);
    for (const [unit, [name, input]] of Object.entries(inputs).entries()) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, (input ?? standIn).texture.handle);
      gl.uniform1i(locationOf(`${name}Texture`), unit);
      gl.uniform2i(locationOf(`${name}At`), input?.left ?? -1, input?.top ?? -1);
    }
    for (const [name, value] of Object.entries(numbers)) {
      if (uniforms.get(name)?.type === gl.FLOAT) gl.uniform1f(locationOf(name), value);
      else gl.uniform1i(locationOf(name), value);
    }
    gl.uniform2i(locationOf('resultAt'), result.left, result.top);
    this.#attach(result.texture);
    gl.viewport(result.left, result.top, result.columns, result.rows);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  /** The region is copied at once, so its texture may be used again before the answer comes. */
  async read({ texture, left, top, columns, rows }: Region): Promise<Float32Array> {
    const { gl } = this;
    const values = new Float32Array(4 * columns * rows);
    const buffer = this.#spareBuffers.pop() ?? gl.createBuffer();
    this.#attach(texture);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.bufferData(gl.PIXEL_PACK_BUFFER, values.byteLength, gl.STREAM_READ);
    gl.readPixels(left, top, columns, rows, gl.RGBA_INTEGER, gl.UNSIGNED_INT, 0);
    await this.#finished();
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, values);
    // One is kept, and only while there are spare textures to be dropped with it.
    if (this.#spareBuffers.length === 0 && this.#spare.length > 0) this.#spareBuffers.push(buffer);
    else gl.deleteBuffer(buffer);

    // A failed draw or allocation raises nothing where it is called, and leaves wrong numbers.
    const error = gl.getError();
    if (error === gl.OUT_OF_MEMORY) this.#fail('it ran out of memory');
    if (error || this.#fault || gl.isContextLost()) this.#fail(`a kernel failed (WebGL error ${error})`);
    return values;
  }

  /** Waits until all that was asked for is done, or the context is lost. */
  async #finished(): Promise<void> {
    const { gl } = this;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (!fence) return;
    gl.flush();
    const since = performance.now();
    const { port1, port2 } = new MessageChannel();
    // A fence changes only between tasks.
    while (gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED) {
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        if (performance.now() - since < EAGER_MS) port2.postMessage(0);
        else setTimeout(resolve, 1);
      });
    }
    port1.close();
    gl.deleteSync(fence);
  }

  #attach(texture: Texture): void {
    const { gl } = this;
    const isNew = !texture.framebuffer;
    texture.framebuffer ??= gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, texture.framebuffer);
    if (isNew) gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture.handle, 0);
  }

  #link(program: Program): Linked {
    const { gl } = this;
    const handle = gl.createProgram();
    const shaders = [
      this.#compile(gl.VERTEX_SHADER, VERTEX_SHADER),
      this.#compile(gl.FRAGMENT_SHADER, FRAGMENT_SHADERS[program]),
    ];
    for (const shader of shaders) gl.attachShader(handle, shader);
    gl.linkProgram(handle);
    if (!gl.getProgramParameter(handle, gl.LINK_STATUS)) {
      const log = shaders.map((shader) => gl.getShaderInfoLog(shader)).join('') || gl.getProgramInfoLog(handle);
      this.#fail(`a kernel failed (${log?.split('\n')[0]})`);
    }
    for (const shader of shaders) gl.deleteShader(shader);

    const linked: Linked = { handle, uniforms: new Map() };
    for (let at = gl.getProgramParameter(handle, gl.ACTIVE_UNIFORMS) - 1; at >= 0; at--) {
      const { name, type } = gl.getActiveUniform(handle, at) ?? this.#fail(LOST);
      linked.uniforms.set(name, { location: gl.getUniformLocation(handle, name), type });
    }
    this.#programs.set(program, linked);
    return linked;
  }

  #compile(kind: number, source: string): WebGLShader {
    const shader = this.gl.createShader(kind) ?? this.#fail(LOST);
    this.gl.shaderSource(shader, source);
    this.gl.compileShader(shader);
    return shader;
  }

  /** The first fault stands for good. Once the context is lost every call fails, so that is named instead. */
  #fail(cause: string): never {
    this.#fault ??= this.gl.isContextLost() ? LOST : cause;
    throw new BackendFailure(this.#fault);
  }
}

/** To `least` times a power of two, or past 64 to a multiple of that. */
function roundedUp(size: number, least: number): number {
  return size > 64 ? 64 * Math.ceil(size / 64) : Math.max(least, 2 ** Math.ceil(Math.log2(size)));
}

function bytesOf({ columns, rows }: Texture): number {
  return TEXEL_BYTES * columns * rows;
}
