// The IRIs that the product knows by name, and the short forms in which it shows them.

export const DBR = 'http://dbpedia.org/resource/';
export const DBO = 'http://dbpedia.org/ontology/';
export const DBP = 'http://dbpedia.org/property/';
export const XSD = 'http://www.w3.org/2001/XMLSchema#';
export const RDF = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#';
export const RDFS = 'http://www.w3.org/2000/01/rdf-schema#';
export const FOAF = 'http://xmlns.com/foaf/0.1/';
export const WD = 'http://www.wikidata.org/entity/';
export const WDT = 'http://www.wikidata.org/prop/direct/';
export const DATATYPES = 'http://dbpedia.org/datatype/';

export const TYPE = `${RDF}type`;
export const LABEL = `${RDFS}label`;
export const ABSTRACT = `${DBO}abstract`;
export const TITLE = `${DBO}title`;
export const REDIRECTS = `${DBO}wikiPageRedirects`;
export const DISAMBIGUATES = `${DBO}wikiPageDisambiguates`;
export const CATEGORY = 'http://purl.org/dc/terms/subject';
export const SAME_AS = 'http://www.w3.org/2002/07/owl#sameAs';
export const DESCRIPTION = 'http://schema.org/description';
export const LANG_STRING = `${RDF}langString`;
/** The datatype of a date that is vaguer than a year: "1850s", "5th century BC". */
export const PERIOD = 'urn:neural-wikipedian:period';

/** The datatype of a date that was read off a time span, in words that `parseDate` reads. */
export const DATE_TEXT = 'urn:neural-wikipedian:date';

/** The object of a statement that has a value which nobody knows, such as an undated death. */
export const UNKNOWN_VALUE = '_:unknown';

export const PREFIXES = Object.entries({
  dbr: DBR,
  dbo: DBO,
  dbp: DBP,
  rdf: RDF,
  rdfs: RDFS,
  foaf: FOAF,
  wd: WD,
  wdt: WDT,
});

/** `dbr:Paris` for its IRI. An IRI in no known namespace stays whole. */
export function compact(iri: string): string {
  const found = PREFIXES.find(([, namespace]) => iri.startsWith(namespace));
  return found ? `${found[0]}:${iri.slice(found[1].length)}` : iri;
}

/** The reverse of `compact`. */
export function expand(name: string): string {
  const found = PREFIXES.find(([prefix]) => name.startsWith(`${prefix}:`));
  return found ? found[1] + name.slice(found[0].length + 1) : name;
}

/** The last step of an IRI. A DBpedia title may hold slashes, as `AC/DC` does. */
export function localName(iri: string): string {
  if (iri.startsWith(DBR)) return iri.slice(DBR.length);
  return iri.split(/[/#:]/).findLast(Boolean) ?? iri;
}

/** Whether a node is one of Wikidata's items, such as `wd:Q42`. */
export function isItem(node: string): boolean {
  return node.startsWith(WD) && /^Q\d+$/.test(node.slice(WD.length));
}

/** Whether a Description's predicate stands for a way of several steps: `<a>/^<b>`. */
export function isPath(predicate: string): boolean {
  return predicate.endsWith('>');
}

export function isBlank(node: string): boolean {
  return node.startsWith('_:');
}

/** DBpedia hangs a compound value on a node such as `Name__PersonFunction__1`, which names nothing. */
export function isHelper(node: string): boolean {
  return isBlank(node) || (node.startsWith(DBR) && node.includes('__'));
}
