// The views of how a text was written, as tabs.

import type { KeyboardEvent, ReactNode } from 'react';
import { PLAIN } from '../../generators/catalogue.ts';
import type { WordedNode } from '../../generators/pieces.ts';
import type { Shown } from '../../pipeline/shown.ts';
import { capitalise } from '../../rdf/strings.ts';
import type { Description } from '../../rdf/types.ts';
import type { Engine } from '../../runtime/engine.ts';
import { onDemand } from '../on-demand.tsx';
import type { Run } from '../state/engine.ts';
import { go, usePage } from '../state/page.tsx';
import { VIEWS, type View } from '../state/url.ts';
import { Passages } from './Passages.tsx';

const AttentionView = onDemand(async () => (await import('./AttentionView.tsx')).AttentionView);
const Beam = onDemand(async () => (await import('./beam/Beam.tsx')).Beam);
const Compare = onDemand(async () => (await import('./Compare.tsx')).Compare);
const Embeddings = onDemand(async () => (await import('./embeddings/Embeddings.tsx')).Embeddings);
const Evaluation = onDemand(async () => (await import('./evaluation/Evaluation.tsx')).Evaluation);
const Influence = onDemand(async () => (await import('./Influence.tsx')).Influence);
const Placeholders = onDemand(async () => (await import('./Placeholders.tsx')).Placeholders);
const Selection = onDemand(async () => (await import('./Selection.tsx')).Selection);
const Benchmark = onDemand(async () => (await import('./Benchmark.tsx')).Benchmark);

interface Props {
  engine: Engine | undefined;
  /** The facts before and after the reader's edits. */
  original: Description;
  description: Description;
  nodes: WordedNode[];
  /** Each passage, with the hypothesis on show. */
  parts: Shown[];
  /** The whole text, and the passage that the views are about. */
  whole: Run | undefined;
  run: Run | undefined;
}

/** The views that say what the product is. The others stand behind them. */
const FOREMOST: readonly View[] = ['beam', 'placeholders', 'embeddings'];

const EXPLANATIONS: Record<View, string> = {
  beam: 'The model writes a word at a time, keeps its best few beginnings and prunes the rest. Pick any word to see what else it could have said.',
  placeholders:
    'The model never sees a date, a number or a rare name. It writes a placeholder, which is filled from the matching triple.',
  attention: 'A Transformer looks back at its input for each token that it writes.',
  selection:
    'Analysers give each fact named features, and a small network turns them into a score. Open a row to see them all.',
  influence: 'Each triple is hidden from the encoder in turn, and the same text is scored again.',
  compare: 'The same entity written twice, with the words that differ marked.',
  embeddings: 'Each entity, value and predicate is a vector, and those that are alike lie close together.',
  evaluation:
    'How the models and the baselines score on what they were not trained on: real leads first, and then public benchmarks.',
  benchmark: 'How fast this model runs on each backend of your own device. Nothing is sent anywhere.',
};

export function Views({ engine, original, description, nodes, parts, whole, run }: Props): ReactNode {
  const { view } = usePage().state;
  const hasNetwork = engine !== undefined && engine.model !== PLAIN;
  const hasSearch = hasNetwork && run?.summary.nodes.length !== 0;
  const isModels = hasSearch && !run?.shown.fallback;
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
            data-foremost={FOREMOST.includes(name) || undefined}
            onClick={() => go({ view: name })}
          >
            {name === 'embeddings' ? 'Neighbours' : capitalise(name)}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={`tab-${view}`}>
        <p className="note">{EXPLANATIONS[view]}</p>
        {parts.length > 1 && !/selection|compare|embeddings|evaluation|benchmark/.test(view) && (
          <Passages parts={parts} current={run?.request.passage ?? 0} />
        )}
        {engine && !hasNetwork && /beam|attention|influence|benchmark/.test(view) && (
          <p>The plain lead is joined by rule, with no network. Choose another model to see this view.</p>
        )}
        {hasNetwork && !hasSearch && /beam|attention|influence/.test(view) && (
          <p>This passage is the plain lead's, and had no search.</p>
        )}
        {view === 'beam' && hasSearch && <Beam nodes={nodes} parts={parts} run={run} />}
        {view === 'placeholders' && run && <Placeholders run={run} />}
        {hasSearch && !isModels && /attention|influence/.test(view) && (
          <p>This passage is the plain lead's. Pick one of the model's in the Beam view.</p>
        )}
        {view === 'attention' && run && isModels && <AttentionView run={run} />}
        {view === 'selection' && <Selection original={original} description={description} summary={whole?.summary} />}
        {view === 'influence' && run && isModels && <Influence run={run} />}
        {view === 'compare' && engine && <Compare engine={engine} original={original} run={whole} />}
        {view === 'embeddings' && <Embeddings description={description} />}
        {view === 'evaluation' && <Evaluation />}
        {view === 'benchmark' && hasNetwork && <Benchmark model={engine.model} description={description} />}
      </div>
    </section>
  );
}
