// Fills the gaps in a DBpedia entity's facts from the Wikidata item behind its `owl:sameAs`: what it lacks, the
// short description, and the qualifiers of the facts that both have.

import { INSTANCE_OF, linkedProperty } from '../../lexicon/properties.ts';
import { entryOf, isRaw } from '../../lexicon/vocabularies.ts';
import { titleFromIri } from '../../rdf/names.ts';
import { resourceIri } from '../../rdf/reference.ts';
import { DBO, isHelper, isItem, localName, WD } from '../../rdf/terms.ts';
import type { Description, Triple } from '../../rdf/types.ts';
import { EndpointError } from '../http.ts';
import type { WikidataApi } from './api.ts';
import { triplesOfClaims } from './claims.ts';
import { claimsOfItem, descriptionTriples, labelOfItem } from './json.ts';

const MAX_LINKS = 10;

/** `links` are the items that the entity is said to be. A failure of Wikidata's leaves the description as it was, marked as incomplete. */
export async function enrich(
  description: Description,
  links: readonly string[],
  api: WikidataApi,
  signal?: AbortSignal,
): Promise<Description> {
  try {
    return await withItem(description, await sameItem(description.entity, links, api, signal), api, signal);
  } catch (error) {
    signal?.throwIfAborted();
    const warning = `No facts were added from Wikidata: ${(error as Error).message}`;
    return {
      ...description,
      warnings: [...description.warnings, warning],
      ...(error instanceof EndpointError && { incomplete: [...(description.incomplete ?? []), warning] }),
    };
  }
}

/** DBpedia often links an entity to its namesakes too. The right one has the entity's article. */
async function sameItem(
  entity: string,
  links: readonly string[],
  api: WikidataApi,
  signal?: AbortSignal,
): Promise<string> {
  const ids = links.slice(0, MAX_LINKS).map(localName);
  if (ids.length === 1) return ids[0] as string;
  const items = await api.items(ids, ['sitelinks'], signal);
  const id = ids.find((candidate) => items.get(candidate)?.sitelinks.enwiki?.title === titleFromIri(entity));
  if (!id) throw new Error(`the entity is linked to ${links.length} items, and none has its article.`);
  return id;
}

async function withItem(
  description: Description,
  id: string,
  api: WikidataApi,
  signal?: AbortSignal,
): Promise<Description> {
  const { entity } = description;
  const [item] = (await api.items([id], ['descriptions', 'claims'], signal)).values();
  if (!item) throw new Error(`${api.host} has no item ${id}.`);
  const curated = description.facts.filter((t) => t.subject === entity && !isHelper(t.object) && !isRaw(t.predicate));
  const present = new Set(curated.map(({ predicate }) => senseOf(predicate)));
  const isDated = ({ qualifiers }: Triple): boolean => qualifiers?.periods !== undefined;
  const stated = [...descriptionTriples(entity, item), ...triplesOfClaims(entity, claimsOfItem(item))];
  const wanted = stated.flatMap((triple): Triple[] => {
    const predicate = dbpediaPredicate(triple.predicate);
    const isWanted = predicate && (!present.has(senseOf(predicate)) || (!triple.datatype && triple.qualifiers));
    return isWanted ? [{ ...triple, predicate, origin: WD + (item.id ?? id) }] : [];
  });

  const nodes = { ...description.nodes };
  const facts = [...description.facts];
  for (const triple of await withResources(wanted, nodes, api, signal)) {
    const sense = senseOf(triple.predicate);
    const twins = curated.filter((t) => t.object === triple.object && senseOf(t.predicate) === sense);
    for (const twin of twins) facts[description.facts.indexOf(twin)] = { ...twin, qualifiers: triple.qualifiers };
    // A dated value adds to a list that has no dates: a term of office, or the present one of several parties.
    if (twins.length === 0 && (!present.has(sense) || isDated(triple))) facts.push(triple);
  }
  return { ...description, facts, nodes };
}

function senseOf(predicate: string): string {
  return entryOf(predicate)?.meaning ?? predicate;
}

/** DBpedia's own name for a predicate where it has one of the same meaning, since a DBpedia model knows no other. */
function dbpediaPredicate(predicate: string): string | undefined {
  const name = linkedProperty(predicate);
  const meaning = entryOf(predicate)?.meaning;
  if (name && entryOf(DBO + name)?.meaning === meaning) return DBO + name;
  return meaning && predicate !== INSTANCE_OF ? predicate : undefined;
}

/** An item with an article becomes the DBpedia resource of that title. Their names are added to `nodes`. */
async function withResources(
  triples: readonly Triple[],
  nodes: Description['nodes'],
  api: WikidataApi,
  signal?: AbortSignal,
): Promise<Triple[]> {
  const ids = triples.flatMap(({ object }) => (isItem(object) ? localName(object) : []));
  const items = await api.items(ids, ['labels', 'sitelinks'], signal);
  return triples.map((triple) => {
    const item = isItem(triple.object) ? items.get(localName(triple.object)) : undefined;
    // The articles for the genders are "Male gender" and the like, so those keep their labels.
    const title = senseOf(triple.predicate) === 'gender' ? undefined : item?.sitelinks.enwiki?.title;
    const label = title ?? (item && labelOfItem(item)?.object);
    if (!label) return triple;
    const node = title ? resourceIri(title) : triple.object;
    nodes[node] ??= { label, classes: [] };
    return { ...triple, object: node };
  });
}
