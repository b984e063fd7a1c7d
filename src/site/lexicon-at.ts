// A user's lexicon on the web. Each is read once for a page.

import type { Vocabulary } from '../lexicon/vocabulary-schema.ts';
import { fetchFrom } from '../runtime/fetch.ts';
import { download, kept } from './download.ts';

const opened = new Map<string, Promise<Vocabulary>>();

/** It fails for a file that cannot be fetched: a text without it could say what its owner leaves out. */
export function lexiconAt(url: URL, reader = fetchFrom): Promise<Vocabulary> {
  return kept(opened, url.href, async () => {
    const { MAX_LEXICON_MEGABYTES, readLexicon } = await import('../lexicon/own.ts');
    const { name, bytes } = await download(url, reader, MAX_LEXICON_MEGABYTES);
    return readLexicon({ name, content: new Blob([bytes as BlobPart]) });
  });
}
