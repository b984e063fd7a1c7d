// Which entities a batch's results hold, so that none is written twice and none is taken for another.

import { lastingIds, nameOf, namePartOf } from '../pipeline/blank-nodes.ts';
import type { RecordFormat } from '../pipeline/records.ts';
import type { Graph } from '../rdf/graph.ts';
import { isBlank } from '../rdf/terms.ts';
import type { ResultsFile } from './results-file.ts';

export class Ledger {
  readonly #done: Set<string>;
  #ids: Map<string, string> | undefined;
  #nodes: Map<string, string> | undefined;
  /** By the name in an id: a line that may or may not be about a node of that name. */
  readonly #doubtful = new Map<string | undefined, string>();
  /** A line that could be about any blank node. */
  #unmatched: string | undefined;

  /** `graph` is that of the files, which alone have blank nodes for entities. */
  constructor(
    readonly format: RecordFormat,
    readonly graph?: Graph,
    readonly file?: ResultsFile,
  ) {
    this.#done = new Set(file?.done);
    if (!graph || !file?.blank.length) return;
    const present = new Set(this.#allIds().values());
    for (const { entity } of file.blank)
      if (namePartOf(entity) && !present.has(entity)) this.#doubtful.set(namePartOf(entity), entity);
    this.#matchByName(
      graph,
      file.blank.filter(({ entity }) => !namePartOf(entity)),
    );
  }

  /** What the results call an entity. */
  idOf(entity: string): string {
    return (isBlank(entity) && this.#allIds().get(entity)) || entity;
  }

  /** The other way round. Any other reference is left as it is. */
  entityOf(reference: string): string {
    if (!namePartOf(reference)) return reference;
    this.#nodes ??= new Map([...this.#allIds()].map(([node, id]) => [id, node]));
    return this.#nodes.get(reference) ?? reference;
  }

  has(entity: string): boolean {
    return this.#done.has(this.format.spell(this.idOf(entity)));
  }

  add(entity: string): void {
    this.#done.add(this.format.spell(this.idOf(entity)));
  }

  /** Throws for a blank node that the file may hold already, under another id. */
  checkNew(entity: string): void {
    if (!isBlank(entity) || !this.graph) return;
    const other = this.#doubtful.get(namePartOf(this.idOf(entity))) ?? this.#unmatched;
    if (!other) return;
    throw new Error(
      `“${nameOf(this.graph, entity) ?? entity}” has no IRI, and there is no telling whether the line for ${other} in ${this.file?.path} is about it. Delete that line to have it written anew, or name another file.`,
    );
  }

  #allIds(): Map<string, string> {
    this.#ids ??= this.graph ? lastingIds(this.graph) : new Map();
    return this.#ids;
  }

  /** A line under a parser's label is matched by the name with which its text opens, since the label may have moved. */
  #matchByName(graph: Graph, lines: ResultsFile['blank']): void {
    const byName = new Map<string, { nodes: string[]; lines: Map<string, string> }>();
    for (const node of lines.length > 0 ? this.#allIds().keys() : []) {
      const name = keyOf(nameOf(graph, node) ?? '');
      const namesakes = byName.get(name) ?? { nodes: [] as string[], lines: new Map() };
      namesakes.nodes.push(node);
      if (name) byName.set(name, namesakes);
    }
    for (const { entity, text } of lines) {
      // A name ends before a bracket, a comma or a word in lower case. The longest is meant.
      const ends = [...text.matchAll(/ \(|,| \p{Ll}/gu)].map(({ index }) => index).reverse();
      const namesakes = ends.map((end) => byName.get(keyOf(text.slice(0, end)))).find(Boolean);
      if (namesakes) namesakes.lines.set(text, entity);
      else this.#unmatched ??= entity;
    }
    for (const { nodes, lines: matched } of byName.values()) {
      const [first] = matched.values();
      if (matched.size >= nodes.length) for (const node of nodes) this.add(node);
      else if (first) this.#doubtful.set(namePartOf(this.idOf(nodes[0] as string)), first);
    }
  }
}

const keyOf = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/^'?(the )?/, '');
