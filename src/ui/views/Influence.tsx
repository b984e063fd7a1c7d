// How much the text's probability falls without each triple.

import { type ReactNode, useEffect, useState } from 'react';
import { SLOTS } from '../../generators/transformer/slots.ts';
import { isPlaceholder } from '../../networks/tokens.ts';
import { Alert } from '../Alert.tsx';
import { propertyText, valueText } from '../article/wording.ts';
import type { Run } from '../state/engine.ts';
import { useTie } from '../state/highlight.tsx';

interface Fall {
  fact: number;
  /** Of the log-probability. */
  nats: number;
}

const rounded = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });

/** A large factor is given as a power of ten. */
function factorOf(nats: number): ReactNode {
  const power = Math.abs(nats) / Math.LN10;
  return power < 6 ? (
    rounded.format(10 ** power)
  ) : (
    <>
      10<sup>{Math.round(power)}</sup>
    </>
  );
}

export function Influence({ run: { engine, request, summary, shown } }: { run: Run }): ReactNode {
  const tie = useTie();
  const [state, setState] = useState<{ falls: Fall[]; isDone?: boolean; error?: Error }>({ falls: [] });
  // One fact at a time, so that the list grows as it is worked out, and leaving the view stops the work.
  useEffect(() => {
    let isWanted = true;
    const work = async (): Promise<void> => {
      const falls: Fall[] = [];
      setState({ falls });
      for (const fact of new Set(summary.input.statements.map((statement) => statement.index))) {
        const logProb = await engine.ask.logProb(request, shown.tokens, fact);
        if (!isWanted) return;
        falls.push({ fact, nats: shown.logProb - logProb });
        setState({ falls: falls.toSorted((a, b) => b.nats - a.nats) });
      }
      setState((old) => ({ ...old, isDone: true }));
    };
    work().catch((error: Error) => isWanted && setState({ falls: [], error }));
    return () => {
      isWanted = false;
    };
  }, [engine, request, summary, shown]);

  const { description } = summary;
  const largest = Math.max(1, ...state.falls.map(({ nats }) => Math.abs(nats)));
  const quoted = shown.substitutions.flatMap(({ token, facts }) =>
    isPlaceholder(token) || SLOTS.includes(token) ? facts : [],
  );
  if (state.error) return <Alert message={state.error.message} />;
  return (
    <>
      <ol className="influence" aria-label="Influence of each triple" aria-busy={!state.isDone}>
        {state.falls
          .toSorted((a, b) => Number(quoted.includes(b.fact)) - Number(quoted.includes(a.fact)))
          .map(({ fact, nats }) => {
            const triple = description.facts[fact];
            const factor = factorOf(nats);
            return (
              // biome-ignore lint/a11y/noNoninteractiveTabindex: focus lights the triple's phrase, as pointing does
              <li key={fact} tabIndex={0} title={`${nats.toFixed(2)} nats`} {...tie([fact])}>
                <span>
                  <span className="muted">{triple && propertyText(triple, description)}</span>{' '}
                  {triple && valueText(triple, description)}
                  {quoted.includes(fact) && <b> quoted</b>}
                </span>
                <span
                  className="bar"
                  data-negative={nats < 0 || undefined}
                  style={{ width: `${(100 * Math.abs(nats)) / largest}%` }}
                />
                <small>
                  {factor === '1' ? (
                    'no change'
                  ) : (
                    <>
                      {factor}× {nats < 0 ? 'more' : 'less'} likely
                    </>
                  )}
                </small>
              </li>
            );
          })}
      </ol>
      <p className="note">
        A <b>quoted</b> triple fills a placeholder, so with it switched off the text's probability falls to nothing. Its
        bar, like the others, shows what the encoder alone takes from it, on a log scale.
      </p>
    </>
  );
}
