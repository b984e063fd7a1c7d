// The `lexicon` command: drafts a lexicon for a graph, checks one, or prints their JSON Schema.

import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { isDraft } from '../lexicon/drafts.ts';
import type { Vocabulary } from '../lexicon/vocabulary-schema.ts';
import { Graph } from '../rdf/graph.ts';
import { fileOnDisk } from '../runtime/folders.ts';
import { readFiles } from '../sources/files.ts';
import { note, openFiles } from './io.ts';

interface Options {
  file?: string[];
  lexicon?: string;
  check?: string;
  schema?: boolean;
  out?: string;
}

/** In bytes. A file declares its prefixes at its start. */
const HEAD = 1 << 16;

export const lexiconCommand = new Command('lexicon')
  .description('draft a lexicon of your own wording for a graph, or check one')
  .option('--file <files...>', 'the RDF files to draft it for')
  .option('--lexicon <file>', 'a lexicon whose entries the draft keeps, and whose JSON-LD contexts it uses')
  .addOption(new Option('--check <file>', "name a lexicon's mistakes").conflicts(['file', 'lexicon', 'schema', 'out']))
  .addOption(new Option('--schema', 'print the JSON Schema of a lexicon').conflicts(['file', 'lexicon']))
  .option('--out <file>', 'write to a new file')
  .action(async ({ file, lexicon, check, schema, out }: Options) => {
    if (check) return console.log(reportOn(check, await lexiconIn(check)));
    if (!file && !schema) throw new Error('Give --file GRAPH to draft a lexicon, --check FILE or --schema.');
    if (out && existsSync(out)) throw new Error(`${out} exists already, and is left as it is. Give another name.`);
    const text = file ? await drafted(file, lexicon) : (await import('../lexicon/json-schema.ts')).jsonSchemaText();
    if (out) await writeFile(out, text, { flag: 'wx' });
    else process.stdout.write(text);
  });

async function lexiconIn(path: string): Promise<Vocabulary> {
  return (await import('../lexicon/own.ts')).readLexicon(await fileOnDisk(path));
}

function reportOn(path: string, { predicates = {}, classes = {} }: Vocabulary): string {
  const entries = [...Object.values(predicates), ...Object.values(classes)];
  const drafts = entries.filter(isDraft).length;
  return `${path} has no mistakes. Entries in force: ${entries.length - drafts}. Untouched drafts: ${drafts}.`;
}

async function drafted(paths: string[], lexicon: string | undefined): Promise<string> {
  const own = lexicon ? await lexiconIn(lexicon) : undefined;
  const files = await openFiles(paths);
  const { triples, warnings } = await readFiles(files, { contexts: own?.contexts });
  warnings.forEach(note);
  const { draftLexicon } = await import('../pipeline/draft/draft.ts');
  const { prefixesIn } = await import('../pipeline/draft/prefixes.ts');
  const heads = await Promise.all(files.map(({ content }) => content.slice(0, HEAD).text()));
  return `${JSON.stringify(await draftLexicon(new Graph(triples), prefixesIn(heads.join('\n')), own), null, 2)}\n`;
}
