// Beside the search box: the reader's file, and the button that unfolds the settings.

import { type ReactNode, useId, useRef, useState } from 'react';
import { FileButton } from '../FileButton.tsx';
import { openFile } from '../state/open-file.ts';
import { useStore } from '../state/store.ts';
import { Settings } from './Settings.tsx';

interface Props {
  model: string;
  onOpen(files: File[]): void;
  onClose(): void;
}

export function Tools({ model, onOpen, onClose }: Props): ReactNode {
  const file = useStore(openFile);
  const [isUnfolded, setUnfolded] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const id = useId();
  return (
    <>
      <div className="tools">
        {file && (
          <span className="open-file">
            <span data-testid="source" title={file.name}>
              Source <b>{file.name}</b>
            </span>
            <button type="button" aria-label={`Close ${file.name}`} onClick={onClose}>
              Close
            </button>
          </span>
        )}
        <FileButton multiple onOpen={onOpen}>
          Open an RDF file
        </FileButton>
        <button
          ref={toggle}
          type="button"
          aria-expanded={isUnfolded}
          aria-controls={id}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          Settings
        </button>
      </div>
      <section
        id={id}
        className="unfolded"
        aria-label="Settings"
        hidden={!isUnfolded}
        onKeyDown={({ key }) => {
          if (key !== 'Escape') return;
          setUnfolded(false);
          toggle.current?.focus();
        }}
      >
        <Settings model={model} />
      </section>
    </>
  );
}
