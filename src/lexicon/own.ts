// Reads a user's lexicon. Every mistake in it is named with its place, so that none is found only in a text.

import { closest, distance } from 'fastest-levenshtein';
import { findNodeAtLocation, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { z } from 'zod';
import { camelWords } from '../rdf/names.ts';
import { type NamedFile, readText } from '../rdf/text.ts';
import { UNIT_SYMBOLS } from '../rdf/unit-symbols.ts';
import { KIND_TREE } from './kinds.ts';
import { entryFrom, isPath } from './layers.ts';
import { MEANINGS } from './meanings.ts';
import { LEXICON_VERSION } from './schema.ts';
import { scopeOf } from './scope.ts';
import { shippedFor } from './shipped.ts';
import { type GivenEntry, type Vocabulary, vocabularySchema } from './vocabulary-schema.ts';

export type { Vocabulary };

export const MAX_LEXICON_MEGABYTES = 5;
const MAX_MISTAKES = 10;

type Place = (string | number)[];

interface Mistake {
  place: Place;
  message: string;
}

export async function readLexicon(file: NamedFile): Promise<Vocabulary> {
  return parseLexicon(await readText(file, MAX_LEXICON_MEGABYTES, 'Is it a lexicon?'), file.name);
}

/** `given` is a lexicon's text, or its value. */
export async function parseLexicon(given: unknown, name = 'The lexicon'): Promise<Vocabulary> {
  if (typeof given !== 'string') return checked(given, () => name, []);
  const lineAt = (offset: number): string => `${name}, line ${given.slice(0, offset).split('\n').length}`;
  const errors: ParseError[] = [];
  const json = given.replace(/^\uFEFF/, ' ');
  const tree = parseTree(json, errors, { disallowComments: true });
  const [error] = errors;
  if (error)
    throw new Error(`${lineAt(error.offset)}: this is not JSON (${camelWords(printParseErrorCode(error.error))}).`);
  const root = tree as Node;
  const nodeAt = (place: Place): Node => findNodeAtLocation(root, place) ?? nodeAt(place.slice(0, -1));
  return checked(JSON.parse(json), (place) => lineAt(nodeAt(place).offset), repeatedKeys(root, []));
}

async function checked(value: unknown, where: (place: Place) => string, found: Mistake[]): Promise<Vocabulary> {
  const version = (value as Vocabulary | null)?.version;
  if (typeof version === 'number' && version > LEXICON_VERSION)
    throw new Error(`${where(['version'])}: it is of version ${version}, and needs a later release.`);
  const { data, error } = vocabularySchema.safeParse(value);
  const mistakes = [
    ...found,
    ...(data ? await mistakesIn(data) : error.issues.flatMap((issue) => explained(issue, []))),
  ];
  if (data && mistakes.length === 0) return data;
  const lines = mistakes.slice(0, MAX_MISTAKES).map(({ place, message }) => {
    const at = place.map((key) => (typeof key === 'number' ? `item ${key + 1}` : key)).join(' → ');
    return `${where(place)}${at && `, at ${at}`}: ${message}`;
  });
  const more = mistakes.length - lines.length;
  throw new Error([...lines, ...(more > 0 ? [`There are ${more} more.`] : [])].join('\n'));
}

/** JSON keeps the last of them, and says nothing. */
function repeatedKeys({ type, children = [] }: Node, place: Place): Mistake[] {
  if (type !== 'object') return [];
  const seen = new Set<string>();
  return children.flatMap(({ children: [key, value] = [] }) => {
    const own = [...place, key?.value as string];
    if (seen.has(key?.value)) return { place: own, message: 'It is given twice.' };
    seen.add(key?.value);
    return value ? repeatedKeys(value, own) : [];
  });
}

function explained(issue: z.core.$ZodIssue, above: Place): Mistake[] {
  const place = [...above, ...(issue.path as Place)];
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => ({ place: [...place, key], message: 'There is no such field.' }));
  if (issue.code !== 'invalid_union') return [{ place, message: `${issue.message.replace(/\.$/, '')}.` }];
  // Of the forms that a value may take, the one of its own type was meant.
  const meant = issue.errors.find((issues) =>
    issues.every(({ code, path }) => path.length > 0 || code === 'unrecognized_keys'),
  );
  return (
    meant?.flatMap((inner) => explained(inner, place)) ?? [{ place, message: 'It is not of a type that fits here.' }]
  );
}

