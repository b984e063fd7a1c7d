// A summary as a document to take away, with its links, its sources and their licences.

import { NON_COMMERCIAL, PLAIN, WRITER } from '../generators/catalogue.ts';
import type { Span } from '../generators/spans.ts';
import { titleFromIri } from '../rdf/names.ts';
import { capitalise } from '../rdf/strings.ts';
import { DBR, localName, WD } from '../rdf/terms.ts';
import { selectedFacts } from './json.ts';
import type { Summary } from './summarise.ts';

interface Format {
  name: string;
  extension: string;
  type: string;
  escape(text: string): string;
  /** `text` is escaped already, and `iri` is safe in any format. */
  link(text: string, iri: string): string;
  bold(text: string): string;
  document(lead: string, sources: string): string;
}

const asEntities =
  (marks: RegExp) =>
  (text: string): string =>
    text.replace(marks, (mark) => `&#${mark.codePointAt(0)};`);
const escapeHtml = asEntities(/[&<>"']/g);
/** Also what would open a list or a heading, sign a page, or make a link of its own. */
const escapeWiki = asEntities(/[&<>[\]{}|~_]|'(?=')|^'|'$|:(?=\S)|^[*#:;=-]/g);

function wikiLink(text: string, iri: string): string {
  if (iri.startsWith(WD)) return `[[d:${escapeWiki(localName(iri))}|${text}]]`;
  // A title with a colon could be a category or a file, which a plain link would put on the page.
  const title = iri.startsWith(DBR) ? titleFromIri(iri).replace(/^(?=.*:)/, ':') : '';
  if (!title || /[<>[\]{}|#]|~~~/.test(title)) return `[${iri} ${text}]`;
  return title === text ? `[[${title}]]` : `[[${title}|${text}]]`;
}

export const FORMATS = {
  text: {
    name: 'Plain text',
    extension: 'txt',
    type: 'text/plain',
    escape: (text) => text,
    link: (text) => text,
    bold: (text) => text,
    document: (lead, sources) => `${lead}\n\n${sources}\n`,
  },
  markdown: {
    name: 'Markdown',
    extension: 'md',
    type: 'text/markdown',
    escape: (text) => text.replace(/[\\`*_[\]<>&~|$]|!$|^[#+-](?=[# ])|(?<=^\d+)[.)](?= )/g, '\\$&'),
    link: (text, iri) => `[${text}](${iri})`,
    bold: (text) => `**${text}**`,
    document: (lead, sources) => `${lead}\n\n${sources}\n`,
  },
  html: {
    name: 'HTML',
    extension: 'html',
    type: 'text/html',
    escape: escapeHtml,
    link: (text, iri) => `<a href="${escapeHtml(iri)}">${text}</a>`,
    bold: (text) => `<b>${text}</b>`,
    document: (lead, sources) => `<meta charset="utf-8">\n<p>${lead}</p>\n<p><small>${sources}</small></p>\n`,
  },
  wikitext: {
    name: 'Wikitext',
    extension: 'wiki',
    type: 'text/plain',
    escape: escapeWiki,
    link: wikiLink,
    bold: (text) => `'''${text}'''`,
    document: (lead, sources) => `${lead}<ref>${sources}</ref>\n\n<references />\n`,
  },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

/** Only a web address is linked, and with nothing in it that could end a link. */
export function webAddress(iri: string | undefined): string | undefined {
  const encode = (mark: string): string =>
    Array.from(new TextEncoder().encode(mark), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`).join(
      '',
    );
  return iri && /^https?:\/\//i.test(iri) ? iri.replace(/[\s<>"'()[\]{}|\\^`~]/g, encode) : undefined;
}

function licenceOf(iri: string): string {
  if (iri.startsWith(DBR)) return 'DBpedia, CC BY-SA 3.0';
  return iri.startsWith(WD) ? 'Wikidata, CC0 1.0' : "under its publisher's terms";
}

function authorOf(model: string): string {
  if (model === PLAIN) return "Written by Neural Wikipedian's rules (“plain”).";
  const licence = model === WRITER ? ' (CC BY-SA 4.0)' : '';
  const terms = NON_COMMERCIAL.includes(model) ? ', which was trained on WebNLG (CC BY-NC-SA 4.0)' : licence;
  return `Written by Neural Wikipedian's model “${model}”${terms}.`;
}

/** In one line. Any server can use DBpedia's IRIs, so `source` always says which gave the facts. */
export function creditsOf(entity: string, source: string, model: string): string {
  const isOpen = entity.startsWith(DBR) || entity.startsWith(WD);
  return `Facts from ${source}${isOpen ? ` (${licenceOf(entity)})` : ''}. ${authorOf(model)}`;
}

/** `server` is the host that gave the facts, where it is not the entity's own. */
export function exported(
  summary: Summary,
  name: FormatName,
  spans: Span[] = summary.hypotheses[0].spans,
  server?: string,
): string {
  const format: Format = FORMATS[name];
  const { description, input, model } = summary;
  const title = spans.find(
    ({ text, support }) => support === 'fact' && capitalise(text) === capitalise(input.subject.name),
  );
  const lead = spans.map((span) => {
    const [text, iri] = [format.escape(span.text), webAddress(span.entity)];
    return span === title ? format.bold(text) : iri ? format.link(text, iri) : text;
  });

  const origins = [...selectedFacts(summary)].flatMap((fact) => description.facts[fact]?.origin ?? []);
  const sources = [...new Set([description.entity, ...origins])].map((source) => {
    const [text, iri] = [format.escape(source), webAddress(source)];
    const named = !iri ? text : name === 'wikitext' ? `[${iri} ${text}]` : format.link(text, iri);
    return named + format.escape(` (${licenceOf(source)})`);
  });
  const credit = format.escape(`${server ? `, as served by ${server}` : ''}. ${authorOf(model)}`);
  return format.document(lead.join(''), `Facts: ${sources.join('; ')}${credit}`);
}
