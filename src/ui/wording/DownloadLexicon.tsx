// The button that saves the lexicon in use as a file.

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Alert } from '../Alert.tsx';
import { save } from '../save.ts';
import { lexicons } from '../state/lexicon.ts';
import { usePage } from '../state/page.tsx';
import { type Wording, wording } from '../state/wording.ts';

export function lexiconName({ file }: Wording): string {
  return file?.name.replace(/\.gz$/i, '') ?? 'lexicon.json';
}

export function DownloadLexicon(): ReactNode {
  const { state } = usePage();
  const { mutate, error } = useMutation({
    networkMode: 'always',
    async mutationFn() {
      const { lexicon } = await lexicons(state);
      const { $schema, ...rest } = lexicon ?? {};
      const text = JSON.stringify({ $schema, version: 1, ...rest }, null, 2);
      save(lexiconName(wording.get()), 'application/json', `${text}\n`);
    },
  });
  return (
    <>
      <button type="button" onClick={() => mutate()}>
        Download the lexicon
      </button>
      {error && <Alert message={error.message} />}
    </>
  );
}
