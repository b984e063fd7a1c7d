// Below the text: how to read its marks, and the ways to take it away.

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { PLAIN } from '../../generators/catalogue.ts';
import type { FormatName } from '../../pipeline/export.ts';
import type { Hypothesis, Summary } from '../../pipeline/summarise.ts';
import { Alert } from '../Alert.tsx';
import { CopyButton } from '../CopyButton.tsx';
import { onDemand } from '../on-demand.tsx';
import { usePage } from '../state/page.tsx';

const FORMAT_NAMES: Record<FormatName, string> = {
  text: 'Plain text',
  markdown: 'Markdown',
  html: 'HTML',
  wikitext: 'Wikitext',
};

const EmbedDialog = onDemand(async () => (await import('./EmbedDialog.tsx')).EmbedDialog);

interface Props {
  summary: Summary;
  shown: Hypothesis;
  milliseconds: number;
  /** Of the files that are open. */
  fileName?: string;
}

export function Actions({ summary, shown, milliseconds, fileName }: Props): ReactNode {
  const { state } = usePage();
  const [isEmbedding, setEmbedding] = useState(false);
  const text = { summary, shown, state, fileName };
  const saving = useMutation({
    networkMode: 'always',
    mutationFn: async (format: FormatName | 'json') => (await import('./download.ts')).download(text, format),
  });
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
        <button type="button" onClick={() => saving.mutate('json')}>
          Download JSON
        </button>
        <select aria-label="Export" value="" onChange={({ target }) => saving.mutate(target.value as FormatName)}>
          <option value="" disabled>
            Export as…
          </option>
          {Object.entries(FORMAT_NAMES).map(([id, name]) => (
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
      {saving.error && (
        <Alert message={`The file could not be made. ${saving.error.message}`} onRetry={() => location.reload()} />
      )}
      {shown.fault && rank > 1 && (
        <p className="warning">This hypothesis failed the check against the facts. {shown.fault}</p>
      )}
      {isEmbedding && <EmbedDialog text={text} onClose={() => setEmbedding(false)} />}
    </>
  );
}
