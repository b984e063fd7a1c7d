// Tells XML and HTML from other text, and reads the encoding that they declare.

export function isHtml(text: string): boolean {
  return /^\s*(<\?xml[^>]*>\s*)?(<!--[^>]*>\s*)*<(!DOCTYPE\s+html|html)[\s>]/i.test(text.slice(0, 2000));
}

/** Turtle may start with an IRI in angle brackets, but none that holds a space. */
export function isXml(text: string): boolean {
  return /^\s*<(\?xml|!--|!DOCTYPE|[\w:]+\s)/.test(text);
}

/** As XML's standard has it: UTF-16 shows in the first character, and any other encoding is declared in ASCII. */
export function declaredEncoding(bytes: ArrayBuffer): string | undefined {
  const start = String.fromCharCode(...new Uint8Array(bytes.slice(0, 4096)));
  if (/^(\xFF\xFE)?(\s\0)*<\0[?!]\0|^\xFF\xFE(\s\0)*<\0(\w\0|:\0)+[\s>]\0/.test(start)) return 'utf-16le';
  if (/^(\xFE\xFF)?(\0\s)*\0<\0[?!]|^\xFE\xFF(\0\s)*\0<(\0\w|\0:)+\0[\s>]/.test(start)) return 'utf-16be';
  const label = /(?:^\s*<\?xml[^>]*\sencoding|<meta\s[^>]*charset)\s*=\s*["']?([\w.:-]+)/i.exec(start)?.[1];
  // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
  return label && !/^utf-?(8|16)/i.test(label) ? label : undefined;
}
