// The picture that a record of DBpedia or Wikidata names. Only the name of a file on Wikimedia Commons is kept, so
// no record can choose the address that a page fetches.

import { PICTURES, sourceOf } from '../lexicon/vocabularies.ts';
import type { Graph } from '../rdf/graph.ts';
import { isItem } from '../rdf/terms.ts';
import type { Triple } from '../rdf/types.ts';
import type { Claim } from './wikidata/claims.ts';

const ON_COMMONS = /^https?:\/\/commons\.wikimedia\.org\/wiki\/Special:FilePath\/([^?#]+)(?:\?width=\d+)?$/;
/** What a title on a wiki cannot hold, and the kinds of file that have a thumbnail which shows them. */
const FILE_NAME = /^[^\p{Cc}#<>[\]|{}/\\]+\.(jpe?g|png|gif|svg|webp|tiff?)$/iu;

/** DBpedia lists every picture of an article as a depiction, so one counts only where it is alone. */
export function pictureIn(graph: Graph, entity: string): string | undefined {
  if (!sourceOf(entity)) return undefined;
  const [file] = PICTURES.flatMap((predicate) => {
    const addresses = [...new Set(graph.objects(entity, predicate))].sort();
    return addresses.length === 1 || isItem(entity) ? addresses.flatMap((address) => fileAt(address) ?? []) : [];
  });
  return file;
}

function fileAt(address: string): string | undefined {
  try {
    const name = decodeURIComponent(ON_COMMONS.exec(address)?.[1] ?? '').replaceAll('_', ' ');
    return FILE_NAME.test(name) ? name : undefined;
  } catch {
    // It has a % that encodes nothing.
    return undefined;
  }
}

/** As the sources write it. */
export function commonsIri(file: string): string {
  return `http://commons.wikimedia.org/wiki/Special:FilePath/${encodeURIComponent(file)}`;
}

/** An item's pictures of the best rank, as Wikidata's RDF has them. */
export function pictureTriples(subject: string, claims: readonly Claim[]): Triple[] {
  return PICTURES.flatMap((predicate) => {
    const own = claims.filter(({ property }) => predicate.endsWith(`/${property}`));
    const best = own.some(({ rank }) => rank === 'preferred') ? 'preferred' : 'normal';
    return own.flatMap(({ rank, value }) =>
      rank === best && value?.kind === 'string' ? { subject, predicate, object: commonsIri(value.text) } : [],
    );
  });
}
