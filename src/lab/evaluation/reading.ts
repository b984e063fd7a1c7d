// A blind reading of leads: which entities are read, how their texts are hidden among each other, and what the marks
// add up to. docs/leads.md gives the method.

import { createHash } from 'node:crypto';

export const QUESTIONS = ['true', 'defines', 'matters', 'english', 'reads'] as const;

export interface Listed {
  entity: string;
  source: string;
  kind: string;
}

export type Marks = Record<(typeof QUESTIONS)[number], boolean> & { note?: string };

/** One system's text for one entity. An entity with no text has an empty one, and no marks. */
export interface Read extends Listed {
  system: string;
  text: string;
  marks?: Marks;
}

function hashOf(text: string): number {
  return createHash('sha256').update(text).digest().readUInt32BE();
}

/** A third of all entities, which nobody looks at while building. */
export function isSetAside(entity: string): boolean {
  return hashOf(entity) % 3 === 0;
}

/** One of each source and kind in turn, until there are enough. */
export function drawEvenly(entities: readonly Listed[], count: number, seed: string): Listed[] {
  const taken = new Map<string, number>();
  return entities
    .toSorted((a, b) => hashOf(seed + a.entity) - hashOf(seed + b.entity))
    .map((listed) => {
      const stratum = `${listed.source} ${listed.kind}`;
      const round = taken.get(stratum) ?? 0;
      taken.set(stratum, round + 1);
      return { listed, round };
    })
    .sort((a, b) => a.round - b.round)
    .slice(0, count)
    .map(({ listed }) => listed);
}

/** The id under which a reader sees a text. It tells nothing of the system, and two equal texts share it. */
export function blindId({ entity, text }: Pick<Read, 'entity' | 'text'>): string {
  return hashOf(`${entity} ${text}`).toString(36);
}

/** In per cent, for each question and then for all five together. An entity with no text counts as a no. */
export function sharesOf(reads: readonly Read[]): number[] {
  const share = (passes: (marks: Marks) => boolean): number =>
    (100 * reads.filter(({ marks }) => marks && passes(marks)).length) / reads.length;
  return [
    ...QUESTIONS.map((question) => share((marks) => marks[question])),
    share((marks) => QUESTIONS.every((question) => marks[question])),
  ];
}
