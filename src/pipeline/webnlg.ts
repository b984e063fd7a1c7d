// Reads WebNLG's XML. Each entry is parsed alone, so that a malformed one costs no other.

import { SaxesParser } from 'saxes';
import type { RawTriple } from '../generators/transformer/terms.ts';
import { type NamedFile, readText } from '../rdf/text.ts';
import { MAX_TRIPLES, splitTriple } from './typed.ts';

export const MAX_WEBNLG_MEGABYTES = 100;

export interface Entry {
  /** Its `eid`, if it has one. */
  id: string;
  category: string;
  /** The line of the file on which it starts. */
  line: number;
  triples: RawTriple[];
  references: string[];
  /** What is wrong with it. It then has no triples. */
  problem?: string;
}

export async function readWebNlg(file: NamedFile): Promise<Entry[]> {
  const text = await readText(file, MAX_WEBNLG_MEGABYTES, 'Split it into several files.');
  const [head = '', ...chunks] = text
    .replace(/\r\n?/g, '\n')
    .replace(/<!--.*?-->/gs, (comment) => comment.replace(/[^\n]/g, ''))
    .split(/(?=<entry[\s/>])/)
    .flatMap((chunk, at) => (at === 0 && /^<entry[\s/>]/.test(chunk) ? ['', chunk] : [chunk]));
  if (chunks.length === 0) throw new Error(`${file.name} is not WebNLG XML: it holds no <entry>.`);
  let line = head.split('\n').length;
  return chunks.map((chunk) => {
    const entry = entryOf(/^<entry[^>]*\/>|^.*?<\/entry\s*>/s.exec(chunk)?.[0] ?? chunk, line);
    line += chunk.split('\n').length - 1;
    return entry;
  });
}

/** "Entry 3 (Id7, line 41)". */
export function entryName({ id, line }: Entry, at: number): string {
  return `Entry ${at + 1} (${id && `${id}, `}line ${line})`;
}

function entryOf(xml: string, line: number): Entry {
  const entry: Entry = { id: '', category: '', line, triples: [], references: [] };
  const found = { mtriple: [] as string[], otriple: [] as string[], lex: [] as string[] };
  const open: string[] = [];
  let [text, originalSets] = ['', 0];
  const parser = new SaxesParser({ position: false });
  parser.on('opentag', ({ name, attributes }) => {
    if (name === 'entry') Object.assign(entry, { id: attributes.eid ?? '', category: attributes.category ?? '' });
    if (name === 'originaltripleset') originalSets++;
    open.push(name);
    text = '';
  });
  for (const event of ['text', 'cdata'] as const) {
    parser.on(event, (more) => {
      text += more;
    });
  }
  parser.on('closetag', () => {
    const name = open.pop();
    if (name === 'mtriple' || (name === 'otriple' && originalSets === 1)) found[name].push(text);
    // The enriched release wraps a reference in <text>.
    if ((name === 'lex' || (name === 'text' && open.at(-1) === 'lex')) && text.trim()) found.lex.push(text);
    text = '';
  });
  try {
    parser.write(xml).close();
  } catch (error) {
    return { ...entry, problem: `Its XML is malformed: ${(error as Error).message}` };
  }
  try {
    const triples = (found.mtriple.length > 0 ? found.mtriple : found.otriple).map(splitTriple);
    if (triples.length === 0) throw new Error('It has no triples.');
    if (triples.length > MAX_TRIPLES)
      throw new Error(`It has ${triples.length} triples, and the limit is ${MAX_TRIPLES}.`);
    return { ...entry, triples, references: found.lex.map((lex) => lex.replace(/\s+/g, ' ').trim()) };
  } catch (error) {
    return { ...entry, problem: (error as Error).message };
  }
}
