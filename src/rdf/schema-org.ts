// schema.org's JSON-LD context, and repairs for the loose way in which sites write against it.

import { isObject, type JsonObject } from './json.ts';
import { FOAF, RDF, RDFS, XSD } from './terms.ts';

const SCHEMA = 'http://schema.org/';
const DCTERMS = 'http://purl.org/dc/terms/';
const DCMITYPE = 'http://purl.org/dc/dcmitype/';

/** The real one also lists every term, which `@vocab` covers. */
export const SCHEMA_ORG_CONTEXT = {
  '@context': {
    '@vocab': SCHEMA,
    id: '@id',
    type: '@type',
    schema: SCHEMA,
    rdf: RDF,
    rdfs: RDFS,
    xsd: XSD,
    foaf: FOAF,
    dct: DCTERMS,
    dcterms: DCTERMS,
    dctype: DCMITYPE,
    dcmitype: DCMITYPE,
    dc: 'http://purl.org/dc/elements/1.1/',
    dcam: 'http://purl.org/dc/dcam/',
    bibo: 'http://purl.org/ontology/bibo/',
    csvw: 'http://www.w3.org/ns/csvw#',
    dcat: 'http://www.w3.org/ns/dcat#',
    doap: 'http://usefulinc.com/ns/doap#',
    odrl: 'http://www.w3.org/ns/odrl/2/',
    org: 'http://www.w3.org/ns/org#',
    owl: 'http://www.w3.org/2002/07/owl#',
    prov: 'http://www.w3.org/ns/prov#',
    qb: 'http://purl.org/linked-data/cube#',
    sh: 'http://www.w3.org/ns/shacl#',
    skos: 'http://www.w3.org/2004/02/skos/core#',
    sosa: 'http://www.w3.org/ns/sosa/',
    ssn: 'http://www.w3.org/ns/ssn/',
    vann: 'http://purl.org/vocab/vann/',
    void: 'http://rdfs.org/ns/void#',
  },
};

const ADDRESS =
  /^\s*((https?:)?\/\/)?(www\.)?schema\.(org|googleapis\.com)(\/+(docs\/jsonldcontext\.json(ld)?)?)?#?\s*$/i;
const TERM = /^https?:\/\/(?:www\.)?schema\.org\/(\w+)$/;

const words = (text: string): Set<string> => new Set(text.split(/\s+/));
/** A string of these is an address, even a relative one. */
const LINKS = words(`url sameAs image logo mainEntityOfPage contentUrl thumbnailUrl embedUrl downloadUrl installUrl
  discussionUrl serviceUrl targetUrl trackingUrl paymentUrl replyToUrl codeRepository hasMap map maps screenshot
  relatedLink significantLink significantLinks tourBookingPage webFeed archivedAt acquireLicensePage`);
/** Sites give these an address or a text: a licence may be "MIT". */
const LINKS_OR_TEXTS = words(`additionalType license sdLicense usageInfo isBasedOn isBasedOnUrl isPartOf documentation
  publishingPrinciples ethicsPolicy diversityPolicy correctionsPolicy actionableFeedbackPolicy masthead speakable
  inDefinedTermSet inCodeSet gameLocation item photo`);

function namesSchemaOrg(context: unknown): boolean {
  const address = isObject(context) ? context['@vocab'] : context;
  return typeof address === 'string' && isSchemaOrg(address);
}

/** Whether an address is that of schema.org's context, however it is spelled. */
export function isSchemaOrg(address: string): boolean {
  return ADDRESS.test(address);
}

/** Changes, in place, the parts of a document that are under schema.org's context. */
export function repairSchemaOrg(json: unknown, isUnder = false): void {
  if (Array.isArray(json)) for (const item of json) repairSchemaOrg(item, isUnder);
  if (!isObject(json) || '@value' in json) return;
  const contexts = '@context' in json ? [json['@context']].flat() : [];
  const applies = contexts.some(namesSchemaOrg) || (isUnder && !contexts.includes(null));
  if (contexts.some(namesSchemaOrg)) json['@context'] = contexts.map(respelled);
  for (const [key, value] of Object.entries(json)) {
    if (key === '@context') continue;
    repairSchemaOrg(value, applies);
    if (applies) json[key] = Array.isArray(value) ? value.map((one) => repaired(key, one)) : repaired(key, value);
  }
  if (applies) repairId(json);
}

function respelled(context: unknown): unknown {
  if (!namesSchemaOrg(context)) return context;
  return isObject(context) ? { ...context, '@vocab': SCHEMA } : SCHEMA;
}

function repaired(key: string, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const text = value.trim();
  const term = TERM.exec(text)?.[1];
  if (key === '@type' || key === 'type') return term ? SCHEMA + term : text;
  if (key === '@id' || key === 'id') return text;
  if (key.startsWith('@')) return value;
  // A member of an enumeration, such as InStock.
  if (term) return { '@id': SCHEMA + term };
  const isLink = /^https?:\/\//i.test(text)
    ? LINKS.has(key) || LINKS_OR_TEXTS.has(key)
    : LINKS.has(key) && /^[^\s@]\S*$/.test(text);
  return isLink ? { '@id': text } : value;
}

function repairId(node: JsonObject): void {
  // Templates leave these empty, and an empty id would make one thing of all that have it.
  for (const key of ['@id', 'id', '@type', 'type']) if (node[key] === '' || node[key] === null) delete node[key];
  if (typeof node['@id'] === 'number') node['@id'] = String(node['@id']);
  // A row's number is no IRI: a product and its maker may both be number 1.
  if (typeof node.id === 'number' || ('id' in node && '@id' in node)) {
    node[`${SCHEMA}identifier`] = node.id;
    delete node.id;
  }
}
