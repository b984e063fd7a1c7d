// The worker that reads a file and holds its graph, so that the page never waits for a parser or an index.

import { cachedFrom } from '../../../runtime/cache.ts';
import { answerWith } from '../../../runtime/thread.ts';
import { fileAt } from '../../../site/file-at.ts';
import { fileSource } from '../../../sources/files.ts';
import type { GraphSource } from '../../../sources/graph-source.ts';
import type { KeptFile } from '../database.ts';
import { nameOf } from './name.ts';
import { questionsOf } from './questions.ts';

export type Whence = KeptFile | ({ address: string; name: string } & Pick<KeptFile, 'contexts'>);

let source: GraphSource;

const api = {
  async open(whence: Whence): Promise<void> {
    const lexicon = whence.contexts && { contexts: whence.contexts };
    source =
      'files' in whence
        ? { ...(await fileSource(whence.files, lexicon)), name: nameOf(whence.files) }
        : { ...(await fileAt(new URL(whence.address), cachedFrom, lexicon)), name: whence.name };
  },
  ...questionsOf(() => source),
};

export type GraphWorker = typeof api;
answerWith(api);
