// A class at an endpoint, as the desk asks for it: one question at a time, at a rate, and never during a wait.

import { nodeInfo } from '../../lexicon/nodes.ts';
import type { Vocabulary } from '../../lexicon/vocabulary-schema.ts';
import { Graph } from '../../rdf/graph.ts';
import { titleFromIri } from '../../rdf/names.ts';
import { DBO, DBR, expand, WD } from '../../rdf/terms.ts';
import { unlessAborted } from '../../runtime/abort.ts';
import { DEFAULT_TIMEOUT_MS, endpointUrl } from '../../sources/http.ts';
import { politeGet } from '../../sources/polite.ts';
import { sourceAt, WikidataApi } from '../../sources/remote.ts';
import { type Resolution, resolve } from '../../sources/source.ts';
import { nodesQuery } from '../../sources/sparql/queries.ts';
import { construct } from '../../sources/sparql/request.ts';
import { Store } from '../state/store.ts';

/** A class may have millions. */
export const MAX_MEMBERS = 20_000;
/** Two entities a second, as the command line asks of another machine. */
const GAP_MS = 500;
/** It keeps a GET request under the 8 KB that many servers allow. */
const NAMED_AT_ONCE = 45;

/** The wait that a host has asked for, while it lasts. */
export const waiting = new Store('');

const send = politeGet({
  isPatient: true,
  onWait(host, seconds) {
    const message = `Waiting ${seconds} seconds, as ${host} asked.`;
    waiting.set(message);
    setTimeout(() => waiting.get() === message && waiting.set(''), seconds * 1000);
  },
});

let turn: Promise<unknown> = Promise.resolve();

function inTurn<T>(endpoint: string, signal: AbortSignal, ask: () => Promise<T>): Promise<T> {
  const gap = /^(localhost|127\.[\d.]+|\[::1\])$/.test(endpointUrl(endpoint).hostname) ? 0 : GAP_MS;
  const started = turn.then(() => signal.throwIfAborted());
  const answer = started.then(ask);
  const rested = started.then(() => gap && new Promise((done) => setTimeout(done, gap)));
  turn = Promise.allSettled([answer, rested]);
  return unlessAborted(answer, signal);
}

/** As `--class` takes it: an IRI, a prefixed name, an item's id or the name of one of DBpedia's classes. */
export function classIri(typed: string): string {
  const name = expand(typed.replace(/^<|>$/g, ''));
  if (name.includes(':')) return name;
  return /^Q\d+$/.test(name) ? WD + name : DBO + name;
}

/** One more than the most, where there are more. */
export async function membersAt(endpoint: string, kind: string, signal: AbortSignal): Promise<string[]> {
  const source = sourceAt(endpoint, undefined, send);
  const members: string[] = [];
  while (members.length <= MAX_MEMBERS) {
    const page = await inTurn(endpoint, signal, async () => source.members?.(classIri(kind), members.at(-1) ?? ''));
    if (!page) throw new Error(`${source.name} cannot list a class. Set a SPARQL endpoint, or open a file.`);
    if (page.length === 0) break;
    members.push(...page);
  }
  if (members.length === 0) throw new Error(`${source.name} has no entity of the class ${classIri(kind)}.`);
  return members.slice(0, MAX_MEMBERS + 1);
}

/** DBpedia's IRIs are names already. */
export const needsName = (iri: string): boolean => !iri.startsWith(DBR);

export async function* namesAt(
  endpoint: string,
  nodes: string[],
  signal: AbortSignal,
): AsyncIterable<[string, string][]> {
  for (let at = 0; at < nodes.length; at += NAMED_AT_ONCE) {
    const some = nodes.slice(at, at + NAMED_AT_ONCE);
    const { triples } = await inTurn(endpoint, signal, () =>
      construct(send, endpoint, nodesQuery(some), DEFAULT_TIMEOUT_MS, signal),
    );
    const graph = new Graph(triples);
    yield some.map((node) => [node, nodeInfo(graph.outgoing(node), node).label ?? titleFromIri(node)]);
  }
}

/** `wikidata` is the address of the API that enriches. */
export function resolveAt(
  endpoint: string,
  entity: string,
  { lexicon, wikidata, signal }: { lexicon?: Vocabulary; wikidata?: string; signal: AbortSignal },
): Promise<Resolution> {
  const api = wikidata ? new WikidataApi(wikidata, undefined, send) : undefined;
  return inTurn(endpoint, signal, () => resolve(entity, sourceAt(endpoint, undefined, send, lexicon), signal, api));
}
