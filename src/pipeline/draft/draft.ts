// Drafts a lexicon for a graph: how each of its predicates and classes is read now, in the form of entries to edit.

import { nounsIn } from '../../facts/own/nouns.ts';
import { type Understanding, understand } from '../../facts/understand.ts';
import { asDraft, withoutDrafts } from '../../lexicon/drafts.ts';
import { SCHEMA_FILE } from '../../lexicon/json-schema.ts';
import { isLabel } from '../../lexicon/nodes.ts';
import { LEXICON_VERSION } from '../../lexicon/schema.ts';
import { scopeOf } from '../../lexicon/scope.ts';
import { shippedFor } from '../../lexicon/shipped.ts';
import { sourceOf } from '../../lexicon/vocabularies.ts';
import type { Vocabulary } from '../../lexicon/vocabulary-schema.ts';
import type { Graph } from '../../rdf/graph.ts';
import { isBlank, TYPE } from '../../rdf/terms.ts';
import { describeEntity } from '../../sources/describe.ts';
import { GraphIndex } from '../../sources/graph-index.ts';
import { nameOf } from '../../sources/paths/names.ts';
import { Reader } from '../../sources/paths/reader.ts';
import type { Walker } from '../../sources/paths/walker.ts';
import { Shortener } from './prefixes.ts';
import { sampleOf } from './sample.ts';
import { unreadFrom } from './unread.ts';
import { STATES, type Use, usesIn } from './uses.ts';

/** A path that nothing reads is listed if this share of the things has it, and if it is among the most used. */
const UNREAD = { share: 0.05, most: 30 };
const MAX_SAMPLE_LENGTH = 60;

interface Group<T> {
  key: string;
  /** How many things have it. */
  count: number;
  items: T[];
}

/** `declared` are the graph's own prefixes. What `own` has in force is kept, and the rest is drafted round it. */
export async function draftLexicon(
  graph: Graph,
  declared: Readonly<Record<string, string>> = {},
  own: Vocabulary = {},
): Promise<Vocabulary> {
  const reader = await Reader.open(graph, own);
  const { walker } = reader;
  const index = new GraphIndex(graph, reader);
  const isSubject = (node: string): boolean => index.isSubject(node);
  const { things, isAll } = sampleOf(graph, isSubject);
  if (things.length === 0) throw new Error('The graph describes no entity, so there is nothing to draft from.');
  const records = things.map((thing) =>
    understand(sourceOf(thing) ? reader.reworded(describeEntity(graph, thing)) : reader.describe(thing)),
  );

  const { used } = await shippedFor();
  const kept = withoutDrafts(own);
  const short = new Shortener(own.prefixes ?? {}, declared, Object.assign({}, ...used.map(({ prefixes }) => prefixes)));
  const share = (count: number): string => `${count} of ${things.length}`;
  const listed = (groups: Group<unknown>[]): string =>
    groups.map(({ key, count }) => `${key ? short.path(key) : 'nothing'} (${count})`).join(', ') || 'nothing';

  const uses = grouped(
    records.map((record) => usesIn(record, walker.lexicon.entries)),
    ({ path }) => path,
  );
  const unread = grouped(
    things.map((thing) => (sourceOf(thing) ? [] : unreadFrom(walker, thing))),
    ({ path }) => path,
  ).filter(({ key, count }) => count >= UNREAD.share * things.length && !uses.some((other) => other.key === key));
  const isType = ({ items }: Group<Use>): boolean => /^(type|class)$/.test(items[0]?.entry.meaning ?? '');
  const predicates = [...uses.filter((use) => !isType(use)), ...unread.slice(0, UNREAD.most)].map(
    ({ key, count, items }) => {
      const { state, entry, value } = typical(items);
      return [short.path(key), asDraft(entry, `${state}. ${share(count)}, such as “${cut(value)}”.`)];
    },
  );

  const scope = scopeOf(own, used);
  const entered = Object.keys(kept.classes ?? {}).map(scope.iriOf);
  const byClass = records.map(classesIn);
  const classes = grouped(byClass, ({ iri }) => iri)
    .filter(({ key }) => !entered.includes(walker.lexicon.canonical(key)))
    .map(({ key, count, items }) => {
      const { entry, name } = items[0] as Member;
      return [short.path(`<${key}>`), asDraft(entry, `${share(count)}, such as “${cut(name)}”.`)];
    });

  const names = grouped(
    records.map((record) => [namingOf(walker, record)]),
    String,
  );
  const typed = records.filter(({ description }) =>
    description.facts.some(({ predicate }) => predicate === TYPE),
  ).length;
  const note = [
    `Drafted from ${isAll ? 'all' : 'a sample of'} ${things.length} of the things in the graph.`,
    'An entry with "draft" is ignored until you change it. Delete "draft" to accept it as it is, or make the entry false to leave a predicate out.',
    `Names are read from ${listed(names)}. Paths under "labels" go before these.`,
    `Kinds are read from ${listed([...(typed > 0 ? [{ key: 'rdf:type', count: typed, items: [] }] : []), ...uses.filter(isType)])}. Paths under "types" go before these.`,
  ];
  return {
    $schema: SCHEMA_FILE,
    version: LEXICON_VERSION,
    note,
    ...{ prefixes: {}, labels: [], types: [] },
    ...own,
    prefixes: short.prefixes,
    predicates: { ...kept.predicates, ...Object.fromEntries(predicates), ...kept.predicates },
    classes: { ...kept.classes, ...Object.fromEntries(classes) },
  };
}

