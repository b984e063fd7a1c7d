// Gathers the searches that start at about the same time into one batch, without their knowing.

import type { Decoding, Network } from './network.ts';

type Encoder = Pick<Network, 'encode' | 'encodeAll'>;

/** For searches of one width, on WASM, which computes as it is asked: a batch starts when the thread falls idle. */
export function pooled(network: Encoder): Encoder {
  const waiting: { input: readonly number[]; start(decoding: Promise<Decoding>): void }[] = [];
  const flush = (rows: number): void => {
    const all = waiting.splice(0);
    const inputs = all.map(({ input }) => input);
    const decodings = (async () =>
      network.encodeAll?.(inputs, rows) ?? inputs.map((input) => network.encode(input, rows)))();
    for (const [at, { start }] of all.entries()) start(decodings.then((some) => some[at] as Decoding));
  };
  return {
    encode(input, rows) {
      const started = new Promise<Decoding>((start) => {
        if (waiting.push({ input, start }) === 1) setTimeout(flush, 0, rows);
      });
      return {
        advance: async (parents, tokens) => (await started).advance(parents, tokens),
        async shortlist(parents, tokens, masks) {
          const { shortlist } = await started;
          if (!shortlist) throw new Error('This backend cannot draw up the shortlists of a batch.');
          return shortlist(parents, tokens, masks);
        },
        // A failure to start is reported by the first step.
        dispose: () =>
          void started.then(
            (decoding) => decoding.dispose(),
            () => {},
          ),
      };
    },
  };
}
