// Reads a user's lexicon. Every mistake in it is named with its place, so that none is found only in a text.

import { findNodeAtLocation, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { z } from 'zod';
import { camelWords } from '../rdf/names.ts';
import { type NamedFile, readText } from '../rdf/text.ts';
import { type Mistake, mistakesIn, type Place, suggestion } from './mistakes.ts';
import { LEXICON_VERSION } from './schema.ts';
import { type Vocabulary, vocabularySchema } from './vocabulary-schema.ts';

export type { Vocabulary };

export const MAX_LEXICON_MEGABYTES = 5;
const MAX_MISTAKES = 10;

export async function readLexicon(file: NamedFile): Promise<Vocabulary> {
  return parseLexicon(await readText(file, MAX_LEXICON_MEGABYTES, 'Is it a lexicon?'), file.name);
}

/** `given` is a lexicon's text, or its value. */
export async function parseLexicon(given: unknown, name = 'The lexicon'): Promise<Vocabulary> {
  if (typeof given !== 'string') return checked(given, () => name, []);
  const lineAt = (offset: number): string => `${name}, line ${given.slice(0, offset).split(/\r\n?|\n/).length}`;
  const errors: ParseError[] = [];
  const json = given.replace(/^\uFEFF/, ' ');
  const tree = parseTree(json, errors, { disallowComments: true });
  const [error] = errors;
  if (error)
    throw new Error(`${lineAt(error.offset)}: this is not JSON (${camelWords(printParseErrorCode(error.error))}).`);
  const root = tree as Node;
  const nodeAt = (place: Place): Node => findNodeAtLocation(root, place) ?? nodeAt(place.slice(0, -1));
  return checked(
    JSON.parse(json),
    ({ place, offset }) => lineAt(offset ?? nodeAt(place).offset),
    repeatedKeys(root, []),
  );
}

async function checked(
  value: unknown,
  where: (mistake: Omit<Mistake, 'message'>) => string,
  found: Mistake[],
): Promise<Vocabulary> {
  const version = (value as Vocabulary | null)?.version;
  if (typeof version === 'number' && version > LEXICON_VERSION)
    throw new Error(`${where({ place: ['version'] })}: it is of version ${version}, and needs a later release.`);
  const { data, error } = vocabularySchema.safeParse(value, { error: knownFields });
  const mistakes = [
    ...found,
    ...(data ? await mistakesIn(data) : error.issues.flatMap((issue) => explained(issue, []))),
  ];
  if (data && mistakes.length === 0) return data;
  const lines = mistakes.slice(0, MAX_MISTAKES).map(({ place, offset, message }) => {
    const at = place.map((key) => (typeof key === 'number' ? `item ${key + 1}` : key)).join(' → ');
    return `${where({ place, offset })}${at && `, at ${at}`}: ${message}`;
  });
  const more = mistakes.length - lines.length;
  throw new Error(
    [...lines, ...(more > 0 ? [more === 1 ? 'There is 1 more.' : `There are ${more} more.`] : [])].join('\n'),
  );
}

/** JSON keeps the last of them, and says nothing. */
function repeatedKeys({ type, children = [] }: Node, place: Place): Mistake[] {
  if (type === 'array') return children.flatMap((item, at) => repeatedKeys(item, [...place, at]));
  const seen = new Set<string>();
  return children.flatMap(({ offset, children: [key, value] = [] }) => {
    const own = [...place, key?.value as string];
    if (seen.has(key?.value)) return { place: own, offset, message: 'It is given twice.' };
    seen.add(key?.value);
    return value ? repeatedKeys(value, own) : [];
  });
}

const TYPE_NAMES: Record<string, string> = {
  string: 'a text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
};

/** What a value should have been, if it is of the wrong type or is none of a list. */
function wantedBy(issue: z.core.$ZodIssue): string[] {
  if (issue.code === 'invalid_type') return [TYPE_NAMES[issue.expected] ?? issue.expected];
  return issue.code === 'invalid_value' ? issue.values.map((value) => JSON.stringify(value)) : [];
}

function explained(issue: z.core.$ZodIssue, above: Place): Mistake[] {
  const place = [...above, ...(issue.path as Place)];
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => ({
      place: [...place, key],
      message: `There is no such field.${suggestion(key, issue.message.split(' '))}`,
    }));
  if (issue.code === 'invalid_key') return issue.issues.flatMap((inner) => explained(inner, place));
  const forms = issue.code === 'invalid_union' ? issue.errors : [[{ ...issue, path: [] }]];
  const isOtherType = (inner: z.core.$ZodIssue): boolean => inner.path.length === 0 && wantedBy(inner).length > 0;
  // Of the forms that a value may take, the one of its own type was meant.
  const meant = forms.find((issues) => !issues.some(isOtherType));
  if (!meant) {
    const wanted = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(forms.flat().flatMap(wantedBy));
    return [{ place, message: `It should be ${wanted}.` }];
  }
  if (issue.code === 'invalid_union') return meant.flatMap((inner) => explained(inner, place));
  const isEmpty = issue.code === 'too_small' && issue.minimum === 1 && issue.origin !== 'number';
  return [{ place, message: isEmpty ? 'It is empty.' : `${issue.message.replace(/\.$/, '')}.` }];
}

/** Zod's message for an unknown field is made the list of those that are known there. */
function knownFields({ code, inst }: z.core.$ZodRawIssue): string | undefined {
  return code === 'unrecognized_keys' ? Object.keys((inst as z.ZodObject).shape).join(' ') : undefined;
}
