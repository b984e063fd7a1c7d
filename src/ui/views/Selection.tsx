// Each fact's score, and the features behind it.

import { type ReactNode, useState } from 'react';
import { factKey } from '../../facts/edits.ts';
import { selectedFacts } from '../../pipeline/json.ts';
import type { Summary } from '../../pipeline/summarise.ts';
import { camelWords } from '../../rdf/names.ts';
import type { Description } from '../../rdf/types.ts';
import { meaningOf } from '../../selection/features.ts';
import { type Judged, ranked } from '../../selection/selector.ts';
import { Alert } from '../Alert.tsx';
import { PinButton } from '../article/Wishes.tsx';
import { propertyText, valueText } from '../article/wording.ts';
import { useTie } from '../state/highlight.tsx';
import { usePage } from '../state/page.tsx';
import { type Scores, useScores } from '../state/selector.ts';

interface Props {
  /** The facts before and after the reader's edits. */
  original: Description;
  description: Description;
  summary: Summary | undefined;
}

const AT_FIRST = 40;
const SHOWN_REASONS = 3;
const signed = new Intl.NumberFormat('en', {
  signDisplay: 'exceptZero',
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

export function Selection({ original, description, summary }: Props): ReactNode {
  const { off } = usePage().state;
  const { scores, error, retry } = useScores(description);
  const [isWhole, setWhole] = useState(false);
  if (error) return <Alert message={error.message} onRetry={retry} />;
  if (!scores) return <p role="status">Loading the selector…</p>;
  const given = summary && selectedFacts(summary);
  const order = ranked(scores.judged, scores.judged);
  return (
    <>
      <ol className="selection" aria-label="Facts by importance">
        {order.slice(0, isWhole ? undefined : AT_FIRST).map((judged) => {
          const id = factKey(original.facts[judged.index] ?? judged.triple);
          const fate = off.includes(id)
            ? 'dropped'
            : given?.has(judged.index)
              ? 'given'
              : judged.repeats
                ? 'repeats another'
                : '';
          return <Row key={judged.index} {...{ judged, scores, description, id, fate }} />;
        })}
      </ol>
      {!isWhole && order.length > AT_FIRST && (
        <button type="button" onClick={() => setWhole(true)}>
          Show all {order.length}
        </button>
      )}
      <p className="note">
        Beside a feature is how far it moves the score from what a usual value would give. Further values of one
        property, and raw infobox fields, stand lower than their scores. A model is given the best of the facts that it
        can read.
      </p>
    </>
  );
}

function Row({
  judged,
  scores,
  description,
  id,
  fate,
}: {
  judged: Judged;
  scores: Scores;
  description: Description;
  id: string;
  fate: string;
}): ReactNode {
  const { triple, index, score, importance, unimportance, features } = judged;
  const [isOpen, setOpen] = useState(false);
  const [property, value] = [propertyText(triple, description), valueText(triple, description)];
  const reasons = scores.selector.judge.reasons(features);
  return (
    <li data-fate={fate} {...useTie()([index])}>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <span>
            <span className="muted">{property}</span> {value} {fate && <b>{fate}</b>}
          </span>
          <span className="score">
            <meter value={score} aria-hidden="true" /> {score.toFixed(2)}
          </span>
          <small>
            {reasons
              .slice(0, SHOWN_REASONS)
              .map(({ feature, effect }) => `${camelWords(feature)} ${signed.format(effect)}`)
              .join(', ')}
          </small>
        </summary>
        {isOpen && (
          <table className="figures">
            <caption>
              Importance {importance.toFixed(2)}, unimportance {unimportance.toFixed(2)}
            </caption>
            <thead>
              <tr>
                <th>Feature</th>
                <th>Value</th>
                <th>Effect</th>
              </tr>
            </thead>
            <tbody>
              {reasons.map(({ feature, value: amount, effect }) => (
                <tr key={feature}>
                  <th scope="row">
                    {camelWords(feature)} <small>{meaningOf(feature)}</small>
                  </th>
                  <td>{Number(amount.toFixed(2))}</td>
                  <td>{signed.format(effect)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </details>
      <PinButton id={id} words={`${property}: ${value}`} />
    </li>
  );
}
