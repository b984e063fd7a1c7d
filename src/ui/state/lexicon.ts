// The lexicon that the page writes with: the reader's file or else the site's, with their changes and their style.

import { withStyle } from '../../lexicon/style.ts';
import type { Vocabulary } from '../../lexicon/vocabulary-schema.ts';
import type { Style } from '../../rdf/types.ts';
import { cachedFrom } from '../../runtime/cache.ts';
import { lexiconAt } from '../../site/lexicon-at.ts';
import { CONFIG } from './config.ts';
import { wording } from './wording.ts';

/** Entities are named and listed by this, so that a change of wording needs no new index. */
export async function baseLexicon(): Promise<Vocabulary | undefined> {
  const site = CONFIG.lexicon;
  return wording.get().file?.lexicon ?? (site ? lexiconAt(new URL(site), cachedFrom) : undefined);
}

export interface Lexicons {
  base: Vocabulary | undefined;
  lexicon: Vocabulary | undefined;
}

/** It fails where the site's lexicon cannot be had. */
export async function lexicons({ dates, units }: Style): Promise<Lexicons> {
  const { changes } = wording.get();
  const base = await baseLexicon();
  const changed = changes.length > 0 ? await (await import('../wording/changes.ts')).withChanges(base, changes) : base;
  return { base, lexicon: withStyle(changed, { dates, units }) };
}
