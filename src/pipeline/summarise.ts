// The way from a Description to a Summary. The page, the command line and the evaluation all take it.

import { type BeamOptions, beamSearch } from '../decoding/beam.ts';
import { along, follow, forcing } from '../decoding/follow.ts';
import { type BeamNode, branchTo, DEFAULT_BEAM, DEFAULT_LENGTH_PENALTY } from '../decoding/trace.ts';
import { isFromName, subjectOf } from '../facts/statements.ts';
import { mismatch } from '../generators/catalogue.ts';
import { type Hypothesis, hypothesesOf } from '../generators/hypotheses.ts';
import type { MaskedInput } from '../generators/recurrent/mask.ts';
import type { Model, TaskOptions } from '../generators/recurrent/task.ts';
import type { Description } from '../rdf/types.ts';
import { joined, placeAmong } from './passages.ts';
import { type AnyTask, tasksFor } from './tasks.ts';

export type { Hypothesis };

export interface Summary {
  model: string;
  beam: number;
  lengthPenalty: number;
  /** The tokens that every hypothesis was made to start with. */
  opening: string[];
  description: Description;
  masked: MaskedInput;
  nodes: BeamNode[];
  /** The best first. There is always one. */
  hypotheses: [Hypothesis, ...Hypothesis[]];
  warnings: string[];
  /** A Transformer writes a few facts at a time, each with a search of its own. */
  passages?: Summary[];
}

export interface SummaryOptions extends Partial<Omit<BeamOptions, 'onStep'>>, TaskOptions {
  /** Called at each step with its new nodes, and the text of the leading hypothesis so far. */
  onDraft?: (nodes: BeamNode[], draft: string) => void | Promise<void>;
  /** How the text must start: in the model's tokens, or as a person would type it. */
  opening?: readonly string[] | string;
  /** The passage, from 0, that the opening is for, and whose search the summary itself holds. */
  passage?: number;
}

export class NothingToSayError extends Error {}

const FEW_FACTS = 3;

export async function summarise(
  description: Description,
  model: Model,
  options: SummaryOptions = {},
): Promise<Summary> {
  const tasks = tasksFor(description, model, options);
  const facts = tasks.flatMap(({ masked }) => masked.statements).filter(({ property }) => !isFromName(property)).length;
  const unsuited = model.subwords ? [] : mismatch(model.id, model.vocabulary.graph, description.entity);
  const warnings = [...description.warnings, ...unsuited];
  if (facts === 0) {
    const problem = `There is nothing to say about ${subjectOf(description).name}: it has no fact that the model “${model.id}” can read.`;
    throw new NothingToSayError([problem, ...unsuited].join(' '));
  }
  if (facts < FEW_FACTS && !model.subwords) {
    warnings.push(
      `The model could read only ${facts} ${facts === 1 ? 'fact' : 'facts'}, so much of the text is a guess.`,
    );
  }

  const given = new Set(
    tasks.flatMap(({ masked }) => [masked.subject.fact, ...masked.statements.map(({ fact }) => fact)]),
  );
  const unread = (options.pinned ?? []).filter((fact) => !given.has(fact) && !options.without?.includes(fact)).length;
  if (unread > 0) warnings.push(`The model cannot take ${unread} of the pinned facts.`);

  const passages: Summary[] = [];
  const steered = placeAmong(tasks, options.passage);
  for (const [at, task] of tasks.entries()) {
    const opening = at === steered && options.opening?.length ? await sayable(task, options.opening, warnings) : [];
    const before = passages.map(({ hypotheses }) => `${hypotheses[0].text} `).join('');
    const onDraft: SummaryOptions['onDraft'] =
      options.onDraft && ((nodes, draft) => options.onDraft?.(at === steered ? nodes : [], before + draft));
    const found = await search(task, opening, { ...options, onDraft });
    for (const { text } of task.unsaid?.(found.hypotheses[0].tokens) ?? [])
      warnings.push(`The text leaves out “${text}”.`);
    const { fault } = found.hypotheses[0];
    if (fault) warnings.push(`The sentence with the forced opening fails the check against its facts. ${fault}`);
    passages.push({ ...found, description, warnings });
  }
  return model.subwords ? joined(passages, steered) : (passages[0] as Summary);
}

async function search(
  task: AnyTask,
  opening: number[],
  options: SummaryOptions,
): Promise<Omit<Summary, 'description' | 'warnings'>> {
  const { width = DEFAULT_BEAM, lengthPenalty = DEFAULT_LENGTH_PENALTY, signal, onDraft } = options;
  const seen: BeamNode[] = [];
  const onStep = (added: BeamNode[]): void | Promise<void> => {
    seen.push(...added);
    const [leader] = added;
    const branch = branchTo(seen, leader?.id ?? null).filter(({ fate }) => fate === 'kept');
    return onDraft?.(added, task.write(branch.map(({ token }) => token)).text);
  };
  const decoding = task.encode(width);
  const searching = beamSearch(decoding, forcing(task.rules, opening), {
    width,
    lengthPenalty,
    signal,
    onStep: onDraft && onStep,
  });
  const { nodes, finished } = await searching.finally(() => decoding.dispose());
  const hypotheses = hypothesesOf(finished, task);
  return {
    model: task.model.id,
    beam: width,
    lengthPenalty,
    opening: opening.map(task.rules.spell),
    masked: task.masked,
    nodes,
    hypotheses: task.checked?.(hypotheses, opening.length > 0) ?? hypotheses,
  };
}

/** As much of an opening as the model may say. A warning names what stopped the rest. */
async function sayable(task: AnyTask, opening: readonly string[] | string, warnings: string[]): Promise<number[]> {
  const readTokens = async (tokens: readonly string[]): ReturnType<AnyTask['read']> => {
    const unread = tokens.find((token) => !task.model.vocabulary.outputIds.has(token));
    const ids = task.ids(tokens.slice(0, unread === undefined ? undefined : tokens.indexOf(unread)));
    return { ...(await follow(task.encode(1), task.rules, along(ids))), unread };
  };
  const { steps, unread } = await (typeof opening === 'string' ? task.read(opening) : readTokens(opening));
  const tokens = steps.map(({ token }) => token);
  const stop = steps.findIndex(({ logProb }) => logProb === -Infinity);
  if (stop >= 0) {
    const token = task.rules.spell(tokens[stop] ?? 0);
    const text = task.write(tokens.slice(0, stop + 1).map(task.rules.spell)).substitutions.at(-1)?.text || token;
    warnings.push(
      `The opening was cut before “${text}”, which the model may not say there${stop || task.model.subwords ? '' : ': a text opens with the name'}.`,
    );
    return tokens.slice(0, stop);
  }
  if (unread !== undefined)
    warnings.push(
      `The opening was cut before “${unread}”, which is neither a word of the model's nor in the facts that it read.`,
    );
  return tokens;
}
