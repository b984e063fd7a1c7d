// The way from a Description to a Summary. The page, the command line and the evaluation all take it.

import { type BeamOptions, beamSearch } from '../decoding/beam.ts';
import { type BeamNode, branchTo, DEFAULT_BEAM, type Finished } from '../decoding/trace.ts';
import type { Description } from '../graph/types.ts';
import type { Network } from '../models/network.ts';
import { type Span, type Substitution, substitute, toSpans } from '../placeholders/fill.ts';
import { inputIds, type MaskedInput, mask } from '../placeholders/mask.ts';
import { type Costs, rulesFor } from '../placeholders/rules.ts';
import type { Vocabulary } from '../placeholders/vocabulary.ts';
import { candidates, select } from '../selection/select.ts';

export interface Model {
  id: string;
  vocabulary: Vocabulary;
  network: Network;
}

export interface Hypothesis extends Finished {
  text: string;
  spans: Span[];
  substitutions: Substitution[];
}

export interface Summary {
  model: string;
  beam: number;
  description: Description;
  masked: MaskedInput;
  nodes: BeamNode[];
  /** The best first. There is always one. */
  hypotheses: [Hypothesis, ...Hypothesis[]];
  warnings: string[];
}

export interface SummaryOptions extends Partial<Omit<BeamOptions, 'onStep'>>, Partial<Costs> {
  /** Called at each step with its new nodes, and the text of the leading hypothesis so far. */
  onDraft?: (nodes: BeamNode[], draft: string) => void | Promise<void>;
  /** The indexes of facts to leave out. */
  without?: readonly number[];
}

/** Chosen on the validation split; docs/evaluation.md has the method. */
export const DEFAULTS = { width: DEFAULT_BEAM, lengthPenalty: 1, caution: 2, evasion: 1 };

export class NothingToSayError extends Error {}

const FEW_FACTS = 3;

export async function summarise(
  description: Description,
  model: Model,
  options: SummaryOptions = {},
): Promise<Summary> {
  const { vocabulary, network } = model;
  const { width, lengthPenalty, caution, evasion, signal, onDraft } = { ...DEFAULTS, ...options };
  const known = candidates(description, new Set(options.without));
  const masked = mask(select(known, vocabulary.ranks), vocabulary);
  const facts = masked.statements.filter(({ property }) => !/^name[A-Z]/.test(property)).length;
  if (facts === 0) {
    throw new NothingToSayError(
      `There is nothing to say about ${known.subject.name}: it has no fact that the model “${model.id}” can read.`,
    );
  }

  const decoding = network.encode(inputIds(masked, vocabulary), width);
  const rules = rulesFor(masked, known, vocabulary, { caution, evasion });
  const write = (tokens: string[]): Pick<Hypothesis, 'text' | 'spans' | 'substitutions'> => {
    const substitutions = substitute(tokens, masked, known);
    const spans = toSpans(substitutions);
    return { text: spans.map(({ text }) => text).join(''), spans, substitutions };
  };
  const seen: BeamNode[] = [];
  const onStep = (added: BeamNode[]): void | Promise<void> => {
    seen.push(...added);
    const [leader] = added;
    const branch = branchTo(seen, leader?.id ?? null).filter(({ fate }) => fate === 'kept');
    return onDraft?.(added, write(branch.map(({ token }) => token)).text);
  };
  const search = beamSearch(decoding, rules, { width, lengthPenalty, signal, onStep: onDraft && onStep });
  const { nodes, finished } = await search.finally(() => decoding.dispose());

  const [best, ...others] = finished.map((hypothesis) => ({ ...hypothesis, ...write(hypothesis.tokens) }));
  if (!best) throw new Error(`The model “${model.id}” gave no usable numbers on this backend.`);
  const warnings = [...description.warnings];
  if (facts < FEW_FACTS) {
    warnings.push(
      `The model could read only ${facts} ${facts === 1 ? 'fact' : 'facts'}, so much of the text is a guess.`,
    );
  }
  return { model: model.id, beam: width, description, masked, nodes, hypotheses: [best, ...others], warnings };
}
