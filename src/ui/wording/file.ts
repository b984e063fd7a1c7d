// Opens a lexicon's file in the page.

import { readLexicon } from '../../lexicon/own.ts';
import { type Change, updateWording, wording } from '../state/wording.ts';
import { withChanges } from './changes.ts';

/** The reader's changes stay on top of it, but for those that it holds already, as a downloaded one does. */
export async function openLexicon(file: File): Promise<void> {
  const lexicon = await readLexicon({ name: file.name, content: file });
  const entries = async (changes: Change[]): Promise<string> => {
    const { predicates = {}, meanings = {}, leaveOut } = await withChanges(lexicon, changes);
    return JSON.stringify([Object.entries(predicates).sort(), meanings, leaveOut]);
  };
  const { changes } = wording.get();
  const own = await entries([]);
  const held = new Set<string>();
  for (const { key } of changes)
    if ((await entries(changes.filter((change) => change.key === key))) === own) held.add(key);
  updateWording((old) => ({
    file: { name: file.name, lexicon },
    changes: old.changes.filter(({ key }) => !held.has(key)),
  }));
}
