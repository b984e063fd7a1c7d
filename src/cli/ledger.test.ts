import { expect, test } from 'vitest';
import { rdfFile, turtle } from '../../test/helpers.ts';
import { lastingIds, nameOf } from '../pipeline/blank-nodes.ts';
import { RECORDS } from '../pipeline/records.ts';
import { Graph } from '../rdf/graph.ts';
import { readFiles } from '../sources/files.ts';
import { Ledger } from './ledger.ts';

const graphOf = async (...files) => new Graph((await readFiles(files)).triples);
const person = (name, job, more = '') => `[] rdfs:label "${name}" ; dbo:occupation "${job}" ${more} .`;
const staff = (...people) => graphOf(turtle(people.join('\n')));
const [AL, BO, CY] = [person('Al Berg', 'architect'), person('Bo Lund', 'baker'), person('Cy Moe', 'chemist')];
const linesOf = (graph) => [...lastingIds(graph).values()].map((entity) => ({ entity, text: '' }));

/** What becomes of each named node, when a run resumes a file of those lines. */
function fates(graph, blank) {
  const ledger = new Ledger(RECORDS.csv, graph, {
    path: 'out.csv',
    done: new Set(blank.map((one) => one.entity)),
    blank,
  });
  const named = [...graph.subjects()].filter((node) => nameOf(graph, node));
  return named.map((node) => {
    if (ledger.has(node)) return 'skipped';
    try {
      ledger.checkNew(node);
      return 'written';
    } catch {
      return 'refused';
    }
  });
}

test("an id depends on neither the syntax, the file's place nor the node's, and stays as released", async () => {
  const json = { 'urn:at': { 'urn:town': 'Lund' }, 'http://www.w3.org/2000/01/rdf-schema#label': 'Åsa Ek' };
  const ids = await Promise.all([
    graphOf(rdfFile('a.jsonld', JSON.stringify(json))),
    graphOf(turtle(AL), turtle(`${BO} _:x rdfs:label "Åsa Ek" ; <urn:at> [ <urn:town> "Lund" ] .`)),
  ]);
  const [first, second] = ids.map((graph) => [...lastingIds(graph).values()].find((id) => id.startsWith('_:asa-ek-')));
  expect(second).toBe(first);
  expect(first).toMatchInlineSnapshot(`"_:asa-ek-8f273da6-a221492b673330ee"`);
});

test('twins and nodes in a ring each have an id of their own', async () => {
  const ids = lastingIds(await staff(BO, BO, '_:a <urn:p> _:b . _:b <urn:p> _:a .'));
  expect(new Set(ids.values()).size).toBe(4);
});

test('new nodes and new namesakes are written, and one whose facts changed is refused', async () => {
  const lines = linesOf(await staff(BO, CY));
  expect(fates(await staff(AL, CY, BO), lines)).toEqual(['written', 'skipped', 'skipped']);
  expect(fates(await staff(person('Bo Lund', 'pilot'), BO), lines)).toEqual(['written', 'skipped']);
  expect(fates(await staff(person('Bo Lund', 'pilot'), AL, CY), lines)).toEqual(['refused', 'written', 'skipped']);
});

test.each([
  [
    ['Bo Lund is a baker.', 'Cy Moe (born 1990) is a chemist.'],
    [AL, BO, CY],
    ['written', 'skipped', 'skipped'],
  ],
  [['Bo Lund is a baker.'], [person('Bo Lund', 'pilot'), BO, AL], ['refused', 'refused', 'written']],
  [
    ['Bo Lund is a baker.', 'MY CORRECTED TEXT.'],
    [AL, BO, CY],
    ['refused', 'skipped', 'refused'],
  ],
  [['Bo Lund Jr is a baker.'], [BO], ['refused']],
])("lines under a parser's labels, %j, are matched by name or not at all", async (texts, people, expected) => {
  const lines = texts.map((text, at) => ({ entity: `_:f0_b${at}`, text }));
  expect(fates(await staff(...people), lines)).toEqual(expected);
});

test('an IRI that a format spells another way is known again', () => {
  const ledger = new Ledger(RECORDS.ntriples, undefined, { done: new Set(['urn:a%7Cb']), blank: [] });
  expect(ledger.has('urn:a|b')).toBe(true);
});
