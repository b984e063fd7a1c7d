// Opens what the reader has chosen or dropped: a lexicon, data, or both. It is fetched with the first file.

import { readFiles } from '../state/graphs/reader-file.ts';
import { lexicons } from '../state/lexicon.ts';
import { openFile } from '../state/open-file.ts';
import { current, go } from '../state/page.tsx';
import { FRESH, UNFILTERED } from '../state/url.ts';

export { closeFile } from '../state/graphs/reader-file.ts';

let latest: File[] | undefined;

async function isLexicon(file: File): Promise<boolean> {
  const isObject = /^\s*\{/.test(await file.slice(0, 1000).text());
  return isObject && (await import('../wording/is-lexicon.ts')).isLexicon(file);
}

/** A file that cannot be read leaves the last good one open. */
export async function openFiles(chosen: File[]): Promise<void> {
  const kinds = await Promise.all(chosen.map(isLexicon));
  const [lexicon, second] = chosen.filter((_, at) => kinds[at]);
  const data = chosen.filter((_, at) => !kinds[at]);
  if (second) throw new Error(`${lexicon?.name} and ${second.name} are both lexicons. Open one of them.`);
  // It goes first, since it may hold the data's JSON-LD context.
  if (lexicon) await (await import('../wording/file.ts')).openLexicon(lexicon);
  if (data.length === 0) return;

  latest = data;
  const { worker, adopt } = await readFiles(data.map((file) => ({ name: file.name, content: file })));
  const { graph } = await worker.ready();
  let { state } = current();
  let holdsEntity = false;
  // A name may be typed while the file is read.
  for (let asked = ''; state.entity !== asked; state = current().state) {
    asked = state.entity;
    // A file may mention what was searched for in vain, and have no facts about it.
    const inUse = await lexicons(state);
    holdsEntity = Boolean(asked) && (await graph.resolve(asked, inUse).then(Boolean, () => false));
  }
  if (latest !== data) return worker.close();

  const before = openFile.get();
  const adopted = adopt();
  const isOther = before !== undefined && before.name !== openFile.get()?.name;
  const entity = holdsEntity && state.source !== 'examples' ? state.entity : '';
  // A link into a file is taken up where it left off, edits and all.
  if (!entity || state.source !== 'file')
    go({ ...FRESH, source: 'file', enrich: undefined, entity, ...(isOther && UNFILTERED) });
  await adopted;
}
