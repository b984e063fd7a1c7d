// Orders the chosen facts and groups them into sentences. What the thing is comes first.

import type { Sayable } from './sayable.ts';

const MAX_IN_OPENING = 6;
const MAX_IN_SENTENCE = 2;
/** The values of one property stay together, up to this many. */
const MAX_IN_LIST = 4;

const MAKERS = ['director', 'author', 'artist'];
const MAY_BE_LISTED = ['occupation', ...MAKERS];

const OPENINGS = {
  person: ['birthDate', 'deathDate', 'nationality', 'occupation', 'class'],
  thing: ['class', ...MAKERS, 'location', 'city', 'isPartOf', 'region', 'state', 'country'],
};

/** A text goes from beginnings, through what a thing is like and does, to ends. */
const STAGES = [
  /birth|born|found|origin|establish|form|creat|buil[dt]|laying|launch|construction|open|releas|start/i,
  /alma|educat|school|advisor|^college|^training/i,
  /./,
  /award|influenced$|spouse|child/i,
  /death|died|rest|buri|clos|dissol|end(Date|Year)/i,
];

export function stageOf({ property, incoming }: Sayable): number {
  const stage = STAGES.findIndex((pattern, at) => at !== 2 && pattern.test(property));
  return incoming ? STAGES.length : stage < 0 ? 2 : stage;
}

/** Within a stage, the facts keep the order in which they are given. */
export function arrange<T extends Sayable>(chosen: readonly T[], isPerson: boolean): T[][] {
  const order = OPENINGS[isPerson ? 'person' : 'thing'];
  const place = ({ property, incoming }: T): number => (incoming ? -1 : order.indexOf(property));
  const opening = chosen
    .filter((fact) => place(fact) >= 0)
    .sort((a, b) => place(a) - place(b))
    // Two countries in a row would read as one inside the other.
    .filter((fact, at, all) => MAY_BE_LISTED.includes(fact.property) || all[at - 1]?.property !== fact.property)
    .slice(0, MAX_IN_OPENING);
  // "An American film directed by…", but "a town in Ohio, United States".
  const country = opening.findIndex(({ property }) => property === 'country');
  if (country >= 0 && opening.some(({ property }) => MAKERS.includes(property)))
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
