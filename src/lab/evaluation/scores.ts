// From the texts that a system wrote to its figures.

import type { Estimate, Scores } from '../../pipeline/results/results.ts';
import { deviation, estimate, mean } from '../statistics.ts';
import type { Audit } from './audit.ts';
import { type BleuCounts, bleu, lengthRatio } from './bleu.ts';

export interface Marks extends Audit, BleuCounts {
  rougeL: number;
  isUnsupported: boolean;
  isRefused: boolean;
}

/** One entity, with the marks of each text that the system drew for it. A model draws one. */
export interface Marked {
  triples: number;
  draws: Marks[];
}

const BAND_STARTS = [0, 6, 9, 12, 16];
const MIN_IN_BAND = 10;

export function scoresFor(entities: readonly Marked[]): Scores {
  const eachDraw = (some: readonly Marked[], measure: (texts: Marks[]) => number): number[] =>
    (some[0]?.draws ?? []).map((_, draw) => measure(some.map(({ draws }) => draws[draw] as Marks)));
  const of = (measure: (texts: Marks[]) => number, among = entities): Estimate =>
    estimate(among, (some) => mean(eachDraw(some, measure)));
  const average = (mark: (text: Marks) => number): Estimate => of((texts) => mean(texts.map(mark)));

  const byTriples = BAND_STARTS.flatMap((start, at) => {
    const band = entities.filter(({ triples }) => triples >= start && triples < (BAND_STARTS[at + 1] ?? Infinity));
    if (band.length < MIN_IN_BAND) return [];
    const to = (BAND_STARTS[at + 1] ?? Math.max(...band.map(({ triples }) => triples)) + 1) - 1;
    return { from: start, to, entities: band.length, bleu4: of(bleu, band) };
  });
  const draws = eachDraw(entities, bleu);
  return {
    bleu1: of((texts) => bleu(texts, 1)),
    bleu2: of((texts) => bleu(texts, 2)),
    bleu3: of((texts) => bleu(texts, 3)),
    bleu4: of(bleu),
    ...(draws.length > 1 && { deviation: deviation(draws) }),
    rougeL: average(({ rougeL }) => rougeL),
    summarised: average(({ summarised }) => summarised),
    contradicted: average(({ contradicted }) => contradicted),
    additional: average(({ additional }) => additional),
    unsupported: average(({ isUnsupported }) => 100 * Number(isUnsupported)),
    lengthRatio: mean(eachDraw(entities, lengthRatio)),
    refused: entities.filter(({ draws: [first] }) => first?.isRefused).length,
    byTriples,
  };
}
