// The playground: any triples in, their text out, with its subwords and its attention.

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { PLAIN, SHIPPED_MODELS, VERBALISERS } from '../../generators/catalogue.ts';
import { readInput } from '../../pipeline/typed-input.ts';
import { Alert } from '../Alert.tsx';
import { EngineStatus } from '../article/EngineStatus.tsx';
import { Text } from '../article/Text.tsx';
import { Frame } from '../Frame.tsx';
import { ModelSettings } from '../search/ModelSettings.tsx';
import { MODELS } from '../state/config.ts';
import { useEngine } from '../state/engine.ts';
import { HighlightProvider } from '../state/highlight.tsx';
import { go, usePage } from '../state/page.tsx';
import { useSettled } from '../state/pause.ts';
import { AttentionGrid } from '../views/AttentionGrid.tsx';
import { BeamTree } from '../views/beam/BeamTree.tsx';
import { Editor } from './Editor.tsx';
import { EntryPicker } from './EntryPicker.tsx';
import { TRIPLE_SETS } from './examples.ts';

/** A model of the site's own may be one that says any triples. */
const LISTED = Object.keys(MODELS).filter((id) => VERBALISERS.includes(id) || !(id in SHIPPED_MODELS));
/** The folders of those that are not listed may be gone, and `plain` needs none. */
const OFFERED = LISTED.length > 0 ? LISTED : [PLAIN];
const NAMES = Object.fromEntries(OFFERED.map((id) => [id, SHIPPED_MODELS[id] ?? id]));

/** A text that is too long to be said is still kept, up to what a browser allows in an address. */
const MAX_KEPT_LENGTH = 100_000;

function keep(triples: string, how: 'push' | 'replace' = 'replace'): void {
  if (triples.length <= MAX_KEPT_LENGTH) go({ triples }, how);
}

const WORDING_NOTES: Record<string, string> = {
  [PLAIN]: 'The words between them are chosen by rule.',
  writer: 'Rules make a clause of each triple, and the Writer joins the clauses.',
  transformer: "The words between them are the model's own, and can be wrong in ways that its check does not find.",
};

export function Playground(): ReactNode {
  const { triples = TRIPLE_SETS['A person'], model: asked, backend, beam } = usePage().state;
  const [attempt, setAttempt] = useState(0);
  const model = asked || (OFFERED[0] ?? PLAIN);
  const status = useEngine(model, backend, attempt);
  const { engine } = status;

  // The address follows the editor after a pause, and the editor follows the address at once.
  const [text, setText] = useState(triples);
  const settled = useSettled(text);
  useEffect(() => setText(triples), [triples]);
  useEffect(() => keep(settled), [settled]);
  const type = (typed: string): void => {
    setText(typed);
    // What is pasted is kept at once. Browsers limit how often an address may change, so a keystroke waits.
    if (Math.abs(typed.length - text.length) > 1) keep(typed);
  };
  const pick = (picked: string): void => {
    setText(picked);
    keep(picked, 'push');
  };

  const { propositions, mistakes } = useMemo(() => readInput(settled), [settled]);
  const { data, error } = useQuery({
    queryKey: ['verbalised', model, backend, attempt, propositions, beam],
    queryFn: ({ signal }) => engine?.verbalise(propositions, { width: beam }, signal),
    enabled: Boolean(engine) && propositions.length > 0,
    structuralSharing: false,
    retry: false,
    gcTime: 60_000,
  });
  const said = text === settled ? data : undefined;

  return (
    <Frame
      controls={
        <div className="settings">
          <ModelSettings names={NAMES} model={model} />
        </div>
      }
    >
      <HighlightProvider>
        <div className="spread halves">
          <section aria-labelledby="playground">
            <h1 id="playground">Say any triples</h1>
            <p className="note">
              Type or paste them as Turtle, or as <code>subject | predicate | object</code> on each line.
            </p>
            <Editor
              text={text}
              mistakes={text === settled ? mistakes : []}
              onChange={type}
              onLeave={() => keep(text)}
            />
            <div className="controls">
              <span className="note">Try</span>
              {Object.entries(TRIPLE_SETS).map(([name, set]) => (
                <button key={name} type="button" onClick={() => pick(set)}>
                  {name}
                </button>
              ))}
            </div>
            <EntryPicker text={text} onPick={pick} />
          </section>
          <article>
            <div className="lead paragraphs" aria-live="polite">
              {said ? (
                <Text spans={said.spans} />
              ) : (
                !error &&
                propositions.length > 0 && (
                  <p className="draft">{data?.spans.map((span) => span.text).join('') ?? 'Writing…'}</p>
                )
              )}
            </div>
            {error && <Alert message={error.message} onRetry={() => setAttempt(attempt + 1)} />}
            {said?.warnings.map((warning) => (
              <p key={warning} className="warning">
                {warning}
              </p>
            ))}
            <p className="note">
              Names and values are copied from the triples. {WORDING_NOTES[model] ?? WORDING_NOTES.transformer}
            </p>
            <EngineStatus engine={status} onRestart={() => setAttempt(attempt + 1)} />
          </article>
        </div>
        {data?.passages.map(
          ({ propositions: own, attention, nodes, hypotheses }, at, all) =>
            attention && (
              <section key={own[0]?.fact} className="views">
                <h2>How {all.length > 1 ? `passage ${at + 1}` : 'it'} was written</h2>
                <BeamTree nodes={nodes} hypotheses={hypotheses} shown={hypotheses[0]} />
                <AttentionGrid
                  attention={attention}
                  triples={own.map(({ subject, predicate, object, fact }) => ({
                    fact,
                    words: [subject.text, predicate, object.text].join(' | '),
                  }))}
                />
              </section>
            ),
        )}
      </HighlightProvider>
    </Frame>
  );
}
