// Which docs and model cards quote the files of results, and with which tables.

import { readFileSync } from 'node:fs';
import {
  ablationTable,
  abstractorTables,
  BENCHMARKS,
  type Benchmarks,
  selectorTable,
  type Table,
  webNlgTables,
} from '../../pipeline/results/benchmarks.ts';
import { trustTables } from '../../pipeline/results/trust.ts';
import { quotations, table } from './tables.ts';

/** Each page by its path, with what stands between its two markers. */
export function allQuotations(): [path: string, tables: string][] {
  const read = <T>(name: string): T => JSON.parse(readFileSync(`public/evaluation/${name}.json`, 'utf8'));
  const { webnlg, ablation, selector, abstractor, writer } = Object.fromEntries(
    BENCHMARKS.map((name) => [name, read(name)]),
  ) as unknown as Benchmarks;
  const pages: Record<string, Table[]> = {
    'docs/writer.md': trustTables(writer),
    'docs/transformer.md': [...webNlgTables(webnlg), ablationTable(ablation)],
    'docs/selector.md': [selectorTable(selector)],
    'docs/abstracts.md': abstractorTables(abstractor),
  };
  const markdown = (tables: Table[]): string => tables.map(({ head, rows }) => table(head, rows)).join('\n\n');
  return [
    ...quotations(read('results')),
    ...Object.entries(pages).map(([path, tables]): [string, string] => [path, markdown(tables)]),
  ];
}
