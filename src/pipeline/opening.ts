// Turns the opening that a reader asks for into the tokens that each passage is made to start with.

import type { Passage, Task } from '../generators/generator.ts';
import { piecesOf } from '../generators/pieces.ts';
import { type Refusal, whyBarred } from '../generators/typed-reader.ts';
import { LOOSE_WORDS, wordsOf, writtenWords } from '../generators/typed-text.ts';
import { OPEN } from '../networks/masks.ts';
import { END } from '../networks/tokens.ts';
import { TypedLead } from './typed-lead.ts';

export interface OpeningOptions {
  /** How the text must start: in the model's tokens, or as a person would type it. */
  opening?: readonly string[] | string;
  /** What an opening in tokens said when it was chosen. A slot can come to hold another value, and then this is meant. */
  openingText?: string;
  /** The values of the facts that the reader has switched off or replaced. An opening that says one is dropped. */
  withdrawn?: readonly string[];
}

export interface Openings {
  /** By passage, from 0. */
  tokens: Map<number, string[]>;
  warnings: string[];
}

/** A typed opening can run on through the passages after `steered`, or start from the first. */
export async function openingsOf(
  passages: readonly Passage[],
  steered: number,
  { opening = '', openingText, withdrawn = [] }: OpeningOptions,
): Promise<Openings> {
  if (opening.length === 0) return { tokens: new Map(), warnings: [] };
  const text = typeof opening === 'string' ? opening : openingText;
  if (typeof opening !== 'string') {
    const task = passages[steered]?.task;
    const { tokens, refusal } = task ? allowedPart(task, opening) : { tokens: [], refusal: BY_RULE };
    const isAsChosen = !text || (!refusal && task && textOfOpening(task, tokens) === text);
    if (isAsChosen) return { tokens: new Map([[steered, tokens]]), warnings: warningsOf(refusal) };
  }

  const readings = await new TypedLead(passages).read(text as string, steered, false);
  const refusal = readings.at(-1)?.refusal;
  const values = readings.flatMap(({ passage, tokens }) => {
    const { task, text: fixed } = passages[passage] as Passage;
    return writtenWords((task ? task.write(withoutEnd(tokens)) : fixed).spans).filter(({ isValue }) => isValue);
  });
  const lost = withdrawn.find((value) => isLost(value, text as string, new Set(values.map(({ key }) => key)), refusal));
  if (lost) {
    const warning = `The forced opening was dropped: it said “${lost}”, and that fact is switched off or edited.`;
    return { tokens: new Map(), warnings: [warning] };
  }
  return { tokens: new Map(readings.map(({ passage, tokens }) => [passage, tokens])), warnings: warningsOf(refusal) };
}

const BY_RULE: Refusal = { reason: 'that passage is written by rule, with no search to steer' };

export function withoutEnd(tokens: readonly string[]): string[] {
  return tokens.filter((token) => token !== END);
}

export function textOfOpening(task: Task, tokens: readonly string[]): string {
  return task.write(withoutEnd(tokens)).text.trim();
}

function warningsOf(refusal: Refusal | undefined): string[] {
  if (!refusal) return [];
  const { word, reason } = refusal;
  if (!word) return [`The opening was not used in full: ${reason}.`];
  return [`The opening was cut before “${word}”, which the model may not say there: ${reason}.`];
}

function allowedPart(task: Task, tokens: readonly string[]): { tokens: string[]; refusal?: Refusal } {
  for (const [at, token] of tokens.entries()) {
    const before = tokens.slice(0, at);
    const id = task.model.vocabulary.outputIds.get(token);
    if (id === undefined) return { tokens: before, refusal: { word: token, reason: 'it is not one of its words' } };
    if ((task.rules.constrain?.(task.ids(before)).mask[id] ?? OPEN) === OPEN) continue;
    const said =
      token === END
        ? ''
        : piecesOf(task.write([...before, token]))
            .at(-1)
            ?.text.trim();
    const word = said === token && token.startsWith('<') ? undefined : said;
    return { tokens: before, refusal: { word, reason: whyBarred(task, before, token) } };
  }
  return { tokens: [...tokens] };
}

/** Enough of a word to know "Austrian" for "Austria". */
const STEM = 5;

/** Whether the opening stops at a value that is gone, or has all its words with no fact left to give them. */
function isLost(value: string, opening: string, given: ReadonlySet<string>, refusal: Refusal | undefined): boolean {
  const keysOf = (text: string): string[] =>
    wordsOf(text).flatMap(({ key }) => (/[\p{L}\p{N}]/u.test(key) && !LOOSE_WORDS.includes(key) ? key : []));
  const [own, typed, [stop]] = [keysOf(value), keysOf(opening), keysOf(refusal?.word ?? '')];
  if (own.some((key) => key.slice(0, STEM) === stop?.slice(0, STEM))) return true;
  return own.every((key) => typed.includes(key)) && own.some((key) => !given.has(key));
}
