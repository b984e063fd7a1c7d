// What else the model could have written in place of one word of the beam, and after it. Any of those can be forced.

import type { ReactNode } from 'react';
import { branchTo } from '../../../decoding/trace.ts';
import { inWords, textOfPieces, type WordedNode } from '../../../generators/pieces.ts';
import { reasonFor } from '../../../generators/refusals.ts';
import { END } from '../../../networks/tokens.ts';
import { Alert } from '../../Alert.tsx';
import { type Run, useAnswer } from '../../state/engine.ts';
import { go, usePage } from '../../state/page.tsx';
import { percent } from './layout.ts';

interface Props {
  run: Run;
  node: WordedNode;
  /** `prefix` is what the tokens say. */
  onForce(opening: { force: string[]; prefix: string }): void;
}

const SHOWN_WORDS = 5;

export function NextWords({ run, node, onForce }: Props): ReactNode {
  const { raw } = usePage().state;
  const branch: WordedNode[] = branchTo(run.summary.nodes, node.id);
  const tokens = branch.map(({ token }) => token);
  const pieces = branch.map(({ token, piece }) => ({ isValue: false, text: raw ? ` ${token}` : (piece?.text ?? '') }));
  const words = inWords(pieces);
  const last = words.at(-1) ?? [];
  const word = textOfPieces(last).trim();
  // A button here is about to go, and the keyboard would lose its place with it.
  const focusOn = (selector: string): void =>
    document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  const close = (): void => {
    focusOn('.tree [tabindex="0"]');
    go({ node: undefined });
  };
  const force: Props['onForce'] = (opening) => {
    focusOn('.tree');
    onForce(opening);
  };
  const { data: prefix } = useAnswer(run, ['opening', node.id], () => run.engine.ask.textOf(run.request, tokens));

  return (
    <section className="next-words" aria-label="Next words" onKeyDown={({ key }) => key === 'Escape' && close()}>
      <button type="button" className="quiet" onClick={close}>
        Close
      </button>
      <h3 className={raw ? undefined : 'prose'}>
        {words.length > SHOWN_WORDS && '… '}
        {textOfPieces(words.slice(-SHOWN_WORDS, -1).flat())}
        <mark>{textOfPieces(last) || ' (end)'}</mark>
      </h3>
      {node.rule ? (
        <p data-testid="barred">
          The model may not {word ? `write “${word}”` : 'end'} here: {reasonFor(node.rule)}.
        </p>
      ) : (
        <>
          <Continuations title="In its place" before={tokens.slice(0, -last.length)} run={run} onForce={force} />
          {node.token !== END && <Continuations title="After it" before={tokens} run={run} onForce={force} />}
          <p className="controls">
            <button
              type="button"
              disabled={prefix === undefined}
              onClick={() => force({ force: tokens, prefix: prefix ?? '' })}
            >
              Force this branch
            </button>
            <span className="note">Or pick a word to force it. The search goes on from there.</span>
          </p>
        </>
      )}
    </section>
  );
}

function Continuations({
  title,
  before,
  run,
  onForce,
}: Omit<Props, 'node'> & { title: string; before: string[] }): ReactNode {
  const { raw } = usePage().state;
  const { data, error } = useAnswer(run, ['next', before], () => run.engine.ask.nextWords(run.request, before));
  if (error) return <Alert message={error.message} />;
  return (
    <div>
      <h4>{title}</h4>
      <ol className="tokens" aria-label={title}>
        {data?.map(({ tokens, text, opening, probability, cost }) => (
          <li key={tokens.join(' ')}>
            <button type="button" onClick={() => onForce({ force: [...before, ...tokens], prefix: opening })}>
              {raw ? tokens.join(' ') : text || '(end)'}{' '}
              <small>
                {percent(probability)}
                {cost >= 0.05 && `, costs ${cost.toFixed(1)}`}
              </small>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
