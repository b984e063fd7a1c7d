// A blind comparison of the Writer's lead with the plain lead of the same plan. docs/writer.md gives the method.

import { understand } from '../../facts/understand.ts';
import { PLAIN } from '../../generators/catalogue.ts';
import type { Model } from '../../generators/generator.ts';
import { summarise } from '../../pipeline/summarise.ts';
import { planOf } from '../../planning/plan.ts';
import type { Description } from '../../rdf/types.ts';
import { draw } from '../random.ts';

type Side = 'plain' | 'writer';

export interface Pair extends Record<Side, string> {
  entity: string;
  /** In the plan, with the defining phrase as one. */
  clauses: number;
  /** How many pass the check. */
  hypotheses: number;
  fallback: boolean;
  /** Absent for a tie, and for a pair that was not judged. */
  better?: Side;
}

/** A shorter lead leaves little to choose. */
const MIN_CLAUSES = 4;
const SEVERAL = 3;

export async function pairOf(description: Description, model: Model): Promise<Pair> {
  const { opening, sentences } = planOf(understand(description));
  const { hypotheses } = await summarise(description, model);
  return {
    entity: description.entity,
    clauses: (opening ? 1 + opening.attached.length : 0) + sentences.flat().length,
    plain: (await summarise(description, { id: PLAIN })).hypotheses[0].text,
    writer: hypotheses[0].text,
    hypotheses: hypotheses.filter(({ fault, fallback }) => !fault && !fallback).length,
    fallback: hypotheses[0].spans.some(({ fallback }) => fallback),
  };
}

/** Which text a reader sees first. Undefined for a pair that is too short, or whose texts are the same. */
export function sidesOf({ entity, clauses, plain, writer }: Pair): [Side, Side] | undefined {
  if (clauses < MIN_CLAUSES || plain === writer) return undefined;
  return draw(1, 'side', entity) < 0.5 ? ['plain', 'writer'] : ['writer', 'plain'];
}

/** Counts. All but the first two are among the long leads, where two texts that are the same are a tie. */
export function scoresOf(pairs: readonly Pair[]): Record<string, number> {
  const long = pairs.filter(({ clauses }) => clauses >= MIN_CLAUSES);
  const count = (test: (pair: Pair) => boolean): number => long.filter(test).length;
  return {
    leads: pairs.length,
    fallback: pairs.filter(({ fallback }) => fallback).length,
    long: long.length,
    severalHypotheses: count(({ hypotheses }) => hypotheses >= SEVERAL),
    same: count(({ plain, writer }) => plain === writer),
    preferred: count(({ better }) => better === 'writer'),
    worse: count(({ better }) => better === 'plain'),
  };
}
