// Wikidata's API as a source of triples.

import { Graph } from '../../rdf/graph.ts';
import { titleFromIri } from '../../rdf/names.ts';
import { parseReference, type Reference } from '../../rdf/reference.ts';
import { searchKey } from '../../rdf/strings.ts';
import { DBR, DESCRIPTION, isItem, LABEL, LANG_STRING, localName, REDIRECTS, WD, WDT } from '../../rdf/terms.ts';
import type { Triple } from '../../rdf/types.ts';
import { type Choice, type Fetched, MAX_SUGGESTIONS, type Source } from '../source.ts';
import type { Hit, WikidataApi } from './api.ts';
import { truthy } from './claims.ts';
import { claimsOfItem, type Item, labelOfItem } from './json.ts';

const HITS = 20;
const DISAMBIGUATION = /^Wikimedia disambiguation page$/;

export class WikidataSource implements Source {
  readonly name: string;

  constructor(readonly api: WikidataApi) {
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
      [label, match?.text ?? ''].some((text) => searchKey(text) === searchKey(name)),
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
    const about = item.descriptions.en?.value;
    const description = about
      ? [{ subject: entity, predicate: DESCRIPTION, object: about, datatype: LANG_STRING, language: 'en' }]
      : [];
    return {
      graph: new Graph([...labelTriples(entity, item), ...description, ...truthy(entity, claimsOfItem(item))]),
      warnings: [],
    };
  }

  async surroundings(entity: string, own: Fetched, signal?: AbortSignal): Promise<Fetched> {
    const triples = own.graph.outgoing(entity);
    const stated = triples.filter(({ predicate }) => predicate.startsWith(WDT));
    const ids = stated
      .flatMap(({ predicate, object, datatype }) => (datatype ? [predicate] : [predicate, object]))
      .map(localName);
    const labels = [...(await this.api.items(ids, ['labels'], signal))].flatMap(([id, item]) =>
      labelTriples(WD + id, item),
    );
    return { graph: new Graph([...triples, ...labels]), warnings: own.warnings };
  }

  async suggest(text: string, signal?: AbortSignal): Promise<Choice[]> {
    const [name] = parseReference(text).names;
    return name ? (await this.#search(name, signal)).slice(0, MAX_SUGGESTIONS).map(choiceOfHit) : [];
  }

  async #search(name: string, signal?: AbortSignal): Promise<Hit[]> {
    return (await this.api.search(name, HITS, signal)).filter(
      ({ description = '' }) => !DISAMBIGUATION.test(description),
    );
  }
}

function choiceOfHit({ id, label, description, match }: Hit): Choice {
  return { iri: WD + id, label: label ?? match?.text ?? id, ...(description && { description }) };
}

function labelTriples(subject: string, item: Item): Triple[] {
  const label = labelOfItem(item);
  return label ? [{ subject, predicate: LABEL, datatype: LANG_STRING, ...label }] : [];
}
