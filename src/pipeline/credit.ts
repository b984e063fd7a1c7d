// What goes with a text that leaves the page: whose facts it says, what wrote it, and what a reader has changed.

import { NON_COMMERCIAL, PLAIN, WRITER } from '../generators/catalogue.ts';
import { DBR, isBlank, WD } from '../rdf/terms.ts';
import { propertyText, valueText } from './fact-words.ts';
import { selectedFacts } from './json.ts';
import type { Hypothesis, Summary } from './summarise.ts';

/** What a summary does not itself hold. */
export interface Circumstances {
  /** The host that gave the facts, where it is not the entity's own. */
  server?: string;
  /** The name of the file that gave them. */
  file?: string;
  /** The keys of the facts that were switched off. */
  off?: readonly string[];
}

/** How a format writes plain words, and an IRI as a link to itself. */
export interface Markup {
  escape(text: string): string;
  address(iri: string): string;
}

const AS_TEXT: Markup = { escape: (text) => text, address: (iri) => iri };

function licenceOf(iri: string): string | undefined {
  if (iri.startsWith(DBR)) return 'DBpedia, CC BY-SA 3.0';
  return iri.startsWith(WD) ? 'Wikidata, CC0 1.0' : undefined;
}

function authorOf(model: string): string {
  if (model === PLAIN) return "Written by Neural Wikipedian's rules (“plain”).";
  const licence = model === WRITER ? ' (CC BY-SA 4.0)' : '';
  const terms = NON_COMMERCIAL.includes(model) ? ', which was trained on WebNLG (CC BY-NC-SA 4.0)' : licence;
  return `Written by Neural Wikipedian's model “${model}”${terms}.`;
}

/** The Wikidata items from which facts were added. */
function originsOf(summary: Summary): string[] {
  return [...new Set([...selectedFacts(summary)].flatMap((fact) => summary.description.facts[fact]?.origin ?? []))];
}

/** The words before the sources. They name each edited fact, so that it is not taken for theirs. */
function factsOf({ description }: Summary): string {
  const edited = description.facts
    .filter((triple) => triple.edited)
    .map((triple) => `“${propertyText(triple, description)}: ${valueText(triple, description)}”`.replace(/\s+/g, ' '));
  if (edited.length === 0) return 'Facts';
  const these = edited.length > 1 ? 'These facts were edited, and are' : 'This fact was edited, and is';
  return `${these} not from the source: ${edited.join(', ')}. Other facts`;
}

/** The author, and what the page says beside the text about how it came to be. */
function remarksOn(summary: Summary, shown: Hypothesis, off: readonly string[] = []): string {
  const guesses = shown.spans.filter(({ support }) => support === 'unsupported').map(({ text }) => `“${text}”`);
  return [
    off.length > 0 && 'The record was edited to leave some facts out.',
    authorOf(summary.model),
    (summary.passages ?? [summary]).some(({ opening }) => opening.length > 0) && 'Its opening was forced.',
    shown.fault && shown !== summary.hypotheses[0] && `This text failed the check against the facts. ${shown.fault}`,
    guesses.length > 0 && `No fact supports ${guesses.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** For a document, with each source's IRI. */
export function creditOf(
  summary: Summary,
  shown: Hypothesis,
  { server, file, off }: Circumstances = {},
  { escape: escaped, address }: Markup = AS_TEXT,
): string {
  const { entity } = summary.description;
  const sources = [...new Set([entity, ...originsOf(summary)])].map((iri) => {
    // These two kinds of identifier mean nothing outside their file.
    const named = file && (isBlank(iri) || iri.startsWith('file:')) ? escaped(file) : address(iri);
    return named + escaped(` (${licenceOf(iri) ?? "under its publisher's terms"})`);
  });
  const rest = `${server ? `, as served by ${server}` : ''}. ${remarksOn(summary, shown, off)}`;
  return `${escaped(factsOf(summary))}: ${sources.join('; ')}${escaped(rest)}`;
}

/** For the element. Any server can use DBpedia's IRIs, so `source` always says which gave the facts. */
export function shortCreditOf(summary: Summary, shown: Hypothesis, source: string, off: readonly string[]): string {
  const licence = licenceOf(summary.description.entity);
  const added = originsOf(summary).length > 0 ? ' and Wikidata (CC0 1.0)' : '';
  return `${factsOf(summary)} from ${source}${licence ? ` (${licence})` : ''}${added}. ${remarksOn(summary, shown, off)}`;
}
