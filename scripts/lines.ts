// Reads the files of lines that the scripts pass to each other.

import { readFileSync } from 'node:fs';

export function linesOf(path: string): string[] {
  return readFileSync(path, 'utf8').trim().split('\n').filter(Boolean);
}

export function jsonLinesOf<T>(path: string): T[] {
  return linesOf(path).map((line) => JSON.parse(line));
}
