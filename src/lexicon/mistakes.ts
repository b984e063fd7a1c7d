// The mistakes in a lexicon that its schema cannot see: in paths, prefixes and clauses, and in the names of meanings,
// kinds and units.

import { closest, distance } from 'fastest-levenshtein';
import { UNIT_SYMBOLS } from '../rdf/unit-symbols.ts';
import { KIND_TREE } from './kinds.ts';
import { entryFrom, isPath } from './layers.ts';
import { MEANINGS } from './meanings.ts';
import { hasStep } from './path.ts';
import { scopeOf } from './scope.ts';
import { shippedFor } from './shipped.ts';
import type { GivenEntry, Vocabulary } from './vocabulary-schema.ts';

export type Place = (string | number)[];

export interface Mistake {
  place: Place;
  message: string;
  /** Where it is in the text, if its place does not say. */
  offset?: number;
}

/** Throws for a text that is wrong. */
type Test = (text: string) => unknown;

const PATH_SECTIONS = ['paths', 'labels', 'parts', 'proxies', 'quantities', 'spans', 'addresses', 'roles'] as const;
const WHOLE_VOCABULARY = /^[^\s|[\]()]+\*>?$/;

export async function mistakesIn(file: Vocabulary): Promise<Mistake[]> {
  const scope = scopeOf(file, (await shippedFor()).used);
  const meanings = [...MEANINGS.keys(), ...Object.keys(file.meanings ?? {})];
  const mistakes: Mistake[] = [];
  /** Every text within a value. */
  const check = (place: Place, value: unknown, test: Test): void => {
    if (value && typeof value === 'object')
      for (const [key, inner] of Object.entries(value))
        check([...place, Array.isArray(value) ? Number(key) : key], inner, test);
    try {
      if (typeof value === 'string') test(value);
    } catch (error) {
      mistakes.push({ place, message: (error as Error).message });
    }
  };
  const checkKeys = (place: Place, table: object | undefined, test: Test): void => {
    for (const key of Object.keys(table ?? {})) check([...place, key], key, test);
  };
  const isMeaning: Test = (id) => oneOf(id, meanings, 'meaning');
  const leadsToValue: Test = (text) =>
    insist(hasStep(scope.path(text)), 'The path is only a condition, and leads to no value.');
  const isPathOrMeaning: Test = (text) => (isPath(text) ? leadsToValue(text) : isMeaning(text));

  const checkEntry = (place: Place, entry: GivenEntry): void => {
    const fields = (test: Test, ...names: (keyof GivenEntry)[]): void => {
      for (const name of names) check([...place, name], withoutOthers(entry[name]), test);
    };
    fields(isMeaning, 'meaning', 'atMost', 'atLeast', 'agrees', 'needs', 'yieldsTo', 'asOf');
    fields(isClause, 'clause', 'byKind', 'byValue', 'attributed', 'after');
    fields(isClaim, 'yes', 'no');
    fields(leadsToValue, 'start', 'end');
    fields(isKind, 'opens', 'never', 'ends', 'implies', 'notOf');
    for (const name of ['for', 'byKind', 'bounds'] as const) checkKeys([...place, name], entry[name], isKind);
    checkKeys([...place, 'after'], entry.after, isMeaning);
    check([...place, 'early', 'clause'], entry.early?.clause, isClause);
    check([...place, 'early', 'for'], entry.early?.for, isKind);
  };

  checkKeys(['prefixes'], file.prefixes, (prefix) =>
    insist(/^[\p{L}\p{N}_.-]*$/u.test(prefix), 'A prefix is one word, without its colon.'),
  );
  check(['prefixes'], file.prefixes, (namespace) =>
    insist(/^[a-z][a-z\d+.-]*:[^\s<>]*$/i.test(namespace), 'It should be an IRI, such as https://example.org/terms/.'),
  );
  checkKeys(['paths'], file.paths, (name) =>
    insist(/^[\p{L}\p{N}_-]+$/u.test(name), "A path's name is one word, without its $."),
  );
  for (const section of PATH_SECTIONS) check([section], file[section], scope.path);
  check(['types'], file.types, leadsToValue);
  checkKeys(['nouns'], file.nouns, scope.path);
  checkKeys(['predicates'], file.predicates, leadsToValue);
  for (const [text, given] of Object.entries(file.predicates ?? {})) {
    if (typeof given === 'object') checkEntry(['predicates', text], given);
    else
      check(['predicates', text], given, (words) =>
        (entryFrom(words) as GivenEntry).clause
          ? isClause(words)
          : oneOf(words, meanings, 'meaning', ' A clause needs _ for its value.'),
      );
  }
  for (const [id, given] of Object.entries(file.meanings ?? {})) {
    checkEntry(['meanings', id], given);
    if (MEANINGS.has(id)) continue;
    check(['meanings', id], id, () => {
      insist(!isPath(id) && !id.includes('_'), "A meaning's name has no _, : or $ in it.");
      insist(
        given.clause ?? given.yes ?? given.no,
        `A new meaning needs a clause.${suggestion(id, [...MEANINGS.keys()])}`,
      );
    });
  }
  for (const section of ['classes', 'names'] as const) checkKeys([section], file[section], scope.iriOf);
  for (const [name, { kind }] of Object.entries(file.classes ?? {})) check(['classes', name, 'kind'], kind, isKind);
  check(['leaveOut'], file.leaveOut, (text) =>
    WHOLE_VOCABULARY.test(text) && /[:/#]\*|\*>/.test(text)
      ? scope.iriOf(text.replace('*', ''))
      : isPathOrMeaning(text),
  );
  check(['order'], file.order, isPathOrMeaning);
  check(['english'], file.english, scope.iriOf);
  checkKeys(['units'], file.units, (unit) => oneOf(unit, Object.keys(UNIT_SYMBOLS), 'unit'));
  check(['units'], file.units, (codes) => codes.split(/, */).map((code) => code.includes(':') && scope.iriOf(code)));
  return mistakes;
}

function insist(holds: unknown, message: string): void {
  if (!holds) throw new Error(message);
}

/** Of a wording's fields, that one alone is no clause. */
function withoutOthers(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value ?? null, (key, inner) => (key === 'others' ? undefined : inner)));
}

/** A sentence that offers the known name which is a slip away, if there is one. */
export function suggestion(name: string, known: readonly string[]): string {
  const nearest = closest(name, known);
  return distance(name, nearest) <= Math.min(2, name.length / 2) ? ` Is it “${nearest}”?` : '';
}

function oneOf(name: string, known: readonly string[], sort: string, advice = ''): void {
  if (!known.includes(name)) throw new Error(`There is no ${sort} “${name}”.${suggestion(name, known) || advice}`);
}

function isKind(id: string): void {
  oneOf(id, [...KIND_TREE.keys()], 'kind');
}

/** Whether words can follow a subject that the lead supplies, and be joined to others. */
export function isJoinable(words: string): boolean {
  return /^\S(.*[^\s.!])?$/.test(words) && !/^(\p{Lu}|(it|he|she|they) )/u.test(words);
}

const FORM = 'starts with its verb or with “its”, in lower case, is on one line, and has no full stop';

function isClause(clause: string): void {
  insist(clause.split('_').length === 2, 'A clause has one _ for its value, as in “was made by _”.');
  insist(isJoinable(clause) && clause !== '_', `A clause ${FORM}: “was made by _”.`);
}

function isClaim(claim: string): void {
  insist(!claim.includes('_'), 'It has no _, since the value is not said: “is on display”.');
  insist(isJoinable(claim), `It ${FORM}: “is on display”.`);
}
