// Each sentence of a text, with its score and its features.

import type { ReactNode } from 'react';
import type { ScoredSentence } from '../../abstracts/abstract.ts';
import { camelWords } from '../../rdf/names.ts';

interface Props {
  sentences: ScoredSentence[];
  /** What each feature means. */
  meanings: Record<string, string>;
}

export function Sentences({ sentences, meanings }: Props): ReactNode {
  return (
    <section className="views" aria-labelledby="sentences">
      <h2 id="sentences">How each sentence was judged</h2>
      <ol className="sentences" aria-label="Sentences">
        {sentences.map(({ text, score, importance, unimportance, features, selected, changes }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a sentence is nothing but its place in the text
          <li key={at} data-selected={selected || undefined}>
            <span
              className="score"
              title={`Importance ${importance.toFixed(2)}, unimportance ${unimportance.toFixed(2)}`}
            >
              <meter value={score} aria-hidden="true" /> {score.toFixed(2)}
            </span>
            <div>
              <span className="prose">{text}</span> {selected && <b>{['chosen', ...changes].join('; ')}</b>}
              <br />
              <small>{features.map(camelWords).join(' · ')}</small>
            </div>
          </li>
        ))}
      </ol>
      <details>
        <summary>What the features mean</summary>
        <ul className="note glossary">
          {Object.entries(meanings).map(([feature, meaning]) => (
            <li key={feature}>
              <b>{camelWords(feature)}</b>: {meaning}
            </li>
          ))}
        </ul>
      </details>
    </section>
  );
}
