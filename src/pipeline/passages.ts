// Several passages, each with its own search, as one summary.

import type { Passage } from '../generators/generator.ts';
import type { Hypothesis } from '../generators/hypotheses.ts';
import { joinSpans } from '../generators/spans.ts';
import type { Summary } from './summarise.ts';

/** If none is asked for, the first that has a search. The last stands in for one that is not there. */
export function placeAmong(passages: readonly (Passage | Summary)[], asked: number | undefined): number {
  const searched = passages.findIndex((passage) => ('nodes' in passage ? passage.nodes.length > 0 : passage.task));
  return Math.min(asked ?? Math.max(searched, 0), passages.length - 1);
}

/** Its trace is that of the passage at `focus`. Its hypotheses are that passage's, each among the `chosen` of the others. */
export function joined(
  passages: Summary[],
  focus: number,
  chosen = passages.map(({ hypotheses }) => hypotheses[0]),
): Summary {
  const own = passages[focus] as Summary;
  const whole = (hypothesis: Hypothesis): Hypothesis => {
    const parts = chosen.with(focus, hypothesis);
    return {
      ...hypothesis,
      text: parts.map(({ text }) => text).join(' '),
      spans: joinSpans(parts),
      tokens: parts.flatMap(({ tokens }) => tokens),
      substitutions: parts.flatMap(({ substitutions }) => substitutions),
      logProb: parts.reduce((sum, { logProb }) => sum + logProb, 0),
      score: parts.reduce((sum, { score }) => sum + score, 0),
    };
  };
  const [best, ...others] = own.hypotheses;
  const statements = passages.flatMap(({ input }) => input.statements);
  const triples = passages
    .flatMap(({ input }) => input.triples)
    .map(({ tokens }, statement) => ({ tokens, statement }));
  return {
    ...own,
    input: { ...own.input, statements, triples },
    hypotheses: [whole(best), ...others.map(whole)],
    passages,
  };
}
