// What every source of triples offers, and the way from a typed reference to a Description.

import { isLabel, termOf } from '../lexicon/nodes.ts';
import { sourceOf } from '../lexicon/vocabularies.ts';
import type { Vocabulary } from '../lexicon/vocabulary-schema.ts';
import { Graph } from '../rdf/graph.ts';
import { titleFromIri } from '../rdf/names.ts';
import { type Reference, referenceTo } from '../rdf/reference.ts';
import { DISAMBIGUATES, isItem, REDIRECTS, SAME_AS } from '../rdf/terms.ts';
import type { Description } from '../rdf/types.ts';
import { isWikiPage, toldApart } from './choices.ts';
import type { Scope } from './describe.ts';
import { describeEntity, describeWhole } from './describe.ts';
import { pictureIn } from './picture.ts';
import type { WikidataApi } from './wikidata/api.ts';

export interface Choice {
  iri: string;
  label: string;
  /** What tells it from its namesakes. */
  description?: string;
}

export interface Fetched {
  /** Holds at least what was asked for. */
  graph: Graph;
  warnings: string[];
  /** As in a Description. */
  incomplete?: string[];
}

export interface Source {
  /** Where the triples come from, in words. */
  name: string;
  /** The user's own. */
  lexicon?: Vocabulary;
  /** Describes an entity through the lexicons' paths. With `known`, it adds the user's entries to that description. */
  read?(entity: string, known?: Description, signal?: AbortSignal): Promise<Description>;
  /** The entities that a reference could mean and that the source knows, the likeliest first. */
  find(reference: Reference, signal?: AbortSignal): Promise<Choice[]>;
  /** The triples that have an entity as their subject. */
  own(entity: string, signal?: AbortSignal): Promise<Fetched>;
  /** `own`, with a few incoming triples and the labels and types of the nodes at the far ends. */
  surroundings(entity: string, own: Fetched, signal?: AbortSignal, scope?: Scope): Promise<Fetched>;
  suggest(text: string, signal?: AbortSignal): Promise<Choice[]>;
  /** The same choices, each with a few words on what it is, where `find` does not give those. */
  described?(choices: Choice[], signal?: AbortSignal): Promise<Choice[]>;
  /** The next members of a class, in the order of their IRIs. None means that there are no more. */
  members?(kind: string, after: string): Promise<string[]>;
}

export type Resolution =
  /** `links` are the Wikidata items that the entity is said to be. `picture` names a file on Wikimedia Commons. */
  | { kind: 'entity'; description: Description; links?: string[]; picture?: string }
  | { kind: 'choices'; name: string; choices: Choice[] };

export class NotFoundError extends Error {}

export const MAX_SUGGESTIONS = 8;
export const MAX_REDIRECTS = 5;
const MAX_ENTITY_TRIPLES = 100_000;

/** With `wikidata`, an entity that is linked to an item gains the facts that it lacks from there. */
export async function resolve(
  text: string,
  source: Source,
  signal?: AbortSignal,
  wikidata?: WikidataApi,
  scope: Scope = 'lead',
): Promise<Resolution> {
  const reference = referenceTo(text);
  const found = await resolveAmong(await source.find(reference, signal), reference, source, signal, scope);
  if (found.kind === 'choices') return found;
  const { links } = found;
  const description =
    links && wikidata
      ? await (await import('./wikidata/enrich.ts')).enrich(found.description, links, wikidata, signal)
      : found.description;
  return { ...found, description: scope === 'lead' ? await reworded(description, source, signal) : description };
}

/** The last step of `resolve`: DBpedia's or Wikidata's description, read through the user's lexicon. */
export async function reworded(description: Description, source: Source, signal?: AbortSignal): Promise<Description> {
  if (!source.lexicon || description.glossary) return description;
  if (source.read) return source.read(description.entity, description, signal);
  const { Reader } = await import('./paths/reader.ts');
  return (await Reader.open(new Graph(), source.lexicon)).reworded(description);
}

