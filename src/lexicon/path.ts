// Property paths, as a lexicon writes them. The syntax is SPARQL's, with XPath's conditions and wildcard:
//
//   crm:P108i/crm:P14             one step, then another        ^ore:proxyFor    a step backwards
//   dc:creator|dct:creator        either                        (a/b)?           it may be skipped
//   crm:P1[crm:P2 = aat:3004]     only where that holds         *:dateOfBirth    that name in any vocabulary
//   [!bf:role ~ "editor"]         where no value matches        $production      a path that the file has named

import { TYPE } from '../rdf/terms.ts';

export type Path =
  | { kind: 'step'; key: string; isInverse: boolean }
  | { kind: 'sequence' | 'choice'; parts: Path[] }
  | { kind: 'self' }
  | Condition;

/** It lets a node through if its path leads anywhere, or to one of `values`, or to words that match `pattern`. */
export interface Condition {
  kind: 'condition';
  path: Path;
  isNegated: boolean;
  values?: string[];
  pattern?: RegExp;
}

export interface PathScope {
  /** The IRI that a prefixed name or an IRI stands for. Throws for a prefix that is not declared. */
  iriOf(name: string): string;
  named(name: string): Path;
}

/** What `*:date_of_birth`, `ex:hasDateOfBirth` and the label "date of birth" have in common. */
export function wildcardKey(name: string): string {
  return `*:${name.replace(/^(P[\dA-Z]+[abi]?_)?(has(?=[\p{Lu}_ -]))?|AsLiteral$/gu, '').replace(/[^\p{L}\p{N}]/gu, '')}`.toLowerCase();
}

const TOKEN = /<[^<>\s]*>|"(?:[^"\\]|\\.)*"|[/|()[\]=~,?^!]|[^\s/|()[\]=~,?^!<"]+|\S/g;
const BARE_IRI = /^(?:[a-z][a-z\d+.-]*:\/\/|urn:)[^\s<>|[\]^"*]+$/i;
const SELF: Path = { kind: 'self' };
const NO_REPEATS = 'A step cannot be repeated with * or +. Write it out, as in ex:partOf/ex:partOf?.';

/** Throws, with what was expected where. */
export function parsePath(text: string, scope: PathScope): Path {
  if (BARE_IRI.test(text)) return { kind: 'step', key: scope.iriOf(`<${text}>`), isInverse: false };
  const tokens = [...text.matchAll(TOKEN)];
  let at = 0;

  const takes = (token: string): boolean => tokens[at]?.[0] === token && ++at > 0;
  const fail = (wanted: string): never => {
    const found = tokens[at];
    throw new Error(`The path needs ${wanted} ${found ? `where it has “${text.slice(found.index)}”` : 'at its end'}.`);
  };
  const next = (pattern: RegExp, wanted: string): string => {
    const token = tokens[at]?.[0] ?? '';
    if (!pattern.test(token)) fail(wanted);
    at++;
    return token;
  };
  const series = (kind: 'sequence' | 'choice', separator: string, part: () => Path): Path => {
    const parts = [part()];
    while (takes(separator)) parts.push(part());
    return parts.length === 1 ? (parts[0] as Path) : { kind, parts };
  };
  const choice = (): Path => series('choice', '|', () => series('sequence', '/', conditional));

  function conditional(): Path {
    let path = tokens[at]?.[0] === '[' ? SELF : primary();
    if (takes('?')) path = { kind: 'choice', parts: [SELF, path] };
    const parts: Path[] = [path];
    while (takes('[')) parts.push(condition());
    return parts.length === 1 ? path : { kind: 'sequence', parts };
  }

  function primary(): Path {
    if (takes('.')) return SELF;
    if (takes('(')) {
      const path = choice();
      return takes(')') ? path : fail('a “)”');
    }
    const isInverse = takes('^');
    if (takes('a')) return { kind: 'step', key: TYPE, isInverse };
    const name = next(isInverse ? /:/ : /^\$.|:/, 'a property, such as schema:name or an IRI in < >,');
    if (/[*+]$/.test(name))
      throw new Error(/[:/#]\*$/.test(name) ? 'A whole vocabulary can be named only under “leaveOut”.' : NO_REPEATS);
    if (name.startsWith('$')) return scope.named(name.slice(1));
    return { kind: 'step', key: name.startsWith('*:') ? wildcardKey(name.slice(2)) : scope.iriOf(name), isInverse };
  }

  function condition(): Condition {
    const isNegated = takes('!');
    const found: Condition = { kind: 'condition', isNegated, path: choice() };
    const quoted = (token: string): string => token.slice(1, -1).replaceAll('\\"', '"');
    if (takes('~')) found.pattern = patternIn(quoted(next(/^".*"$/, 'a pattern in quotes')));
    else if (takes('=')) {
      found.values = [];
      do {
        const value = next(/^".*"$|:/, 'a name or a text in quotes');
        found.values.push(value.startsWith('"') ? quoted(value) : scope.iriOf(value));
      } while (takes(','));
    }
    return takes(']') ? found : fail('a “]”');
  }

  const path = choice();
  return at < tokens.length ? fail('“/”, “|” or nothing more') : path;
}

function patternIn(source: string): RegExp {
  try {
    return new RegExp(source, 'iu');
  } catch (cause) {
    throw new Error(`“${source}” is not a regular expression.`, { cause });
  }
}

/** Whether a path can lead to anything but the node that it starts from. */
export function hasStep(path: Path): boolean {
  return path.kind === 'step' || ('parts' in path && path.parts.some(hasStep));
}
