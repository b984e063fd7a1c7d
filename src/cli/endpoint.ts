// The `endpoint` command: serves RDF files over SPARQL, on loopback.

import { Command } from 'commander';
import { readFiles } from '../sources/files.ts';
import { note, openFiles, wholeNumber } from './io.ts';

export const endpointCommand = new Command('endpoint')
  .description('serve RDF files over SPARQL on this machine')
  .argument('[files...]', 'RDF in any standard syntax, gzipped or not')
  .option('--file <files...>', 'the same, as an option', [])
  .option('--port <n>', '0 takes any free port', wholeNumber(0, 65535), 8890)
  .action(async (paths: string[], { file, port }: { file: string[]; port: number }) => {
    if (paths.length + file.length === 0) throw new Error('Name at least one RDF file to serve.');
    const { serveSparql, storeOf } = await import('./sparql-server.ts');
    const { triples, warnings } = await readFiles(await openFiles([...paths, ...file]));
    warnings.forEach(note);
    const store = storeOf(triples);
    const { url } = await serveSparql(store, port);
    note(`Serving ${store.size} triples. Stop with Ctrl+C.`);
    console.log(url);
  });
