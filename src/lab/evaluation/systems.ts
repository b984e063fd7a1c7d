// What is scored: a model, or a baseline. All fill their placeholders from the input.

import type { Model } from '../../generators/generator.ts';
import { START } from '../../networks/tokens.ts';
import { NothingToSayError, type SummaryOptions, summarise } from '../../pipeline/summarise.ts';
import type { Description } from '../../rdf/types.ts';
import { draw } from '../random.ts';
import type { Corpus } from './corpus.ts';
import { KneserNey } from './kneser-ney.ts';

export interface System {
  kind: 'model' | 'baseline';
  /** Its vocabulary, and its network if it has one. */
  model: Model;
  /** Whether it gives each token a probability. */
  predicts: boolean;
  /** The tokens of each text that it draws. */
  write(description: Description, without: number[]): Promise<string[][]>;
}

export const RANDOM_DRAWS = 10;
/** As in the paper. */
const KNESER_NEY_BEAM = 10;

export function searching(model: Model, options: SummaryOptions, kind: System['kind'] = 'model'): System {
  return {
    kind,
    model,
    predicts: true,
    async write(description, without) {
      try {
        return [(await summarise(description, model, { ...options, without })).hypotheses[0].tokens];
      } catch (error) {
        if (error instanceof NothingToSayError) return [[]];
        throw error;
      }
    },
  };
}

export async function baselines(
  { vocabulary, training }: Corpus,
  seed: number,
  options: SummaryOptions,
): Promise<System[]> {
  const texts = await training();
  const network = new KneserNey(texts, vocabulary.outputs.length, vocabulary.outputId(START));
  const random: System = {
    kind: 'baseline',
    model: { id: 'random', vocabulary, network },
    predicts: false,
    // What the input cannot fill is left out when the tokens are written.
    write: async ({ entity }) =>
      Array.from({ length: RANDOM_DRAWS }, (_, round) => {
        const text = texts[Math.floor(draw(seed, 'baseline', round, entity) * texts.length)] ?? [];
        return text.slice(0, -1).map((id) => vocabulary.outputs[id] ?? '');
      }),
  };
  const ngrams = (id: string, search: SummaryOptions): System =>
    searching({ id, vocabulary, network }, { ...search, width: KNESER_NEY_BEAM }, 'baseline');
  // The paper's search is by log-probability alone. With the models' costs, which read the facts, and
  // their length penalty, the same n-grams are a harder baseline.
  return [ngrams('kneser-ney', { lengthPenalty: 0, caution: 0, evasion: 0 }), ngrams('kneser-ney+', options), random];
}
