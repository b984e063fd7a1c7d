// The files that the reader opens, or drops anywhere on the page.

import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { usualSource } from '../state/address.ts';
import { SITE } from '../state/config.ts';
import { current, go } from '../state/page.tsx';
import { FRESH } from '../state/url.ts';

interface Files {
  open(chosen: File[]): void;
  close(): void;
  error: Error | null;
  isReading: boolean;
  isDragging: boolean;
}

async function close(): Promise<void> {
  const { closeFile } = await import('./opening.ts');
  const { source, endpoint } = current().state;
  const closed = closeFile();
  if (source === 'file') go({ ...FRESH, entity: '', source: usualSource(endpoint, SITE), enrich: undefined });
  await closed;
}

export function useFiles(): Files {
  const [isDragging, setDragging] = useState(false);
  const [reading, setReading] = useState(0);
  const { mutate, error, reset } = useMutation({
    networkMode: 'always',
    mutationFn: async (chosen: File[] | null) => (chosen ? (await import('./opening.ts')).openFiles(chosen) : close()),
    onMutate: (chosen) => chosen && setReading((count) => count + 1),
    onSettled: (_, __, chosen) => chosen && setReading((count) => count - 1),
  });

  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover');
      if (event.type === 'drop') mutate([...event.dataTransfer.files]);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    if (error) addEventListener('popstate', reset, listening);
    return () => listening.abort();
  }, [mutate, reset, error]);

  return { open: mutate, close: () => mutate(null), error, isReading: reading > 0, isDragging };
}
