// Follows property paths through a graph. A step also takes the sub-properties of its predicate, goes through lists and
// roles to their values, and reads a thing's proxies as the thing.

import type { Lexicon } from '../../lexicon/layers.ts';
import { bestText } from '../../lexicon/nodes.ts';
import { type Condition, type Path, wildcardKey } from '../../lexicon/path.ts';
import { LABELS } from '../../lexicon/vocabularies.ts';
import type { Graph } from '../../rdf/graph.ts';
import { isBlank, localName, RDF, RDFS, TYPE, UNKNOWN_VALUE } from '../../rdf/terms.ts';
import type { Triple } from '../../rdf/types.ts';
import { isWellKnown } from '../describe.ts';

export type Edges = Pick<Graph, 'outgoing' | 'incoming'>;

export interface Step {
  triple: Triple;
  isInverse: boolean;
}

/** Where a path has led. */
export interface Reached {
  /** A node or, with `literal`, a lexical form. */
  value: string;
  literal?: Triple;
  route: Step[];
  /** Its place in the list that the last step led to. */
  position?: number;
  /** The node that stood between the last step and the value. */
  role?: string;
}

const OWL = 'http://www.w3.org/2002/07/owl#';
const EQUIVALENT = [`${OWL}equivalentProperty`, `${OWL}equivalentClass`];
/** The predicates by which a graph relates its terms to others. */
export const RELATING = [`${RDFS}subPropertyOf`, `${RDFS}subClassOf`, ...EQUIVALENT];
const MEMBER = /^http:\/\/www\.w3\.org\/1999\/02\/22-rdf-syntax-ns#_(\d+)$/;
/** Of a list, and of the values of one step. It keeps a path through a crowded node short. */
const MAX_REACHED = 2000;
const MAX_CACHED_NODES = 5000;

export class Walker {
  readonly #lines = new Map<string, string[]>();
  readonly #keys = new Map<string, string[]>();
  readonly #edges = new Map<string, Map<string, Triple[]>>();

  /** `schema` is asked for what points at a term, which an endpoint is not worth asking. */
  constructor(
    readonly graph: Edges,
    readonly lexicon: Lexicon,
    readonly schema: Edges = graph,
  ) {}

  /** A predicate or a class, then those that the graph makes it equal to or puts above it, the nearest first. */
  lineOf(term: string): string[] {
    let line = this.#lines.get(term);
    if (!line) {
      const found = new Set([term]);
      for (const one of found) {
        if (isWellKnown(one) || this.isClosed(one) || isBlank(one)) continue;
        for (const { predicate, object, datatype } of this.graph.outgoing(one))
          if (!datatype && RELATING.includes(predicate)) found.add(object);
        for (const { predicate, subject } of this.schema.incoming(one))
          if (EQUIVALENT.includes(predicate)) found.add(subject);
      }
      line = [...found].filter((one) => !isBlank(one)).map(this.lexicon.canonical);
      this.#lines.set(term, line);
    }
    return line;
  }

  /** Whether a term is of a shipped vocabulary, whose lexicon says all that is to be said of it. */
  isClosed(term: string): boolean {
    const canonical = this.lexicon.canonical(term);
    return this.lexicon.closed.some((namespace) => canonical.startsWith(namespace));
  }

  /** The label that the graph gives a predicate or a class of its own. */
  labelOf(term: string): string | undefined {
    if (isWellKnown(term) || this.isClosed(term)) return undefined;
    // One IRI may serve as `ex:sire` the predicate and `ex:sire` the horse.
    const isValue = this.schema.incoming(term).some(({ predicate }) => predicate === term);
    return isValue ? undefined : this.#plainLabel(term);
  }

  follow(path: Path, node: string): Reached[] {
    return this.#from(path, { value: node, route: [] });
  }

  holds(path: Path, node: string): boolean {
    return this.follow(path, node).length > 0;
  }

  /** A node's triples, with those of its proxies. */
  triplesOf(node: string): readonly Triple[] {
    const proxies = this.lexicon.proxies.flatMap((path) => this.follow(path, node));
    const own = this.graph.outgoing(node);
    if (proxies.length === 0) return own;
    return [...own, ...proxies.flatMap(({ value }) => this.graph.outgoing(value).filter((t) => t.predicate !== TYPE))];
  }

  /** The values that one triple leads to. */
  across(triple: Triple, isInverse: boolean, before: readonly Step[] = []): Reached[] {
    const route = [...before, { triple, isInverse }];
    if (isInverse) return [{ value: triple.subject, route }];
    const reached = (last: Triple): Reached => ({ value: last.object, route, ...(last.datatype && { literal: last }) });
    if (triple.datatype || triple.predicate === TYPE || isWellKnownValue(triple)) return [reached(triple)];
    const members = this.#membersOf(triple.object);
    if (members) return members.map((member, position) => ({ ...reached(member), position }));
    const role = triple.object;
    const held = this.graph.outgoing(role).filter(({ predicate }) => predicate === triple.predicate);
    const isRole = held.length > 0 && this.lexicon.roles.some(({ when }) => this.holds(when, role));
    return isRole ? held.map((last, position) => ({ ...reached(last), position, role })) : [reached(triple)];
  }

