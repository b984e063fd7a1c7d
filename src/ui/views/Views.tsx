// The three views of how a text was written, as tabs.

import type { KeyboardEvent, ReactNode } from 'react';
import type { BeamNode } from '../../decoding/trace.ts';
import type { Description } from '../../graph/types.ts';
import { capitalise } from '../../language/english.ts';
import type { Engine } from '../../runtime/engine.ts';
import type { Hypothesis, Summary } from '../../summary/summarise.ts';
import { go, usePage } from '../state/page.tsx';
import { VIEWS, type View } from '../state/url.ts';
import { BeamTree } from './BeamTree.tsx';
import { Embeddings } from './Embeddings.tsx';
import { Hypotheses } from './Hypotheses.tsx';
import { Placeholders } from './Placeholders.tsx';

interface Props {
  engine: Engine | undefined;
  description: Description;
  nodes: BeamNode[];
  summary: Summary | undefined;
  shown: Hypothesis | undefined;
}

const EXPLANATIONS: Record<View, string> = {
  beam: 'The model writes a token at a time. At each step it keeps its best few beginnings and prunes the rest.',
  placeholders:
    'The model never sees a date, a number or a rare name. It writes a placeholder, which is filled from the matching triple.',
  embeddings:
    'The encoder learnt a vector for each entity and predicate that it saw often. Those that lead to similar texts lie close together.',
};

export function Views({ engine, description, nodes, summary, shown }: Props): ReactNode {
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
        {view === 'beam' && nodes.length > 0 && <BeamTree nodes={nodes} end={shown?.node} />}
        {view === 'beam' && summary && shown && <Hypotheses all={summary.hypotheses} shown={shown} />}
        {view === 'placeholders' && summary && shown && <Placeholders masked={summary.masked} shown={shown} />}
        {view === 'embeddings' && engine && (
          <Embeddings engine={engine} description={description} masked={summary?.masked} />
        )}
      </div>
    </section>
  );
}
