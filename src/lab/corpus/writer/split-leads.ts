// Brings a real lead that `training/splitter` has split into the form of a plan: a list is one slot, one event is one
// clause, and a place belongs to the defining phrase.

import { z } from 'zod';
import { parseNounPhrase } from '../../../english/noun-phrases.ts';
import { type Brief, isSlot, NAME, type Reference, SLOTS, wordsIn } from '../../../generators/writer/brief.ts';
import { kindOfNoun, withParents } from '../../../lexicon/kinds.ts';
import { draw } from '../../random.ts';
import type { Paragraph } from './paragraph.ts';

export const splitLeadSchema = z.object({
  entity: z.string(),
  clauses: z.array(z.string()),
  target: z.string(),
  slots: z.record(z.string(), z.string()),
});

export type SplitLead = z.infer<typeof splitLeadSchema>;

const DEFINITION = /^(is|are|was|were) <\d+>$/;
const COMMA_IN_CLAUSE = /, (?=(in|on|at|from|near) )/g;

/** Undefined where it has no plain defining clause, or a name or number outside a slot. */
export function paragraphOfLead(given: SplitLead, seed: number): Paragraph | undefined {
  const lead = withOneEvent(withPlace(withLists({ ...given, target: given.target.replace(COMMA_IN_CLAUSE, ' ') })));
  const definition = lead.clauses.find((clause) => DEFINITION.test(clause));
  const others = lead.clauses.filter((clause) => clause !== definition);
  if (
    !definition ||
    others.some((clause) => /[^a-z ,'-]|\b(he|she|they|him|them)\b/.test(clause.replace(/<\d+>/g, '')))
  )
    return undefined;
  const clauses = [definition, ...others].map((clause) => clause.replace(/\b(his|her|their)\b/g, 'its'));
  const brief: Brief = {
    reference: referenceIn(lead, definition, seed),
    ...(definition.startsWith('w') && { isPast: true }),
    clauses: clauses.map((text, at) => ({ text, ...(at === 0 && { defines: true }) })),
    slots: SLOTS.map((slot) => lead.slots[slot] ?? ''),
  };
  return renumbered({ entity: lead.entity, brief, text: lead.target.toLowerCase() });
}

/** With its slots numbered in the order of its clauses, and no others. */
export function renumbered({ brief, text, ...rest }: Paragraph): Paragraph {
  const order = [...new Set([NAME, ...brief.clauses.flatMap((clause) => wordsIn(clause.text).filter(isSlot))])];
  const renumber = (words: string): string => words.replace(/<\d+>/g, (slot) => `<${order.indexOf(slot) + 1}>`);
  return {
    ...rest,
    brief: {
      ...brief,
      clauses: brief.clauses.map((clause) => ({ ...clause, text: renumber(clause.text) })),
      slots: order.map((slot) => brief.slots[SLOTS.indexOf(slot)] ?? ''),
    },
    text: renumber(text),
  };
}

/** `run` is words of the target that start with a slot, which then stands for them all. */
function folded(lead: SplitLead, run: string, clauses: string[]): SplitLead {
  const [slot = ''] = wordsIn(run);
  const text = run.replace(/<\d+>/g, (one) => lead.slots[one] ?? one);
  return { ...lead, clauses, target: lead.target.replace(run, slot), slots: { ...lead.slots, [slot]: text } };
}

function withLists(lead: SplitLead): SplitLead {
  for (const [run] of lead.target.matchAll(/<\d+>(, <\d+>)*,? and <\d+>/g)) {
    const [first = '', ...members] = wordsIn(run).filter(isSlot);
    const head = lead.clauses.find((clause) => clause.includes(first)) ?? '';
    const twins = members.map((member) => head.replace(first, member));
    if (!twins.every((twin) => twin !== head && lead.clauses.includes(twin))) continue;
    return withLists(
      folded(
        lead,
        run,
        lead.clauses.filter((clause) => !twins.includes(clause)),
      ),
    );
  }
  return lead;
}

function withPlace(lead: SplitLead): SplitLead {
  const at = lead.clauses.findIndex((clause) => DEFINITION.test(clause));
  const place = /^(?:is|was) (in <\d+>)$/.exec(lead.clauses[at + 1] ?? '')?.[1];
  const run = `${lead.clauses[at]?.split(' ')[1]} ${place}`;
  return place && lead.target.includes(run) && lead.clauses.length > 2
    ? folded(lead, run, lead.clauses.toSpliced(at + 1, 1))
    : lead;
}

/** "Was formed in A" and "was formed in B" are one clause where the lead has "formed in A in B". */
function withOneEvent(lead: SplitLead): SplitLead {
  const clauses: string[] = [];
  for (const clause of lead.clauses) {
    const [before, words] = [clauses.at(-1)?.split(' ') ?? [], clause.split(' ')];
    const goesOn = words.flatMap((_, shared) => {
      const isSameVerb = shared > 0 && words.slice(0, shared).every((word, at) => word === before[at]);
      const rest = words.slice(shared).join(' ');
      return isSameVerb && !DEFINITION.test(before.join(' ')) && lead.target.includes(`${before.at(-1)} ${rest}`)
        ? rest
        : [];
    });
    if (goesOn[0]) clauses.push(`${clauses.pop()} ${goesOn[0]}`);
    else clauses.push(clause);
  }
  return { ...lead, clauses };
}

/** Where the lead of a person has no pronoun, any reference suits it. */
function referenceIn({ entity, target, slots }: SplitLead, definition: string, seed: number): Reference {
  if (/^(are|were) /.test(definition) || /\b(they|their)\b/i.test(target)) return 'they';
  if (/\b(he|his)\b/i.test(target)) return 'he';
  if (/\b(she|her)\b/i.test(target)) return 'she';
  const { head } = parseNounPhrase(slots[definition.split(' ')[1] ?? ''] ?? '');
  const isPerson = /\bwho\b/.test(target) || withParents(kindOfNoun(head)).includes('person');
  if (!isPerson || /\bits?\b/i.test(target)) return 'it';
  return (['he', 'she', 'surname'] as const)[Math.floor(3 * draw(seed, 'reference', entity))] ?? 'surname';
}
