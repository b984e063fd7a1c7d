// What is particular to wikitext: links to Wikipedia's articles, and footnotes from Wikidata's references.

import type { Span } from '../generators/spans.ts';
import { titleFromIri } from '../rdf/names.ts';
import { capitalise } from '../rdf/strings.ts';
import { DBR, isItem, localName, WD } from '../rdf/terms.ts';
import type { Citation, Description } from '../rdf/types.ts';
import { titleOfArticle } from '../sources/wikidata/articles.ts';
import { escapeWiki, webAddress } from './markup.ts';

/** `text` is escaped already, and `iri` is a web address. */
export function wikiLink(text: string, iri: string, { nodes }: Description): string {
  const title = iri.startsWith(DBR) ? titleFromIri(iri) : (nodes[iri]?.article ?? titleOfArticle(iri));
  if (!title && iri.startsWith(WD)) return `[[d:${escapeWiki(localName(iri))}|${text}]]`;
  if (!title || /[<>[\]{}|#\p{Cc}]|~~~/u.test(title)) return `[${iri} ${text}]`;
  // Without a colon before it, a category or a file would be put on the page, and a slash would name a subpage.
  if (/:|^\//.test(title)) return `[[:${title}|${text}]]`;
  // Wikipedia ignores the case of a title's first letter.
  return title === capitalise(text) ? `[[${text}]]` : `[[${title}|${text}]]`;
}

const CLAUSE_END = /(?<=[,;.)])(?=\s|$)/;

/**
 * Joins the spans, which `write` marks up. A fact's footnotes follow the punctuation that ends its clause, as on
 * Wikipedia, and an edited fact is flagged where it stands.
 */
export function withFootnotes(spans: Span[], write: (span: Span) => string, description: Description): string {
  const names = new Map<string, string>();
  const waiting = new Set<string>();
  const footnotes = (): string => {
    const notes = [...waiting].map((note) => {
      if (names.has(note)) return `<ref name="${names.get(note)}" />`;
      // With the entity in it, a name stays unique where several leads are put on one page.
      names.set(note, `${localName(description.entity).replace(/[^\p{L}\p{N}]/gu, '')}-${names.size + 1}`);
      return `<ref name="${names.get(note)}">${note}</ref>`;
    });
    waiting.clear();
    return notes.join('');
  };
  const parts = spans.map((span) => {
    const facts = span.facts.flatMap((fact) => description.facts[fact] ?? []);
    for (const citation of facts.flatMap(({ citations = [] }) => citations)) {
      const note = footnoteOf(citation, description);
      if (note) waiting.add(note);
    }
    if (facts.some(({ edited }) => edited)) return `${write(span)}{{citation needed}}`;
    if (span.support !== 'wording' || waiting.size === 0 || !CLAUSE_END.test(span.text)) return write(span);
    const [clause = '', ...rest] = span.text.split(CLAUSE_END);
    return write({ ...span, text: clause }) + footnotes() + write({ ...span, text: rest.join('') });
  });
  return parts.join('') + footnotes();
}

/** In the English Wikipedia's templates where it has an address or a title. Undefined if nothing of it can be shown. */
function footnoteOf(citation: Citation, { nodes }: Description): string | undefined {
  const all = (field: keyof Citation): string[] =>
    (citation[field] ?? []).flatMap((value) => (isItem(value) ? nodes[value]?.label : value) ?? []).map(escapeWiki);
  const addressIn = (field: keyof Citation): string | undefined => citation[field]?.map(webAddress).find(Boolean);
  // The templates take a year or a whole date in ISO's form, but no month.
  const dateIn = (field: keyof Citation): string | undefined =>
    /^\d{4}(-\d\d-\d\d)?/.exec(citation[field]?.[0] ?? '')?.[0];
  const dayIn = (field: keyof Citation): string | undefined =>
    dateIn(field)?.includes('-') ? dateIn(field) : undefined;

  const [url, archive] = [addressIn('url'), addressIn('archive')];
  const [title, work] = [...all('title').slice(0, 1), ...all('work')];
  if (!title && !url) {
    const item = citation.work?.find(isItem);
    if (item) return `{{Cite Q|${localName(item)}}}`;
    return all('doi').map((doi) => `{{doi|1=${doi}}}`)[0];
  }
  const fields = {
    ...Object.fromEntries(all('author').map((name, at) => [`author${at + 1}`, name])),
    url,
    title: title ?? escapeWiki(url?.split('/')[2] ?? ''),
    work: citation.title && work,
    publisher: all('publisher')[0],
    date: dateIn('date'),
    pages: all('pages')[0],
    doi: all('doi')[0],
    // The templates refuse these without an address, and an archive without its date.
    'access-date': url && dayIn('retrieved'),
    ...(url && archive && dayIn('archived') && { 'archive-url': archive, 'archive-date': dayIn('archived') }),
  };
  const given = Object.entries(fields).flatMap(([name, value]) => (value ? `|${name}=${value}` : []));
  const template = `{{${url ? 'cite web' : 'citation'} ${given.join(' ')}}}`;
  return !url && dateIn('retrieved') ? `${template}. Retrieved ${dateIn('retrieved')}.` : template;
}
