// What the names in a lexicon's file stand for. A file's own prefixes and named paths go before those of the others.

import { entry } from '../rdf/strings.ts';
import { type Path, type PathScope, parsePath } from './path.ts';
import type { Vocabulary } from './vocabulary-schema.ts';

/** One IRI for all the spellings of a term: `https://schema.org/name`, or a property in each version of CIDOC-CRM. */
export function canonicalIn(files: readonly Vocabulary[]): (iri: string) => string {
  const rules = files.flatMap(({ spellings = [] }) =>
    spellings.map(([from, to]) => ({ from: new RegExp(from, 'u'), to })),
  );
  return (iri) => rules.reduce((spelt, { from, to }) => spelt.replace(from, to), iri);
}

export interface Scope extends PathScope {
  path(text: string): Path;
}

export function scopeOf(file: Vocabulary, others: readonly Vocabulary[]): Scope {
  const files = [file, ...others];
  const canonical = canonicalIn(files);
  const opened: string[] = [];
  const scope: Scope = {
    path: (text) => parsePath(text, scope),
    iriOf(name) {
      if (/^<.*>$/.test(name)) return canonical(name.slice(1, -1));
      const [, prefix = name, local = ''] = /^(.*?):(.*)/.exec(name) ?? [];
      const namespace = files.map(({ prefixes }) => entry(prefixes, prefix)).find(Boolean);
      if (prefix === name) throw new Error(`“${name}” is neither a prefixed name nor an IRI.`);
      if (namespace) return canonical(namespace + local);
      if (local.startsWith('//') || prefix === 'urn') return canonical(name);
      throw new Error(
        /^https?$/.test(prefix)
          ? 'Within a path, an IRI goes between < and >.'
          : `The prefix “${prefix}” is not declared under “prefixes”.`,
      );
    },
    named(name) {
      const owner = files.find(({ paths }) => entry(paths, name));
      const text = entry(owner?.paths, name);
      if (!owner || !text) throw new Error(`There is no path “${name}” under “paths”.`);
      if (owner !== file) return scopeOf(owner, others).named(name);
      if (opened.includes(name)) throw new Error(`The path “${name}” holds itself.`);
      opened.push(name);
      try {
        return scope.path(text);
      } finally {
        opened.pop();
      }
    },
  };
  return scope;
}
