// Finds the names, dates and numbers of a text that no triple holds. It reads the text and the triples, and not the
// spans, which are the model's own account.

import { isCommonWord } from '../../english/case.ts';
import { demonymOf } from '../../english/demonyms.ts';
import { sayYear } from '../../english/format.ts';
import { readLiteral } from '../../facts/literals.ts';
import { formsOf } from '../../generators/recurrent/forms.ts';
import { isNumber } from '../../generators/recurrent/support.ts';
import { predicateLabel } from '../../lexicon/nodes.ts';
import { CATEGORY_RULES, CLASSES } from '../../lexicon/vocabularies.ts';
import { titleOf } from '../../rdf/names.ts';
import { wordsOf } from '../../rdf/strings.ts';
import type { Description, Triple } from '../../rdf/types.ts';

export function inventedIn(
  text: string,
  { entity, facts, nodes }: Description,
  without: readonly number[] = [],
): string[] {
  const spellingsOf = (triple: Triple): string[] => {
    const literal = triple.datatype ? readLiteral(triple) : undefined;
    const names = [
      titleOf(triple.subject, nodes) ?? '',
      triple.datatype ? triple.object : (titleOf(triple.object, nodes) ?? ''),
    ];
    const category = names[1]?.replace('Category:', '') ?? '';
    const { periods = [], asOf } = triple.qualifiers ?? {};
    const years = [asOf, ...periods.flatMap(({ start, end }) => [start, end])];
    return [
      // An infobox's line break may be lost: "25thPrime Minister".
      ...names.flatMap((name) => [name, name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '), demonymOf(name) ?? '']),
      // The category "Nobel laureates in Physics" holds the Nobel Prize.
      ...CATEGORY_RULES.flatMap(({ pattern, value }) => (pattern.test(category) ? value : [])),
      literal?.kind === 'number' ? String(literal.amount) : '',
      CLASSES.get(triple.object)?.noun ?? '',
      ...(literal ? formsOf(literal).map((form) => form.text) : []),
      ...years.flatMap((year) => (year ? sayYear(year) : [])),
      predicateLabel(triple.predicate, nodes),
      ...(nodes[triple.object]?.fields ?? []).flatMap(spellingsOf),
    ];
  };
  const spellings = facts.filter((_, index) => !without.includes(index)).flatMap(spellingsOf);
  const known = new Set([titleOf(entity, nodes) ?? '', ...spellings].flatMap(wordsOf));
  // A common word has its capital only from opening a sentence.
  const words = text.replace(/(?<=^|[.!?] )\p{Lu}\p{Ll}*/gu, (word) =>
    isCommonWord(word) || /^(He|It|An?)$/.test(word) ? word.toLowerCase() : word,
  );
  return (words.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).filter(
    (word) => (word !== word.toLowerCase() || isNumber(word)) && !known.has(word.toLowerCase()),
  );
}
