// A lexicon with the reader's changes in it, as a person would have written it. The page writes with this very
// lexicon, so the downloaded file gives the texts that were on show.

import { entryFrom, isPath } from '../../lexicon/layers.ts';
import { scopeOf } from '../../lexicon/scope.ts';
import { shippedFor } from '../../lexicon/shipped.ts';
import type { GivenEntry, Vocabulary } from '../../lexicon/vocabulary-schema.ts';
import type { Change } from '../state/wording.ts';

/** These would be used in place of a new clause. */
const OTHER_WORDINGS = ['byKind', 'byValue', 'early', 'after'];

/** All that `base` has is kept, but for the words that are replaced. */
export async function withChanges(base: Vocabulary | undefined, changes: readonly Change[]): Promise<Vocabulary> {
  const { used } = await shippedFor();
  const file: Vocabulary = {
    ...(base?.$schema && { $schema: base.$schema }),
    version: 1,
    prefixes: {},
    ...structuredClone(base),
  };
  for (const change of changes) {
    if (change.section === 'meanings') changeMeaning(file, change);
    else changePredicate(file, change, used);
  }
  const { prefixes = {}, ...others } = file;
  return Object.keys(prefixes).length > 0 ? file : others;
}

function reworded<T extends GivenEntry>(old: T, { field, words }: Change): T {
  const kept = Object.entries(old).filter(([name]) => !OTHER_WORDINGS.includes(name));
  return { ...Object.fromEntries(kept), [field]: words } as T;
}

function changeMeaning(file: Vocabulary, change: Change): void {
  const { key, words } = change;
  if (words === false) file.leaveOut = [...new Set(file.leaveOut).add(key)];
  else file.meanings = { ...file.meanings, [key]: reworded(file.meanings?.[key] ?? {}, change) };
}

/** Of several entries that reach a value the first counts, so a changed one goes first. */
function changePredicate(file: Vocabulary, change: Change, shipped: readonly Vocabulary[]): void {
  const scope = scopeOf(file, shipped);
  const spelling = (text: string): string | undefined => {
    try {
      return JSON.stringify(scope.path(text), (_, value) => (value instanceof RegExp ? value.source : value));
    } catch {
      return undefined;
    }
  };
  const path = spelling(change.key);
  // It was made under a lexicon that has been closed, with whose prefixes it is written.
  if (!path) return;
  const entries = Object.entries(file.predicates ?? {});
  const old = entries.find(([text]) => spelling(text) === path);
  const key = old?.[0] ?? withPrefixes(change.key, file, shipped, scope.iriOf);
  const entry = reworded({ ...change.kept, ...(old && entryFrom(old[1])) }, change);
  const isBare = Object.keys(entry).join() === 'clause';
  const given = change.words === false || isBare ? change.words : entry;
  file.predicates = Object.fromEntries([[key, given], ...entries.filter((other) => other !== old)]);
  if (file.leaveOut && change.words !== false)
    file.leaveOut = file.leaveOut.filter((text) => !isPath(text) || spelling(text) !== path);
}

/** Spells each IRI of a path as a prefixed name, and declares the prefixes that this needs. */
function withPrefixes(
  path: string,
  file: Vocabulary,
  shipped: readonly Vocabulary[],
  iriOf: (name: string) => string,
): string {
  return path.replace(
    /"(?:[^"\\]|\\.)*"|<([^<>]*[/#:])([\p{L}\p{N}_][\p{L}\p{N}_-]*)>/gu,
    (whole, namespace, local) => {
      if (!namespace) return whole;
      const known = [file, ...shipped].flatMap(({ prefixes = {} }) => Object.keys(prefixes));
      const fitting = known.find((prefix) => iriOf(`${prefix}:${local}`) === iriOf(whole));
      if (fitting) return `${fitting}:${local}`;
      const word = wordFor(namespace);
      let prefix = word;
      for (let count = 2; known.includes(prefix); count++) prefix = `${word}${count}`;
      file.prefixes = { ...file.prefixes, [prefix]: namespace };
      return `${prefix}:${local}`;
    },
  );
}

const SAYS_NOTHING =
  /^(https?|urn|file|www|org|com|net|edu|gov|info|data|purl|example|ns|rdf|ttl|def|schema|terms?|vocab(ulary)?|ontolog(y|ies)|prop(erty|erties)?|v\d+)$/;

/** "museum" for `https://museum.example/terms/`, and "gnd" for `https://d-nb.info/standards/elementset/gnd#`. */
function wordFor(namespace: string): string {
  const words = namespace.toLowerCase().match(/[a-z][a-z\d]{2,}/g) ?? [];
  return words.findLast((word) => !SAYS_NOTHING.test(word)) ?? 'my';
}
