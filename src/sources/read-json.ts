// Reads the files that hold JSON: JSON-LD, Wikidata's records, and web pages with JSON-LD in them.

import { type ContextFile, Contexts, isContextDocument } from '../rdf/contexts.ts';
import { parseDocuments } from '../rdf/json.ts';
import { JsonLdReader } from '../rdf/jsonld.ts';
import { skippedLines } from '../rdf/ntriples.ts';
import type { Triple } from '../rdf/types.ts';
import type { PlacedFile } from './file-bases.ts';
import type { FileTriples } from './read-files.ts';
import { isWikidataJson, missingLabels, triplesOfRecords } from './wikidata/json-file.ts';

/** One reader serves all the files that are opened together, since one may hold another's context or labels. */
export class JsonFiles {
  readonly #contextFiles: ContextFile[] = [];
  readonly #contexts: Contexts;
  readonly #fromWikidata: Triple[][] = [];

  constructor(contexts: Readonly<Record<string, object>>) {
    this.#contexts = new Contexts(contexts, this.#contextFiles);
  }

  /** Keeps a file if it is a JSON-LD context, and says whether it was. */
  keepContext(name: string, text: string): boolean {
    let document: unknown;
    try {
      document = JSON.parse(text);
    } catch {
      // The fault is reported when the file is read as data.
      return false;
    }
    if (!isContextDocument(document)) return false;
    this.#contextFiles.push({ name, document });
    return true;
  }

  async readJson({ name, base }: PlacedFile, text: string, scope: string): Promise<FileTriples> {
    let syntax = 'JSON';
    try {
      const { documents, badLines, isCutShort } = parseDocuments(text, /\.(jsonl|ndjson)(\.gz)?$/i.test(name));
      const skipped = badLines ? [skippedLines(badLines, name)] : [];
      if (isWikidataJson(documents)) {
        syntax = "Wikidata's JSON";
        // The start of a dump is the usual way to try one, so its missing end is no fault.
        const { triples, warnings } = triplesOfRecords(documents, name, scope);
        this.#fromWikidata.push(triples);
        return { triples, warnings: [...skipped, ...warnings] };
      }
      syntax = 'JSON-LD';
      const reader = new JsonLdReader(scope, this.#contexts);
      for (const document of documents) {
        reader.forgetLabels();
        await reader.read(document, base);
      }
      const cut = isCutShort ? [`${name} is cut short: its array has no end.`] : [];
      return { triples: reader.triples, warnings: [...skipped, ...cut, ...reader.warnings(name)] };
    } catch (cause) {
      throw new Error(`${name} cannot be read as ${syntax}. ${(cause as Error).message}`, { cause });
    }
  }

  async readPage({ name, base: fileBase }: PlacedFile, html: string, scope: string): Promise<FileTriples> {
    const { parseScript, scriptsOf } = await import('../rdf/html.ts');
    const { scripts, base } = scriptsOf(html, fileBase);
    if (scripts.length === 0) {
      throw new Error(
        `${name} is a web page with no JSON-LD in it. Only <script type="application/ld+json"> is read, and not microdata or RDFa.`,
      );
    }
    const reader = new JsonLdReader(scope, this.#contexts);
    const faults: string[] = [];
    for (const { text, line } of scripts) {
      try {
        await reader.read(parseScript(text), base);
      } catch (cause) {
        faults.push(`The script on line ${line} of ${name} cannot be read as JSON-LD. ${(cause as Error).message}`);
      }
    }
    if (faults.length === scripts.length) throw new Error(faults[0]);
    return { triples: reader.triples, warnings: [...faults, ...reader.warnings(name)] };
  }

  /** What can be said only when every file has been read. `all` is the triples of them all. */
  warnings(all: Iterable<Triple>): string[] {
    return [...this.#contexts.warnings(), ...missingLabels(this.#fromWikidata.flat(), all)];
  }
}
