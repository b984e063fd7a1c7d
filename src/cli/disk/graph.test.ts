import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AWKWARD, EXAMPLES, fixture, onDisk, turtle } from '../../../test/helpers.ts';
import { Graph } from '../../rdf/graph.ts';
import { heldMultimap } from '../../rdf/multimap.ts';
import { fileSource } from '../../sources/files.ts';
import { resolve } from '../../sources/source.ts';
import { DiskGraph } from './graph.ts';
import { DiskMultimap } from './multimap.ts';

const text = fc.string({
  unit: fc.constantFrom('a', 'b', '"', '\\', '\t', '\n', 'é', '😀', '\uFF21', '\uD800'),
  maxLength: 3,
});
const SEEDED = { seed: 1, numRuns: 25 };

test('a multimap on disk answers as one in memory, over many runs and blocks', () => {
  const value = fc.tuple(text, fc.constantFrom(1, 1, 50, 9000)).map(([one, times]) => one.repeat(times));
  fc.assert(
    fc.property(fc.array(fc.tuple(text, value), { maxLength: 150, size: 'max' }), text, (pairs, other) => {
      const [disk, held] = [new DiskMultimap(20_000), heldMultimap()];
      for (const [key, one] of pairs) for (const map of [disk, held]) map.add(key, one);
      expect([...disk.keys()]).toEqual(held.keys());
      for (const key of [other, ...held.keys()]) expect([...disk.get(key)]).toEqual(held.get(key));
    }),
    SEEDED,
  );
});

test('a graph on disk answers as one in memory, in whatever order its triples come', () => {
  const node = fc.constantFrom('urn:a', 'urn:b', 'urn:c', '_:d');
  const triple = fc.record(
    { subject: node, predicate: node, object: node, datatype: node, language: fc.constant('en'), origin: node },
    { requiredKeys: ['subject', 'predicate', 'object'], noNullPrototype: true },
  );
  const answers = (graph) =>
    [...graph.subjects(), 'urn:none'].map((one) => [
      one,
      graph.outgoing(one),
      graph.incoming(one),
      graph.incoming(one, 'urn:a'),
    ]);
  fc.assert(
    fc.property(fc.array(fc.array(triple)), (pieces) => {
      const disk = new DiskGraph();
      for (const piece of pieces) disk.add(piece);
      expect(answers(disk)).toEqual(answers(new Graph(pieces.flat())));
    }),
    SEEDED,
  );
});

const OWN = turtle(`@prefix s: <http://schema.org/> . @prefix : <urn:x:> .
  :ida a s:Person, :Potter ; s:name "Ida Berg"@en ; s:birthPlace [ s:name "Oslo" ] ; :teachers (:bo :cy) .
  :bo a :Potter ; :fullName "Bo Lund" ; :kiln [ :heat 1200 ] . :cy s:name "Ida Berg" ; s:jobTitle "Baker" .
  [] a s:Book ; s:name "Clay" ; s:author :ida . :Potter rdfs:subClassOf s:Person . :ida s:birthDate "1901" .`);

test.each([
  ['DBpedia and Wikidata', [onDisk(EXAMPLES)]],
  ['awkward records', [onDisk(AWKWARD)]],
  ['own graphs', [OWN, onDisk(fixture('wikidata/linked.ttl'))]],
])('%s are listed, found and described alike on disk', async (_, files) => {
  const read = async (graph) => {
    const source = await fileSource(files, undefined, graph);
    const names = source.entities().map((iri) => source.choice(iri).label.toLowerCase());
    const found = [...source.entities(), ...names].map((one) => resolve(one, source).catch(({ message }) => message));
    return [await Promise.all(found), [...source.listing('http://schema.org/Person')]];
  };
  const held = await read();
  expect(held[0].length).toBeGreaterThan(6);
  expect(await read(new DiskGraph())).toEqual(held);
});
