// Turns the model's tokens into text, and ties each piece of it to the facts that it says.

import { demonymOf, takesThe } from '../../english/demonyms.ts';
import { surnameOf } from '../../english/names.ts';
import { article } from '../../english/words.ts';
import { linkOf } from '../../facts/naming.ts';
import { ITEM, isEntityToken, isPlaceholder, SURNAME, THEIR, THEM, THEY, UNFILLABLE } from '../../networks/tokens.ts';
import type { Vocabulary } from '../../networks/vocabulary.ts';
import { capitalise } from '../../rdf/strings.ts';
import type { Candidates } from '../../selection/candidates.ts';
import type { Span, Substitution } from '../spans.ts';
import { type MaskedInput, openSlots, type Slot } from './mask.ts';
import { checker } from './support.ts';

const PRONOUNS: Record<string, Record<string, string>> = {
  [THEY]: { male: 'he', female: 'she' },
  [THEIR]: { male: 'his', female: 'her', unknown: 'their' },
  [THEM]: { male: 'him', female: 'her', unknown: 'them' },
};

/** `known` is all that is known of the entity, which may be more than the model was given. */
export function substitute(
  tokens: readonly string[],
  masked: MaskedInput,
  known: Candidates,
  vocabulary: Pick<Vocabulary, 'surface'>,
): Substitution[] {
  const check = checker(known);
  const { subject } = masked;
  const gender = known.statements.find(({ value }) => value.kind === 'gender');
  const used: Slot[] = [];

  const fill = (token: string): Span => {
    if (token === ITEM) return { text: subject.name, support: 'fact', facts: [subject.fact] };
    if (token === SURNAME || Object.hasOwn(PRONOUNS, token)) {
      const pronoun = PRONOUNS[token]?.[gender?.value.kind === 'gender' ? gender.value.gender : 'unknown'];
      if (pronoun) return { text: pronoun, support: gender ? 'fact' : 'wording', facts: gender ? [gender.index] : [] };
      return {
        text: subject.isPerson ? surnameOf(subject.name) : subject.name,
        support: 'fact',
        facts: [subject.fact],
      };
    }
    if (!isPlaceholder(token) && !UNFILLABLE.includes(token)) {
      const text = vocabulary.surface(token);
      return { text, ...check(text, isEntityToken(token)) };
    }
    const slot = openSlots(masked.slots, used).get(token);
    const statement = slot && masked.statements[slot.statement];
    // The beam never chooses such a token. A text from elsewhere, as in a baseline, may hold one.
    if (!statement) return { text: '', support: 'wording', facts: [] };
    used.push(slot);
    return { text: slot.text, support: 'fact', facts: [statement.index], ...linkOf(statement) };
  };
  return polish(tokens.map((token) => ({ token, ...fill(token) })));
}

/** Mends what depends on a slot's text, which the model never saw. */
function polish(pieces: Substitution[]): Substitution[] {
  return pieces.map((piece, at) => {
    const next = pieces[at + 1];
    let { text } = piece;
    if (next && /^an?$/.test(piece.token)) text = article(next.text);
    if (next && piece.token === 'on' && /__(year|month)$/.test(next.token)) text = 'in';
    if (next && piece.token === 'in' && /__(dmy|mdy)$/.test(next.token)) text = 'on';
    if (
      next &&
      /__year$/.test(next.token) &&
      /(s|century|millennium)( BC)?$/.test(next.text) &&
      /^(in|on|from|since|until|to)$/.test(piece.token)
    )
      text += ' the';
    if (next && piece.token === 'the' && /^The /.test(next.text)) text = '';
    // A country takes "the" or not by its own name, unless it only qualifies a noun: "the France team".
    const standsAlone = (place: number): boolean =>
      Boolean(demonymOf(pieces[place]?.text ?? '')) &&
      /^([.,]|and|in|during|from|for|with|on|at)$/.test(pieces[place + 1]?.token ?? '.');
    if (next && piece.token === 'the' && standsAlone(at + 1) && !takesThe(next.text)) text = '';
    if (next && /^(in|of|from|for)$/.test(piece.token) && standsAlone(at + 1) && takesThe(next.text)) text += ' the';
    // "the Central Denmark Region region".
    const before = pieces[at - 1];
    if (
      before &&
      isPlaceholder(before.token) &&
      before.text.toLowerCase().endsWith(` ${piece.text}`) &&
      piece.support !== 'unsupported'
    )
      text = '';
    if (piece.token === '.' && before?.text.endsWith('.')) text = '';
    const startsSentence = at === 0 || before?.token === '.';
    return { ...piece, text: startsSentence && piece.token !== ITEM ? capitalise(text) : text };
  });
}