  #from(path: Path, start: Reached): Reached[] {
    switch (path.kind) {
      case 'self':
        return [start];
      case 'condition':
        return this.#meets(path, start) === path.isNegated ? [] : [start];
      case 'choice':
        return path.parts.flatMap((part) => this.#from(part, start));
      case 'sequence': {
        let reached = [start];
        for (const part of path.parts) {
          if (reached.length === 0) break;
          reached = reached.flatMap((one) => this.#from(part, one)).slice(0, MAX_REACHED);
        }
        return reached;
      }
      case 'step': {
        if (start.literal) return [];
        const triples = this.#edgesOf(start.value, path.isInverse).get(path.key) ?? [];
        return triples.slice(0, MAX_REACHED).flatMap((triple) => this.across(triple, path.isInverse, start.route));
      }
    }
  }

  #meets({ path, values, pattern }: Condition, start: Reached): boolean {
    return this.#from(path, start).some(({ value, literal, route }) => {
      const isClass = route.at(-1)?.triple.predicate === TYPE;
      const spellings = literal ? [value] : isClass ? this.lineOf(value) : [this.lexicon.canonical(value)];
      if (values) return spellings.some((one) => values.includes(one));
      if (!pattern || literal) return pattern?.test(value) ?? true;
      const names = isBlank(value) ? [] : spellings.map(localName);
      return [...names, (isClass ? this.labelOf(value) : this.#plainLabel(value)) ?? []]
        .flat()
        .some((one) => pattern.test(one));
    });
  }

  #plainLabel(node: string): string | undefined {
    return bestText(this.graph.outgoing(node).filter(({ predicate }) => LABELS.includes(predicate)))?.object;
  }

  /** A node's triples, under each key that a step may ask for. */
  #edgesOf(node: string, isInverse: boolean): Map<string, Triple[]> {
    const id = (isInverse ? '^' : ' ') + node;
    const known = this.#edges.get(id);
    if (known) return known;
    if (this.#edges.size > MAX_CACHED_NODES) this.#edges.clear();
    const triples = isInverse ? this.graph.incoming(node) : this.graph.outgoing(node);
    // The path to a proxy starts from the node's own triples.
    let edges = this.#indexed(triples);
    this.#edges.set(id, edges);
    const all = isInverse ? triples : this.triplesOf(node);
    if (all.length > triples.length) edges = this.#indexed(all);
    this.#edges.set(id, edges);
    return edges;
  }

  #indexed(triples: readonly Triple[]): Map<string, Triple[]> {
    const edges = new Map<string, Triple[]>();
    for (const triple of triples) {
      for (const key of this.#keysOf(triple.predicate)) {
        const list = edges.get(key);
        if (list) list.push(triple);
        else edges.set(key, [triple]);
      }
    }
    return edges;
  }

  #keysOf(predicate: string): string[] {
    let keys = this.#keys.get(predicate);
    if (!keys) {
      const names = predicate === TYPE ? [] : [localName(predicate), this.labelOf(predicate) ?? []].flat();
      keys = [...new Set([...this.lineOf(predicate), ...names.map(wildcardKey)])];
      this.#keys.set(predicate, keys);
    }
    return keys;
  }

  /** Undefined for a node that is no list or container. A list that breaks off ends in an unknown value. */
  #membersOf(node: string): Triple[] | undefined {
    if (node === `${RDF}nil`) return [];
    const having = (cell: string, name: string): Triple | undefined =>
      this.graph.outgoing(cell).find(({ predicate }) => predicate === RDF + name);
    if (!having(node, 'first')) {
      const place = ({ predicate }: Triple): number => Number(MEMBER.exec(predicate)?.[1]);
      const members = having(node, '_1') && this.graph.outgoing(node).filter(place);
      return members?.sort((a, b) => place(a) - place(b));
    }
    const members: Triple[] = [];
    const cells = new Set([node]);
    for (const cell of cells) {
      members.push(having(cell, 'first') ?? { subject: cell, predicate: `${RDF}first`, object: UNKNOWN_VALUE });
      const rest = having(cell, 'rest')?.object;
      if (rest && rest !== `${RDF}nil` && cells.size < MAX_REACHED) cells.add(rest);
    }
    return members;
  }
}

/** A value such as `schema:Female` is neither a list nor a role, and an endpoint need not be asked. */
function isWellKnownValue({ object }: Triple): boolean {
  return isWellKnown(object) && object !== `${RDF}nil`;
}
