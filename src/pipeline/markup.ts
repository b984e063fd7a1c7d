// Keeps a user's text and IRIs from being read as markup.

const asEntities =
  (marks: RegExp) =>
  (text: string): string =>
    text.replace(marks, (mark) => `&#${mark.codePointAt(0)};`);

export const escapeHtml = asEntities(/[&<>"'\r\n]/g);

/** Also what would open a list or a heading, sign a page, or make a link of its own. */
export const escapeWiki = asEntities(/[&<>[\]{}|~_\r\n]|'(?=')|^'|'$|:(?=\S)|^[*#:;=-]/g);

export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>&~|$]|!$|^[#+-](?=[# ])|(?<=^\d+)[.)](?= )/g, '\\$&');
}

/** Only a web address is linked, and with nothing in it that could end a link. */
export function webAddress(iri: string | undefined): string | undefined {
  const encode = (mark: string): string =>
    Array.from(new TextEncoder().encode(mark), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`).join(
      '',
    );
  return iri && /^https?:\/\//i.test(iri) ? iri.replace(/[\s<>"'()[\]{}|\\^`~]/g, encode) : undefined;
}
