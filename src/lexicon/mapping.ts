// Wikidata's properties and classes under DBpedia's names, through the links in the DBpedia ontology.

import { localName, WD, WDT } from '../rdf/terms.ts';
import ontology from './ontology.json' with { type: 'json' };

const linkedProperties = new Map<string, string>(Object.entries(ontology.wikidataProperties));
const linkedClasses = new Map<string, string>(Object.entries(ontology.wikidataClasses));

/** Where the ontology has no link, several, or one that changes the meaning. Null unlinks a property. */
const PROPERTY_CORRECTIONS = new Map<string, string | null>(
  Object.entries({
    P6: null, // a head of government is often a mayor, and no prime minister
    P21: 'gender',
    P39: 'office',
    P101: 'field',
    P106: 'occupation',
    P119: 'restingPlace',
    P131: 'isPartOf',
    P361: null, // "part of" anything, where DBpedia's property means a region
    P463: null, // "member of", linked to its reverse
    P495: 'country',
    P571: 'foundingDate',
    P1830: null, // "owner of", linked to its reverse
    P2031: 'activeYearsStartYear',
    P2032: 'activeYearsEndYear',
    P2139: 'revenue',
  }),
);

/** Common classes that the ontology links only through a superclass, which would cost a request to find. */
const SUBCLASSES = new Map(
  Object.entries({
    City: 'Q1549591 Q1093829 Q1637706 Q5119 Q200250 Q22865 Q42744322',
    Settlement: 'Q747074 Q484170 Q2074737 Q7930989 Q15284',
    Country: 'Q3624078 Q3024240',
    University: 'Q875538 Q902104 Q62078547',
    TelevisionShow: 'Q5398426',
    Band: 'Q5741069',
    Company: 'Q6881511 Q891723 Q783794',
    Language: 'Q34770 Q1288568',
    WrittenWork: 'Q7725634 Q47461344',
    Airport: 'Q644371',
  }).flatMap(([name, ids]) => ids.split(' ').map((id): [string, string] => [id, name])),
);

/** Countries whose label is a formal name that running text does not use. */
const EVERYDAY_NAMES = new Map([
  [`${WD}Q30`, 'United States'],
  [`${WD}Q148`, 'China'],
  [`${WD}Q29999`, 'Netherlands'],
  [`${WD}Q756617`, 'Denmark'],
]);

export const INSTANCE_OF = `${WDT}P31`;

/** The DBpedia property that a `wdt:` predicate means, by local name. */
export function linkedProperty(predicate: string): string | undefined {
  if (!predicate.startsWith(WDT)) return undefined;
  const id = localName(predicate);
  return (PROPERTY_CORRECTIONS.has(id) ? PROPERTY_CORRECTIONS.get(id) : linkedProperties.get(id)) ?? undefined;
}

/** The one name of a predicate from any vocabulary: `birthPlace` for `dbo:birthPlace` and for `wdt:P19`. */
export function propertyName(predicate: string): string {
  return linkedProperty(predicate) ?? localName(predicate);
}

/** The DBpedia class that an item stands for. */
export function linkedClass(item: string): string | undefined {
  return item.startsWith(WD) ? (SUBCLASSES.get(localName(item)) ?? linkedClasses.get(localName(item))) : undefined;
}

export function everydayName(node: string): string | undefined {
  return EVERYDAY_NAMES.get(node);
}
