// The way from a Description to a Summary. The page, the command line and the evaluation all take it.

import { type BeamOptions, beamSearch } from '../decoding/beam.ts';
import { along, follow, forcing } from '../decoding/follow.ts';
import { type BeamNode, branchTo, DEFAULT_BEAM, DEFAULT_LENGTH_PENALTY, type Finished } from '../decoding/trace.ts';
import type { Description } from '../graph/types.ts';
import { mismatch } from '../models/catalogue.ts';
import type { MaskedInput } from '../placeholders/mask.ts';
import { isFromName } from '../selection/statements.ts';
import { type Model, Task, type TaskOptions, type Written } from './task.ts';

export interface Hypothesis extends Finished, Written {}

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
}

export interface SummaryOptions extends Partial<Omit<BeamOptions, 'onStep'>>, TaskOptions {
  /** Called at each step with its new nodes, and the text of the leading hypothesis so far. */
  onDraft?: (nodes: BeamNode[], draft: string) => void | Promise<void>;
  /** How the text must start: in the model's tokens, or as a person would type it. */
  opening?: readonly string[] | string;
}

export class NothingToSayError extends Error {}

const FEW_FACTS = 3;

export async function summarise(
  description: Description,
  model: Model,
  options: SummaryOptions = {},
): Promise<Summary> {
  const { width = DEFAULT_BEAM, lengthPenalty = DEFAULT_LENGTH_PENALTY, signal, onDraft } = options;
  const task = new Task(description, model, options);
  const { masked } = task;
  const facts = masked.statements.filter(({ property }) => !isFromName(property)).length;
  const unsuited = mismatch(model.id, model.vocabulary.graph, description.entity);
  const warnings = [...description.warnings, ...unsuited];
  if (facts === 0) {
    const problem = `There is nothing to say about ${masked.subject.name}: it has no fact that the model “${model.id}” can read.`;
    throw new NothingToSayError([problem, ...unsuited].join(' '));
  }
  if (facts < FEW_FACTS) {
    warnings.push(
      `The model could read only ${facts} ${facts === 1 ? 'fact' : 'facts'}, so much of the text is a guess.`,
    );
  }
  const opening = options.opening?.length ? await sayable(task, options.opening, warnings) : [];

  const seen: BeamNode[] = [];
  const onStep = (added: BeamNode[]): void | Promise<void> => {
    seen.push(...added);
    const [leader] = added;
    const branch = branchTo(seen, leader?.id ?? null).filter(({ fate }) => fate === 'kept');
    return onDraft?.(added, task.write(branch.map(({ token }) => token)).text);
  };
  const decoding = task.encode(width);
  const search = beamSearch(decoding, forcing(task.rules, opening), {
    width,
    lengthPenalty,
    signal,
    onStep: onDraft && onStep,
  });
  const { nodes, finished } = await search.finally(() => decoding.dispose());

  const [best, ...others] = finished.map((hypothesis) => ({ ...hypothesis, ...task.write(hypothesis.tokens) }));
  if (!best) throw new Error(`The model “${model.id}” gave no usable numbers on this backend.`);
  return {
    model: model.id,
    beam: width,
    lengthPenalty,
    opening: opening.map(task.rules.spell),
    description,
    masked,
    nodes,
    hypotheses: [best, ...others],
    warnings,
  };
}

/** As much of an opening as the model may say. A warning names what stopped the rest. */
async function sayable(task: Task, opening: readonly string[] | string, warnings: string[]): Promise<number[]> {
  const readTokens = async (tokens: readonly string[]): ReturnType<Task['read']> => {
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
      `The opening was cut before “${text}”, which the model may not say there${stop ? '' : ': a text opens with the name'}.`,
    );
    return tokens.slice(0, stop);
  }
  if (unread !== undefined)
    warnings.push(
      `The opening was cut before “${unread}”, which is neither a word of the model's nor in the facts that it read.`,
    );
  return tokens;
}
