// Says every one of a set of triples. The playground, the `verbalise` command and the library all come through here.
// The plain model and the Writer are given a plan for each subject, which becomes a paragraph. The Transformer is
// given the triples themselves, and its text is checked against them.

import { type BeamOptions, type BeamResult, beamSearch } from '../decoding/beam.ts';
import { type BeamNode, DEFAULT_BEAM } from '../decoding/trace.ts';
import type { Author, Model, Passage, Task } from '../generators/generator.ts';
import type { Hypotheses, Hypothesis } from '../generators/hypotheses.ts';
import { hypothesesOf } from '../generators/hypotheses.ts';
import { plainPassages } from '../generators/plain/generator.ts';
import { joinSpans, type Span } from '../generators/spans.ts';
import { faultIn } from '../generators/transformer/check.ts';
import { inPassages, plan } from '../generators/transformer/plan.ts';
import { MAX_PROPOSITIONS } from '../generators/transformer/slots.ts';
import { subwordsOf, TransformerTask } from '../generators/transformer/task.ts';
import type { Proposition } from '../generators/transformer/terms.ts';
import { isWriter, writerPassages } from '../generators/writer/generator.ts';
import type { Plan } from '../planning/plan.ts';
import { typedPlans } from '../planning/typed/plans.ts';

export const PARAGRAPH_BREAK = '\n\n';

export interface SaidPassage {
  propositions: readonly Proposition[];
  /** A text that no search wrote has no task and no nodes. */
  task?: Task;
  nodes: BeamNode[];
  hypotheses: Hypotheses;
}

export interface Verbalised {
  text: string;
  spans: Span[];
  passages: SaidPassage[];
  warnings: string[];
}

export type VerbaliseOptions = Partial<Omit<BeamOptions, 'textOf'>>;

/** Chosen on the dev set. Every term is said anyway, so a longer text gains nothing. */
export const LENGTH_PENALTY = 1;

/** How many passages share each step of the network. */
const BATCH = 8;

type Planned = { propositions: readonly Proposition[] } & ({ search: Task } | { text: Hypothesis });

/** The results are in the order of the sets. */
export async function verbalise(
  sets: readonly (readonly Proposition[])[],
  model: Author,
  options: VerbaliseOptions = {},
): Promise<Verbalised[]> {
  const planned = sets.map((set) => paragraphsOf(set, model));
  const searches = planned.flat(2).flatMap((passage) => ('search' in passage ? passage.search : []));
  const results = model.network ? await searched(searches, model, options) : new Map<Task, BeamResult>();

  return planned.map((own) => {
    const paragraphs = own.map((passages) => passages.map((passage) => said(passage, results)));
    const spans = paragraphs.flatMap((passages, at): Span[] => [
      ...(at > 0 ? [{ text: PARAGRAPH_BREAK, support: 'wording' as const, facts: [] }] : []),
      ...joinSpans(passages.map(({ hypotheses }) => hypotheses[0])),
    ]);
    const passages = paragraphs.flat();
    return { text: spans.map(({ text }) => text).join(''), spans, passages, warnings: passages.flatMap(warningsOf) };
  });
}

function paragraphsOf(set: readonly Proposition[], model: Author): Planned[][] {
  if (!model.network) return bySubject(set, plainPassages);
  if (isWriter(model)) return bySubject(set, (one) => writerPassages(one, model));
  const ordered = plan(distinct(set), subwordsOf(model).conventions.lateness);
  const passages = inPassages(ordered, MAX_PROPOSITIONS).map(
    (propositions): Planned => ({ propositions, search: new TransformerTask(propositions, model) }),
  );
  return [passages];
}

function bySubject(set: readonly Proposition[], passagesOf: (plan: Plan) => Passage[]): Planned[][] {
  return typedPlans(set).map((one) =>
    passagesOf(one).map(({ input, task, text }): Planned => {
      const propositions = input.statements.flatMap(({ index }) => set.find(({ fact }) => fact === index) ?? []);
      return task ? { propositions, search: task } : { propositions, text };
    }),
  );
}

/** Inputs of about one length are searched together. */
async function searched(
  searches: readonly Task[],
  { network }: Model,
  { width = DEFAULT_BEAM, lengthPenalty = LENGTH_PENALTY, signal, onStep }: VerbaliseOptions,
): Promise<Map<Task, BeamResult>> {
  const results = new Map<Task, BeamResult>();
  const byLength = searches.toSorted((a, b) => a.input.length - b.input.length);
  for (const batch of inPassages(byLength, BATCH)) {
    const shared = network.encodeAll?.(
      batch.map(({ input }) => input),
      width,
    );
    await Promise.all(
      batch.map(async (search, at) => {
        const decoding = shared?.[at] ?? search.encode(width);
        const textOf = (tokens: string[]): string => search.write(tokens).text;
        const result = beamSearch(decoding, search.rules, { width, lengthPenalty, signal, onStep, textOf });
        results.set(search, await result.finally(() => decoding.dispose()));
      }),
    );
  }
  return results;
}

function said(passage: Planned, results: ReadonlyMap<Task, BeamResult>): SaidPassage {
  const { propositions } = passage;
  if ('text' in passage) return { propositions, nodes: [], hypotheses: [passage.text] };
  const task = passage.search;
  const { nodes, finished } = results.get(task) as BeamResult;
  const all = hypothesesOf(finished, task);
  const hypotheses = task instanceof TransformerTask ? withFaults(all, task) : (task.checked?.(all) ?? all);
  return { propositions, task, nodes, hypotheses };
}

/** The Transformer is the paper's system, so its hypotheses keep their order whatever their faults. */
function withFaults(hypotheses: Hypotheses, task: TransformerTask): Hypotheses {
  return hypotheses.map((hypothesis) => {
    const fault = faultIn(hypothesis, task);
    return fault ? { ...hypothesis, fault } : hypothesis;
  }) as Hypotheses;
}

function warningsOf({ hypotheses: [{ text, fault }] }: SaidPassage): string[] {
  return fault ? [`“${text}” fails the check against its triples. ${fault}`] : [];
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
