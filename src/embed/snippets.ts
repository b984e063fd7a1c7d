// The HTML that writes a text afresh on another page: the element, and the iframe.

import { DEFAULT_BEAM, DEFAULT_LENGTH_PENALTY } from '../decoding/trace.ts';
import { escapeHtml } from '../pipeline/markup.ts';
import { listParameters, type Steering } from '../pipeline/steering.ts';
import { titleOf } from '../rdf/names.ts';
import { parseReference } from '../rdf/reference.ts';
import { isBlank } from '../rdf/terms.ts';
import type { Description } from '../rdf/types.ts';
import { ATTRIBUTES, type Attributes, TAG } from './element.ts';
import { FITS } from './fit.ts';

const MAX_QUERY_LENGTH = 2000;

/** Leaves out the defaults. */
export function steeringAttributes(steering: Steering): Attributes {
  const { beam, penalty, length, passage, hypothesis, prefix } = steering;
  const unless = (value: number | string | undefined, usual?: number): string | undefined =>
    value === usual ? undefined : String(value);
  const lists = new URLSearchParams(listParameters(steering));
  return {
    beam: unless(beam, DEFAULT_BEAM),
    penalty: unless(penalty, DEFAULT_LENGTH_PENALTY),
    length: unless(length),
    passage: unless(passage),
    hypothesis: unless(hypothesis, 1),
    opening: prefix,
    ...Object.fromEntries([...lists.keys()].map((name) => [name, lists.getAll(name).join('\n')])),
  };
}

/** Whether an identifier, given as a reference, finds its own entity. A link to Wikipedia, for one, is read as DBpedia's. */
export function findsItself(entity: string): boolean {
  try {
    return !isBlank(entity) && parseReference(entity).iris.includes(entity);
  } catch {
    // It is too long for a reference, or is a page of another language's Wikipedia.
    return false;
  }
}

/** For an entity of a file. `name` is what the file was called when it was opened. */
export function fileAttributes({ entity, nodes, facts }: Description, src: string, name = ''): Attributes {
  const base = `file:///${encodeURIComponent(name)}`;
  const iris = facts.flatMap(({ subject, predicate, object }) => [subject, predicate, object]);
  return {
    ...(findsItself(entity) ? { entity } : { entity: titleOf(entity, nodes), namesake: entity }),
    src,
    ...(name && iris.some((iri) => iri.startsWith(base)) && { base }),
  };
}

const pairsOf = (given: Attributes): [string, string][] =>
  ATTRIBUTES.flatMap((name): [string, string][] => (given[name] ? [[name, given[name]]] : []));

const scriptOf = (site: string): string =>
  `<script type="module" src="${escapeHtml(new URL('embed.js', site).href)}"></script>`;

export function elementSnippet(site: string, given: Attributes): string {
  const attributes = pairsOf(given).map(([name, value]) => ` ${name}="${escapeHtml(value)}"`);
  return `${scriptOf(site)}\n<${TAG}${attributes.join('')}></${TAG}>`;
}

/** `text` and `notes` are what the frame will show. Its height is guessed from them, for a page that runs no script. */
export function iframeSnippet(site: string, given: Attributes, title: string, text: string, notes: string[]): string {
  const query = String(new URLSearchParams(pairsOf(given)));
  // A server may refuse a long query, and is never sent a fragment.
  const address = `${new URL('embed.html', site)}${query.length > MAX_QUERY_LENGTH ? '#' : '?'}${query}`;
  // Left alone, a browser tells the frame only the origin of the page, and not the folder that the file is in.
  const isRelative = [given.src, given.lexicon].some((file) => file && !URL.canParse(file));
  const referrer = isRelative ? ' referrerpolicy="no-referrer-when-downgrade"' : '';
  const size = `width="100%" height="${heightFor(text, notes)}" ${FITS}`;
  return `<iframe src="${escapeHtml(address)}" title="${escapeHtml(title)}" ${size}${referrer} loading="lazy" frameborder="0"></iframe>\n${scriptOf(site)}`;
}

/** In pixels, for a column 520 px wide, in which a line holds about 54 characters of the text or 66 of a note. */
function heightFor(text: string, notes: string[]): number {
  const box = 26;
  return notes.reduce(
    (sum, note) => sum + 7 + 20 * Math.ceil(note.length / 66),
    box + 24 * Math.ceil(text.length / 54),
  );
}
