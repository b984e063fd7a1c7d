// The reader's wording as a whole: the lexicon that it starts from, their changes, and the file that holds both.

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useId, useRef } from 'react';
import { Alert } from '../Alert.tsx';
import { FileButton } from '../FileButton.tsx';
import { CONFIG } from '../state/config.ts';
import { useStore } from '../state/store.ts';
import { isWordingShown, updateWording, wording } from '../state/wording.ts';
import { Changes } from './Changes.tsx';
import { DownloadLexicon } from './DownloadLexicon.tsx';
import { openLexicon } from './file.ts';

export function WordingDialog(): ReactNode {
  const id = useId();
  const { file } = useStore(wording);
  const opening = useMutation({ networkMode: 'always', mutationFn: openLexicon });
  const heading = useRef<HTMLHeadingElement>(null);
  const refocus = (): void => heading.current?.focus();
  return (
    <dialog
      className="wording"
      ref={(dialog) => void (dialog && !dialog.open && dialog.showModal())}
      aria-labelledby={id}
      onClose={() => isWordingShown.set(false)}
    >
      <h2 id={id} ref={heading} tabIndex={-1}>
        Your wording
      </h2>
      <p className="note">
        It holds for every entity, and is kept in this browser. The downloaded file is the lexicon that the command
        line, the library, the element and a site's config take.
      </p>
      <h3>Lexicon</h3>
      <div className="actions">
        <span>{file ? <b>{file.name}</b> : CONFIG.lexicon ? "This site's." : 'The shipped one.'}</span>
        {file && (
          <button
            type="button"
            aria-label={`Close ${file.name}`}
            onClick={() => {
              updateWording(() => ({ file: undefined }));
              refocus();
            }}
          >
            Close
          </button>
        )}
        <FileButton onOpen={([chosen]) => chosen && opening.mutate(chosen)}>Open a lexicon</FileButton>
      </div>
      {opening.error && <Alert message={opening.error.message} />}
      <h3>Changes</h3>
      <Changes onUndo={refocus} />
      <form method="dialog" className="actions">
        <DownloadLexicon />
        <button type="submit">Done</button>
      </form>
    </dialog>
  );
}
