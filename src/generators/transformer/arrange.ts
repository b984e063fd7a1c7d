// Orders the chosen facts and groups them into sentences. What the thing is comes first.

import type { Fact } from '../../facts/fact.ts';
import { hasTrait, OPENING_ORDERS } from '../../lexicon/properties.ts';

const MAX_IN_OPENING = 6;
const MAX_IN_SENTENCE = 2;
/** The values of one property stay together, up to this many. */
const MAX_IN_LIST = 4;

/** A text goes from beginnings, through what a thing is like and does, to ends. What points at it comes last. */
const STAGES = ['beginning', 'schooling', undefined, 'honour', 'ending'] as const;

function stageOf({ property, incoming }: Fact): number {
  const stage = STAGES.findIndex((trait) => trait && hasTrait(property.toLowerCase(), trait));
  return incoming ? STAGES.length : stage < 0 ? STAGES.indexOf(undefined) : stage;
}

/** Within a stage, the facts keep the order in which they are given. */
export function arrange<T extends Fact>(chosen: readonly T[], isPerson: boolean): T[][] {
  const order = OPENING_ORDERS[isPerson ? 'personOpening' : 'thingOpening'];
  const place = ({ property, incoming }: T): number => (incoming ? -1 : order.indexOf(property));
  const opening = chosen
    .filter((fact) => place(fact) >= 0)
    .sort((a, b) => place(a) - place(b))
    // Two countries in a row would read as one inside the other.
    .filter(
      (fact, at, all) =>
        fact.property === 'occupation' || hasTrait(fact.property, 'maker') || all[at - 1]?.property !== fact.property,
    )
    .slice(0, MAX_IN_OPENING);
  // "An American film directed by…", but "a town in Ohio, United States".
  const country = opening.findIndex(({ property }) => property === 'country');
  if (country >= 0 && opening.some(({ property }) => hasTrait(property, 'maker')))
    opening.unshift(...opening.splice(country, 1));

  const lists: T[][] = [];
  for (const fact of chosen.filter((other) => !opening.includes(other)).sort((a, b) => stageOf(a) - stageOf(b))) {
    const list = lists.find(
      ([first], at) =>
        first?.property === fact.property && first.incoming === fact.incoming && (lists[at]?.length ?? 0) < MAX_IN_LIST,
    );
    if (list) list.push(fact);
    else lists.push([fact]);
  }
  const sentences: T[][] = [];
  for (const list of lists) {
    const last = sentences.at(-1);
    // A fact that points at the entity has a subject of its own, and so a sentence of its own.
    const joins = last && last.length + list.length <= MAX_IN_SENTENCE && !list[0]?.incoming;
    if (joins) last.push(...list);
    else sentences.push(list);
  }
  return [opening, ...sentences].filter((sentence) => sentence.length > 0);
}
