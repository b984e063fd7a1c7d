// Embeddings as a table, for a spreadsheet or a notebook.

import type { Embedding } from './neighbours.ts';
import type { MapPoint } from './placing.ts';

/** A row for each point: what it is, its place on the map, and its vector. */
export function toTsv(points: readonly MapPoint[], all: readonly Embedding[]): string {
  const byToken = new Map(all.map((embedding) => [embedding.token, embedding]));
  const rows = points.flatMap(({ token, x, y }) => {
    const { label = '', class: name, vector } = byToken.get(token) ?? {};
    const numbers = [x, y, ...(vector ?? [])].map((value) => value.toFixed(5));
    return vector ? [[...[token, label, name ?? ''].map(cell), ...numbers]] : [];
  });
  const dimensions = Array.from({ length: (rows[0]?.length ?? 5) - 5 }, (_, at) => `v${at + 1}`);
  return [['token', 'label', 'class', 'x', 'y', ...dimensions], ...rows].map((row) => `${row.join('\t')}\n`).join('');
}

/** A spreadsheet would run a name such as "+44" as a formula, and read a leading quote as quoting. */
function cell(text: string): string {
  return text.replace(/\s/g, ' ').replace(/^(?=[=+@"-])/, "'");
}
