// What became, or would have become, of a text that the reader proposes.

import type { ReactNode } from 'react';
import { sayOrdinal } from '../../../english/format.ts';
import type { Explanation } from '../../../pipeline/probes.ts';
import type { Summary } from '../../../pipeline/summarise.ts';
import { Alert } from '../../Alert.tsx';
import { type Run, useAnswer } from '../../state/engine.ts';
import { percent } from './layout.ts';

export function WhyNot({ run, searches, text }: { run: Run; searches: Summary[]; text: string }): ReactNode {
  const { data, error } = useAnswer(run, ['why', text], () => run.engine.ask.whyNot(run.request, text, searches));
  if (error) return <Alert message={error.message} />;
  if (!data) return <p role="status">Scoring it…</p>;
  return (
    <div data-testid="why-not" role="status">
      {data.map((explanation) => {
        const { passage, words, scores, fate, isReworded } = explanation;
        const [best] = (searches[passage] as Summary).hypotheses;
        const isMissed = scores && fate.kind === 'pruned' && scores.score > best.score + 1e-4;
        return (
          <div key={passage}>
            <p>
              {searches.length > 1 && <b>Passage {passage + 1}. </b>}
              {verdictOf(explanation)}
              {scores &&
                ` It scores ${scores.score.toPrecision(3)} (log p ${scores.logProb.toFixed(2)}), and the best text ${best.score.toPrecision(3)}.`}
              {isMissed && ' So the search missed a better text.'}
              {isReworded && words.length > 0 && ' It was read as the model would word it:'}
            </p>
            <ol className="tokens">
              {words.map(({ text: said, probability, isFatal }, at) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a word is nothing but its place in the text
                <li key={at}>
                  <span data-fatal={isFatal || undefined}>
                    {said || '(end)'} <small>{percent(probability)}</small>
                  </span>
                </li>
              ))}
              {fate.kind === 'refused' && (
                <li>
                  <span data-fatal>
                    {fate.word ?? '(end)'} <small>barred</small>
                  </span>
                </li>
              )}
            </ol>
          </div>
        );
      })}
    </div>
  );
}

function verdictOf({ words, scores, fate }: Explanation): string {
  if (fate.kind === 'finished')
    return scores
      ? `The search found it, and ranks it ${sayOrdinal(fate.rank)}.`
      : 'That is the text, written by rule.';
  if (fate.kind === 'refused')
    return `The model may not ${fate.word ? `write “${fate.word}”` : 'stop'} there: ${fate.reason}.`;
  const word = words.find(({ isFatal }) => isFatal)?.text;
  const place = `at step ${fate.step}, ${word ? `on “${word}”` : 'where it ends'}`;
  if (fate.kind === 'overruled') return `It parts from the forced opening ${place}.`;
  return `It leaves the beam ${place}, ${fate.behind.toFixed(2)} nats behind the last branch that was kept.`;
}
