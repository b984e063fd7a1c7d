// What the commands share: messages, input files and numeric options.

import { createReadStream, openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { InvalidArgumentError } from 'commander';
import { blobOf, readText } from '../rdf/text.ts';
import type { RdfFile } from '../sources/files.ts';

/** A message takes the place of the progress bar. */
export const CLEAR_LINE = '\r\x1b[K';
const MAX_LIST_MEGABYTES = 100;

export function note(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${message}\n`);
}

/** `started` is a reading of `performance.now()`. */
export function noteRate(count: number, things: string, started: number): void {
  const seconds = (performance.now() - started) / 1000;
  note(`${count} ${things} in ${seconds.toFixed(1)} s: ${(count / seconds).toFixed(1)} a second.`);
}

/** Reports at most once every few seconds, so that a log stays readable. */
export function progressReporter(): (message: string) => void {
  let last = 0;
  return (message) => {
    if (Date.now() - last < 3000) return;
    last = Date.now();
    note(message);
  };
}

/** The lines of a text file, without blank ones. */
export async function readList(path: string): Promise<string[]> {
  // Not as a file: a list may come down a pipe.
  const content = await blobOf(
    Readable.toWeb(createReadStream(path)) as ReadableStream,
    MAX_LIST_MEGABYTES,
    new Error(`${path} is over the limit of ${MAX_LIST_MEGABYTES} MB.`),
  );
  const text = await readText({ name: path, content }, MAX_LIST_MEGABYTES, 'Split it.');
  return text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function openFiles(paths: readonly string[]): Promise<(RdfFile & { path: string })[]> {
  return Promise.all(
    paths.map(async (path) => {
      const stats = await stat(path);
      if (!stats.isFile()) throw new Error(`${path} is not a file.`);
      return { name: basename(path), path: resolve(path), size: stats.size, content: await openAsBlob(path) };
    }),
  );
}

export function decimal(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a number from ${min} to ${max}.`);
  };
}

/** Results as JSON, to four decimals. */
export function figuresJson(results: object): string {
  return JSON.stringify(results, (_, value) => (typeof value === 'number' ? Number(value.toFixed(4)) : value), 1);
}
