// The finished hypotheses, ranked, each marked where it differs from the one on show.

import { diffWords } from 'diff';
import type { ReactNode } from 'react';
import type { Hypothesis } from '../../summary/summarise.ts';
import { go } from '../state/page.tsx';

export function Hypotheses({ all, shown }: { all: Hypothesis[]; shown: Hypothesis }): ReactNode {
  return (
    <fieldset className="hypotheses">
      <legend>Finished hypotheses</legend>
      <p className="note">
        Ranked by score: the log-probability, less a cost for unsupported or evasive words, adjusted for length. Pick
        one to show it everywhere.
      </p>
      {all.map((hypothesis, at) => (
        <label key={hypothesis.node}>
          <input
            type="radio"
            name="hypothesis"
            checked={hypothesis === shown}
            onChange={() => go({ hypothesis: at + 1 })}
          />
          <span className="prose">
            <Differences from={shown.text} to={hypothesis.text} />
          </span>
          <small>
            score {hypothesis.score.toPrecision(3)}
            <br />
            log p {hypothesis.logProb.toFixed(2)}
          </small>
        </label>
      ))}
    </fieldset>
  );
}

/** Shows `to` as it reads. What it lacks is a caret, whose title gives the words. */
function Differences({ from, to }: { from: string; to: string }): ReactNode {
  return diffWords(from, to).map(({ value, added, removed }, at, parts) => {
    const key = `${at} ${value}`;
    if (removed) return parts[at + 1]?.added ? null : <del key={key} title={`Leaves out “${value.trim()}”`} />;
    return added ? <ins key={key}>{value}</ins> : value;
  });
}
