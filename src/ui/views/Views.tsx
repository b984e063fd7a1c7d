// The views of how a text was written, as tabs.

import type { KeyboardEvent, ReactNode } from 'react';
import type { BeamNode } from '../../decoding/trace.ts';
import type { Description } from '../../graph/types.ts';
import { capitalise } from '../../language/english.ts';
import type { Engine } from '../../runtime/engine.ts';
import type { Run } from '../state/engine.ts';
import { go, usePage } from '../state/page.tsx';
import { VIEWS, type View } from '../state/url.ts';
import { Beam } from './beam/Beam.tsx';
import { Compare } from './Compare.tsx';
import { Embeddings } from './embeddings/Embeddings.tsx';
import { Evaluation } from './evaluation/Evaluation.tsx';
import { Influence } from './Influence.tsx';
import { Placeholders } from './Placeholders.tsx';

interface Props {
  engine: Engine | undefined;
  /** The facts before and after the reader's edits. */
  original: Description;
  description: Description;
  nodes: BeamNode[];
  run: Run | undefined;
}

const EXPLANATIONS: Record<View, string> = {
  beam: 'The model writes a token at a time. At each step it keeps its best few beginnings and prunes the rest.',
  placeholders:
    'The model never sees a date, a number or a rare name. It writes a placeholder, which is filled from the matching triple.',
  influence: 'Each triple is hidden from the encoder in turn, and the same text is scored again.',
  compare: 'The same entity written twice, with the words that differ marked.',
  embeddings:
    'The encoder learnt a vector for each entity and predicate that it saw often. Those that lead to similar texts lie close together.',
  evaluation:
    'How the models and the baselines score against the real leads of entities that they were not trained on.',
};

export function Views({ engine, original, description, nodes, run }: Props): ReactNode {
  const { view } = usePage().state;
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const move = { ArrowRight: 1, ArrowLeft: -1 }[key];
    const next = move && VIEWS.at((VIEWS.indexOf(view) + move) % VIEWS.length);
    if (!next) return;
    go({ view: next });
    document.getElementById(`tab-${next}`)?.focus();
  };

  return (
    <section className="views" aria-label="How it was written">
      <div role="tablist" onKeyDown={onKeyDown}>
        {VIEWS.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === view}
            tabIndex={name === view ? 0 : -1}
            onClick={() => go({ view: name })}
          >
            {capitalise(name)}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={`tab-${view}`}>
        <p className="note">{EXPLANATIONS[view]}</p>
        {view === 'beam' && <Beam nodes={nodes} run={run} />}
        {view === 'placeholders' && run && <Placeholders run={run} />}
        {view === 'influence' && run && <Influence run={run} />}
        {view === 'compare' && engine && <Compare engine={engine} original={original} run={run} />}
        {view === 'embeddings' && engine && <Embeddings engine={engine} description={description} run={run} />}
        {view === 'evaluation' && <Evaluation />}
      </div>
    </section>
  );
}
