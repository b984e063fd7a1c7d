// A brief with a text that says it: the form of the committed paragraphs, and of every pair on its way to the corpus.

import { z } from 'zod';
import { type Brief, NAME, REFERENCES, spelling, wordsIn } from '../../../generators/writer/brief.ts';
import { fill } from '../../../generators/writer/fill.ts';
import { SPACE } from '../../../networks/subwords.ts';

export const PARAGRAPHS_VERSION = 1;

export interface Paragraph {
  entity: string;
  kind?: string;
  brief: Brief;
  /** With slots for its names and values. */
  text: string;
}

export const paragraphSchema: z.ZodType<Paragraph> = z.object({
  version: z.literal(PARAGRAPHS_VERSION),
  entity: z.string(),
  kind: z.string().optional(),
  brief: z.object({
    reference: z.enum(REFERENCES),
    noun: z.string().optional(),
    isPast: z.boolean().optional(),
    isContinued: z.boolean().optional(),
    clauses: z.array(z.object({ text: z.string(), defines: z.boolean().optional(), hasEnded: z.boolean().optional() })),
    slots: z.array(z.string()),
  }),
  text: z.string(),
});

/** The text as a reader would get it, but that a later mention has the whole name. */
export function filledText({ brief, text }: Paragraph): string {
  const phrases = brief.slots.map((slot) => [{ text: slot }]);
  const laterName = [{ text: brief.slots[0]?.replace(/ \([^()]*\d\)$/, '') ?? NAME }];
  const tokens = wordsIn(text.toLowerCase()).map((word) => spelling(word).replace(' ', SPACE));
  return fill(tokens, { phrases, laterName, noun: brief.noun }).text;
}
