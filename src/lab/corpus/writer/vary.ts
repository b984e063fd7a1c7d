// Makes further training pairs from a paragraph. Each is a guess, and is kept only if it passes the Writer's check.

import { baseOf, inPlural, isParticiple } from '../../../english/inflection.ts';
import { presentParticiple } from '../../../english/participles.ts';
import { type Brief, isSlot, NAME, NOUN, type Reference, wordsIn } from '../../../generators/writer/brief.ts';
import { faultIn } from '../../../generators/writer/check.ts';
import { draw } from '../../random.ts';
import type { Paragraph } from './paragraph.ts';
import { renumbered } from './split-leads.ts';

/** Words to swap in, by the place that they can take. */
export type Pools = Record<keyof typeof PLACES, string[]>;

const PLACES = {
  participle: /^(?:is|was|has) ([a-z]+ed) /,
  present: /^(?!was|has|its)([a-z]{2,}s) /,
  past: /^([a-z]+[^e]ed) /,
  noun: /^(?:its|is an?|is the|has an?) ([a-z]+) (?:is|was|of) /,
};

export function poolsIn(paragraphs: readonly Paragraph[]): Pools {
  const texts = paragraphs.flatMap(({ brief }) => brief.clauses.map(({ text }) => text));
  const pool = (place: RegExp): string[] => [...new Set(texts.flatMap((text) => place.exec(text)?.[1] ?? []))].sort();
  const { participle, present, past, noun } = PLACES;
  return {
    participle: pool(participle).filter(isParticiple),
    present: pool(present),
    past: pool(past),
    noun: pool(noun),
  };
}

export function variantsOf(paragraph: Paragraph, pools: Pools, seed: number): Paragraph[] {
  const chance = (name: string, at = 0): number => draw(seed, paragraph.entity, paragraph.text, name, at);
  const { clauses, reference } = paragraph.brief;
  const other = OTHER_REFERENCES[reference];
  const guesses = [
    [withOtherWords(paragraph, pools, (at) => chance('word', at))],
    withoutClause(paragraph, 1 + Math.floor(chance('clause') * (clauses.length - 1))),
    [referredToAs(paragraph, other[Math.floor(chance('reference') * other.length)] as Reference)],
    chance('continued') < 0.25 ? [continued(paragraph)] : [],
  ];
  const isNew = ({ brief, text }: Paragraph): boolean => text !== paragraph.text || brief.reference !== reference;
  return guesses.flatMap(
    (some) => some.find((guess) => guess && isNew(guess) && !faultIn(guess.text, guess.brief)) ?? [],
  );
}

function mapped(text: string, words: ReadonlyMap<string, string>): string {
  return wordsIn(text)
    .map((word) => words.get(word) ?? word)
    .join(' ');
}

/** Teaches verbs and nouns that no plan had. */
function withOtherWords(paragraph: Paragraph, pools: Pools, chance: (at: number) => number): Paragraph {
  const { brief, text } = paragraph;
  const swaps = new Map<string, string>();
  for (const [at, clause] of brief.clauses.entries()) {
    for (const [name, place] of Object.entries(PLACES)) {
      const [old, pool] = [place.exec(clause.text)?.[1], pools[name as keyof Pools]];
      // About half of the clauses keep their words.
      const fresh = pool[Math.floor(2 * chance(at) * pool.length)];
      if (old && fresh) swaps.set(presentParticiple(old) ?? old, presentParticiple(fresh) ?? fresh).set(old, fresh);
    }
  }
  const clauses = brief.clauses.map((clause) => ({ ...clause, text: mapped(clause.text, swaps) }));
  return { ...paragraph, brief: { ...brief, clauses }, text: mapped(text, swaps) };
}

/** How many linking words may go with a clause. */
const REACH = 3;

/** Every cut round the clause's slots, the shortest first. None joins two sentences. */
function withoutClause(paragraph: Paragraph, index: number): Paragraph[] {
  const { brief } = paragraph;
  const [own, words] = [wordsIn(brief.clauses[index]?.text ?? ''), wordsIn(paragraph.text)];
  const places = own.filter(isSlot).map((slot) => words.indexOf(slot));
  if (places.length === 0 || brief.clauses.length < 3) return [];
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const steps = [...Array(own.length + REACH).keys()];
  const cuts = steps.flatMap((back) => steps.slice(0, REACH).map((on) => [first - back, last + on + 1] as const));
  return cuts
    .filter(
      ([from, to]) =>
        from > 0 && (!words.slice(from, to).includes('.') || (words[from - 1] === '.' && words[to - 1] === '.')),
    )
    .sort((a, b) => a[1] - a[0] - (b[1] - b[0]))
    .map(([from, to]) =>
      renumbered({
        ...paragraph,
        brief: { ...brief, clauses: brief.clauses.toSpliced(index, 1) },
        text: words.toSpliced(from, to - from).join(' '),
      }),
    );
}

/** All but its first sentence, as the later part of a long plan. */
function continued(paragraph: Paragraph): Paragraph | undefined {
  const words = wordsIn(paragraph.text);
  const rest = words.slice(words.indexOf('.') + 1);
  const clauses = paragraph.brief.clauses.filter(({ text }) =>
    wordsIn(text).some((word) => isSlot(word) && rest.includes(word)),
  );
  const brief = { ...paragraph.brief, clauses, isContinued: true };
  return clauses.length > 0 ? renumbered({ ...paragraph, brief, text: rest.join(' ') }) : undefined;
}

const OTHER_REFERENCES: Record<Reference, Reference[]> = {
  he: ['she', 'she', 'surname'],
  she: ['he', 'surname'],
  surname: ['name'],
  it: ['they', 'name'],
  they: ['they'],
  name: ['name'],
};

const PRONOUNS: Record<Reference, [subject: string, possessive: string]> = {
  he: ['he', 'his'],
  she: ['she', 'her'],
  it: ['it', 'its'],
  they: ['they', 'their'],
  surname: [NAME, `${NAME} 's`],
  name: [NAME, `${NAME} 's`],
};

/** A text with no pronoun may name its subject this often. */
const MAX_NAMES = 2;

function referredToAs(paragraph: Paragraph, reference: Reference): Paragraph | undefined {
  const { noun, ...brief }: Brief = { ...paragraph.brief, reference };
  const [from, to] = [PRONOUNS[paragraph.brief.reference], PRONOUNS[reference]];
  const words = new Map([[NOUN, to[0]], ...(from[0] === NAME ? [] : from.map((word, at) => [word, to[at]]))] as [
    string,
    string,
  ][]);
  if (reference === 'name') words.set('who', 'that');
  if (reference === 'they') {
    const verbs = brief.clauses.flatMap(({ text }) => /^(?!its)[a-z]+s(?= )/.exec(text) ?? []);
    for (const verb of verbs) words.set(verb, baseOf(verb));
    brief.clauses = brief.clauses.map((clause) => ({ ...clause, text: inPlural(clause.text) }));
  }
  const text = mapped(paragraph.text, words);
  return to[0] === NAME && text.split(NAME).length > MAX_NAMES + 1 ? undefined : { ...paragraph, brief, text };
}