/** What the schema cannot see: paths, prefixes, clauses, and the names of meanings and kinds. */
async function mistakesIn(file: Vocabulary): Promise<Mistake[]> {
  const scope = scopeOf(file, (await shippedFor()).used);
  const meanings = [...MEANINGS.keys(), ...Object.keys(file.meanings ?? {})];
  const mistakes: Mistake[] = [];
  const check = (place: Place, test: () => unknown): void => {
    try {
      test();
    } catch (error) {
      mistakes.push({ place, message: (error as Error).message });
    }
  };
  const checkAll = (place: Place, value: unknown, test: (text: string) => unknown): void => {
    if (typeof value === 'string') check(place, () => test(value));
    else if (value && typeof value === 'object')
      for (const [key, inner] of Object.entries(value))
        checkAll([...place, Array.isArray(value) ? Number(key) : key], inner, test);
  };
  const isMeaning = (id: string): void => oneOf(id, meanings, 'meaning', ' A clause needs _ for its value.');
  const isKind = (id: string): void => oneOf(id, [...KIND_TREE.keys()], 'kind');
  const checkEntry = (place: Place, entry: GivenEntry, isShort = false): void => {
    const at = (field: string): Place => (isShort ? place : [...place, field]);
    checkAll(at('meaning'), entry.meaning, isMeaning);
    for (const field of ['clause', 'byKind', 'byValue', 'attributed'] as const)
      checkAll(at(field), JSON.parse(JSON.stringify(entry[field] ?? null, withoutOthers)), isClause);
    for (const field of ['start', 'end'] as const) checkAll(at(field), entry[field], scope.path);
    for (const field of ['opens', 'never', 'ends', 'implies', 'notOf'] as const)
      checkAll(at(field), entry[field], isKind);
    for (const field of ['for', 'byKind', 'bounds'] as const)
      for (const kind of Object.keys(entry[field] ?? {})) check([...at(field), kind], () => isKind(kind));
  };

  for (const section of [
    'paths',
    'labels',
    'types',
    'parts',
    'proxies',
    'quantities',
    'spans',
    'addresses',
    'roles',
  ] as const)
    checkAll([section], file[section], scope.path);
  for (const section of ['leaveOut', 'order'] as const)
    checkAll([section], file[section], (text) =>
      isPath(text) ? scope.path(text.replace(/\*(?=>?$)/, '')) : oneOf(text, meanings, 'meaning'),
    );
  checkAll(['english'], file.english, scope.iriOf);
  for (const [text, given] of Object.entries(file.predicates ?? {})) {
    check(['predicates', text], () => scope.path(text));
    checkEntry(['predicates', text], entryFrom(given) || {}, typeof given === 'string');
  }
  for (const [id, given] of Object.entries(file.meanings ?? {})) {
    checkEntry(['meanings', id], given);
    if (!MEANINGS.has(id) && !given.clause)
      mistakes.push({ place: ['meanings', id], message: 'A new meaning needs a clause.' });
  }
  for (const when of Object.keys(file.nouns ?? {})) check(['nouns', when], () => scope.path(when));
  for (const section of ['classes', 'names'] as const)
    for (const name of Object.keys(file[section] ?? {})) check([section, name], () => scope.iriOf(name));
  for (const [name, { kind }] of Object.entries(file.classes ?? {})) checkAll(['classes', name, 'kind'], kind, isKind);
  for (const [unit, codes] of Object.entries(file.units ?? {})) {
    check(['units', unit], () => oneOf(unit, Object.keys(UNIT_SYMBOLS), 'unit'));
    check(['units', unit], () =>
      codes
        .split(/, */)
        .filter((code) => code.includes(':'))
        .map(scope.iriOf),
    );
  }
  return mistakes;
}

/** Of a wording's fields, that one alone is no clause. */
function withoutOthers(key: string, value: unknown): unknown {
  return key === 'others' ? undefined : value;
}

function oneOf(name: string, known: readonly string[], sort: string, advice = ''): void {
  if (known.includes(name)) return;
  const nearest = closest(name, known);
  throw new Error(`There is no ${sort} “${name}”.${distance(name, nearest) <= 2 ? ` Is it “${nearest}”?` : advice}`);
}

function isClause(clause: string): void {
  if (clause.split('_').length !== 2) throw new Error('A clause has one _ for its value, as in “was made by _”.');
  if (/^(\p{Lu}|(it|he|she|they) |\s)/u.test(clause) || /[.!]$/.test(clause))
    throw new Error(
      'A clause starts with its verb or with “its”, in lower case, and has no full stop: “was made by _”.',
    );
}
