// Scores the selector on ESBM: each entity by the model of the fold in which it is held out.

import type { SelectorResults } from '../../pipeline/results/benchmarks.ts';
import { countsOf } from '../../rdf/strings.ts';
import type { Triple } from '../../rdf/types.ts';
import { choose, judgeFacts, type Selector } from '../../selection/selector.ts';
import { type Benchmarked, DATASETS, FOLDS, SIZES, tripleKey } from '../corpus/judgements/esbm.ts';
import { estimate, mean } from '../statistics.ts';

type Chooser = (entity: Benchmarked, fold: number, size: number) => Triple[];

/** ESBM's measure: the mean, over its people, of the F-measure against each one's choice. */
export function fMeasure(chosen: readonly Triple[], choices: readonly ReadonlySet<string>[]): number {
  return mean(
    choices.map(
      (theirs) => (2 * chosen.filter((triple) => theirs.has(tripleKey(triple))).length) / (chosen.length + theirs.size),
    ),
  );
}

export function scoreEsbm(
  esbm: readonly Benchmarked[],
  selectors: readonly Selector[],
  part: string,
  variety?: number,
): SelectorResults {
  const by =
    (change: (selector: Selector) => Selector): Chooser =>
    ({ description }, fold, size) =>
      choose(judgeFacts(description, change(selectors[fold] as Selector)), size, {}, variety).map(
        ({ triple }) => triple,
      );
  const systems: Record<string, Chooser> = {
    selector: by((selector) => selector),
    // Only the words of a predicate are left to go by, as in a vocabulary that it never saw.
    unseen: by(({ judge, vocabulary }) => {
      const wordsOnly = <T>(table: Record<string, T>): Record<string, T> =>
        Object.fromEntries(Object.entries(table).filter(([key]) => /^\^?~|^class\b|^label$/.test(key)));
      return {
        judge,
        vocabulary: {
          ...vocabulary,
          shares: {},
          mentions: wordsOnly(vocabulary.mentions),
          picks: wordsOnly(vocabulary.picks),
        },
      };
    }),
    frequency: ({ description, dataset }, fold, size) => {
      const training = esbm.filter((other) => other.dataset === dataset && other.parts[fold] === 'train');
      const counts = countsOf(
        training.flatMap((other) => [...new Set(other.description.facts.map(({ predicate }) => predicate))]),
      );
      const turn = (triple: Triple): number =>
        description.facts.filter(({ predicate }) => predicate === triple.predicate).indexOf(triple);
      return description.facts
        .toSorted((a, b) => turn(a) - turn(b) || (counts.get(b.predicate) ?? 0) - (counts.get(a.predicate) ?? 0))
        .slice(0, size);
    },
  };
  const scores = Object.entries(systems).flatMap(([system, chooser]) =>
    DATASETS.flatMap((dataset) =>
      SIZES.map((size) => {
        const each = FOLDS.flatMap((fold) =>
          esbm
            .filter((entity) => entity.dataset === dataset && entity.parts[fold] === part)
            .map((entity) => fMeasure(chooser(entity, fold, size), entity.choices[size])),
        );
        return { system, dataset, size, entities: each.length, f: estimate(each, mean) };
      }),
    ),
  );
  return { version: 1, split: part, scores };
}
