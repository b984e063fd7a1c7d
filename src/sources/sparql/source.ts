// A SPARQL endpoint as a source of triples.

import { sourceOf, WANTED_INCOMING } from '../../lexicon/vocabularies.ts';
import type { Vocabulary } from '../../lexicon/vocabulary-schema.ts';
import { Graph } from '../../rdf/graph.ts';
import { titleFromIri } from '../../rdf/names.ts';
import { skippedLines } from '../../rdf/ntriples.ts';
import { parseReference, type Reference } from '../../rdf/reference.ts';
import { nameKey, wordsOf } from '../../rdf/strings.ts';
import { DBO, DBP, isBlank, isItem, localName, WD, WDT } from '../../rdf/terms.ts';
import type { Description, Triple } from '../../rdf/types.ts';
import { isPublicService } from '../addresses.ts';
import { distinct, isWikiPage, matchOf, NO_MATCH } from '../choices.ts';
import type { Scope } from '../describe.ts';
import { otherIncoming, ownTerms } from '../describe.ts';
import { DEFAULT_TIMEOUT_MS, EndpointError, endpointUrl, type Get, get } from '../http.ts';
import { type Choice, choiceOf, type Fetched, MAX_SUGGESTIONS, offered, redirectOf, type Source } from '../source.ts';
import { articleAddresses } from '../wikidata/articles.ts';
import { describeItem } from '../wikidata/describe.ts';
import { referencesQuery, statementsQuery, valueNodesQuery } from './item-queries.ts';
import { aboutQuery, hintsQuery, labelScanQuery, textSearchQuery } from './name-queries.ts';
import * as queries from './queries.ts';
import { construct, type Reply } from './request.ts';

/** These keep a GET request under the 8 KB that many servers allow. */
const PREDICATES_AT_ONCE = 14;
const RANKED_AT_ONCE = 7;
const NODES_AT_ONCE = 45;
const ITEMS_AT_ONCE = 90;
const HINTS_AT_ONCE = 20;
const MAX_DESCRIBED = 100;
const LABELS_SCANNED = 100_000;

export class SparqlSource implements Source {
  readonly name: string;
  /** True once the text index has found something. */
  #hasTextIndex = false;

  constructor(
    readonly endpoint: string,
    readonly timeoutMs = DEFAULT_TIMEOUT_MS,
    readonly send: Get = get,
    readonly lexicon?: Vocabulary,
  ) {
    this.name = endpointUrl(endpoint).host;
  }

  async find(reference: Reference, signal?: AbortSignal): Promise<Choice[]> {
    const { iris: spelt, exact: typed, names, fault } = reference;
    const isOwn = !isPublicService(this.endpoint);
    // A page of Wikipedia or DBpedia stands for its resource, where the endpoint has that.
    const iris = [...new Set([...spelt, ...(typed && isOwn ? [typed] : [])])];
    if (fault && iris.length === 0) throw fault;
    const matching = async (query: string): Promise<string[]> => {
      const { triples, partial } = await this.#ask(query, signal);
      const matches = triples.map(({ subject }) => subject).filter(isEntity);
      // A part of the matches could pass one namesake off as the only one.
      if (partial && !matches.some((iri) => iris.includes(iri)))
        throw new EndpointError(`${this.name} cut its search for the name short.`, 0);
      return matches;
    };
    const found = await matching(queries.findQuery(iris, names));
    const exact = iris.filter((iri) => found.includes(iri)).slice(0, names[0] ? undefined : 1);
    // The text may be on a title's node or on a proxy, and two nodes that bear it may be one thing and its part.
    const isOpen = isOwn && names[0] && found.length !== 1 && !found.some(sourceOf);
    const named = isOpen ? await this.#bearing(names, signal) : [];
    if (named.length > 0) return named;
    const articles = names[0] || found.some(sourceOf) ? [] : articleAddresses(reference);
    const [item] = articles.length > 0 ? (await matching(aboutQuery(articles))).filter(isItem) : [];
    if (item) return [{ iri: item, label: localName(item) }];
    if (found.length === 0 && names[0]) found.push(...(await matching(queries.otherLabelsQuery(names))));
    if (found.length > 0 || !names[0]) {
      const choice = (iri: string): Choice =>
        isItem(iri) && exact.length === 0 ? { iri, label: names[0] ?? localName(iri) } : choiceOf(iri);
      return (exact.length > 0 ? exact : [...new Set(found)].sort()).map(choice);
    }
    // No guessed spelling fits a name such as "mccartney", so search, and take whole matches only.
    const wanted = nameKey(names[0]);
    const similar = await this.#search(names[0], signal).catch(() => []);
    const whole = distinct(similar.filter(({ label }) => nameKey(label) === wanted));
    const respelt = [...new Set(whole.flatMap(({ iri, label }) => (sourceOf(iri) ? [] : label)))];
    const bearers = respelt.length > 0 ? await this.#bearing(respelt, signal) : [];
    return bearers.length > 0 ? bearers : whole;
  }

