// A graph in memory, read through the lexicons that it uses. It is loaded only for a graph that is not DBpedia's or
// Wikidata's, or for a user's lexicon.

import { lexiconFor } from '../../lexicon/layers.ts';
import type { Vocabulary } from '../../lexicon/vocabulary-schema.ts';
import type { Graph } from '../../rdf/graph.ts';
import { TYPE } from '../../rdf/terms.ts';
import type { Description, Triple } from '../../rdf/types.ts';
import { describeByPaths, withOwnEntries } from './describe.ts';
import { classesOf, namesOf } from './nodes.ts';
import { isPart, isSubject } from './subjects.ts';
import { type Edges, RELATING, Walker } from './walker.ts';

/** The predicates and classes of a graph, and those that it puts above them. */
export function termsIn(graph: Graph): string[] {
  const terms = new Set<string>();
  for (const subject of graph.subjects()) {
    for (const { predicate, object } of graph.outgoing(subject)) {
      terms.add(predicate);
      if (predicate === TYPE || RELATING.includes(predicate)) terms.add(object);
    }
  }
  return [...terms];
}

/** The edges of a graph, but for one entity, which has those of its Description. */
export function withFactsOf({ entity, facts }: Description, graph: Edges): Edges {
  const own = facts.filter(({ subject }) => subject === entity);
  const incoming = facts.filter(({ subject }) => subject !== entity);
  return {
    outgoing: (node) => (node === entity ? own : graph.outgoing(node)),
    incoming: (node) => (node === entity ? incoming : graph.incoming(node)),
  };
}

const HINTS = 4;
const MAX_HINT_LENGTH = 60;

export class Reader {
  static async open(graph: Graph, lexicon?: Vocabulary): Promise<Reader> {
    return new Reader(new Walker(graph, await lexiconFor(termsIn(graph), lexicon)));
  }

  private constructor(readonly walker: Walker) {}

  describe(entity: string): Description {
    return describeByPaths(this.walker, entity, true);
  }

  /** DBpedia's or Wikidata's description, with the user's entries. */
  reworded(description: Description): Description {
    const { graph, lexicon } = this.walker;
    return withOwnEntries(new Walker(withFactsOf(description, graph), lexicon), description);
  }

  isSubject(node: string): boolean {
    return isSubject(this.walker, node);
  }

  isPart(node: string): boolean {
    return isPart(this.walker, node);
  }

  namesOf(node: string): string[] {
    return namesOf(this.walker, node);
  }

  /** By its classes and those above them, or by a type that its vocabulary gives it. */
  isA(node: string, kind: string): boolean {
    const { walker } = this;
    const wanted = walker.lexicon.canonical(kind);
    const types = walker.lexicon.entries.flatMap(({ given, path }) =>
      given && given.meaning === 'type' ? walker.follow(path, node) : [],
    );
    return (
      classesOf(walker, node).some((iri) => walker.lineOf(iri).includes(wanted)) ||
      types.some(({ value }) => walker.lexicon.canonical(value) === wanted)
    );
  }

  /** Enough to tell it from its namesakes: its sort, and its first few values. */
  hintOf(node: string): string {
    const { facts, nodes, glossary } = this.describe(node);
    const wordsOf = (triple: Triple): string[] => {
      const term = glossary?.terms[triple.term ?? ''];
      if (
        !term ||
        term.by === 'unsaid' ||
        triple.subject !== node ||
        /^(gender|surname|inLanguage)$/.test(term.meaning ?? '')
      )
        return [];
      const info = triple.datatype ? undefined : nodes[triple.object];
      const words = triple.datatype
        ? triple.object.trim()
        : info?.asClass?.vague
          ? undefined
          : (info?.asClass?.noun ?? info?.label);
      // A truth value says nothing without its predicate.
      return words && words.length <= MAX_HINT_LENGTH && !/^(true|false)$/.test(words) ? [words] : [];
    };
    const sorts = facts.filter(({ term }) => /^(class|type)$/.test(glossary?.terms[term ?? '']?.meaning ?? ''));
    const others = facts.filter((triple) => !sorts.includes(triple));
    return [...new Set([...sorts.flatMap(wordsOf).slice(0, 1), ...others.flatMap(wordsOf)])].slice(0, HINTS).join(', ');
  }
}
