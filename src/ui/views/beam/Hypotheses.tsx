// The finished hypotheses, ranked, each marked where it differs from the one on show, and with how it
// has moved from where the default width and length penalty put it.

import { type ReactNode, useMemo } from 'react';
import { DEFAULT_BEAM, DEFAULT_LENGTH_PENALTY } from '../../../decoding/trace.ts';
import { sayOrdinal } from '../../../english/format.ts';
import { type Run, useWriting } from '../../state/engine.ts';
import { Differences } from '../Differences.tsx';

export function Hypotheses({
  run: { engine, request, summary, shown },
  onChoose,
}: {
  run: Run;
  onChoose(rank: number): void;
}): ReactNode {
  const isDefault = summary.beam === DEFAULT_BEAM && summary.lengthPenalty === DEFAULT_LENGTH_PENALTY;
  const usual = useMemo(
    () => (isDefault ? undefined : { ...request, width: DEFAULT_BEAM, lengthPenalty: DEFAULT_LENGTH_PENALTY }),
    [request, isDefault],
  );
  const atDefaults = useWriting(engine, usual).summary;
  const before = (atDefaults?.passages?.[request.passage ?? 0] ?? atDefaults)?.hypotheses;
  const [best] = summary.hypotheses;
  const movement = (tokens: string[], rank: number): string => {
    const was = before?.findIndex((other) => other.tokens.join(' ') === tokens.join(' ')) ?? rank;
    return was === rank ? '' : was < 0 ? 'new' : `${was > rank ? '▲' : '▼'} was ${sayOrdinal(was + 1)}`;
  };

  return (
    <fieldset className="hypotheses">
      <legend>Finished hypotheses</legend>
      <p className="note">
        Distinct texts, ranked by score: the log-probability, less any cost for poor style or unsupported words, over
        the length to the power of the length penalty. Pick one to show it everywhere.
      </p>
      {before && (
        <p className="note" data-testid="at-defaults">
          At width {DEFAULT_BEAM} and length penalty {DEFAULT_LENGTH_PENALTY} the best text is{' '}
          {before[0].text === best.text ? (
            'the same.'
          ) : (
            <span className="prose">
              <Differences from={best.text} to={before[0].text} />
            </span>
          )}
        </p>
      )}
      {summary.hypotheses.map((hypothesis, at) => (
        <label key={hypothesis.node}>
          <input type="radio" name="hypothesis" checked={hypothesis === shown} onChange={() => onChoose(at + 1)} />
          <span className="prose">
            <Differences from={shown.text} to={hypothesis.text} />
            {hypothesis.fault && <span className="fault">✕ {hypothesis.fault}</span>}
          </span>
          {hypothesis.fallback ? (
            <small>by rule</small>
          ) : (
            <small>
              <span className="moved">{movement(hypothesis.tokens, at)}</span> score {hypothesis.score.toPrecision(3)}{' '}
              <br />
              log p {hypothesis.logProb.toFixed(2)}
            </small>
          )}
        </label>
      ))}
    </fieldset>
  );
}
