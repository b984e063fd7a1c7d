// The way from a Description to a Summary. The page, the command line and the evaluation all take it.

import { type BeamOptions, beamSearch } from '../decoding/beam.ts';
import { forcing } from '../decoding/follow.ts';
import { type BeamNode, branchTo, DEFAULT_BEAM, DEFAULT_LENGTH_PENALTY } from '../decoding/trace.ts';
import { isFromName } from '../facts/fact.ts';
import type { Omission } from '../facts/understand.ts';
import { mismatch } from '../generators/catalogue.ts';
import type { Author, GeneratorOptions, Input, Task } from '../generators/generator.ts';
import { type Hypothesis, hypothesesOf } from '../generators/hypotheses.ts';
import type { WordedNode } from '../generators/pieces.ts';
import type { Description } from '../rdf/types.ts';
import { propertyText, valueText } from './fact-words.ts';
import { type OpeningOptions, openingsOf } from './opening.ts';
import { outlineOf } from './outline.ts';
import { joined, placeAmong } from './passages.ts';
import { whyUnsaid } from './unsaid.ts';
import { addPieces } from './worded.ts';

export type { Hypothesis };

export interface Summary {
  model: string;
  beam: number;
  lengthPenalty: number;
  /** The tokens that every hypothesis was made to start with. */
  opening: string[];
  description: Description;
  input: Input;
  /** They have their words where the search was watched, through `onDraft`. */
  nodes: WordedNode[];
  /** The best first. There is always one. */
  hypotheses: [Hypothesis, ...Hypothesis[]];
  warnings: string[];
  /** What vetting refused, and why a person should look at the text. */
  omitted: Omission[];
  review: string[];
  /** All but a recurrent model write in passages. A passage that no search wrote has no nodes. */
  passages?: Summary[];
}

export interface SummaryOptions
  extends Partial<Omit<BeamOptions, 'onStep' | 'textOf'>>,
    GeneratorOptions,
    OpeningOptions {
  /** Called at each step with its new nodes, and the text of the leading hypothesis so far. */
  onDraft?: (nodes: WordedNode[], draft: string) => void | Promise<void>;
  /**
   * The passage, from 0, whose search the summary itself holds, and that the opening is for. By default an opening is
   * the whole text's, and the search is the first that there is.
   */
  passage?: number;
}

export class NothingToSayError extends Error {}

const FEW_FACTS = 3;

export async function summarise(
  description: Description,
  model: Author,
  options: SummaryOptions = {},
): Promise<Summary> {
  const { record, passages: planned, review } = outlineOf(description, model, options);
  const isRecurrent = model.network !== undefined && !model.subwords;
  const unsuited = isRecurrent ? mismatch(model.id, model.vocabulary.graph, description.entity) : [];
  const warnings = [...description.warnings, ...unsuited];
  if (planned.length === 0) {
    const problem = `There is nothing to say about ${record.profile.name}: it has no fact that the model “${model.id}” can read.`;
    throw new NothingToSayError([problem, ...unsuited].join(' '));
  }
  const given = planned.flatMap(({ input }) => input.statements);
  const facts = given.filter(({ property }) => !isFromName(property)).length;
  if (facts < FEW_FACTS && isRecurrent)
    warnings.push(
      `The model could read only ${facts} ${facts === 1 ? 'fact' : 'facts'}, so much of the text is a guess.`,
    );

  const { width = DEFAULT_BEAM, lengthPenalty = DEFAULT_LENGTH_PENALTY } = options;
  const common = {
    model: model.id,
    beam: width,
    lengthPenalty,
    description,
    warnings,
    omitted: record.omitted,
    review,
  };
  const passages: Summary[] = [];
  const steered = placeAmong(planned, options.passage ?? (options.opening?.length ? 0 : undefined));
  const openings = await openingsOf(planned, steered, options);
  warnings.push(...openings.warnings);
  for (const [at, { input, task, text }] of planned.entries()) {
    if (!task) {
      passages.push({ ...common, input, opening: [], nodes: [], hypotheses: [text] });
      continue;
    }
    const opening = task.ids(openings.tokens.get(at) ?? []);
    const before = passages.map(({ hypotheses }) => `${hypotheses[0].text} `).join('');
    const onDraft: SummaryOptions['onDraft'] =
      options.onDraft && ((nodes, draft) => options.onDraft?.(at === steered ? nodes : [], before + draft));
    const found = await search(task, opening, { ...options, width, lengthPenalty, onDraft });
    const { tokens, fallback } = found.hypotheses[0];
    for (const unsaid of (!fallback && task.unsaid?.(tokens)) || []) warnings.push(`The text leaves out “${unsaid}”.`);
    passages.push({ ...common, input, ...found });
  }

  const summary = isRecurrent ? (passages[0] as Summary) : joined(passages, steered);
  for (const fact of options.pinned ?? []) {
    const triple = description.facts[fact];
    const unsaid = triple && !options.without?.includes(fact) && whyUnsaid(summary, summary.hypotheses[0], fact);
    if (unsaid && !unsaid.isPart)
      warnings.push(
        `“${propertyText(triple, description)}: ${valueText(triple, description)}” is not said. ${unsaid.reason}`,
      );
  }
  return summary;
}

async function search(
  task: Task,
  opening: number[],
  { width, lengthPenalty, signal, onDraft }: SummaryOptions & Pick<BeamOptions, 'width' | 'lengthPenalty'>,
): Promise<Pick<Summary, 'opening' | 'nodes' | 'hypotheses'>> {
  const seen: BeamNode[] = [];
  const onStep = (added: BeamNode[]): void | Promise<void> => {
    seen.push(...added);
    addPieces(task, seen, added);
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
    textOf: (tokens) => task.write(tokens).text,
  });
  const { nodes, finished } = await searching.finally(() => decoding.dispose());
  const hypotheses = hypothesesOf(finished, task);
  return {
    opening: opening.map(task.rules.spell),
    nodes,
    hypotheses: task.checked?.(hypotheses) ?? hypotheses,
  };
}
