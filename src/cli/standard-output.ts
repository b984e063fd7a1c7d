// Makes sure that no command loses its output in silence.

import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import { note } from './io.ts';

export function guardStandardOutput(): void {
  const output: Writable = process.stdout;
  output.on('error', stop);
  if (output instanceof Socket) return;
  // To a file, Node reports a failure only later, and takes a write that filled the disk half-way for a success.
  output._write = (chunk, _, done) => {
    try {
      writeFileSync(process.stdout.fd, chunk);
    } catch (error) {
      stop(error as Error);
    }
    done();
  };
}

function stop({ code, message }: NodeJS.ErrnoException): never {
  // A reader such as `head` may close the pipe early, which is no failure.
  if (code === 'EPIPE') process.exit();
  note(`error: Standard output cannot be written, so the results are incomplete (${message}).`);
  process.exit(1);
}