/** `byThing` has a list for each thing. The most used come first. */
function grouped<T>(byThing: readonly T[][], keyOf: (item: T) => string): Group<T>[] {
  const groups = new Map<string, Group<T>>();
  for (const items of byThing) {
    const seen = new Set<string>();
    for (const item of items) {
      const key = keyOf(item);
      const group = groups.get(key) ?? { key, count: 0, items: [] };
      groups.set(key, group);
      group.items.push(item);
      if (!seen.has(key)) group.count++;
      seen.add(key);
    }
  }
  return [...groups.values()].sort((a, b) => b.count - a.count || (a.key < b.key ? -1 : 1));
}

/** The commonest wording among the uses that are said most plainly. A truth value has one for each side. */
function typical(uses: readonly Use[]): Use {
  const rank = ({ state, isAtypical }: Use): number => 2 * STATES.indexOf(state) + Number(Boolean(isAtypical));
  const best = uses.reduce((least, use) => Math.min(least, rank(use)), Infinity);
  const plainest = uses.filter((use) => rank(use) === best).map((use) => [use]);
  const use = grouped(plainest, ({ entry }) => JSON.stringify(entry))[0]?.items[0] as Use;
  const claims = uses.map(({ entry }) => entry).filter(({ yes, no }) => yes ?? no);
  return claims.includes(use.entry) ? { ...use, entry: Object.assign({}, ...claims, use.entry) } : use;
}

function cut(text: string): string {
  const letters = [...text.replace(/\s+/g, ' ').trim()];
  return letters.slice(0, MAX_SAMPLE_LENGTH).join('') + (letters.length > MAX_SAMPLE_LENGTH ? '…' : '');
}

/** The path at which a thing's name was found. Empty if it has none. */
function namingOf(walker: Walker, { description: { entity, facts } }: Understanding): string {
  const routes = sourceOf(entity)
    ? [facts.filter(isLabel).slice(0, 1)]
    : (nameOf(walker, entity)?.sources ?? []).map(({ route }) => route.map(({ triple }) => triple));
  return routes.map((route) => route.map(({ predicate }) => `<${predicate}>`).join('/')).join(' with ');
}

interface Member {
  iri: string;
  name: string;
  entry: { noun?: string; kind?: string; vague?: true };
}

function classesIn({ description, facts }: Understanding): Member[] {
  const nouns = nounsIn(facts);
  return facts.flatMap((fact): Member[] => {
    const triple = description.facts[fact.index];
    if (!fact.isOwn || triple?.predicate !== TYPE || triple.datatype || isBlank(triple.object)) return [];
    const { text, kind, isVague = true } = nouns.find((noun) => noun.fact === fact) ?? {};
    const entry = {
      ...(text && { noun: text }),
      ...(kind && { kind }),
      ...(isVague && text && { vague: true as const }),
    };
    return [{ iri: triple.object, name: description.nodes[description.entity]?.label ?? description.entity, entry }];
  });
}
