// What became, or would have become, of a text that the reader proposes.

import type { ReactNode } from 'react';
import { sayOrdinal } from '../../../english/format.ts';
import type { Explanation } from '../../../pipeline/probes.ts';
import { Alert } from '../../Alert.tsx';
import { type Run, useAnswer } from '../../state/engine.ts';
import { percent } from './layout.ts';

export function WhyNot({ run, text }: { run: Run; text: string }): ReactNode {
  const { data, error } = useAnswer(run, ['why', text], () => run.engine.ask.whyNot(run.request, text, run.summary));
  if (error) return <Alert message={error.message} />;
  if (!data) return <p role="status">Scoring it…</p>;
  const { tokens, scores, fate } = data;
  const [best] = run.summary.hypotheses;
  return (
    <div data-testid="why-not" role="status">
      <p>
        {verdictOf(
          data,
          run.shown.substitutions.some(({ spaced }) => spaced),
        )}{' '}
        {scores &&
          `It scores ${scores.score.toPrecision(3)} (log p ${scores.logProb.toFixed(2)}), and the best text ${best.score.toPrecision(3)}.`}
        {scores && fate.kind === 'pruned' && scores.score > best.score + 1e-4 && ' So the search missed a better text.'}
      </p>
      <ol className="tokens">
        {tokens.map(({ token, text: said, probability }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a token is nothing but its place in the text
          <li key={at}>
            <span title={token} data-fatal={('step' in fate && fate.step === at + 1) || undefined}>
              {said || token} <small>{probability ? percent(probability) : 'barred'}</small>
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}

function verdictOf({ tokens, fate }: Explanation, inSubwords: boolean): string {
  if (fate.kind === 'finished') return `The search found it, and ranks it ${sayOrdinal(fate.rank)}.`;
  if (fate.kind === 'unknown')
    return `The model cannot write “${fate.word}”: it is not among its words, nor an unused fact that it read.`;
  const { text, token } = tokens[fate.step - 1] ?? {};
  const place = `at step ${fate.step}, on “${text || token}”`;
  if (fate.kind === 'overruled') return `It parts from the forced opening ${place}.`;
  if (fate.kind === 'pruned')
    return `It leaves the beam ${place}, ${fate.behind.toFixed(2)} nats behind the last branch that was kept.`;
  if (inSubwords)
    return `The rules bar it ${place}. A text says all of its facts, and has no name or number of its own. The Writer must also keep the words, voice and tense of each clause.`;
  return `The rules bar it ${place}. A text opens with the name, has at most two sentences, says “was” of the dead, repeats no name or run of three words, and leaves no article or preposition hanging.`;
}
