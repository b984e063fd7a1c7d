// Draws real plans for which paragraphs are to be written, spread over the kinds of entity and the lexicon's clauses.

import { understand } from '../../../facts/understand.ts';
import { partsOf } from '../../../generators/writer/briefs.ts';
import { plainPart } from '../../../generators/writer/task.ts';
import { type Plan, planOf } from '../../../planning/plan.ts';
import type { Description } from '../../../rdf/types.ts';
import { draw, shuffled } from '../../random.ts';
import type { Paragraph } from './paragraph.ts';

/** `plain` is the plain lead, which the paragraph is to better. */
export type Drawn = Omit<Paragraph, 'text'> & { plain: string };

const MAX_CLAUSES = 12;
/** How many plans may have the very same clauses. */
const MAX_ALIKE = 3;

/**
 * The plan that a reader gets, a longer one, and one with no defining phrase and some facts said from their labels,
 * as typed triples are. `lead` is the entity's own, and only its pronouns are read, as the dumps seldom give a gender.
 */
export function plansFor(description: Description, seed: number, lead = ''): Drawn[] {
  const { entity } = description;
  const record = understand(description);
  const pronoun = /\b(He|She)\b/.exec(lead)?.[1];
  const told = pronoun && record.profile.isPerson && !record.profile.isPlural;
  const gender =
    record.profile.gender ?? (told ? ({ value: pronoun === 'He' ? 'male' : 'female', index: 0 } as const) : undefined);
  const known = { ...record, profile: { ...record.profile, gender } };

  const pinned = record.facts
    .filter(({ meaning, index }) => !meaning && draw(seed, entity, index) < 0.5)
    .map(({ index }) => index);
  const bare = (): Plan => {
    const own = understand(description, { pinned: pinned.slice(0, 3) });
    const plan = planOf({ ...own, profile: known.profile }, { pinned: pinned.slice(0, 3), length: 8 });
    return { ...plan, opening: undefined };
  };
  const length = 8 + Math.floor(12 * draw(seed, 'length', entity));
  const plans = [planOf(known), planOf(known, { length }), ...(draw(seed, 'bare', entity) < 0.25 ? [bare()] : [])];
  return plans.flatMap((plan) => {
    const [part] = partsOf(plan, MAX_CLAUSES);
    if (!part || part.brief.clauses.length < 2) return [];
    return { entity, kind: record.profile.kinds[0], brief: part.brief, plain: plainPart(part).text };
  });
}

/** Takes the kinds in turn, and of each the plan whose clauses have been taken least. An entity is taken once. */
export function spread(plans: readonly Drawn[], count: number, seed: number): Drawn[] {
  const clausesOf = ({ brief }: Drawn): string[] => brief.clauses.map(({ text }) => text.replace(/<\d+>/g, '_'));
  const uses = new Map<string, number>();
  const used = (key: string): number => uses.get(key) ?? 0;
  const alike = (plan: Drawn): string => [plan.brief.reference, ...clausesOf(plan)].join();
  const novelty = (plan: Drawn): number =>
    clausesOf(plan).reduce((sum, clause) => sum + 1 / (10 + used(clause)), 0) / clausesOf(plan).length ** 0.8;

  const all = shuffled(plans, seed);
  let kinds = [...new Set(all.map(({ kind }) => kind))].map((kind) => all.filter((plan) => plan.kind === kind));
  const chosen: Drawn[] = [];
  while (chosen.length < count && kinds.length > 0) {
    for (const own of kinds) {
      const best = own.reduce((a, b) => (novelty(b) > novelty(a) ? b : a));
      chosen.push(best);
      for (const key of [best.entity, alike(best), ...clausesOf(best)]) uses.set(key, used(key) + 1);
    }
    kinds = kinds
      .map((own) => own.filter((plan) => used(plan.entity) === 0 && used(alike(plan)) < MAX_ALIKE))
      .filter(({ length }) => length > 0);
  }
  return chosen.slice(0, count);
}
