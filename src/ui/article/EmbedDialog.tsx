// The dialog that writes the HTML for putting this text on another page.

import { type ReactNode, useId, useState } from 'react';
import { DEFAULT_BEAM } from '../../decoding/trace.ts';
import { snippets } from '../../embed/snippets.ts';
import { NON_COMMERCIAL } from '../../generators/catalogue.ts';
import type { Summary } from '../../pipeline/summarise.ts';
import { addressFor } from '../../sources/addresses.ts';
import { CopyButton } from '../CopyButton.tsx';
import { EXAMPLES_FILE } from '../state/config.ts';
import { usePage } from '../state/page.tsx';

const KINDS = {
  element: 'An element, in your page’s own font and colours',
  iframe: 'An iframe, where scripts are not allowed',
};

export function EmbedDialog({ summary, onClose }: { summary: Summary; onClose(): void }): ReactNode {
  const { state } = usePage();
  const id = useId();
  const [kind, setKind] = useState<keyof typeof KINDS>('element');
  const [file, setFile] = useState('');
  const { source, enrich, length, beam, off, pin, edits, prefix, force } = state;
  const { entity } = summary.description;
  const { name } = summary.input.subject;
  const origins = {
    endpoint: { endpoint: addressFor(state.entity, state) },
    examples: { src: new URL(EXAMPLES_FILE, document.baseURI).href },
    file: { src: file.trim() || 'ADDRESS-OF-YOUR-FILE' },
  };
  const attributes = {
    // These two kinds of identifier mean nothing outside this opening of the file.
    entity: /^(_:|file:)/.test(entity) ? name : entity,
    ...origins[source],
    model: summary.model,
    length: length?.toString(),
    beam: beam === DEFAULT_BEAM ? undefined : String(beam),
    enrich: enrich === undefined ? undefined : String(Number(enrich)),
  };
  const snippet = snippets(document.baseURI, attributes, `Summary of ${name}`)[kind];

  return (
    <dialog
      ref={(dialog) => void (dialog && !dialog.open && dialog.showModal())}
      aria-labelledby={id}
      onClose={onClose}
    >
      <h2 id={id}>Put this text on your page</h2>
      <fieldset>
        <legend className="unseen">As</legend>
        {(Object.keys(KINDS) as (keyof typeof KINDS)[]).map((one) => (
          <label key={one}>
            <input type="radio" name="kind" checked={kind === one} onChange={() => setKind(one)} /> {KINDS[one]}
          </label>
        ))}
      </fieldset>
      {source === 'file' && (
        <label>
          Where your file is on the web{' '}
          <input inputMode="url" value={file} onChange={({ target }) => setFile(target.value)} />
        </label>
      )}
      <textarea aria-label="HTML" readOnly rows={6} value={snippet} onFocus={({ target }) => target.select()} />
      <p className="note">
        Each reader's browser downloads the model once, and writes the text afresh.
        {[off, pin, edits, prefix, force].some((change) => change.length > 0) &&
          ' Your changes here are not carried over.'}
        {NON_COMMERCIAL.includes(summary.model) && ' This model is not for commercial use.'}
      </p>
      <form method="dialog" className="actions">
        <CopyButton text={snippet}>Copy the HTML</CopyButton>
        <button type="submit">Close</button>
      </form>
    </dialog>
  );
}
