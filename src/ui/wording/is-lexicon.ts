// Tells a lexicon from data in JSON, even where it has a mistake, so that the right reader names that.

import { parse } from 'jsonc-parser';
import { MAX_LEXICON_MEGABYTES } from '../../lexicon/own.ts';
import { vocabularySchema } from '../../lexicon/vocabulary-schema.ts';

/** JSON-LD's keywords, and the fields of Wikidata's items and replies. An item has `labels`, as a lexicon may. */
const OF_DATA = /^(@.*|id|type|claims|entities)$/;

export async function isLexicon(file: File): Promise<boolean> {
  const isNamedSo = /lexicon/i.test(file.name);
  if (file.size > MAX_LEXICON_MEGABYTES * 1e6) return false;
  const keys = Object.keys(parse(await file.text()) ?? {});
  if (keys.some((key) => OF_DATA.test(key))) return false;
  return isNamedSo || keys.some((key) => Object.hasOwn(vocabularySchema.shape, key));
}
