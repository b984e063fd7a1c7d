// Short names for the IRIs of a draft: with the graph's own prefixes, the shipped ones, or ones made from a namespace.

type Prefixes = Readonly<Record<string, string>>;

/** What a path can hold without < and >. */
const PLAIN_NAME = /^(.+[/#:])([\p{L}\p{N}_][\p{L}\p{N}_.-]*)$/u;
const SAYS_NOTHING = /^(https?|urn|file|www|org|com|net|example|ns|id|def|terms?|vocab\w*|ontolog\w*|purl|w3|w3id)$/;

export class Shortener {
  /** Those that have been used. */
  readonly prefixes: Record<string, string>;
  readonly #known: Map<string, string>;

  /** `own` are a lexicon's, which stay. A graph's prefix never takes a name that shipped paths use for another. */
  constructor(own: Prefixes, declared: Prefixes, shipped: Prefixes) {
    this.prefixes = { ...own };
    const reserved = { ...shipped, ...own };
    const free = Object.entries(declared).filter(
      ([prefix, namespace]) => (reserved[prefix] ?? namespace) === namespace,
    );
    this.#known = new Map([...Object.entries(own), ...free, ...Object.entries(reserved)]);
  }

  /** A path, with its IRIs in < and > shortened. */
  path(text: string): string {
    return text.replace(/<([^<>\s]+)>/g, (whole, iri: string) => {
      const [, namespace, local] = PLAIN_NAME.exec(iri) ?? [];
      return namespace ? `${this.#prefixOf(namespace)}:${local}` : whole;
    });
  }

  #prefixOf(namespace: string): string {
    const prefix = [...this.#known].find(([, known]) => known === namespace)?.[0] ?? this.#coined(namespace);
    this.#known.set(prefix, namespace);
    this.prefixes[prefix] = namespace;
    return prefix;
  }

  /** "museum" for `https://museum.example/vocab#`. */
  #coined(namespace: string): string {
    const words =
      namespace
        .toLowerCase()
        .replace(/\.[a-z]+(?=[/#])/g, '')
        .match(/[a-z][a-z\d]+/g) ?? [];
    const word = words.findLast((one) => !SAYS_NOTHING.test(one)) ?? 'ns';
    let prefix = word;
    for (let count = 2; this.#known.has(prefix); count++) prefix = word + count;
    return prefix;
  }
}

const DECLARATION =
  /\bprefix\s+([\w-]*):\s*<([^<>\s]+)>|\bxmlns:([\w-]+)=["']([^"'\s]+)|"([\w-]+)"\s*:\s*"(https?:[^"\s]+[/#])"/gi;

/** The prefixes that a text of Turtle, RDF/XML or JSON-LD seems to declare. They only lend their names. */
export function prefixesIn(text: string): Prefixes {
  const pairs = [...text.matchAll(DECLARATION)].map((match) => match.slice(1).filter((part) => part !== undefined));
  return Object.fromEntries(pairs.filter(([prefix]) => prefix !== 'urn'));
}
