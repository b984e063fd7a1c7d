// A SPARQL endpoint as a source of triples.

import { sourceOf, WANTED_INCOMING } from '../../lexicon/vocabularies.ts';
import type { Vocabulary } from '../../lexicon/vocabulary-schema.ts';
import { Graph } from '../../rdf/graph.ts';
import { skippedLines } from '../../rdf/ntriples.ts';
import { parseReference, type Reference } from '../../rdf/reference.ts';
import { searchKey, wordsOf } from '../../rdf/strings.ts';
import { DBO, DBP, DBR, isBlank, isItem, localName, WD, WDT } from '../../rdf/terms.ts';
import type { Description, Triple } from '../../rdf/types.ts';
import { isPublicService } from '../addresses.ts';
import type { Scope } from '../describe.ts';
import { otherIncoming, ownTerms } from '../describe.ts';
import { DEFAULT_TIMEOUT_MS, EndpointError, endpointUrl, type Get, get } from '../http.ts';
import { type Choice, choiceOf, type Fetched, MAX_SUGGESTIONS, type Source } from '../source.ts';
import { describeItem } from '../wikidata/describe.ts';
import { referencesQuery, statementsQuery, valueNodesQuery } from './item-queries.ts';
import * as queries from './queries.ts';
import { construct, type Reply } from './request.ts';

/** These keep a GET request under the 8 KB that many servers allow. */
const PREDICATES_AT_ONCE = 14;
const RANKED_AT_ONCE = 7;
const NODES_AT_ONCE = 45;
const ITEMS_AT_ONCE = 90;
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

  async find({ iris: spelt, exact: typed, names, fault }: Reference, signal?: AbortSignal): Promise<Choice[]> {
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
    const named = isOpen
      ? await (await import('./own-graph.ts')).findAt((query) => this.#whole(query, signal), names, this.lexicon)
      : [];
    if (named.length > 0) return named.map((iri) => ({ iri, label: names[0] ?? '', description: iri }));
    if (found.length === 0 && names[0]) found.push(...(await matching(queries.otherLabelsQuery(names))));
    if (found.length > 0 || !names[0]) {
      const choice = (iri: string): Choice =>
        isItem(iri) && exact.length === 0 ? { iri, label: names[0] ?? '', description: localName(iri) } : choiceOf(iri);
      return (exact.length > 0 ? exact : [...new Set(found)].sort()).map(choice);
    }
    // No guessed spelling fits a name such as "mccartney", so search, and take whole matches only.
    const wanted = searchKey(names[0]);
    const similar = await this.#search(names[0], signal).catch(() => []);
    return distinct(similar.filter(({ label }) => searchKey(label) === wanted));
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
    return distinct([...choices, ...similar]).slice(0, MAX_SUGGESTIONS);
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
      const reply = await this.#ask(queries.textSearchQuery(words), signal).catch((error: unknown) => {
        if (!(error instanceof EndpointError) || error.retryAfterMs !== undefined) throw error;
      });
      triples = reply?.triples ?? [];
      if (triples.length > 0) this.#hasTextIndex = true;
    }
    if (!this.#hasTextIndex) triples = (await this.#ask(queries.labelScanQuery(text, LABELS_SCANNED), signal)).triples;
    const wanted = searchKey(text);
    const rank = ({ label }: Choice): number => label.length + (searchKey(label).startsWith(wanted) ? 0 : 1000);
    return triples
      .filter(({ subject }) => isEntity(subject))
      .map(({ subject, object }) => ({ iri: subject, label: object }))
      .sort((a, b) => rank(a) - rank(b));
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

function distinct(choices: Choice[]): Choice[] {
  return [...new Map(choices.map((choice) => [choice.iri, choice])).values()];
}

/** Properties, classes and categories have labels too. */
function isEntity(node: string): boolean {
  return !isBlank(node) && ![DBO, DBP, `${DBR}Category:`].some((prefix) => node.startsWith(prefix));
}
