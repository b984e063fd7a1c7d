// The RDF files that the reader has opened, or dropped anywhere on the page.

import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { current, go } from '../state/page.tsx';
import { ask, type OpenFiles } from '../state/sources.ts';
import { FRESH } from '../state/url.ts';

interface Files {
  files: OpenFiles | undefined;
  open(chosen: File[]): void;
  error: Error | null;
  isReading: boolean;
  isDragging: boolean;
}

/** A file that cannot be read leaves the last good one open. */
export function useFiles(): Files {
  const [files, setFiles] = useState<OpenFiles>();
  const [isDragging, setDragging] = useState(false);
  const {
    mutate: open,
    error,
    isPending,
    reset,
  } = useMutation({
    networkMode: 'always',
    async mutationFn(chosen: File[]) {
      const { fileSource, holds } = await ask();
      const source = await fileSource(chosen.map((file) => ({ name: file.name, content: file })));
      const { state } = current();
      const holdsEntity = state.entity && state.source !== 'examples' && (await holds(source, state.entity));
      setFiles((old) => ({ id: (old?.id ?? 0) + 1, source }));
      // A link into a file is taken up where it left off, edits and all.
      if (!holdsEntity || state.source !== 'file')
        go({ ...FRESH, source: 'file', enrich: undefined, entity: holdsEntity ? state.entity : '' });
    },
  });

  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover');
      if (event.type === 'drop') open([...event.dataTransfer.files]);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    addEventListener('popstate', reset, listening);
    return () => listening.abort();
  }, [open, reset]);

  return { files, open, error, isReading: isPending, isDragging };
}
