// The likeliest tokens after one node of the beam. Any of them can be forced.

import type { ReactNode } from 'react';
import { type BeamNode, branchTo } from '../../../decoding/trace.ts';
import { END } from '../../../networks/tokens.ts';
import { Alert } from '../../Alert.tsx';
import { type Run, useAnswer } from '../../state/engine.ts';
import { go } from '../../state/page.tsx';
import { NEW_SEARCH } from '../../state/url.ts';
import { percent, shortLabel } from './layout.ts';

export function NextTokens({ run, node }: { run: Run; node: BeamNode }): ReactNode {
  const tokens = branchTo(run.summary.nodes, node.id).map(({ token }) => token);
  const { data, error } = useAnswer(run, ['next', node.id], () => run.engine.ask.nextTokens(run.request, tokens));
  const force = (opening: string[]): void => {
    go({ ...NEW_SEARCH, passage: (run.request.passage ?? 0) + 1, prefix: '', force: opening });
    // The button is about to go, and the keyboard would lose its place with it.
    document.getElementById('beam-tree')?.focus({ preventScroll: true });
  };
  return (
    <section className="question" aria-label="Next tokens">
      <h3>
        After “{tokens.length > 6 && '… '}
        {tokens.slice(-6).map(shortLabel).join(' ')}”
      </h3>
      <p className="note">
        {node.token === END ? 'The text ends here.' : 'Pick a token to force it, and the search goes on from there.'}
      </p>
      {error && <Alert message={error.message} />}
      <ol className="tokens">
        {data?.map(({ token, text, probability, cost }) => (
          <li key={token}>
            <button type="button" title={token} onClick={() => force([...tokens, token])}>
              {text || token}{' '}
              <small>
                {percent(probability)}
                {cost >= 0.05 && `, costs ${cost.toFixed(1)}`}
              </small>
            </button>
          </li>
        ))}
      </ol>
      <button type="button" onClick={() => force(tokens)}>
        Force this branch
      </button>
    </section>
  );
}
