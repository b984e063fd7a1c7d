// The SPARQL that searches for a part of a name, and that tells namesakes apart.

import { INSTANCE_OF } from '../../lexicon/properties.ts';
import { DESCRIPTIONS, LABELS, sourceOf } from '../../lexicon/vocabularies.ts';
import { nameKey, PLAIN_LETTERS } from '../../rdf/strings.ts';
import { DBO, DBR, DISAMBIGUATES, LABEL, REDIRECTS, TYPE } from '../../rdf/terms.ts';
import { ABOUT } from '../wikidata/articles.ts';
import { ANY_LABEL, iri, literal, MATCH, MAX_MATCHES, MAX_NODE_TRIPLES, READABLE, startsWith } from './queries.ts';

const MAX_SCANNED_MATCHES = 200;
const MAX_PATTERN_LETTERS = 30;
const MAX_HINT_TRIPLES = 60;

const NO_WIKI_PAGE = ['Category', 'Template'].map((space) => `!${startsWith('?s', `${DBR}${space}:`)}`).join(' && ');

/** The Latin letters beyond ASCII, and the accents that follow a letter in decomposed text. */
const ACCENTED = '\u00c0-\u024f\u1e00-\u1eff';
const MARKS = '[\u0300-\u036f]*';
const PAIRS = Object.values(PLAIN_LETTERS).filter(({ length }) => length > 1);
const LETTERS = new RegExp(`${PAIRS.join('|')}|.`, 'gu');
const GREEK_AND_CYRILLIC = Array.from({ length: 0x190 }, (_, at) => String.fromCodePoint(0x370 + at));

function patternOf(letter: string): string {
  if (PAIRS.includes(letter)) return `(${[...letter].map(patternOf).join('')}|[${ACCENTED}])`;
  if (/[a-z]/.test(letter)) return `[${letter}${ACCENTED}]${MARKS}`;
  if (!/[\p{L}\p{N}]/u.test(letter)) return '[^a-z]';
  return `[${[...new Set([letter, ...GREEK_AND_CYRILLIC.filter((other) => nameKey(other) === letter)])].join('')}]`;
}

/** Virtuoso's text index. It takes a wildcard only after four characters, so a shorter last word is a filter. */
export function textSearchQuery(words: string[]): string {
  const last = words.at(-1) ?? '';
  const terms = words.slice(0, -1).map((word) => `'${word}'`);
  if (last.length >= 4) terms.push(`'${last}*'`);
  const filter = terms.length > 0 && last.length < 4 ? ` && ${holds(last)}` : '';
  if (terms.length === 0) terms.push(`'${last}'`);
  return `CONSTRUCT { ?s ${iri(LABEL)} ?o } WHERE { { SELECT ?s ?o WHERE { ?s ${iri(LABEL)} ?o . ?o <bif:contains> ${literal(terms.join(' AND '))}
FILTER (${READABLE}${filter} && ${NO_WIKI_PAGE})
FILTER NOT EXISTS { ?s ${iri(REDIRECTS)} ?target } } ORDER BY STRLEN(STR(?o)) LIMIT ${MAX_MATCHES} } }`;
}

const holdsAsTyped = (text: string): string => `CONTAINS(LCASE(STR(?o)), ${literal(text.toLowerCase())})`;

/** SPARQL cannot strip an accent, so any accented letter may stand for a plain one, and the caller sorts out what comes. */
function holds(text: string): string {
  const letters = (nameKey(text).match(LETTERS) ?? []).slice(0, MAX_PATTERN_LETTERS);
  return `(${holdsAsTyped(text)} || REGEX(LCASE(STR(?o)), ${literal(`(^|[^a-z])${letters.map(patternOf).join('')}`)}))`;
}

/** Looks through a bounded number of labels, so that it cannot time out on a large graph. The shortest matches come. */
export function labelScanQuery(text: string, labels: number): string {
  return `CONSTRUCT { ?s ${iri(LABEL)} ?o } WHERE { { SELECT ?s ?o WHERE { { SELECT ?s ?o WHERE { ${ANY_LABEL} ?s ?naming ?o } LIMIT ${labels} }
FILTER (isIRI(?s) && ${READABLE} && ${NO_WIKI_PAGE} && ${holds(text)}) }
ORDER BY DESC(${holdsAsTyped(text)}) STRLEN(STR(?o)) LIMIT ${MAX_SCANNED_MATCHES} } }`;
}

/** The items that these pages of Wikipedia are about. */
export function aboutQuery(articles: string[]): string {
  return `CONSTRUCT { ?s ${iri(MATCH)} "" } WHERE { VALUES ?article { ${articles.map(iri).join(' ')} } ?article ${iri(ABOUT)} ?s } LIMIT ${MAX_MATCHES}`;
}

/** The sort and the description of DBpedia's or Wikidata's entities, and the first triples of any other, with labels. */
export function hintsQuery(entities: string[]): string {
  const known = entities.filter(sourceOf);
  const predicates = [TYPE, INSTANCE_OF, LABEL, REDIRECTS, DISAMBIGUATES, ...DESCRIPTIONS];
  const parts = entities
    .filter((entity) => !known.includes(entity))
    .map((entity) => `{ SELECT (${iri(entity)} AS ?s) ?p ?o { ${iri(entity)} ?p ?o } LIMIT ${MAX_HINT_TRIPLES} }`);
  if (known.length > 0)
    parts.push(`{ VALUES ?s { ${known.map(iri).join(' ')} } VALUES ?p { ${predicates.map(iri).join(' ')} } ?s ?p ?o
FILTER (${READABLE} && (?p != ${iri(TYPE)} || ${startsWith('?o', DBO)})) }`);
  return `CONSTRUCT { ?s ?p ?o . ?o ?naming ?name } WHERE { { ${parts.join(' UNION ')} }
OPTIONAL { ?o ?naming ?name FILTER (?naming IN (${LABELS.map(iri).join(', ')}) && ${READABLE.replaceAll('?o', '?name')}) } } LIMIT ${MAX_NODE_TRIPLES}`;
}
