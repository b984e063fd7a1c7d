// Corpus BLEU as sacreBLEU computes it by default: 13a tokens, case kept, exponential smoothing.

export interface Bleu {
  score: number;
  precisions: number[];
  /** Output length over reference length, in tokens. */
  lengthRatio: number;
}

const ORDERS = [1, 2, 3, 4];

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

export function bleu(outputs: readonly string[], references: readonly string[]): Bleu {
  const pairs = outputs.map((text, at) => ({
    output: tokenise13a(text),
    reference: tokenise13a(references[at] ?? ''),
  }));
  let smoothing = 1;
  const precisions = ORDERS.map((order) => {
    const total = sum(pairs.map(({ output }) => Math.max(0, output.length - order + 1)));
    const matched = sum(pairs.map(({ output, reference }) => clippedMatches(output, reference, order)));
    if (matched === 0) smoothing *= 2;
    return total && (100 * (matched || 1 / smoothing)) / total;
  });
  const lengthRatio =
    sum(pairs.map(({ output }) => output.length)) / sum(pairs.map(({ reference }) => reference.length));
  const brevity = Math.min(1, Math.exp(1 - 1 / lengthRatio));
  const anyMatch = pairs.some(({ output, reference }) => clippedMatches(output, reference, 1) > 0);
  const score = anyMatch ? brevity * Math.exp(sum(precisions.map(Math.log)) / ORDERS.length) : 0;
  return { score, precisions, lengthRatio };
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

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
