// Builds the Writer's corpus from model-written paragraphs and from real leads that were split into clauses.

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { HINTS, linesOf, NOUN, SLOTS, spelling, wordsIn } from '../../../generators/writer/brief.ts';
import { faultIn } from '../../../generators/writer/check.ts';
import { END, PAD, START, UNKNOWN } from '../../../networks/tokens.ts';
import { draw } from '../../random.ts';
import { PAIRS_VERSION } from '../pairs/build.ts';
import type { Paragraph } from './paragraph.ts';
import { paragraphOfLead, type SplitLead } from './split-leads.ts';
import { poolsIn, variantsOf } from './vary.ts';

export interface WriterCorpusReport {
  version: number;
  kept: Record<string, number>;
  dropped: Record<string, number>;
}

/** Marks the input of a real lead. Those are choppier than the paragraphs. */
const REAL = '<real>';
const VALIDATION_SHARE = 0.05;
const MIN_CLAUSES = 3;
/** With slots, many real leads are the same pair. */
const MAX_COPIES = 1;

/** Every epoch holds the `paragraphs`, which are the most like real plans, and a draw of the rest. */
export async function buildWriterCorpus(
  given: { paragraphs: readonly Paragraph[]; more: readonly Paragraph[]; leads: readonly SplitLead[] },
  folder: string,
  { holdOut, seed }: { holdOut: ReadonlySet<string>; seed: number },
): Promise<WriterCorpusReport> {
  const dropped: Record<string, number> = {};
  const drop = (reason: string): [] => {
    dropped[reason] = (dropped[reason] ?? 0) + 1;
    return [];
  };
  const passing = (some: readonly Paragraph[]): Paragraph[] =>
    some.flatMap((paragraph) => {
      if (holdOut.has(paragraph.entity)) return drop('held out');
      if (faultIn(paragraph.text, paragraph.brief)) return drop('paragraph fails the check');
      return { ...paragraph, text: paragraph.text.toLowerCase() };
    });
  const copies = new Map<string, number>();
  const leads = given.leads.flatMap((lead) => {
    if (holdOut.has(lead.entity)) return drop('held out');
    const paragraph = paragraphOfLead(lead, seed);
    if (!paragraph) return drop('lead has no plain definition, or a name outside a slot');
    if (paragraph.brief.clauses.length < MIN_CLAUSES) return drop('lead is too short to teach much');
    const key = JSON.stringify(pairOf(paragraph));
    copies.set(key, (copies.get(key) ?? 0) + 1);
    if ((copies.get(key) ?? 0) > MAX_COPIES) return drop('lead repeats another');
    return faultIn(paragraph.text, paragraph.brief) ? drop('lead fails the check') : paragraph;
  });

  const isValidation = ({ entity }: Paragraph): boolean => draw(seed, 'validation', entity) < VALIDATION_SHARE;
  const [paragraphs, others] = [passing(given.paragraphs), passing(given.more)];
  const valid = [...paragraphs, ...others].filter(isValidation);
  const [train = [], more = []] = [paragraphs, others].map((some) => some.filter((one) => !isValidation(one)));
  if (train.length === 0) throw new Error('No paragraph is left to train on.');
  const pools = poolsIn([...train, ...more, ...leads]);
  const variants = [...train, ...more].flatMap((paragraph) => variantsOf(paragraph, pools, seed));

  const lines = (some: readonly Paragraph[], synthetic: boolean, mark = ''): string =>
    some
      .map(pairOf)
      .map(({ source, target }) => `${JSON.stringify({ source: mark + source, target, synthetic })}\n`)
      .join('');
  await mkdir(folder, { recursive: true });
  await writeFile(
    join(folder, 'train.jsonl'),
    lines(train, false) + lines([...more, ...variants], true) + lines(leads, true, REAL),
  );
  await writeFile(join(folder, 'valid.jsonl'), lines(valid, false));
  const special = [PAD, START, END, UNKNOWN, REAL, NOUN, ...HINTS, ...SLOTS];
  await writeFile(join(folder, 'vocabulary.json'), JSON.stringify({ special }));
  const kept = {
    paragraphs: train.length,
    more: more.length,
    variants: variants.length,
    leads: leads.length,
    valid: valid.length,
  };
  return { version: PAIRS_VERSION, kept, dropped };
}

function pairOf({ brief, text }: Paragraph): { source: string; target: string } {
  return { source: linesOf(brief).join(''), target: wordsIn(text).map(spelling).join('') };
}
