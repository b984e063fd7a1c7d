// Finds the JSON-LD in a web page. Nothing in the page is run or fetched.

import { decodeHTMLStrict } from 'entities/decode';
import { Parser } from 'htmlparser2';
import { isObject, JSON_STRING, parseJson } from './json.ts';

export interface Script {
  text: string;
  line: number;
}

/** The scripts of JSON-LD that are not empty, and the address that their relative IRIs start from. */
export function scriptsOf(html: string, fileBase: string): { scripts: Script[]; base: string } {
  const scripts: Script[] = [];
  let open: Script | undefined;
  let href: string | undefined;
  let line = 1;
  let counted = 0;
  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      if (name === 'base') href ??= attributes.href;
      if (name !== 'script' || !/^\s*application\/ld\+json\s*(;|$)/i.test(attributes.type ?? '')) return;
      line += html.slice(counted, parser.startIndex).split(/\r\n?|\n/).length - 1;
      counted = parser.startIndex;
      open = { text: '', line };
      scripts.push(open);
    },
    ontext(text) {
      if (open) open.text += text;
    },
    onclosetag() {
      open = undefined;
    },
  });
  parser.end(html);
  // A page was served over HTTP, so an address that starts with two slashes names a host.
  const given = href?.trim().replace(/^\/\//, 'https://');
  const base = given && URL.canParse(given, fileBase) ? new URL(given, fileBase).href : fileBase;
  return { scripts: scripts.filter(({ text }) => text.trim()), base };
}

/** What sites put round their JSON or in it: CDATA marks, comments of HTML and of JavaScript, and a last semicolon. */
const WRAPPING = /(?:\/\/\s*)?(?:<!\[CDATA\[|\]\]>|<!--(?:[^{[<]*?-->)?|-->)|\/\*[\s\S]*?(?:\*\/|$)|\/\/[^\r\n]*|;/;
const STRING_OR_WRAPPING = new RegExp(`${JSON_STRING}|${WRAPPING.source}`, 'g');
const STRING_OR_LAST_COMMA = new RegExp(`${JSON_STRING}|,(?=\\s*[\\]}])`, 'g');

/** It lets pass the slips that have one reading. */
export function parseScript(text: string): unknown {
  const isEscapedWhole = !text.includes('"');
  const keepStrings = (token: string): string => (token.startsWith('"') ? token.replace(/[\t\r\n]+/g, ' ') : '');
  const json = (isEscapedWhole ? decodeHTMLStrict(text) : text)
    .replace(STRING_OR_WRAPPING, keepStrings)
    .replace(STRING_OR_LAST_COMMA, keepStrings);
  return withoutEntities(parseJson(json));
}

/** HTML leaves a script's text as it is, but templates escape it all the same: "Salt &amp; Pepper". */
function withoutEntities(json: unknown): unknown {
  if (typeof json === 'string') return decodeHTMLStrict(json);
  if (Array.isArray(json)) return json.map(withoutEntities);
  if (!isObject(json)) return json;
  return Object.fromEntries(Object.entries(json).map(([key, value]) => [key, withoutEntities(value)]));
}
