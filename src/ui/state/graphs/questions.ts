// What the page asks of a graph that is held in memory. The answers are plain data, so the graph can be in a worker.

import type { Vocabulary } from '../../../lexicon/vocabulary-schema.ts';
import { referenceTo } from '../../../rdf/reference.ts';
import type { Description } from '../../../rdf/types.ts';
import { descriptionsOf, richestOf } from '../../../sources/descriptions.ts';
import type { GraphSource } from '../../../sources/graph-source.ts';
import { WikidataApi } from '../../../sources/remote.ts';
import { bearersIn, type Choice, type Resolution, resolve } from '../../../sources/source.ts';
import type { Details, Listed } from '../../desk/types.ts';
import type { Lexicons } from '../lexicon.ts';

type Base = Vocabulary | undefined;

export interface Questions {
  /** `wikidata` is the address of the API that enriches. */
  resolve(entity: string, lexicons: Lexicons, wikidata?: string): Promise<Resolution>;
  holds(entity: string, base: Base): Promise<boolean>;
  bearers(name: string, base: Base): Promise<Choice[]>;
  suggest(text: string, base: Base): Promise<Choice[]>;
  richest(count: number, base: Base): Promise<{ choices: Choice[]; total: number }>;
  richestEntities(most: number, base: Base): Promise<{ entities: string[]; total: number }>;
  /** Of those that can be described. */
  descriptions(entities: string[], base: Base): Promise<Description[]>;
  list(base: Base): Promise<Listed>;
  details(nodes: string[], base: Base): Promise<Details[]>;
}

export function questionsOf(opened: () => GraphSource): Questions {
  /** Keeps the source for the last lexicon that it was given, and with it the index. */
  const cache = (): ((lexicon: Base) => Promise<GraphSource>) => {
    let last: { key: string; source: Promise<GraphSource> } | undefined;
    return async (lexicon) => {
      const key = JSON.stringify(lexicon);
      if (key === JSON.stringify(opened().lexicon)) return opened();
      if (!last || last.key !== key) last = { key, source: opened().withLexicon(lexicon) };
      return last.source;
    };
  };
  const [naming, wording] = [cache(), cache()];
  const listing = () => import('../../desk/list-graph.ts');
  return {
    async resolve(entity, { base, lexicon }, wikidata) {
      const source = { ...(await wording(lexicon)), find: (await naming(base)).find };
      return resolve(entity, source, undefined, wikidata ? new WikidataApi(wikidata) : undefined);
    },
    holds: async (entity, base) => (await (await naming(base)).find(referenceTo(entity))).length > 0,
    async bearers(name, base) {
      const source = await naming(base);
      const found = await bearersIn(source, name);
      return found.length > 0 ? found : source.labelled(name);
    },
    suggest: async (text, base) => (await naming(base)).suggest(text),
    async richest(count, base) {
      const source = await naming(base);
      return { choices: source.richest(count), total: source.entities().length };
    },
    async richestEntities(most, base) {
      const source = await naming(base);
      return { entities: richestOf(source, most), total: source.entities().length };
    },
    async descriptions(entities, base) {
      const found: Description[] = [];
      for await (const one of descriptionsOf(entities, await naming(base))) if (one) found.push(one);
      return found;
    },
    list: async (base) => (await listing()).listGraph(await naming(base)),
    details: async (nodes, base) => (await listing()).detailsOf(await naming(base), nodes),
  };
}
