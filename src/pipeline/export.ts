// A summary as a document to take away, with its links, its sources and their licences.

import type { Span } from '../generators/spans.ts';
import { titleFromIri, titleOf } from '../rdf/names.ts';
import { capitalise } from '../rdf/strings.ts';
import type { Description } from '../rdf/types.ts';
import { type Circumstances, creditOf } from './credit.ts';
import { escapeHtml, escapeMarkdown, escapeWiki, webAddress } from './markup.ts';
import type { Hypothesis, Summary } from './summarise.ts';
import { wikiLink, withFootnotes } from './wikitext.ts';

interface Format {
  extension: string;
  type: string;
  escape(text: string): string;
  /** `text` is escaped already, and `iri` is safe in any format. */
  link(text: string, iri: string): string;
  /** A name in the text, where that differs from any other link. */
  name?(text: string, iri: string, description: Description): string;
  bold(text: string): string;
  /** Joins the spans, where something goes between them. */
  join?(spans: Span[], write: (span: Span) => string, description: Description): string;
  document(lead: string, credit: string): string;
}

const paragraphs = (lead: string, credit: string): string => `<p>${lead}</p>\n<p><small>${credit}</small></p>`;

export const FORMATS = {
  text: {
    extension: 'txt',
    type: 'text/plain',
    escape: (text) => text,
    link: (text) => text,
    bold: (text) => text,
    document: (lead, credit) => `${lead}\n\n${credit}\n`,
  },
  markdown: {
    extension: 'md',
    type: 'text/markdown',
    escape: escapeMarkdown,
    link: (text, iri) => `[${text}](${iri})`,
    bold: (text) => `**${text}**`,
    document: (lead, credit) => `${lead}\n\n${credit}\n`,
  },
  html: {
    extension: 'html',
    type: 'text/html',
    escape: escapeHtml,
    link: (text, iri) => `<a href="${escapeHtml(iri)}">${text}</a>`,
    bold: (text) => `<b>${text}</b>`,
    document: (lead, credit) => `<meta charset="utf-8">\n${paragraphs(lead, credit)}\n`,
  },
  wikitext: {
    extension: 'wiki',
    type: 'text/plain',
    escape: escapeWiki,
    link: (text, iri) => `[${iri} ${text}]`,
    name: wikiLink,
    bold: (text) => `'''${text}'''`,
    join: withFootnotes,
    document: (lead, credit) => `${lead}<ref>${credit}</ref>\n\n<references />\n`,
  },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

export function exported(
  summary: Summary,
  name: FormatName,
  shown: Hypothesis = summary.hypotheses[0],
  circumstances?: Circumstances,
): string {
  return written(summary, FORMATS[name], shown, circumstances);
}

/** HTML to paste into a page that someone else has made. It needs no script. */
export function fragmentOf(summary: Summary, shown: Hypothesis, circumstances?: Circumstances): string {
  const document = (lead: string, credit: string): string =>
    `<div class="neural-wikipedian" lang="en">\n${paragraphs(lead, credit)}\n</div>`;
  return written(summary, { ...FORMATS.html, document }, shown, circumstances);
}

function written(summary: Summary, format: Format, shown: Hypothesis, circumstances?: Circumstances): string {
  const { description, input } = summary;
  const { spans } = shown;
  const title = spans.find(
    ({ text, support }) => support === 'fact' && capitalise(text) === capitalise(input.subject.name),
  );
  const write = (span: Span): string => {
    const [text, iri] = [format.escape(span.text), webAddress(span.entity)];
    if (span === title) return format.bold(text);
    return iri ? (format.name?.(text, iri, description) ?? format.link(text, iri)) : text;
  };
  const address = (source: string): string => {
    const [text, iri] = [format.escape(source), webAddress(source)];
    return iri ? format.link(text, iri) : text;
  };
  const lead = format.join?.(spans, write, description) ?? spans.map(write).join('');
  return format.document(lead, creditOf(summary, shown, circumstances, { escape: format.escape, address }));
}

/** In characters, of which each may take four of a file name's 255 bytes. */
const MAX_NAME_LENGTH = 60;

/** The entity's title, as the page's heading has it. The browser replaces what a file's name cannot hold. */
export function fileNameOf({ entity, nodes }: Description, extension: string): string {
  const title = titleOf(entity, nodes) ?? titleFromIri(entity);
  return `${[...title].slice(0, MAX_NAME_LENGTH).join('').trim()}.${extension}`;
}
