// Fills the gaps in a DBpedia entity's facts from the Wikidata item behind its `owl:sameAs`.

import { linkedProperty } from '../../lexicon/mapping.ts';
import { titleFromIri } from '../../rdf/names.ts';
import { resourceIri } from '../../rdf/reference.ts';
import { DBO, isHelper, localName, WD } from '../../rdf/terms.ts';
import type { Description, Triple } from '../../rdf/types.ts';
import type { WikidataApi } from './api.ts';
import { truthy } from './claims.ts';
import { claimsOfItem, labelOfItem } from './json.ts';

const MAX_LINKS = 10;

/** `links` are the items that the entity is said to be. A failure of Wikidata's is only a warning. */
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
    return { ...description, warnings: [...description.warnings, warning] };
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
  const { entity, facts } = description;
  const [item] = (await api.items([id], ['claims'], signal)).values();
  if (!item) throw new Error(`${api.host} has no item ${id}.`);
  const present = new Set(facts.filter((t) => t.subject === entity && !isHelper(t.object)).map((t) => t.predicate));
  const lacking = truthy(entity, claimsOfItem(item)).flatMap((triple): Triple[] => {
    const name = linkedProperty(triple.predicate);
    return name && !present.has(DBO + name) ? [{ ...triple, predicate: DBO + name, origin: WD + (item.id ?? id) }] : [];
  });

  const ids = lacking.flatMap(({ object, datatype }) => (datatype ? [] : localName(object)));
  const objects = await api.items(ids, ['labels', 'sitelinks'], signal);
  const nodes = { ...description.nodes };
  const added = lacking.flatMap((triple): Triple[] => {
    if (triple.datatype) return [triple];
    const object = objects.get(localName(triple.object));
    // An item with an article is the DBpedia resource of that title, which a DBpedia model may know.
    // The articles for the genders are "Male gender" and the like, so those keep their labels.
    const title = triple.predicate === `${DBO}gender` ? undefined : object?.sitelinks.enwiki?.title;
    const label = title ?? (object && labelOfItem(object)?.object);
    if (!label) return [];
    const node = title ? resourceIri(title) : triple.object;
    nodes[node] ??= { label, classes: [] };
    return [{ ...triple, object: node }];
  });
  return { ...description, facts: [...facts, ...added], nodes };
}
