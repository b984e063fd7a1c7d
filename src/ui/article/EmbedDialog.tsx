// The dialog that writes the HTML for putting this text on another page.

import { type ReactNode, useId, useState } from 'react';
import type { Attributes } from '../../embed/element.ts';
import {
  elementSnippet,
  fileAttributes,
  findsItself,
  iframeSnippet,
  steeringAttributes,
} from '../../embed/snippets.ts';
import { NON_COMMERCIAL, PLAIN } from '../../generators/catalogue.ts';
import { creditOf } from '../../pipeline/credit.ts';
import { fragmentOf } from '../../pipeline/export.ts';
import { addressFor, enrichesByDefault, WIKIDATA_API } from '../../sources/addresses.ts';
import { CopyButton } from '../CopyButton.tsx';
import { CONFIG, EXAMPLES_FILE } from '../state/config.ts';
import { enriches } from '../state/sources.ts';
import { useStore } from '../state/store.ts';
import { isReworded, wording } from '../state/wording.ts';
import { DownloadLexicon, lexiconName } from '../wording/DownloadLexicon.tsx';
import { circumstancesOf, type TextOnShow } from './download.ts';

const KINDS = {
  element: 'An element, in your page’s own font and colours',
  iframe: 'An iframe, for a page that allows no scripts',
  static: 'Static HTML: the finished text, with no script and no model',
};
type Kind = keyof typeof KINDS;

/** Where the reader's own file, and the lexicon in use, are published. */
interface Published {
  src: string;
  lexicon: string | undefined;
}

function attributesOf({ summary, state, fileName }: TextOnShow, { src, lexicon }: Published): Attributes {
  const { description, model } = summary;
  const origin = {
    endpoint: () => ({
      entity: findsItself(description.entity) ? description.entity : state.entity,
      endpoint: addressFor(state.entity, state),
    }),
    examples: () => fileAttributes(description, new URL(EXAMPLES_FILE, document.baseURI).href),
    file: () => fileAttributes(description, src, fileName),
  }[state.source]();
  const enrich = enriches(state);
  const words = { lexicon, dates: state.dates, units: state.units };
  return {
    ...origin,
    ...words,
    enrich: enrich === enrichesByDefault(origin.endpoint) ? undefined : String(Number(enrich)),
    wikidata: enrich && state.wikidata !== WIKIDATA_API ? state.wikidata : undefined,
    model,
    ...steeringAttributes(state),
  };
}

function snippetOf(kind: Kind, text: TextOnShow, published: Published): string {
  const { summary, shown } = text;
  if (kind === 'static') return fragmentOf(summary, shown, circumstancesOf(text));
  const attributes = attributesOf(text, published);
  if (kind === 'element') return elementSnippet(document.baseURI, attributes);
  const notes = [creditOf(summary, shown, circumstancesOf(text)), ...summary.warnings];
  return iframeSnippet(document.baseURI, attributes, `Summary of ${summary.input.subject.name}`, shown.text, notes);
}

export function EmbedDialog({ text, onClose }: { text: TextOnShow; onClose(): void }): ReactNode {
  const id = useId();
  const [kind, setKind] = useState<Kind>('element');
  const [file, setFile] = useState('');
  const { state, summary, fileName = '' } = text;
  const isLive = kind !== 'static';
  const own = useStore(wording);
  const [lexicon, setLexicon] = useState('');
  const snippet = snippetOf(kind, text, {
    src: file.trim() || encodeURIComponent(fileName),
    lexicon: isReworded(own) ? lexicon.trim() || encodeURIComponent(lexiconName(own)) : CONFIG.lexicon,
  });

  return (
    <dialog
      ref={(dialog) => void (dialog && !dialog.open && dialog.showModal())}
      aria-labelledby={id}
      onClose={onClose}
    >
      <h2 id={id}>Put this text on your page</h2>
      <fieldset>
        <legend className="unseen">As</legend>
        {(Object.keys(KINDS) as Kind[]).map((one) => (
          <label key={one}>
            <input type="radio" name="kind" checked={kind === one} onChange={() => setKind(one)} /> {KINDS[one]}
          </label>
        ))}
      </fieldset>
      {isLive && state.source === 'file' && (
        <>
          <label>
            Where your file is on the web{' '}
            <input
              inputMode="url"
              placeholder={fileName}
              value={file}
              onChange={({ target }) => setFile(target.value)}
            />
          </label>
          <p className="note">
            Give its whole address, or one relative to your page. All the facts must be in that one file.{' '}
            {kind === 'iframe'
              ? `The iframe runs on ${location.host}, so the file’s server must allow cross-origin requests (CORS).`
              : 'A server other than your page’s must allow cross-origin requests (CORS).'}
          </p>
        </>
      )}
      {isLive && isReworded(own) && (
        <>
          <label>
            Where your lexicon is on the web{' '}
            <input
              inputMode="url"
              placeholder={lexiconName(own)}
              value={lexicon}
              onChange={({ target }) => setLexicon(target.value)}
            />
          </label>
          <p className="note">
            The text is in your wording. Download the lexicon and publish it at that address, or the HTML will write no
            text. {kind === 'iframe' ? 'Its server' : 'A server other than your page’s'} must allow cross-origin
            requests.
          </p>
          <div className="actions">
            <DownloadLexicon />
          </div>
        </>
      )}
      <textarea aria-label="HTML" readOnly rows={6} value={snippet} onFocus={({ target }) => target.select()} />
      <p className="note">
        {isLive
          ? `Each reader’s browser ${summary.model === PLAIN ? '' : 'downloads the model once, and '}writes the text afresh, with your settings and changes. It follows the source’s facts if they change.`
          : 'The text stays as it is now, with its links and its credit.'}
        {kind === 'iframe' && ' The script only fits the frame’s height to the text, and can be left out.'}
        {NON_COMMERCIAL.includes(summary.model) && ' This model is not for commercial use.'}
      </p>
      <form method="dialog" className="actions">
        <CopyButton text={snippet}>Copy the HTML</CopyButton>
        <button type="submit">Close</button>
      </form>
    </dialog>
  );
}
