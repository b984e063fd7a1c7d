// Reads a text that a person typed as the tokens in which the Writer would write it.

import { textOf } from '../../facts/phrase.ts';
import type { Subwords } from '../../networks/subwords.ts';
import { UNKNOWN } from '../../networks/tokens.ts';
import { NAME, NOUN, SLOTS, spelling, wordsIn } from './brief.ts';
import type { Fillers } from './fill.ts';

/** `unread` is the first word that it cannot spell. */
export function tokensOfTyped(
  text: string,
  { phrases, laterName, noun }: Fillers,
  subwords: Subwords,
): { ids: number[]; unread?: string } {
  const [name = ''] = phrases.map(textOf);
  const forms = [
    ...phrases.map((words, at) => ({ said: textOf(words), slot: SLOTS[at] ?? '' })),
    // The name without the dates of a life, and as it is said later.
    { said: name.replace(/ \([^()]*\d\)$/, ''), slot: NAME },
    { said: textOf(laterName), slot: NAME },
    { said: noun ?? '', slot: NOUN },
  ].sort((a, b) => b.said.length - a.said.length);

  const ids: number[] = [];
  const used = new Set<string>();
  let rest = text.normalize().replaceAll('’', "'").replace(/\s+/g, ' ').trim();
  while (rest) {
    const fitting = forms.filter(
      ({ said }) =>
        said && rest.toLowerCase().startsWith(said.toLowerCase()) && !/^[\p{L}\p{N}]/u.test(rest.slice(said.length)),
    );
    // A life may end where it began, so of two slots with one text the unused is meant.
    const form = fitting.find(({ said, slot }) => said === fitting[0]?.said && !used.has(slot)) ?? fitting[0];
    const word = form?.said ?? wordsIn(rest)[0] ?? rest;
    const added = subwords.encode(form?.slot ?? spelling(word.toLowerCase()));
    if (added.includes(subwords.vocabulary.outputId(UNKNOWN)) || (!form && word.startsWith('<')))
      return { ids, unread: word };
    ids.push(...added);
    if (form) used.add(form.slot);
    rest = rest.slice(word.length).trimStart();
  }
  return { ids };
}
