// Corpus BLEU as sacreBLEU computes it by default: 13a tokens, case kept, exponential smoothing.

import { mean, sum } from '../statistics.ts';

/** What one text adds to a corpus's score. Each list runs from single tokens to runs of four. */
export interface BleuCounts {
  matched: number[];
  total: number[];
  referenceLength: number;
}

export const ORDERS = [1, 2, 3, 4];

export function tokenise13a(text: string): string[] {
  return ` ${text} `
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replace(/[{-~[-` -&(-+:-@/]/g, ' $& ')
    .replace(/(\D)([.,])/g, '$1 $2 ')
    .replace(/([.,])(\D)/g, ' $1 $2')
    .replace(/(\d)-/g, '$1 - ')
    .split(/\s+/)
    .filter(Boolean);
}

export function bleuCounts(text: string, referenceText: string): BleuCounts {
  const [output, reference] = [tokenise13a(text), tokenise13a(referenceText)];
  return {
    matched: ORDERS.map((order) => clippedMatches(output, reference, order)),
    total: ORDERS.map((order) => Math.max(0, output.length - order + 1)),
    referenceLength: reference.length,
  };
}

/** Output length over reference length, in tokens. */
export function lengthRatio(texts: readonly BleuCounts[]): number {
  return sum(texts.map(({ total }) => total[0] ?? 0)) / sum(texts.map(({ referenceLength }) => referenceLength));
}

export function bleu(texts: readonly BleuCounts[], maxOrder = ORDERS.length): number {
  if (!texts.some(({ matched }) => matched[0])) return 0;
  let smoothing = 1;
  const precisions = ORDERS.slice(0, maxOrder).map((_, at) => {
    const total = sum(texts.map((text) => text.total[at] ?? 0));
    const matched = sum(texts.map((text) => text.matched[at] ?? 0));
    if (matched === 0) smoothing *= 2;
    return total && (100 * (matched || 1 / smoothing)) / total;
  });
  const brevity = Math.min(1, Math.exp(1 - 1 / lengthRatio(texts)));
  return brevity * Math.exp(mean(precisions.map(Math.log)));
}

function clippedMatches(output: string[], reference: string[], order: number): number {
  const available = new Map<string, number>();
  for (const gram of grams(reference, order)) available.set(gram, (available.get(gram) ?? 0) + 1);
  return grams(output, order).filter((gram) => {
    const left = available.get(gram) ?? 0;
    available.set(gram, left - 1);
    return left > 0;
  }).length;
}

function grams(tokens: string[], order: number): string[] {
  return tokens.slice(order - 1).map((_, at) => tokens.slice(at, at + order).join(' '));
}
