// What several tests share: small graphs, local endpoints, and a vocabulary.

import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { listen } from '../src/cli/listen.ts';
import { serveSparql, storeOf } from '../src/cli/sparql-server.ts';
import { fileSource, readFiles } from '../src/sources/files.ts';
import { resolve } from '../src/sources/source.ts';

export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const AWKWARD = fixture('awkward.ttl');
export const EXAMPLES = fileURLToPath(new URL('../public/examples/examples.ttl', import.meta.url));
export const COLLECTION = fileURLToPath(new URL('../public/examples/collection.ttl', import.meta.url));
export const SEEDED = { seed: 20261226, numRuns: 60 };

const PREFIXES = `PREFIX dbo: <http://dbpedia.org/ontology/> PREFIX dbp: <http://dbpedia.org/property/>
PREFIX dbr: <http://dbpedia.org/resource/> PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#> PREFIX foaf: <http://xmlns.com/foaf/0.1/>
`;

export const rdfFile = (name, ...parts) => ({ name, content: new Blob(parts) });
export const turtle = (text) => rdfFile('test.ttl', PREFIXES, text);
export const onDisk = (path) => rdfFile(path.split('/').at(-1), readFileSync(path));

export async function described(entity, file = onDisk(AWKWARD)) {
  return (await resolve(entity, await fileSource([file]))).description;
}

function closable({ url, server }) {
  return { url, close: () => server.close().closeAllConnections() };
}

/** A real SPARQL endpoint, on loopback. */
export async function endpointOf(...files) {
  return closable(await serveSparql(storeOf((await readFiles(files)).triples), 0));
}

/**
 * An endpoint in front of a real one. `misbehave` may answer a request itself, and returns true if
 * it did or never will. `tamper` may change the real reply.
 */
export async function faultyEndpoint(real, { misbehave = () => false, tamper = (body) => body }) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { search, searchParams } = new URL(request.url, real.url);
    const query = searchParams.get('query');
    requests.push({ query, at: Date.now(), length: request.url.length, headers: request.headers });
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Access-Control-Expose-Headers', 'Retry-After');
    if (misbehave(response, requests.length, query)) return;
    const reply = await fetch(real.url + search);
    const body = tamper(await reply.text(), query, response);
    response.writeHead(reply.status, { 'Content-Type': reply.headers.get('Content-Type') }).end(body);
  });
  return { ...closable(await listen(server, 0, '/sparql')), requests };
}

export const answer = (status, headers, body) => (response) => Boolean(response.writeHead(status, headers).end(body));

/** A writer with 40 books, of which the best known come last in the alphabet, and a term of office on a helper node. */
export const NOTABLE = turtle(`dbr:Ivo_Marr a dbo:Writer ; rdfs:label "Ivo Marr"@en ; dbo:termPeriod dbr:Ivo_Marr__1 .
dbr:Ivo_Marr__1 dbo:office "Mayor of Tarnwick"@en ; dbo:activeYearsStartDate "1969-10-14"^^xsd:date ; dbo:activeYearsEndDate "1976-10-08"^^xsd:date .
dbr:Zephyr dbo:author dbr:Ivo_Marr ; dbo:wikiPageLength 90000 . dbr:Yonder dbo:author dbr:Ivo_Marr ; dbo:wikiPageLength 8000 .
dbr:Tarnwick_Press dbo:foundedBy dbr:Ivo_Marr .
dbr:Xanadu dbo:author dbr:Ivo_Marr ; dbo:numberOfPages 1, 2, 3 .
${Array.from({ length: 37 }, (_, at) => `dbr:Book_${at} dbo:author dbr:Ivo_Marr .`).join('\n')}`);
