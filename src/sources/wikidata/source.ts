// Wikidata's API as a source of triples.

import type { Vocabulary } from '../../lexicon/vocabulary-schema.ts';
import { Graph } from '../../rdf/graph.ts';
import { titleFromIri } from '../../rdf/names.ts';
import { parseReference, type Reference } from '../../rdf/reference.ts';
import { nameKey } from '../../rdf/strings.ts';
import { DBR, isItem, LABEL, LANG_STRING, localName, REDIRECTS, WD } from '../../rdf/terms.ts';
import type { Triple } from '../../rdf/types.ts';
import { isWikiPage, toldApart } from '../choices.ts';
import { pictureTriples } from '../picture.ts';
import { type Choice, type Fetched, MAX_SUGGESTIONS, type Source } from '../source.ts';
import type { Hit, WikidataApi } from './api.ts';
import { citedItems } from './citations.ts';
import { triplesOfClaims } from './claims.ts';
import { ItemGraph } from './describe.ts';
import { articleTriples, claimsOfItem, descriptionTriples, type Item, labelOfItem } from './json.ts';

const HITS = 20;

export class WikidataSource implements Source {
  readonly name: string;

  constructor(
    readonly api: WikidataApi,
    readonly lexicon?: Vocabulary,
  ) {
    this.name = api.host;
  }

  async find({ iris, names }: Reference, signal?: AbortSignal): Promise<Choice[]> {
    const item = iris.find(isItem);
    if (item) return [{ iri: item, label: localName(item) }];
    const [name] = names;
    const article = iris.find((iri) => iri.startsWith(DBR));
    const articleId = async (): Promise<string | undefined> =>
      article && this.api.idOfArticle(titleFromIri(article), signal);
    if (!name) {
      const id = await articleId();
      return id ? [{ iri: WD + id, label: id }] : [];
    }
    const namesakes = (await this.#search(name, signal)).filter(({ label = '', match }) =>
      [label, match?.text ?? ''].some((text) => nameKey(text) === nameKey(name)),
    );
    // Of several namesakes, the one that has Wikipedia's article under that very title is meant.
    const id = namesakes.length > 1 ? await articleId() : undefined;
    const meant = namesakes.filter((hit) => hit.id === id);
    return (meant.length > 0 ? meant : namesakes).map(choiceOfHit);
  }

  async own(entity: string, signal?: AbortSignal): Promise<Fetched> {
    const [item] = (await this.api.items([localName(entity)], ['labels', 'descriptions', 'claims'], signal)).values();
    if (!item) return { graph: new Graph(), warnings: [] };
    if (WD + item.id !== entity) {
      return { graph: new Graph([{ subject: entity, predicate: REDIRECTS, object: WD + item.id }]), warnings: [] };
    }
    const claims = claimsOfItem(item);
    const texts = [
      ...labelTriples(entity, item),
      ...descriptionTriples(entity, item),
      ...pictureTriples(entity, claims),
    ];
    return { graph: new ItemGraph(triplesOfClaims(entity, claims), texts), warnings: [] };
  }

  async surroundings(_: string, own: Fetched, signal?: AbortSignal): Promise<Fetched> {
    const { graph } = own;
    const stated = graph instanceof ItemGraph ? graph.stated : [];
    const ids = stated.flatMap(({ predicate, object }) => (isItem(object) ? [predicate, object] : [predicate]));
    const items = await this.api.items([...ids, ...citedItems(stated)].map(localName), ['labels', 'sitelinks'], signal);
    for (const [id, item] of items) graph.add([...labelTriples(WD + id, item), ...articleTriples(WD + id, item)]);
    return own;
  }

  async suggest(text: string, signal?: AbortSignal): Promise<Choice[]> {
    const [name] = parseReference(text).names;
    return name ? toldApart((await this.#search(name, signal)).slice(0, MAX_SUGGESTIONS).map(choiceOfHit)) : [];
  }

  async #search(name: string, signal?: AbortSignal): Promise<Hit[]> {
    return (await this.api.search(name, HITS, signal)).filter((hit) => !isWikiPage(choiceOfHit(hit)));
  }
}

function choiceOfHit({ id, label, description, match }: Hit): Choice {
  return { iri: WD + id, label: label ?? match?.text ?? id, ...(description && { description }) };
}

function labelTriples(subject: string, item: Item): Triple[] {
  const label = labelOfItem(item);
  return label ? [{ subject, predicate: LABEL, datatype: LANG_STRING, ...label }] : [];
}
