// Says every one of a set of triples. The playground and the `verbalise` command both come through here.

import { type BeamOptions, type BeamResult, beamSearch } from '../decoding/beam.ts';
import { type BeamNode, DEFAULT_BEAM } from '../decoding/trace.ts';
import type { Author, Task } from '../generators/generator.ts';
import type { Hypotheses } from '../generators/hypotheses.ts';
import { hypothesesOf } from '../generators/hypotheses.ts';
import { plainTriple } from '../generators/plain/triples.ts';
import { inPassages, plan } from '../generators/transformer/plan.ts';
import { MAX_PROPOSITIONS } from '../generators/transformer/slots.ts';
import { subwordsOf, TransformerTask } from '../generators/transformer/task.ts';
import type { Proposition } from '../generators/transformer/terms.ts';
import { WriterTask } from '../generators/writer/task.ts';

export interface Verbalised {
  text: string;
  /** The plain model's have no task and no nodes. */
  passages: { propositions: readonly Proposition[]; task?: Task; nodes: BeamNode[]; hypotheses: Hypotheses }[];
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
  model: Author,
  options: VerbaliseOptions = {},
): Promise<Verbalised[]> {
  if (!model.network) return sets.map((set) => plainly(distinct(set)));
  const { width = DEFAULT_BEAM, lengthPenalty = LENGTH_PENALTY, signal, onStep } = options;
  const { lateness, lead } = subwordsOf(model).conventions;
  const planned = sets.map((set) =>
    inPassages(plan(distinct(set), lateness), MAX_PROPOSITIONS).map(
      (some) => new (lead ? WriterTask : TransformerTask)(some, model),
    ),
  );

  const results = new Map<TransformerTask, BeamResult>();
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
      const all = hypothesesOf(finished, passage);
      const hypotheses = passage instanceof WriterTask ? passage.checked(all) : all;
      return { propositions: passage.propositions, task: passage, nodes, hypotheses };
    });
    return {
      text: passages.map(({ hypotheses }) => hypotheses[0].text).join(' '),
      passages,
      warnings: passages.flatMap(({ task, hypotheses }) =>
        task.unsaid(hypotheses[0].tokens).map((text) => `The text leaves out “${text}”.`),
      ),
    };
  });
}

function plainly(propositions: readonly Proposition[]): Verbalised {
  const passages = propositions.map((proposition): Verbalised['passages'][number] => {
    const { subject, object } = proposition;
    const isDate = object.kind === 'date' || object.kind === 'year';
    const text = plainTriple({ ...proposition, subject: subject.text, object: object.text, isDate });
    return { propositions: [proposition], nodes: [], hypotheses: [text] };
  });
  return { text: passages.map(({ hypotheses }) => hypotheses[0].text).join(' '), passages, warnings: [] };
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
