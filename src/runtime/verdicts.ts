// Remembers how a GPU did against the clock, so that the next visit need not time it. It is kept in Cache Storage,
// which a worker can reach. docs/formats.md has the entry.

import * as z from 'zod/mini';
import type { GpuBackend } from './backends.ts';
import { inCache } from './cache.ts';

/** The number is the version of its layout. */
export const VERDICT_CACHE = 'neural-wikipedian-backends-1';

const HOUR_MS = 3_600_000;
/** One trial may have met a hidden tab or a busy machine, so it is soon made again. */
const LIFE_MS = { single: HOUR_MS, confirmed: 7 * 24 * HOUR_MS };

const verdictSchema = z.object({
  isUsed: z.boolean(),
  /** A clause about the GPU, such as "it did not answer within 5 seconds". */
  why: z.string(),
});
export type Verdict = z.infer<typeof verdictSchema>;

const entrySchema = z.extend(verdictSchema, { setting: z.string(), madeAt: z.number(), isConfirmed: z.boolean() });

export interface Memory {
  /** There is none if it is too old, or was reached in another setting. */
  verdict?: Verdict;
  keep(verdict: Verdict): Promise<void>;
}

/** Of one model on one backend. `particulars` are those of the adapter and the weights. */
export async function memoryOf(folder: string, backend: GpuBackend, particulars: string[]): Promise<Memory> {
  const key = new URL(`?backend=${backend}`, folder).href;
  // A built script's name holds the hash of its code, and of all that it imports.
  const setting = [navigator.userAgent, import.meta.url, ...particulars].join('\n');
  const stored = await inCache(
    async (cache) => entrySchema.parse(await (await cache.match(key))?.json()),
    VERDICT_CACHE,
  );
  const old = stored?.setting === setting ? stored : undefined;
  const age = Date.now() - (old?.madeAt ?? 0);
  const isFresh = age >= 0 && age < LIFE_MS[old?.isConfirmed ? 'confirmed' : 'single'];
  return {
    verdict: isFresh ? old : undefined,
    keep(verdict) {
      const entry = { ...verdict, setting, madeAt: Date.now(), isConfirmed: old?.isUsed === verdict.isUsed };
      return inCache((cache) => cache.put(key, new Response(JSON.stringify(entry))), VERDICT_CACHE);
    },
  };
}
