// Perplexity on the masked texts, as the trainer counts it: each softmax runs over the words and the
// placeholders that can still be filled.

import type { Model } from '../../generators/generator.ts';
import { START } from '../../networks/tokens.ts';
import type { Estimate } from '../../pipeline/results/results.ts';
import type { Example } from '../corpus/example.ts';
import { estimate, sum } from '../statistics.ts';

export async function perplexity({ network, vocabulary }: Model, examples: readonly Example[]): Promise<Estimate> {
  const wordCount = vocabulary.data.words.length;
  const texts: { loss: number; tokens: number }[] = [];
  for (const { triples, target, offered } of examples) {
    const decoding = network.encode(triples, 1);
    let loss = 0;
    for (const [step, token] of target.entries()) {
      const [logits = new Float32Array()] = await decoding.advance(
        [0],
        [target[step - 1] ?? vocabulary.outputId(START)],
      );
      const odds = (id: number): number => Math.exp((logits[id] as number) - (logits[token] as number));
      let total = sum(offered.map(([id, lastStep]) => (step <= lastStep ? odds(id) : 0)));
      for (let id = 0; id < wordCount; id++) total += odds(id);
      loss += Math.log(total);
    }
    decoding.dispose();
    texts.push({ loss, tokens: target.length });
  }
  return estimate(texts, (some) => Math.exp(sum(some.map(({ loss }) => loss)) / sum(some.map(({ tokens }) => tokens))));
}
