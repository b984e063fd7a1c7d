// Below the text: how to read its marks, and the ways to take it away.

import { type ReactNode, useState } from 'react';
import { PLAIN } from '../../generators/catalogue.ts';
import { exported, FORMATS, type FormatName } from '../../pipeline/export.ts';
import { toRunJson } from '../../pipeline/json.ts';
import type { Hypothesis, Summary } from '../../pipeline/summarise.ts';
import { titleFromIri } from '../../rdf/names.ts';
import { addressFor } from '../../sources/addresses.ts';
import { CopyButton } from '../CopyButton.tsx';
import { onDemand } from '../on-demand.tsx';
import { save } from '../save.ts';
import { usePage } from '../state/page.tsx';
import { strangersIn } from './Provenance.tsx';

const EmbedDialog = onDemand(async () => (await import('./EmbedDialog.tsx')).EmbedDialog);

interface Props {
  summary: Summary;
  shown: Hypothesis;
  milliseconds: number;
}

export function Actions({ summary, shown, milliseconds }: Props): ReactNode {
  const { state } = usePage();
  const { source, edits, off, pin, length } = state;
  const [isEmbedding, setEmbedding] = useState(false);
  const title = titleFromIri(summary.description.entity);
  const download = (): void => {
    const run = toRunJson(summary, shown, {
      source,
      ...(source === 'endpoint' && { endpoint: addressFor(state.entity, state) }),
      edits,
      off,
      pin,
      length,
    });
    save(`${title}.json`, 'application/json', JSON.stringify(run, null, 2));
  };
  const exportAs = (name: FormatName): void =>
    save(
      `${title}.${FORMATS[name].extension}`,
      FORMATS[name].type,
      exported(summary, name, shown.spans, strangersIn(state)),
    );
  const rank = summary.hypotheses.indexOf(shown) + 1;

  return (
    <>
      <p className="note">
        Point at a phrase to see its facts.{' '}
        {summary.model !== PLAIN && "The words between them are the model's own, and can be wrong. "}
        {shown.spans.some(({ support }) => support === 'unsupported') && (
          <>
            <span className="key">Marked words</span> are the model's guesses, which no fact supports.
          </>
        )}
        {shown.spans.some(({ fallback }) => fallback) &&
          '† marks a sentence of the plain lead, written by rule where the model had none that passed its check.'}
      </p>
      <div className="actions">
        <CopyButton text={shown.text}>Copy text</CopyButton>
        <button type="button" onClick={download}>
          Download JSON
        </button>
        <select aria-label="Export" value="" onChange={({ target }) => exportAs(target.value as FormatName)}>
          <option value="" disabled>
            Export as…
          </option>
          {Object.entries(FORMATS).map(([id, { name }]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <button type="button" onClick={() => setEmbedding(true)}>
          Embed
        </button>
        <span className="note">
          {rank > 1 && `Hypothesis ${rank} of ${summary.hypotheses.length}. `}Written in{' '}
          {(milliseconds / 1000).toFixed(2)} s.
        </span>
      </div>
      {shown.fault && rank > 1 && (
        <p className="warning">This hypothesis failed the check against the facts. {shown.fault}</p>
      )}
      {isEmbedding && <EmbedDialog summary={summary} onClose={() => setEmbedding(false)} />}
    </>
  );
}