/** The step of `resolve` between finding what a reference could mean and enriching. */
export async function resolveAmong(
  found: Choice[],
  reference: Reference,
  source: Source,
  signal?: AbortSignal,
  scope: Scope = 'lead',
): Promise<Resolution> {
  const first = found[0]?.iri;
  if (!first) throw reference.fault ?? new NotFoundError(`“${reference.text}” was not found in ${source.name}.`);
  if (found.length > 1 && !reference.iris.includes(first)) {
    return { kind: 'choices', name: reference.text, choices: await offered(found, source, signal) };
  }

  let entity = first;
  let own = await source.own(entity, signal);
  for (let hops = 0; ; hops++) {
    const target = redirectOf(own.graph, entity);
    if (!target) break;
    if (hops === MAX_REDIRECTS) throw new Error(`The redirects from “${reference.text}” go round in a circle.`);
    entity = target;
    own = await source.own(entity, signal);
  }
  if (own.graph.outgoing(entity).length > MAX_ENTITY_TRIPLES)
    throw new Error(
      `“${reference.text}” is over the limit of ${MAX_ENTITY_TRIPLES.toLocaleString('en')} triples for one entity.`,
    );
  const choices = own.graph.objects(entity, DISAMBIGUATES).map(choiceOf);
  if (choices.length > 0)
    return { kind: 'choices', name: titleFromIri(entity), choices: await offered(choices, source, signal) };

  const byPaths = scope === 'lead' && !sourceOf(entity) ? await source.read?.(entity, undefined, signal) : undefined;
  const {
    graph,
    warnings,
    incomplete = [],
  } = byPaths ? { ...own, incomplete: byPaths.incomplete } : await source.surroundings(entity, own, signal, scope);
  const description = byPaths ?? (scope === 'lead' ? describeEntity : describeWhole)(graph, entity);
  if (description.facts.every((triple) => isLabel(triple) || termOf(triple, description)?.isName)) {
    throw new NotFoundError(`No facts about “${titleFromIri(entity)}” were found in ${source.name}.`);
  }
  const redirect = entity === first ? [] : [`Redirected from ${titleFromIri(first)} to ${titleFromIri(entity)}.`];
  const links = own.graph.objects(entity, SAME_AS).filter(isItem);
  const picture = pictureIn(own.graph, entity);
  return {
    kind: 'entity',
    description: {
      ...description,
      warnings: [...new Set([...redirect, ...warnings, ...description.warnings])],
      ...(incomplete.length > 0 && { incomplete }),
    },
    ...(links.length > 0 && { links }),
    ...(picture && { picture }),
  };
}

/** As a person is given them to choose from. */
export async function offered(choices: Choice[], source: Source, signal?: AbortSignal): Promise<Choice[]> {
  const described = (await source.described?.(choices, signal)) ?? choices;
  return toldApart(described.filter((choice) => !isWikiPage(choice)));
}

/** What a reference can mean, without fetching any of it. Several are namesakes. */
export async function bearersIn(source: Source, text: string, signal?: AbortSignal): Promise<Choice[]> {
  const reference = referenceTo(text);
  const found = await source.find(reference, signal);
  return offered(reference.iris.includes(found[0]?.iri ?? '') ? found.slice(0, 1) : found, source, signal);
}

export function redirectOf(graph: Graph, entity: string): string | undefined {
  // Wikidata's RDF marks a merged item with owl:sameAs.
  const merged = isItem(entity) ? graph.objects(entity, SAME_AS).filter(isItem) : [];
  const [target] = [...graph.objects(entity, REDIRECTS), ...merged];
  return target === entity ? undefined : target;
}

/** For a caller that has nobody to offer the choices to. */
export function ambiguity({ name, choices }: { name: string; choices: Choice[] }): Error {
  const listed = choices.map(({ iri, description }) => (description ? `${iri} (${description})` : iri));
  return new Error(`“${name}” is ambiguous. Choose one of: ${listed.join(' ')}`);
}

export function choiceOf(iri: string): Choice {
  return { iri, label: titleFromIri(iri) };
}
