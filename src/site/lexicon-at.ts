// A user's lexicon on the web. Each is read once for a page.

import type { Vocabulary } from '../lexicon/vocabulary-schema.ts';
import { percentDecode } from '../rdf/names.ts';
import { fetchFrom } from '../runtime/fetch.ts';

const opened = new Map<string, Promise<Vocabulary>>();

/** It fails for a file that cannot be fetched: a text without it could say what its owner leaves out. */
export function lexiconAt(url: URL, reader = fetchFrom): Promise<Vocabulary> {
  const lexicon = opened.get(url.href) ?? read(url, reader);
  opened.set(url.href, lexicon);
  lexicon.catch(() => opened.delete(url.href));
  return lexicon;
}

async function read(url: URL, reader: typeof fetchFrom): Promise<Vocabulary> {
  const name = percentDecode(url.pathname.replace(/.*\//, ''));
  const [{ readLexicon }, bytes] = await Promise.all([
    import('../lexicon/own.ts'),
    reader(url.href)(url.href, () => {}).catch((cause: Error) => {
      throw new Error(`The lexicon ${name} could not be loaded from ${url.host} (${cause.message}).`, { cause });
    }),
  ]);
  return readLexicon({ name, content: new Blob([bytes as BlobPart]) });
}
