// A button that copies a text.

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Alert } from './Alert.tsx';

export function CopyButton({ text, children }: { text: string; children: ReactNode }): ReactNode {
  const copy = useMutation({
    networkMode: 'always',
    mutationFn: async (copied: string) => navigator.clipboard.writeText(copied),
  });
  return (
    <>
      <button type="button" aria-live="polite" disabled={!text} onClick={() => copy.mutate(text)}>
        {copy.isSuccess && copy.variables === text ? 'Copied' : children}
      </button>
      {copy.isError && (
        <Alert message="The browser would not let the page copy. Select the text and copy it yourself." />
      )}
    </>
  );
}
