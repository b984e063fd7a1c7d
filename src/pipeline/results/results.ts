// The file that `evaluate` writes, and that the docs' table and the Evaluation view are drawn from.

import type { TypeAgreement } from '../../embeddings/neighbours.ts';
import type { GraphName } from '../../networks/vocabulary.ts';

export const RESULTS_VERSION = 1;

export const METRICS = {
  bleu4: 'BLEU-4',
  bleu3: 'BLEU-3',
  bleu2: 'BLEU-2',
  bleu1: 'BLEU-1',
  rougeL: 'ROUGE-L',
  summarised: 'Triples summarised',
  contradicted: 'Triples contradicted',
  additional: 'Additional facts',
  unsupported: 'Texts with an unsupported span (%)',
};
export type Metric = keyof typeof METRICS;

export const CONDITIONS = { withSupplement: 'with the supplement', withoutSupplement: 'without the supplement' };
export type Condition = keyof typeof CONDITIONS;

export interface Scores extends Record<Metric, Estimate> {
  /** Of BLEU-4 between draws, for a system that draws at random. */
  deviation?: number;
  lengthRatio: number;
  /** Entities that the system could say nothing about. Each counts as an empty text. */
  refused: number;
  /** `from` and `to` count the facts that the encoder was given. */
  byTriples: { from: number; to: number; entities: number; bleu4: Estimate }[];
}

export interface SystemResult {
  system: string;
  kind: 'model' | 'baseline';
  graph: GraphName;
  targets: 'surface-forms' | 'uris';
  entities: number;
  parameters?: number;
  /** Absent where the system's tokens are not the corpus's. */
  perplexity?: Estimate;
  neighbourTypes?: TypeAgreement;
  /** With every fact that the corpus has. */
  withSupplement: Scores;
  /** Absent for a corpus that has no supplement. */
  withoutSupplement?: Scores;
}

export interface Results {
  version: number;
  settings: {
    split: string;
    sample: number;
    seed: number;
    beam: number;
    lengthPenalty: number;
    caution: number;
    evasion: number;
  };
  systems: SystemResult[];
}

/** A baseline exists once for each set-up. */
export function nameOf({ system, kind, targets }: SystemResult): string {
  return kind === 'baseline' && targets === 'uris' ? `${system}, URIs` : system;
}

export function scoresOf(result: SystemResult, condition: Condition): Scores {
  return result[condition] ?? result.withSupplement;
}

export function decimalsOf(metric: Metric): number {
  return ['summarised', 'contradicted', 'additional'].includes(metric) ? 2 : 1;
}

export function bandName({ from, to }: Scores['byTriples'][number]): string {
  return from ? `${from}–${to}` : `up to ${to}`;
}

/** "18.2 (17.1–19.4)". */
export function withInterval({ value, low, high }: Estimate, decimals: number): string {
  return `${value.toFixed(decimals)} (${low.toFixed(decimals)}–${high.toFixed(decimals)})`;
}

/** With its 95% bootstrap interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}
