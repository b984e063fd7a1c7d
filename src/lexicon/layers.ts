// The lexicons that apply to one graph, compiled into one: the user's, then the shipped vocabularies, then the guesses.

import { TYPE } from '../rdf/terms.ts';
import type { Style, Term } from '../rdf/types.ts';
import { withoutDrafts } from './drafts.ts';
import type { Path } from './path.ts';
import type { ClassEntry } from './schema.ts';
import { canonicalIn, type Scope, scopeOf } from './scope.ts';
import { shippedFor } from './shipped.ts';
import type { GivenEntry, Vocabulary } from './vocabulary-schema.ts';

export interface Entry {
  /** The path as it is written. */
  text: string;
  path: Path;
  by: Term['by'];
  /** False leaves its values out. */
  given: GivenEntry | false;
  start?: Path;
  end?: Path;
}

export interface Lexicon {
  canonical(iri: string): string;
  /** Of several that reach one value, the first counts. */
  entries: Entry[];
  labels: { parts: Path[]; by: Term['by'] }[];
  nouns: { when: Path; noun: string }[];
  classes: ReadonlyMap<string, ClassEntry>;
  names: ReadonlyMap<string, string>;
  /** The namespaces in which a predicate is not said without an entry, and those that the user leaves out. */
  closed: string[];
  leftOut: string[];
  leftOutMeanings: string[];
  order: (string | Path)[];
  meanings: NonNullable<Vocabulary['meanings']>;
  style?: Style;
  /** The classes of whose members nothing is said without an entry. */
  exclusive: string[];
  parts: Path[];
  proxies: Path[];
  english: string[];
  /** From a lower-case code or name, or an IRI, to the name of a unit. */
  units: ReadonlyMap<string, string>;
  quantities: Record<'amount' | 'unit', Path>[];
  spans: Record<'text' | 'from' | 'to', Path>[];
  addresses: Path[][];
  roles: Record<'when' | 'start' | 'end', Path>[];
}

interface Layer {
  file: Vocabulary;
  scope: Scope;
  by: Term['by'];
}

const TYPE_ENTRY = { meaning: 'type', list: true, separator: '[;|]' };
const NAMESPACE = /\*>?$/;

/** `terms` are the predicates and classes that the graph uses. */
export async function lexiconFor(terms: readonly string[], own: Vocabulary = {}): Promise<Lexicon> {
  const { used, guesses } = await shippedFor(terms);
  // A user's file may use the prefixes and the named paths of any shipped vocabulary.
  const known = Object.keys(own).some((section) => section !== 'style') ? (await shippedFor()).used : used;
  const layer = (file: Vocabulary, by: Term['by']): Layer => ({ file, by, scope: scopeOf(file, known) });
  const user = layer(withoutDrafts(own), 'user');
  const layers = [user, ...used.map((file) => layer(file, 'vocabulary')), layer(guesses, 'guess')];

  const each = <T>(read: (layer: Layer) => T[]): T[] => layers.flatMap(read);
  const pathsOf = <K extends string>(fields: Record<K, string>, { scope }: Layer): Record<K, Path> =>
    Object.fromEntries(Object.entries<string>(fields).map(([field, text]) => [field, scope.path(text)])) as Record<
      K,
      Path
    >;
  const byIri = <T>(section: (file: Vocabulary) => Record<string, T> | undefined): Map<string, T> =>
    new Map(
      each(({ file, scope }) =>
        Object.entries(section(file) ?? {}).map(([name, value]): [string, T] => [scope.iriOf(name), value]),
      ).reverse(),
    );
  // A user's noun for a class leaves it of the kind that a shipped vocabulary gives it.
  const classes = new Map<string, ClassEntry>();
  for (const { file, scope } of layers)
    for (const [name, { kind, ...given }] of Object.entries(file.classes ?? {})) {
      const iri = scope.iriOf(name);
      classes.set(iri, { ...(kind && { kind }), ...(classes.get(iri) ?? given) });
    }
  const namespaces = ({ file, scope }: Layer): string[] =>
    (file.leaveOut ?? []).filter((text) => NAMESPACE.test(text)).map((text) => scope.iriOf(text.replace('*', '')));

  return {
    canonical: canonicalIn([own, ...known]),
    entries: each(entriesOf),
    labels: each(({ file, scope, by }) =>
      (file.labels ?? []).map((one) => ({ parts: [one].flat().map(scope.path), by })),
    ),
    nouns: each(({ file, scope }) =>
      Object.entries(file.nouns ?? {}).map(([when, noun]) => ({ when: scope.path(when), noun })),
    ),
    classes,
    names: byIri(({ names }) => names),
    closed: layers.slice(1).flatMap(namespaces),
    leftOut: namespaces(user),
    leftOutMeanings: (own.leaveOut ?? []).filter((text) => !isPath(text)),
    order: (own.order ?? []).map((text) => (isPath(text) ? user.scope.path(text) : text)),
    meanings: own.meanings ?? {},
    style: own.style,
    exclusive: each(({ file, scope }) => (file.exclusive ? Object.keys(file.classes ?? {}).map(scope.iriOf) : [])),
    parts: each(({ file, scope }) => (file.parts ?? []).map(scope.path)),
    proxies: each(({ file, scope }) => (file.proxies ?? []).map(scope.path)),
    english: each(({ file, scope }) => (file.english ?? []).map(scope.iriOf)),
    units: new Map(each(unitsOf).reverse()),
    quantities: each((one) => (one.file.quantities ?? []).map((fields) => pathsOf(fields, one))),
    spans: each((one) => (one.file.spans ?? []).map((fields) => pathsOf(fields, one))),
    addresses: each(({ file, scope }) => (file.addresses ?? []).map((parts) => parts.map(scope.path))),
    roles: each((one) => (one.file.roles ?? []).map((fields) => pathsOf(fields, one))),
  };
}

/** Where either may stand, whether a text is a path and not a meaning. */
export function isPath(text: string): boolean {
  return /[:$]|^a$/.test(text);
}

/** A string with `_` in it is a clause, and any other names a meaning. */
export function entryFrom(given: string | false | GivenEntry): GivenEntry | false {
  if (typeof given !== 'string') return given;
  return given.includes('_') ? { clause: given } : { meaning: given };
}

function entriesOf({ file, scope, by }: Layer): Entry[] {
  const all: [string, string | false | GivenEntry][] = [
    ...(file.leaveOut ?? [])
      .filter((text) => isPath(text) && !NAMESPACE.test(text))
      .map((text): [string, false] => [text, false]),
    ...(file.types ?? []).map((text): [string, GivenEntry] => [text, TYPE_ENTRY]),
    ...Object.entries(file.predicates ?? {}),
  ];
  return all.map(([text, written]) => {
    const given = entryFrom(written);
    const path = scope.path(text);
    const { start, end } = given || {};
    // A class is never a type as well.
    const isClass = path.kind === 'step' && path.key === TYPE && written === TYPE_ENTRY;
    return {
      text,
      path,
      by,
      given: isClass ? { meaning: 'class' } : given,
      ...(start && { start: scope.path(start) }),
      ...(end && { end: scope.path(end) }),
    };
  });
}

function unitsOf({ file, scope }: Layer): [string, string][] {
  return Object.entries(file.units ?? {}).flatMap(([unit, codes]) =>
    [unit, ...codes.split(/, */)].map((code): [string, string] => [
      code.includes(':') ? scope.iriOf(code) : code.toLowerCase(),
      unit,
    ]),
  );
}
