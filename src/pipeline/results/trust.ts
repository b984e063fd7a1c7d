// The figures of an audit, and those as tables.

import type { Table } from './benchmarks.ts';

export interface Trust {
  system: string;
  set: string;
  sentences: number;
  /** In per cent, as all shares are. */
  entailed: number;
  summaries?: {
    entities: number;
    refused: number;
    invented: number;
    withInvented: number;
    selected: number;
    said: number;
    /** Of those with four predicates worth saying, the share with four facts selected. */
    withFour: number;
    withFallback: number;
    bleu?: number;
  };
}

export interface TrustResults {
  version: number;
  rows: Trust[];
}

const SETS: Record<string, string> = { test: 'Test entities', famous: 'Well-known entities of 2025' };

const DIRECTIONS: Record<string, string> = {
  trained: 'Trained predicates',
  'trained, swapped': 'Trained, with the names swapped',
  unseen: 'Unseen predicates',
  'unseen, swapped': 'Unseen, with the names swapped',
};

export function trustTables({ rows }: TrustResults): Table[] {
  const percent = (value: number): string => `${value.toFixed(1)}%`;
  const measures: Record<string, (row: Trust & Required<Pick<Trust, 'summaries'>>) => string> = {
    'Words of names, dates and numbers in no fact': ({ summaries }) => String(summaries.invented),
    'Summaries with such a word': ({ summaries }) => percent(summaries.withInvented),
    'Facts selected, a summary': ({ summaries }) => summaries.selected.toFixed(1),
    'Selected facts that are said': ({ summaries }) => percent(summaries.said),
    'Sentences entailed': ({ entailed, sentences }) => `${percent(entailed)} of ${sentences}`,
    'Summaries with a fallback': ({ summaries }) => percent(summaries.withFallback),
    'Entities with nothing to say': ({ summaries }) => String(summaries.refused),
    'BLEU against the leads': ({ summaries }) => summaries.bleu?.toFixed(1) ?? '',
  };
  const tables = Object.entries(SETS).map(([set, name]): Table => {
    const own = rows.flatMap(({ summaries, ...row }) => (row.set === set && summaries ? [{ ...row, summaries }] : []));
    return {
      title: name,
      head: [`${name} (${own[0]?.summaries.entities ?? 0})`, ...own.map(({ system }) => system)],
      rows: Object.entries(measures)
        .map(([measure, cell]) => [measure, ...own.map(cell)])
        .filter((cells) => cells.at(-1)),
    };
  });
  const systems = [...new Set(rows.filter(({ set }) => set === 'trained').map(({ system }) => system))];
  const direction = Object.entries(DIRECTIONS).map(([set, name]) => [
    name,
    ...systems.map((system) => percent(rows.find((row) => row.system === system && row.set === set)?.entailed ?? 0)),
  ]);
  return [...tables, { title: 'Direction', head: ['Direction: sentences entailed', ...systems], rows: direction }];
}
