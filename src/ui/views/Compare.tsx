// Two runs side by side: another model's, or the same model's before the reader's changes.

import { type ReactNode, useMemo, useState } from 'react';
import { graphOf, modelFor } from '../../generators/catalogue.ts';
import { piecesOf, textOfPieces } from '../../generators/pieces.ts';
import type { Hypothesis } from '../../pipeline/summarise.ts';
import type { Description } from '../../rdf/types.ts';
import type { Engine } from '../../runtime/engine.ts';
import type { Request } from '../../runtime/worker.ts';
import { Alert } from '../Alert.tsx';
import { Options } from '../Options.tsx';
import { MODELS } from '../state/config.ts';
import { type Run, useEngine, useWriting, type Writing } from '../state/engine.ts';
import { go, usePage } from '../state/page.tsx';
import { Differences } from './Differences.tsx';

interface Props {
  engine: Engine;
  original: Description;
  run: Run | undefined;
}

const ORIGINAL = 'original';

const nameOf = (model: string): string => MODELS[model]?.replace(/ \(.*\)$/, '') ?? model;

export function Compare({ engine, original, run }: Props): ReactNode {
  const { state } = usePage();
  const isChanged =
    state.off.length +
      state.pin.length +
      (state.length ?? 0) +
      state.edits.length +
      state.force.length +
      state.prefix.length >
    0;
  const others = Object.keys(MODELS).filter((id) => id !== engine.model);
  const otherModel = others.find((id) => id === modelFor(graphOf(original.entity))) ?? others[0] ?? ORIGINAL;
  const versus = state.versus || (isChanged ? ORIGINAL : otherModel);
  const options = { [ORIGINAL]: 'The same model, before your changes', ...MODELS };
  return (
    <>
      <div className="controls">
        <label>
          Compare with{' '}
          <select value={versus} onChange={({ target }) => go({ versus: target.value })}>
            <Options names={{ [versus]: versus, ...options }} />
          </select>
        </label>
        {versus === ORIGINAL && !isChanged && (
          <span className="note">Switch off or edit a fact to see a difference.</span>
        )}
      </div>
      {versus === ORIGINAL ? <Unchanged {...{ engine, original, run }} /> : <OtherModel model={versus} run={run} />}
    </>
  );
}

function Unchanged({ engine, original, run }: Props): ReactNode {
  const { beam, penalty } = usePage().state;
  const request = useMemo(
    (): Request => ({ description: original, width: beam, lengthPenalty: penalty }),
    [original, beam, penalty],
  );
  return <Sides run={run} other={useWriting(engine, request)} titles={['With your changes', 'Before them']} />;
}

function OtherModel({ model, run }: { model: string; run: Run | undefined }): ReactNode {
  const [attempt, setAttempt] = useState(0);
  const { engine, error } = useEngine(model, usePage().state.backend, attempt);
  const [asked, summary] = [run?.request, run?.summary];
  // One model's tokens mean nothing to another, so a forced opening goes across as text.
  const request = useMemo(() => {
    const first = summary?.passages?.[0] ?? summary;
    const pieces = first ? piecesOf(first.hypotheses[0]).slice(0, first.opening.length) : [];
    return (
      asked && {
        ...asked,
        opening: typeof asked.opening === 'string' ? asked.opening : textOfPieces(pieces),
        passage: 0,
      }
    );
  }, [asked, summary]);
  const other = useWriting(engine, request);
  if (error) return <Alert message={error.message} onRetry={() => setAttempt(attempt + 1)} />;
  return <Sides run={run} other={other} titles={[nameOf(summary?.model ?? ''), nameOf(model)]} />;
}

function Sides({ run, other, titles }: { run: Run | undefined; other: Writing; titles: [string, string] }): ReactNode {
  const theirs = other.summary?.hypotheses[0];
  return (
    <div className="sides">
      <section aria-label="This run">
        <h3>{titles[0]}</h3>
        <Side hypothesis={run?.shown} against={theirs} draft="" />
      </section>
      <section aria-label="The other run">
        <h3>{titles[1]}</h3>
        {other.error ? (
          <Alert message={other.error.message} />
        ) : (
          <Side hypothesis={theirs} against={run?.shown} draft={other.draft} />
        )}
        {other.summary?.warnings
          .filter((warning) => !run?.summary.warnings.includes(warning))
          .map((warning) => (
            <p key={warning} className="warning">
              {warning}
            </p>
          ))}
      </section>
    </div>
  );
}

function Side({
  hypothesis,
  against,
  draft,
}: {
  hypothesis?: Hypothesis;
  against?: Hypothesis;
  draft: string;
}): ReactNode {
  if (!hypothesis) return <p className="draft">{draft || 'Writing…'}</p>;
  const guesses = hypothesis.spans.filter(({ support }) => support === 'unsupported').map(({ text }) => `“${text}”`);
  return (
    <>
      <p className="prose">
        <Differences from={against?.text ?? hypothesis.text} to={hypothesis.text} />
      </p>
      <p className="note">
        {hypothesis.logProb < 0 && `log p ${hypothesis.logProb.toFixed(2)}. `}
        {guesses.length > 0 && `No fact supports ${guesses.join(', ')}.`}
      </p>
    </>
  );
}
