// Turns subwords and slots into ordinary text, and ties each term to the propositions that hold it.

import { demonymOf, takesThe } from '../../english/demonyms.ts';
import { article } from '../../english/words.ts';
import { SPACE } from '../../networks/subwords.ts';
import { THEIR, THEM, THEY } from '../../networks/tokens.ts';
import { capitalise } from '../../rdf/strings.ts';
import type { Substitution } from '../spans.ts';
import { ANAPHORS, formOf, MODIFIERS, SLOTS } from './slots.ts';
import type { Proposition, Term } from './terms.ts';

interface Piece extends Substitution {
  term?: Term;
}

/** One substitution for each token. A modifier has no text of its own. */
export function substitute(
  tokens: readonly string[],
  terms: readonly Term[],
  propositions: readonly Proposition[],
): Substitution[] {
  const pieces = tokens.map((token, at): Piece => {
    const term = terms[SLOTS.indexOf(token)];
    if (!term) {
      const text = MODIFIERS.includes(token) ? '' : token.replace(SPACE, '');
      // T5 spells some words, "a" among them, with the space as a piece of its own.
      const spaced = token.startsWith(SPACE) || tokens[at - 1] === SPACE;
      return { token, text, spaced, support: 'wording', facts: [] };
    }
    const modifier = MODIFIERS.find((name) => name === tokens[at - 1]);
    const before = tokens[at - (modifier ? 2 : 1)] ?? '';
    const isAnaphor = ANAPHORS.includes(modifier ?? '');
    return {
      token,
      term,
      text: formOf(term, modifier) ?? term.text,
      spaced: !/[(/$#£€-]$/.test(before) || before === `${SPACE}-`,
      support: 'fact',
      facts:
        term.fact === undefined
          ? propositions.flatMap(({ subject, object, fact }) => (subject === term || object === term ? [fact] : []))
          : [term.fact],
      ...(term.entity && !isAnaphor && { entity: term.entity }),
    };
  });
  const said = pieces.filter(({ text }) => text);
  for (const mend of [referBack, agree, determine, punctuate]) for (const at of said.keys()) mend(said, at);
  return pieces.map(({ term, ...piece }) => piece);
}

/** The whole word that a piece is, or nothing. */
function wordAt(pieces: readonly Piece[], at: number): string {
  const [piece, next] = [pieces[at], pieces[at + 1]];
  return piece && !piece.term && (!next || next.spaced || !/^\p{L}/u.test(next.text)) ? piece.text : '';
}

/** The word that starts at a piece, however many pieces it takes. */
function wordFrom(pieces: readonly Piece[], at: number): string {
  const piece = pieces[at];
  return !piece || piece.term ? '' : wordAt(pieces, at) || piece.text + wordFrom(pieces, at + 1);
}

const VERB = /^(\w+(ed|s)|had|won|took|wrote|held|ran|built|first|formerly)$/;

function startsSentence(pieces: readonly Piece[], at: number): boolean {
  const before = pieces.slice(0, at).findLast(({ text, token }) => text || token === '.');
  return !before || (before.token === '.' && pieces[at]?.spaced !== false);
}

/** A later passage does not introduce its subject again. */
function referBack(pieces: Piece[], at: number): void {
  const [before, piece, next] = [pieces[at - 1], pieces[at], pieces[at + 1]];
  if (!piece?.term?.isTopic || piece.text !== piece.term.text) return;
  const hasArticle = wordAt(pieces, at - 1) === 'the';
  const opens = startsSentence(pieces, at - Number(hasArticle));
  const owns = next?.text === "'" && wordAt(pieces, at + 2) === 's';
  const acts = VERB.test(wordFrom(pieces, at + 1));
  const isFirst = pieces.findIndex(({ term }) => term) === at;
  const term = opens && (owns || acts) ? piece.term : { ...piece.term, gender: undefined };
  if (term.isPerson) piece.text = formOf(term, owns ? THEIR : opens ? THEY : THEM) ?? piece.text;
  else if (opens && isFirst && (owns || acts)) piece.text = owns ? 'its' : 'it';
  else return;
  if (before && hasArticle) before.text = '';
  for (const mark of owns ? pieces.slice(at + 1, at + 3) : []) mark.text = '';
}

/** Mends the words that depend on a term's text, which the model never saw. */
function agree(pieces: Piece[], at: number): void {
  const [before, piece, next] = [pieces[at - 1], pieces[at], pieces[at + 1]];
  const word = wordAt(pieces, at);
  if (!piece || !word) return;
  if (next?.spaced && /^an?$/.test(word))
    piece.text = article(next.text + (next.term || pieces[at + 2]?.spaced ? '' : (pieces[at + 2]?.text ?? '')));
  if (next?.term && /^(the|an?)$/.test(word) && /^(the|an?) /i.test(next.text)) piece.text = '';
  // A fetched name is known to be a person's, or one word: "known for the Polonium".
  const isGuessedBare = next?.term?.entity && (next.term.isPerson || !next.text.includes(' ')) && !takesThe(next.text);
  const isBare = next?.term?.takesThe === undefined ? isGuessedBare : !next.term.takesThe;
  if (word === 'the' && isBare && /^([.,]|and|in)$/.test(pieces[at + 2]?.text ?? '.')) piece.text = '';
  if (next?.term?.kind === 'year' && word === 'on') piece.text = 'in';
  if (next?.term?.kind === 'date' && /^(in|on)$/.test(word)) piece.text = 'on';
  if (next?.term?.kind === 'date' && word === 'the') piece.text = '';
  if (next?.term?.isArea && word === 'at') piece.text = 'in';
  if (/^[$£€]$/.test(piece.text) && next?.term && /^[$£€¥]/.test(next.text)) [piece.text, next.spaced] = ['', true];
  // "Ithaca, New York, New York".
  const region = word === ',' && next?.term ? `, ${next.text}` : undefined;
  if (region && before?.term && before.text.endsWith(region)) before.text = before.text.slice(0, -region.length);
  // "the English language language", "5 kilograms kg".
  const repeats = before?.term && before.text.toLowerCase().endsWith(` ${word}`);
  if (repeats || (before?.term?.kind === 'quantity' && /^(m|km|kg|met(er|re)s?|minutes)$/.test(word))) piece.text = '';
}

/** "Studied at the University of Paris", but "in Ohio, United States". */
function determine(pieces: Piece[], at: number): void {
  const [before, piece] = [pieces[at - 1], pieces[at]];
  if (!piece?.term?.takesThe || piece.text !== piece.term.text || before?.term) return;
  const isDetermined = /^(the|an?|its)$/.test(before?.text ?? '') || pieces[at - 2]?.text === "'";
  if (!isDetermined && !(before?.text === ',' && demonymOf(piece.text))) piece.article = 'the';
}

function punctuate(pieces: Piece[], at: number): void {
  const [before, piece] = [pieces[at - 1], pieces[at]];
  if (!piece) return;
  if (piece.token === '.' && before?.term && /[.!?]$/.test(before.text)) piece.text = '';
  // A range of bare years is closed up: "1815–1852", but "63 BC – AD 14".
  const after = pieces[at + 1];
  if (piece.text === '–' && after && [before, after].every((year) => /^\d+$/.test(year?.text ?? '')))
    piece.spaced = after.spaced = false;
  if (piece.article && startsSentence(pieces, at)) piece.article = capitalise(piece.article);
  const keepsCase =
    piece.term?.text === piece.text && (piece.term.kind !== 'phrase' || /^\p{Ll}+\p{Lu}/u.test(piece.text));
  if (startsSentence(pieces, at) && !keepsCase && !piece.article) piece.text = capitalise(piece.text);
}
