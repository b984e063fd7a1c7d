// The files that an element names: its lexicon, and its RDF, read so that it gives the facts which the page had.

import type { Vocabulary } from '../lexicon/vocabulary-schema.ts';
import { Graph } from '../rdf/graph.ts';
import { percentDecode } from '../rdf/names.ts';
import { fetchFrom } from '../runtime/fetch.ts';
import { LoadError } from '../site/download.ts';
import { fileAt } from '../site/file-at.ts';
import { lexiconAt } from '../site/lexicon-at.ts';
import { type GraphSource, graphSource } from '../sources/graph-source.ts';
import { endpointUrl } from '../sources/http.ts';
import type { Source } from '../sources/source.ts';
import type { Attributes } from './element.ts';

export function fileOf(
  src: string,
  { base, namesake }: Attributes,
  pages: string[],
  lexicon: Vocabulary | undefined,
): Promise<Source> {
  return beside(pages, src, async (url) => {
    const file = await fileAt(url, fetchFrom, lexicon);
    return preferring(namesake, base ? await rebased(file, url, base) : file);
  });
}

/** One that has a mistake is not passed over for another of its name, which could say what this one leaves out. */
export function lexiconOf(address: string, pages: string[]): Promise<Vocabulary> {
  return beside(pages, address, lexiconAt, (fault) => fault instanceof LoadError);
}

/** A relative address is looked for beside each of the `pages` in turn. */
async function beside<T>(
  pages: string[],
  given: string,
  open: (url: URL) => Promise<T>,
  isMissing = (_: unknown): boolean => true,
): Promise<T> {
  const faults: Error[] = [];
  for (const address of new Set(pages.map((page) => new URL(given, page).href))) {
    try {
      return await open(endpointUrl(address));
    } catch (error) {
      if (!isMissing(error)) throw error;
      faults.push(error as Error);
    }
  }
  const { message } = faults[0] as Error;
  if (pages.length === 1) throw new Error(message);
  throw new Error(
    `${message} An iframe needs the file's server to allow cross-origin requests, and may need the file's whole address.`,
  );
}

/**
 * A relative IRI such as `<#vase>` is read as `file:///NAME#vase`, and a fact's key is made from its IRIs. A copy that
 * is published under another name is therefore given `base`, the IRI that the file had.
 */
async function rebased(file: GraphSource, url: URL, base: string): Promise<Source> {
  const name = percentDecode(url.pathname.replace(/.*\//, ''));
  const own = [name, name.replace(/\.gz$/i, '')].map((one) => `file:///${encodeURIComponent(one)}`);
  const moved = (iri: string): string => iri.replace(/^file:[^#?]*/, (start) => (own.includes(start) ? base : start));
  const { graph, warnings } = await file.own(base);
  const triples = [...graph.subjects()].flatMap((subject) =>
    graph.outgoing(subject).map((triple) => ({
      ...triple,
      subject: moved(subject),
      predicate: moved(triple.predicate),
      object: triple.datatype ? triple.object : moved(triple.object),
    })),
  );
  return graphSource(file.name, new Graph(triples), warnings, file.lexicon);
}

/** A blank node's identifier may pass to another entity when the file changes, so it only chooses among namesakes. */
function preferring(namesake: string | undefined, file: Source): Source {
  const find: Source['find'] = async (reference) => {
    const found = await file.find(reference);
    const meant = found.filter(({ iri }) => iri === namesake);
    return meant.length > 0 ? meant : found;
  };
  return { ...file, find };
}
