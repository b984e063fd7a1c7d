// Says every one of a set of triples. The playground and the `verbalise` command both come through here.

import { type BeamOptions, type BeamResult, beamSearch } from '../decoding/beam.ts';
import { type BeamNode, DEFAULT_BEAM } from '../decoding/trace.ts';
import { type Hypothesis, hypothesesOf } from '../generators/hypotheses.ts';
import type { Model } from '../generators/recurrent/task.ts';
import { Passage, subwordsOf } from '../generators/transformer/passage.ts';
import { inPassages, plan } from '../generators/transformer/plan.ts';
import { MAX_PROPOSITIONS } from '../generators/transformer/slots.ts';
import type { Proposition } from '../generators/transformer/terms.ts';

export interface Verbalised {
  text: string;
  passages: { passage: Passage; nodes: BeamNode[]; hypotheses: [Hypothesis, ...Hypothesis[]] }[];
  warnings: string[];
}

export type VerbaliseOptions = Partial<BeamOptions>;

/** Chosen on the dev set. Every term is said anyway, so a longer text gains nothing. */
export const LENGTH_PENALTY = 1;

/** How many passages share each step of the network. */
const BATCH = 8;

/** The results are in the order of the sets. */
export async function verbalise(
  sets: readonly (readonly Proposition[])[],
  model: Model,
  options: VerbaliseOptions = {},
): Promise<Verbalised[]> {
  const { width = DEFAULT_BEAM, lengthPenalty = LENGTH_PENALTY, signal, onStep } = options;
  const { lateness } = subwordsOf(model).conventions;
  const planned = sets.map((set) =>
    inPassages(plan(distinct(set), lateness), MAX_PROPOSITIONS).map((some) => new Passage(some, model)),
  );

  const results = new Map<Passage, BeamResult>();
  const byLength = planned.flat().sort((a, b) => a.lines.flat().length - b.lines.flat().length);
  for (const batch of inPassages(byLength, BATCH)) {
    const shared = model.network.encodeAll?.(
      batch.map(({ lines }) => lines.flat()),
      width,
    );
    await Promise.all(
      batch.map(async (passage, at) => {
        const decoding = shared?.[at] ?? passage.encode(width);
        results.set(
          passage,
          await beamSearch(decoding, passage.rules, { width, lengthPenalty, signal, onStep }).finally(() =>
            decoding.dispose(),
          ),
        );
      }),
    );
  }

  return planned.map((own) => {
    const passages = own.map((passage) => {
      const { nodes, finished } = results.get(passage) as BeamResult;
      return { passage, nodes, hypotheses: passage.checked(hypothesesOf(finished, passage)) };
    });
    return {
      text: passages.map(({ hypotheses }) => hypotheses[0].text).join(' '),
      passages,
      warnings: passages.flatMap(({ passage, hypotheses }) =>
        passage.unsaid(hypotheses[0].tokens).map(({ text }) => `The text leaves out “${text}”.`),
      ),
    };
  });
}

function distinct(propositions: readonly Proposition[]): Proposition[] {
  return propositions.filter(
    (one, at) =>
      at ===
      propositions.findIndex(
        (other) => other.subject === one.subject && other.predicate === one.predicate && other.object === one.object,
      ),
  );
}
