// Rewrites a reference text as the decoder is to write it: in the order of its mentions, with slots for terms.

import { surnameOf } from '../../../english/names.ts';
import { closedUp } from '../../../generators/transformer/linearise.ts';
import { SLOTS } from '../../../generators/transformer/slots.ts';
import type { Proposition, Term } from '../../../generators/transformer/terms.ts';
import { THEIR, THEM, THEY } from '../../../networks/tokens.ts';
import { wordsOf } from '../../../rdf/strings.ts';
import type { Mention } from './mentions.ts';

export function tidied(text: string): string {
  return text
    .normalize()
    .replace(/[’‘`]/g, "'")
    .replace(/["“”]|''/g, '')
    .replace(/[\s_]+/g, ' ')
    .replace(/ (?=[,.](?: |$))/g, '')
    .trim()
    .replace(/\.*$/, '.');
}

/** A proposition is said where the later of its terms is first named. */
export function inTextOrder(propositions: readonly Proposition[], mentions: readonly Mention[]): Proposition[] {
  const taken = new Set<Mention>();
  const first = (term: Term): number => mentions.find((mention) => mention.term === term)?.start ?? Infinity;
  const placed = propositions.map((proposition) => {
    // An object that two propositions share may be named once for each.
    const mention = mentions.find((other) => other.term === proposition.object && !taken.has(other));
    if (mention) taken.add(mention);
    const [subject, object] = [first(proposition.subject), mention?.start ?? first(proposition.object)];
    return { proposition, late: Math.max(subject, object), early: Math.min(subject, object) };
  });
  return placed.sort((a, b) => a.late - b.late || a.early - b.early || 0).map(({ proposition }) => proposition);
}

/** Undefined if a name or number is left that the input does not hold, or a pronoun that fits no subject. */
export function masked(
  text: string,
  mentions: readonly Mention[],
  propositions: readonly Proposition[],
  terms: readonly Term[],
): string | undefined {
  const slot = (term: Term): string => SLOTS[terms.indexOf(term)] ?? '';
  const subjects = terms.filter((term) => propositions.some(({ subject }) => subject === term));
  const given = new Set(propositions.flatMap(({ predicate }) => wordsOf(predicate)));
  let isFaithful = true;

  const wording = (words: string, before: readonly Mention[]): string => {
    const named = subjects.filter((subject) => before.some(({ term }) => term === subject));
    // Of several people, the one meant is the subject of what is said next.
    const next = propositions.find(({ object }) => !before.some(({ term }) => term === object))?.subject;
    const people = named.filter(({ isPerson }) => isPerson);
    const person = (next && people.includes(next) && next) || people[0] || named.find((term) => term === next);
    return words.replace(/[\p{L}\p{M}\p{N}]+(?:'s\b)?/gu, (word, at: number) => {
      const [lower, rest] = [word.toLowerCase(), words.slice(at + word.length)];
      const isFirst = /[.!?] $/.test(words.slice(0, at)) || (at === 0 && before.length === 0);
      const owner = people.find(({ text }) => surnameOf(text) === word.replace(/'s$/, ''));
      if (owner) return (word.endsWith("'s") ? THEIR : isFirst ? THEY : '') + slot(owner);
      if (/^(he|she|his|her|him)$/.test(lower)) {
        const isObject = lower === 'him' || (lower === 'her' && /^(\.|,| (in|as|was|is)\b)/.test(rest));
        isFaithful &&= Boolean(person);
        return person ? (isObject ? THEM : /^s?he$/.test(lower) ? THEY : THEIR) + slot(person) : word;
      }
      if (/^\p{Lu}{2,}$/u.test(word) && given.has(lower)) return word;
      isFaithful &&= given.has(lower) || !(/\d/.test(word) || (word !== lower && !isFirst));
      return lower;
    });
  };

  const pieces = mentions.map(
    ({ term, modifier = '', start }, at) =>
      wording(text.slice(mentions[at - 1]?.end ?? 0, start), mentions.slice(0, at)) + modifier + slot(term),
  );
  const whole = [...pieces, wording(text.slice(mentions.at(-1)?.end), mentions)].join('');
  return isFaithful ? closedUp(` ${whole}`).replace(/\.*$/, '.') : undefined;
}
