// A temporary file of lines. Its name is removed as soon as it is open, so nothing is left however the process ends.

import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const WRITE_BYTES = 1 << 18;
const READ_BYTES = 1 << 14;
const NEWLINE = 10;

export class Spool {
  /** In bytes. */
  size = 0;
  #written = 0;
  readonly #unwritten: string[] = [];
  readonly #file = onDisk(() => {
    const path = join(tmpdir(), `neural-wikipedian-${randomUUID()}`);
    const file = openSync(path, 'wx+', 0o600);
    unlinkSync(path);
    return file;
  });

  add(line: string): void {
    this.#unwritten.push(line);
    this.size += Buffer.byteLength(line) + 1;
    if (this.size - this.#written > WRITE_BYTES) this.#flush();
  }

  bytes(start: number, end: number): Buffer {
    if (end > this.#written) this.#flush();
    const bytes = Buffer.allocUnsafe(end - start);
    for (let at = 0; at < bytes.length; ) at += readSync(this.#file, bytes, at, bytes.length - at, start + at);
    return bytes;
  }

  *lines(start = 0, end = this.size): Generator<string> {
    for (let [at, size] = [start, READ_BYTES]; at < end; ) {
      const bytes = this.bytes(at, Math.min(at + size, end));
      let from = 0;
      for (let to = bytes.indexOf(NEWLINE); to >= 0; to = bytes.indexOf(NEWLINE, from)) {
        yield bytes.toString('utf8', from, to);
        from = to + 1;
      }
      at += from;
      size = from > 0 ? READ_BYTES : 2 * size;
    }
  }

  close(): void {
    closeSync(this.#file);
  }

  #flush(): void {
    onDisk(() => writeFileSync(this.#file, `${this.#unwritten.splice(0).join('\n')}\n`));
    this.#written = this.size;
  }
}

function onDisk<T>(write: () => T): T {
  try {
    return write();
  } catch (cause) {
    const fault = `The index of the files cannot be written in ${tmpdir()} (${(cause as Error).message}).`;
    throw new Error(`${fault} Set TMPDIR to a folder with room for five times their unpacked size.`, { cause });
  }
}
