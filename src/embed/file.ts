// The RDF file that an element names, read so that it gives the facts which the page had from its copy.

import { Graph } from '../rdf/graph.ts';
import { percentDecode } from '../rdf/names.ts';
import { fileAt } from '../site/file-at.ts';
import { type GraphSource, graphSource } from '../sources/graph-source.ts';
import { endpointUrl } from '../sources/http.ts';
import type { Source } from '../sources/source.ts';
import type { Attributes } from './element.ts';

/** A relative `src` is looked for beside each of the `pages` in turn. */
export async function fileOf(src: string, { base, namesake }: Attributes, pages: string[]): Promise<Source> {
  const faults: Error[] = [];
  for (const address of new Set(pages.map((page) => new URL(src, page).href))) {
    try {
      const url = endpointUrl(address);
      const file = await fileAt(url);
      return preferring(namesake, base ? await rebased(file, url, base) : file);
    } catch (error) {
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
