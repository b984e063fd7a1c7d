// Turns a Candidates into what the model sees: triples of tokens for the encoder, and the slots that
// the decoder's placeholders can be filled from. Training and inference both come through here.

import type { Fact } from '../../facts/fact.ts';
import { isLongAgo } from '../../facts/tense.ts';
import { lineage } from '../../lexicon/ontology.ts';
import { ITEM, NUMBER, UNKNOWN, YEAR } from '../../networks/tokens.ts';
import type { Vocabulary } from '../../networks/vocabulary.ts';
import { compact, DBO } from '../../rdf/terms.ts';
import type { Candidates } from '../../selection/candidates.ts';
import type { Input, MaskedTriple } from '../generator.ts';
import { type FormName, formsOf, placeholdersFor } from './forms.ts';

/** One way to say one statement. Saying it uses up the statement's other slots too. */
export interface Slot {
  token: string;
  statement: number;
  form: FormName;
  text: string;
}

export interface MaskedInput extends Input {
  /** A placeholder takes the first unused slot that bears its token. */
  slots: Slot[];
}

export function mask({ subject, statements: all }: Candidates, vocabulary: Vocabulary): MaskedInput {
  const known = (token: string): boolean => vocabulary.inputIds.has(token);
  const statements: Fact[] = [];
  const triples: MaskedTriple[] = [];
  for (const statement of all) {
    const masked = triplesOf(statement, all, known).filter((tokens) => tokens.every(known));
    if (masked.length === 0 || triples.length + masked.length > vocabulary.data.maxTriples) continue;
    triples.push(...masked.map((tokens) => ({ tokens, statement: statements.length })));
    statements.push(statement);
  }
  return { subject, statements, triples, slots: slotsOf(statements, vocabulary) };
}

/** `known` says whether a token is in the encoder's dictionary. */
export function triplesOf(
  { property, incoming, value }: Fact,
  others: readonly Fact[],
  known: (token: string) => boolean,
): MaskedTriple['tokens'][] {
  const predicate = property === 'class' ? 'rdf:type' : `${/^P\d+$/.test(property) ? 'wdt' : 'dbo'}:${property}`;
  switch (value.kind) {
    case 'gender':
      return [[ITEM, predicate, value.gender]];
    case 'text':
    case 'unknown':
      return [];
    case 'number':
      return [[ITEM, predicate, NUMBER]];
    case 'date': {
      const triples: MaskedTriple['tokens'][] = [[ITEM, `${predicate}Year`, YEAR]];
      if (value.month) triples.push([ITEM, `${predicate}Month`, String(value.month)]);
      if (
        property === 'birthDate' &&
        isLongAgo(value.year) &&
        !others.some((other) => other.property === 'deathDate' && !other.incoming)
      ) {
        triples.push([ITEM, 'dbo:deathDateYear', UNKNOWN]);
      }
      return triples;
    }
    case 'entity': {
      const ownClass = value.iri.startsWith(DBO) ? value.iri.slice(DBO.length) : value.classes[0];
      const choices = [compact(value.iri), ...lineage(ownClass).map((name) => `dbo:${name}`)];
      const token = choices.find(known) ?? UNKNOWN;
      if (token === UNKNOWN && property === 'nameEnding') return [];
      return [incoming ? [token, predicate, ITEM] : [ITEM, predicate, token]];
    }
  }
}

function slotsOf(statements: Fact[], vocabulary: Vocabulary): Slot[] {
  const slots = statements.flatMap((statement, index) =>
    formsOf(statement.value).flatMap(({ form, text }) => {
      // A frequent surface form is a token of its own, and needs no placeholder.
      if (vocabulary.mentions.has(text)) return [];
      // The "School" of "Veritas School" is a kind of thing, and the name of none.
      if (statement.property === 'nameEnding' && form !== 'lower') return [];
      const token = placeholdersFor(statement, form).find((name) => vocabulary.outputIds.has(name));
      return token ? [{ token, statement: index, form, text }] : [];
    }),
  );
  // Leads go from the particular to the general (town, county, country), so rarer entities go first.
  const rarity = ({ statement }: Slot): number => {
    const value = statements[statement]?.value;
    const id = value?.kind === 'entity' ? vocabulary.inputIds.get(compact(value.iri)) : undefined;
    return id ?? vocabulary.inputIds.size;
  };
  return slots.sort((a, b) => rarity(b) - rarity(a));
}

/** What a hypothesis may still say: the first unused slot of each placeholder. */
export function openSlots(slots: readonly Slot[], used: readonly Slot[]): Map<string, Slot> {
  const open = new Map<string, Slot>();
  for (const slot of slots) {
    const spent = used.some(({ statement }) => statement === slot.statement);
    if (!spent && !open.has(slot.token)) open.set(slot.token, slot);
  }
  return open;
}

/** What the encoder is fed: the subject, predicate and object of each triple in turn. */
export function inputIds({ triples }: Input, vocabulary: Vocabulary): number[] {
  return triples.flatMap(({ tokens }) => tokens.map((token) => vocabulary.inputIds.get(token) ?? 0));
}
