// Builds the Transformer's corpus: lines of linearised triples, each with its text.

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { headsOf, linearise, linesOf, type Spelling } from '../../../generators/transformer/linearise.ts';
import { plan } from '../../../generators/transformer/plan.ts';
import { LEAD, MAX_PROPOSITIONS, MODIFIERS, SLOTS } from '../../../generators/transformer/slots.ts';
import { type Proposition, propositionsOf, type Term } from '../../../generators/transformer/terms.ts';
import { END, PAD, START, UNKNOWN } from '../../../networks/tokens.ts';
import { mean } from '../../statistics.ts';
import { latenessIn, wordingsIn } from './habits.ts';
import { inTextOrder, masked, tidied } from './mask.ts';
import { type Mention, mentionsIn } from './mentions.ts';
import type { Sample } from './sources.ts';

export const PAIRS_VERSION = 1;

export interface PairsOptions {
  placeholders: boolean;
  /** WebNLG categories to leave out. */
  aside: readonly string[];
}

export interface PairsReport {
  version: number;
  kept: Record<string, number>;
  dropped: Record<string, number>;
}

interface Aligned {
  text: string;
  mentions: Mention[];
  /** In the order in which the text says them, if it names every term. */
  propositions: Proposition[];
  isWhole: boolean;
  isLead: boolean;
}

/** How many different terms must have a head word before it is shown as a hint. */
const MIN_HINT_TERMS = { real: 3, synthetic: 40 };

export async function buildPairs(
  splits: Record<'train' | 'valid', Sample[]>,
  folder: string,
  { placeholders, aside }: PairsOptions,
): Promise<PairsReport> {
  const report: PairsReport = { version: PAIRS_VERSION, kept: {}, dropped: {} };
  const tally = (counts: Record<string, number>, key: string): [] => {
    counts[key] = (counts[key] ?? 0) + 1;
    return [];
  };
  const [train = [], valid = []] = [splits.train, splits.valid].map((samples) =>
    samples.flatMap((sample) => {
      if (aside.includes(sample.category ?? '')) return tally(report.dropped, 'set aside');
      return sample.triples.length > MAX_PROPOSITIONS
        ? tally(report.dropped, `over ${MAX_PROPOSITIONS} triples`)
        : aligned(sample);
    }),
  );
  const lateness = latenessIn(train.flatMap(({ isWhole, propositions }) => (isWhole ? [propositions] : [])));
  const said: { propositions: Proposition[]; target: string }[] = [];
  const spelling: Spelling = { slots: placeholders, hints: new Set(placeholders ? hintsIn(train) : []) };

  const lines = (split: string, pairs: Aligned[]): string[] =>
    pairs.flatMap(({ text, mentions, propositions, isWhole, isLead }) => {
      if (placeholders && !isWhole) return tally(report.dropped, 'a term is not found in the text');
      const input = linearise(isWhole ? propositions : plan(propositions, lateness), spelling);
      const target = placeholders ? masked(text, mentions, propositions, input.terms) : ` ${text}`;
      if (!target) return tally(report.dropped, 'the text has a name or number of its own');
      if (placeholders && split === 'train') said.push({ propositions, target });
      tally(report.kept, isLead ? 'synthetic' : split);
      return `${JSON.stringify({ source: linesOf(input, isLead).join(''), target, synthetic: isLead })}\n`;
    });
  const files = { 'train.jsonl': lines('train', train), 'valid.jsonl': lines('valid', valid) };
  if (!report.kept.train)
    throw new Error(`The files give no real training pair. Dropped: ${JSON.stringify(report.dropped)}`);

  const special = [PAD, START, END, UNKNOWN, LEAD, ...(placeholders ? [...MODIFIERS, ...SLOTS] : [])];
  const vocabulary = {
    slots: placeholders,
    leads: Boolean(report.kept.synthetic),
    special,
    hints: [...spelling.hints],
    lateness,
    wordings: wordingsIn(said),
  };
  await mkdir(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content.join(''));
  await writeFile(join(folder, 'vocabulary.json'), JSON.stringify(vocabulary));
  await writeFile(join(folder, 'report.json'), `${JSON.stringify(report, null, 2)}\n`);
  return report;
}

function aligned({ triples, text: given, entity, isPerson, isPast }: Sample): Aligned {
  const [text, propositions] = [tidied(given), propositionsOf(triples)];
  if (entity) Object.assign(propositions[0]?.subject ?? {}, { isPerson, isPast });
  const terms = [...new Set(propositions.flatMap(({ subject, object }) => [subject, object]))];
  const mentions = mentionsIn(text, terms);
  const isWhole = terms.every((term) => mentions.some((mention) => mention.term === term));
  return {
    text,
    mentions,
    propositions: isWhole ? inTextOrder(propositions, mentions) : propositions,
    isWhole,
    isLead: Boolean(entity),
  };
}

function hintsIn(pairs: readonly Aligned[]): string[] {
  const weights = new Map<string, Map<Term['text'], number>>();
  for (const { mentions, isLead } of pairs) {
    for (const { term } of mentions) {
      for (const head of headsOf(term)) {
        const terms = weights.get(head) ?? new Map();
        if (!terms.has(term.text)) terms.set(term.text, 1 / MIN_HINT_TERMS[isLead ? 'synthetic' : 'real']);
        weights.set(head, terms);
      }
    }
  }
  return [...weights].flatMap(([head, terms]) => (mean([...terms.values()]) * terms.size > 0.999 ? [head] : [])).sort();
}
