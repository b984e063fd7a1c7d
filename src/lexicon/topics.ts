// The topics that a meaning can belong to.

/** A lead takes its clauses in this order. Clauses of one topic share a sentence. */
export const TOPICS = [
  'status',
  'origin',
  'making',
  'release',
  'education',
  'setting',
  'career',
  'works',
  'use',
  'content',
  'business',
  'size',
  'course',
  'government',
  'reception',
  'history',
  'honours',
  'family',
  'end',
] as const;

export type Topic = (typeof TOPICS)[number];
