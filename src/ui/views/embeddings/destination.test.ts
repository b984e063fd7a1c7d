import { expect, test } from 'vitest';
import { DBR, WD } from '../../../rdf/terms.ts';
import { DBPEDIA_ENDPOINT as DBPEDIA, WIKIDATA_API as WIKIDATA } from '../../../sources/addresses.ts';
import { originOf } from './destination.ts';

const [RESOURCE, ITEM, BUNDLED, OWN] = [`${DBR}Oslo`, `${WD}Q1`, `${DBR}Kyoto`, 'https://x.example/ida'];
const MINE = 'https://x.example/sparql';

test.each([
  ['a mirror keeps its own graph', RESOURCE, 'endpoint', MINE, BUNDLED, 'endpoint', MINE],
  ['a mirror of DBpedia has no items', ITEM, 'endpoint', MINE, BUNDLED, 'endpoint', WIKIDATA],
  ['Wikidata has no resources', RESOURCE, 'endpoint', WIKIDATA, ITEM, 'endpoint', DBPEDIA],
  ['DBpedia passes an item on', ITEM, 'endpoint', DBPEDIA, RESOURCE, 'endpoint', DBPEDIA],
  ["one's own endpoint has neither", RESOURCE, 'endpoint', MINE, OWN, 'endpoint', DBPEDIA],
  ['an example stays in the examples', BUNDLED, 'examples', DBPEDIA, ITEM, 'examples', DBPEDIA],
  ['any other leaves them', RESOURCE, 'examples', DBPEDIA, BUNDLED, 'endpoint', DBPEDIA],
  ['a file is left', BUNDLED, 'file', '', OWN, 'endpoint', DBPEDIA],
])('%s', (_, entity, source, endpoint, shown, ...wanted) => {
  const here = { source, endpoint, wikidata: WIKIDATA, shown, bundled: [BUNDLED] };
  const there = { ...here, ...originOf(entity, here) };
  expect([there.source, there.endpoint]).toEqual(wanted);
});
