// From audited and judged sentences to the Writer's figures, and those as tables.

import type { Table } from '../../pipeline/results/benchmarks.ts';
import { mean, sum } from '../statistics.ts';
import { bleu, bleuCounts } from './bleu.ts';
import type { Audited } from './faithfulness.ts';

export const TRUST_VERSION = 1;

/** One sentence. The first of each summary carries the summary's audit, which a summary without a sentence does alone. */
export interface Line {
  system: string;
  set: string;
  premise: string;
  hypothesis: string;
  entailed?: boolean;
  audit?: Omit<Audited, 'sentences'> & { reference?: string };
}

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

export function trustOf(lines: readonly Line[]): TrustResults {
  const share = <T>(items: readonly T[], test: (item: T) => unknown): number =>
    100 * mean(items.map((item) => Number(Boolean(test(item)))));
  const keys = [...new Map(lines.map(({ system, set }) => [`${system} ${set}`, { system, set }])).values()];
  const rows = keys.map(({ system, set }): Trust => {
    const own = lines.filter((line) => line.system === system && line.set === set);
    const sentences = own.filter(({ hypothesis }) => hypothesis);
    const row = { system, set, sentences: sentences.length, entailed: share(sentences, ({ entailed }) => entailed) };
    const audits = own.flatMap(({ audit }) => audit ?? []);
    if (audits.length === 0) return row;
    const counts = audits.flatMap(({ text, reference }) => (reference ? [bleuCounts(text, reference)] : []));
    const selected = sum(audits.map((audit) => audit.selected));
    const summaries = {
      entities: audits.length,
      refused: audits.filter(({ text }) => !text).length,
      invented: sum(audits.map(({ invented }) => invented.length)),
      withInvented: share(audits, ({ invented }) => invented.length),
      selected: selected / audits.length,
      said: (100 * sum(audits.map(({ said }) => said))) / selected,
      withFour: share(
        audits.filter(({ worthSaying }) => worthSaying >= 4),
        (audit) => audit.selected >= 4,
      ),
      withFallback: share(audits, ({ hasFallback }) => hasFallback),
      ...(counts.length > 0 && { bleu: bleu(counts) }),
    };
    return { ...row, summaries };
  });
  return { version: TRUST_VERSION, rows };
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
    'Four selected, where four are worth saying': ({ summaries }) => percent(summaries.withFour),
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