  /** A redirect gives way to its target. Descriptions are a courtesy, so where they fail the choices stand as they are. */
  async described(choices: Choice[], signal?: AbortSignal): Promise<Choice[]> {
    const graph = new Graph();
    const iris = choices.slice(0, MAX_DESCRIBED).map(({ iri }) => iri);
    try {
      while (iris.length > 0) graph.add((await this.#ask(hintsQuery(iris.splice(0, HINTS_AT_ONCE)), signal)).triples);
    } catch (error) {
      if (!(error instanceof EndpointError)) throw error;
    }
    const near = await (await import('../graph-source.ts')).graphSource(this.name, graph, [], this.lexicon);
    const targets = choices.map((choice) => {
      const target = redirectOf(graph, choice.iri);
      return target ? choiceOf(target) : choice;
    });
    return distinct(targets).map((one) => {
      const { label, description } = graph.outgoing(one.iri).length > 0 ? near.choice(one.iri) : one;
      // What `find` gives has a name only from its IRI.
      const isNamed = sourceOf(one.iri) ? !isItem(one.iri) : one.label !== titleFromIri(one.iri);
      return { iri: one.iri, label: isNamed ? one.label : label, ...(description && { description }) };
    });
  }

  async own(entity: string, signal?: AbortSignal): Promise<Fetched> {
    const reply = await this.#ask(queries.ownQuery(entity), signal);
    return { graph: new Graph(reply.triples), ...this.#faults(reply, queries.MAX_OWN_TRIPLES) };
  }

  /** A name may lie several steps away, so no text is written from a part of the replies. */
  async read(entity: string, known?: Description, signal?: AbortSignal): Promise<Description> {
    const { describeAt } = await import('./own-graph.ts');
    return describeAt((query) => this.#whole(query, signal), entity, this.lexicon, known);
  }

  /** The entity's own triples are enough for a text, so a failure here only marks the result as incomplete. */
  async surroundings(entity: string, own: Fetched, signal?: AbortSignal, scope: Scope = 'lead'): Promise<Fetched> {
    const warnings = [...own.warnings];
    const incomplete = [...(own.incomplete ?? [])];
    const fetched = (graph: Graph): Fetched => ({
      graph,
      warnings: [...new Set(warnings)],
      incomplete: [...new Set(incomplete)],
    });
    const optional = async (what: string, query: string): Promise<Triple[]> => {
      try {
        const reply = await this.#ask(query, signal);
        const faults = this.#faults(reply, queries.MAX_NODE_TRIPLES);
        warnings.push(...faults.warnings);
        incomplete.push(...faults.incomplete);
        return reply.triples;
      } catch (error) {
        // What can be retried is, whole, so that a busy endpoint is not asked again too soon.
        if (!(error instanceof EndpointError) || error.retryAfterMs !== undefined) throw error;
        const warning = `${what} are missing: ${error.message}`;
        warnings.push(warning);
        if (error.kind !== 'too large') incomplete.push(warning);
        return [];
      }
    };
    const inParts = async (
      what: string,
      items: string[],
      size: number,
      query: (part: string[]) => string,
    ): Promise<Triple[]> => {
      const parts = Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
        items.slice(at * size, (at + 1) * size),
      );
      return (await Promise.all(parts.map((part) => optional(what, query(part))))).flat();
    };

    const triples = own.graph.outgoing(entity);
    if (isItem(entity) && triples.some(({ predicate }) => predicate.startsWith(WDT))) {
      // One request at a time: Wikidata's own endpoint allows few at once.
      const graph = new Graph(triples);
      graph.add(await optional('Ranks and qualifiers', statementsQuery(entity)));
      graph.add(await optional('Units and the precision of dates', valueNodesQuery(entity)));
      const facts = describeItem(graph, entity)?.facts ?? [];
      graph.add(await optional('References and links to Wikipedia', referencesQuery(entity, facts)));
      const nodes = Object.keys(describeItem(graph, entity)?.nodes ?? {}).map((node) => WD + localName(node));
      while (nodes.length > 0) graph.add(await optional('Labels', queries.nodesQuery(nodes.splice(0, ITEMS_AT_ONCE))));
      return fetched(graph);
    }

    const [objects, matches] = await Promise.all([
      optional('Labels and types', queries.objectsQuery(entity)),
      optional('Incoming facts', queries.incomingPredicatesQuery(entity)),
    ]);
    const found = matches.map(({ subject }) => subject);
    const wanted = WANTED_INCOMING.filter((predicate) => found.includes(predicate));
    const incoming = [
      ...(await inParts('Incoming facts', wanted, RANKED_AT_ONCE, (part) =>
        queries.notableIncomingQuery(entity, part),
      )),
      ...(await inParts('Incoming facts', otherIncoming(found, entity, scope), PREDICATES_AT_ONCE, (part) =>
        queries.incomingQuery(entity, part),
      )),
    ];
    const subjects = [...new Set([...incoming.map(({ subject }) => subject), ...ownTerms(triples)])];
    const named = await inParts('Labels and types', subjects, NODES_AT_ONCE, queries.nodesQuery);
    return fetched(new Graph([...triples, ...objects, ...incoming, ...named]));
  }

  async suggest(text: string, signal?: AbortSignal): Promise<Choice[]> {
    const { iris, names } = parseReference(text);
    if (!names[0]) return [];
    const [exact, similar] = await Promise.all([
      this.#ask(queries.findQuery(iris, names), signal),
      this.#search(names[0], signal),
    ]);
    const choices = exact.triples.flatMap(({ subject }) => (isEntity(subject) ? choiceOf(subject) : []));
    return offered(distinct([...choices, ...similar]).slice(0, MAX_SUGGESTIONS), this, signal);
  }

  async members(kind: string, after: string): Promise<string[]> {
    const { triples, partial, badLines } = await this.#ask(queries.membersQuery(kind, after));
    if (partial || badLines) throw new EndpointError(`${this.name} gave only a part of the members of ${kind}.`, 0);
    return triples
      .map(({ subject }) => subject)
      .filter((iri) => iri > after)
      .sort();
  }

  /** Through Virtuoso's text index where there is one. Other servers refuse it, or match nothing. */
  async #search(text: string, signal?: AbortSignal): Promise<Choice[]> {
    const words = wordsOf(text);
    let triples: Triple[] = [];
    if (words.length > 0) {
      const reply = await this.#ask(textSearchQuery(words), signal).catch((error: unknown) => {
        if (!(error instanceof EndpointError) || error.retryAfterMs !== undefined) throw error;
      });
      triples = reply?.triples ?? [];
      if (triples.length > 0) this.#hasTextIndex = true;
    }
    const choicesOf = (some: Triple[]): Choice[] =>
      some.map(({ subject, object }) => ({ iri: subject, label: object }));
    const found = choicesOf(triples);
    const wanted = nameKey(text);
    const match = ({ label }: Choice): number => matchOf(nameKey(label), wanted);
    // An index may tell accents apart. The first labels of DBpedia's millions would add nothing to its own.
    const isEnough = this.#hasTextIndex && (isPublicService(this.endpoint) || found.some((one) => match(one) === 0));
    if (!isEnough) {
      const scanned = choicesOf((await this.#ask(labelScanQuery(text, LABELS_SCANNED), signal)).triples);
      found.push(...scanned.filter((one) => match(one) < NO_MATCH));
    }
    return found
      .filter((one) => isEntity(one.iri) && !isWikiPage(one))
      .sort((a, b) => match(a) - match(b) || a.label.length - b.label.length);
  }

  async #bearing(names: string[], signal?: AbortSignal): Promise<Choice[]> {
    const { findAt } = await import('./own-graph.ts');
    const found = await findAt((query) => this.#whole(query, signal), names, this.lexicon);
    return found.map((iri) => ({ iri, label: names[0] ?? '' }));
  }

  async #whole(query: string, signal?: AbortSignal): Promise<Triple[]> {
    const { triples, partial } = await this.#ask(query, signal);
    if (partial && triples.length < queries.MAX_NODE_TRIPLES)
      throw new EndpointError(`${this.name} cut its reply short.`, 0);
    return triples;
  }

  #ask(query: string, signal?: AbortSignal): Promise<Reply> {
    return construct(this.send, this.endpoint, query, this.timeoutMs, signal);
  }

  /** A reply that reaches the query's own bound, or holds a malformed line, would be the same the next time. */
  #faults({ triples, badLines, partial }: Reply, bound: number): { warnings: string[]; incomplete: string[] } {
    const isAtBound = triples.length + badLines >= bound;
    const cut = `The reply from ${this.name} was cut short at ${triples.length} triples, so some facts may be missing.`;
    return {
      warnings: [
        ...(badLines ? [skippedLines(badLines, `the reply from ${this.name}`)] : []),
        ...(partial || isAtBound ? [cut] : []),
      ],
      incomplete: partial && !isAtBound ? [cut] : [],
    };
  }
}

/** Properties, classes and categories have labels too. */
function isEntity(node: string): boolean {
  return !isBlank(node) && ![DBO, DBP].some((prefix) => node.startsWith(prefix)) && !isWikiPage({ iri: node });
}
