// From audited and judged sentences to an audit's figures.

import type { Trust, TrustResults } from '../../pipeline/results/trust.ts';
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
