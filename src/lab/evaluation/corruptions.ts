// Seeded corruptions of texts that pass the Writer's check. Each makes the text say what its clauses do not, so the
// check should refuse it. None is made with the check's own grammar.

import { inPast, isParticiple, isPastTense } from '../../english/inflection.ts';
import { type BriefClause, isSlot, wordsIn } from '../../generators/writer/brief.ts';
import { faultIn } from '../../generators/writer/check.ts';
import type { Paragraph } from '../corpus/writer/paragraph.ts';
import { draw } from '../random.ts';

type Pick = <T>(items: readonly T[]) => T | undefined;

/** Undefined where the paragraph has nothing of the kind to corrupt. */
type Corruption = (
  words: string[],
  clauses: BriefClause[],
  pick: Pick,
) => { words?: string[]; clauses?: BriefClause[] } | undefined;

const PREPOSITIONS = ['in', 'at', 'by', 'for', 'from', 'to', 'of', 'on', 'as'];

const placesOf = (words: readonly string[], test: (word: string, at: number) => boolean): number[] =>
  words.flatMap((word, at) => (test(word, at) ? at : []));
const slotsOf = ({ text }: BriefClause): string[] => wordsIn(text).filter(isSlot);

/** The clause gains a word or loses its tense, and the text stays as it was. */
function changedClause(applies: RegExp, change: (clause: BriefClause) => BriefClause): Corruption {
  return (_, clauses, pick) => {
    const clause = pick(clauses.filter(({ text, defines }) => !defines && applies.test(text)));
    return clause && { clauses: clauses.map((other) => (other === clause ? change(clause) : other)) };
  };
}

export const CORRUPTIONS: Record<string, Corruption> = {
  'Two slots swapped': (words, _, pick) => {
    const places = placesOf(words, isSlot);
    const one = pick(places) ?? 0;
    const other = pick(places.filter((at) => words[at] !== words[one]));
    return other === undefined
      ? undefined
      : { words: words.with(one, words[other] ?? '').with(other, words[one] ?? '') };
  },
  'Passive made active': (words, _, pick) => {
    const at = pick(placesOf(words, (word, place) => isParticiple(word) && words[place + 1] === 'by'));
    if (at === undefined) return undefined;
    const hasAuxiliary = /^(is|was|are|were)$/.test(words[at - 1] ?? '');
    return { words: words.filter((_word, place) => place !== at + 1 && !(hasAuxiliary && place === at - 1)) };
  },
  'Active made passive': (words, _, pick) => {
    const at = pick(
      placesOf(words, (word, place) => isPastTense(word) && word.endsWith('ed') && isSlot(words[place + 1] ?? '')),
    );
    return at === undefined ? undefined : { words: words.toSpliced(at, 1, 'was', words[at] ?? '', 'by') };
  },
  'A lost “former”': changedClause(/^(its|is an?|is the) /, (clause) => ({
    ...clause,
    text: clause.text.replace(/^(its|is an?|is the) /, '$&former '),
  })),
  'A lost “not”': changedClause(/^(is|was|has) /, (clause) => ({ ...clause, text: clause.text.replace(' ', ' not ') })),
  'What has ended said as if it held': changedClause(/^(is|has|[a-z]{3,}s) /, (clause) => ({
    text: inPast(clause.text),
    hasEnded: true,
  })),
  /** "Succeeded A and was succeeded by B" becomes "succeeded A by B". */
  'Two clauses under one verb': (words, clauses, pick) => {
    const pairs = placesOf(words, (word) => isSlot(word) && word !== '<1>').flatMap((from) => {
      const to = words.findIndex((word, at) => at > from && isSlot(word) && word !== '<1>');
      const [first, second] = [from, to].map((at) =>
        clauses.find((clause) => slotsOf(clause).includes(words[at] ?? '')),
      );
      const isOpen = first && !first.defines && first !== second && PREPOSITIONS.includes(words[to - 1] ?? '');
      return isOpen && to - from > 2 ? { from, to } : [];
    });
    const pair = pick(pairs);
    return pair && { words: words.toSpliced(pair.from + 1, pair.to - pair.from - 2) };
  },
  'Another preposition': (words, _, pick) => {
    const at = pick(placesOf(words, (word) => PREPOSITIONS.includes(word)));
    return at === undefined
      ? undefined
      : { words: words.with(at, pick(PREPOSITIONS.filter((word) => word !== words[at])) ?? '') };
  },
  'A word added': (words, _, pick) => {
    const at = pick(placesOf(words, (word) => isParticiple(word)));
    return at === undefined
      ? undefined
      : { words: words.toSpliced(at, 0, pick(['best', 'later', 'formerly', 'only']) ?? '') };
  },
};

export interface Caught {
  name: string;
  tried: number;
  missed: Paragraph[];
}

export function corrupt(paragraphs: readonly Paragraph[], seed: number): Caught[] {
  const passing = paragraphs.filter(({ text, brief }) => !faultIn(text, brief));
  return Object.entries(CORRUPTIONS).map(([name, corruption]) => {
    const corrupted = passing.flatMap(({ entity, brief, text }): Paragraph[] => {
      let draws = 0;
      const pick: Pick = (items) => items[Math.floor(items.length * draw(seed, name, entity, draws++))];
      const words = wordsIn(text.toLowerCase());
      const changed = corruption(words, brief.clauses, pick);
      const clauses = changed?.clauses ?? brief.clauses;
      return changed ? [{ entity, brief: { ...brief, clauses }, text: (changed.words ?? words).join(' ') }] : [];
    });
    return { name, tried: corrupted.length, missed: corrupted.filter(({ text, brief }) => !faultIn(text, brief)) };
  });
}
