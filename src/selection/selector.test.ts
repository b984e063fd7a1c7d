import { beforeAll, expect, test } from 'vitest';
import { described, rdfFile, turtle } from '../../test/helpers.ts';
import { understand } from '../facts/understand.ts';
import { RecurrentTask } from '../generators/recurrent/task.ts';
import { arrange } from '../generators/transformer/arrange.ts';
import { fMeasure } from '../lab/evaluation/esbm.ts';
import { Graph } from '../rdf/graph.ts';
import { DBR, localName } from '../rdf/terms.ts';
import { openSelector } from '../runtime/folders.ts';
import { openModel } from '../runtime/node.ts';
import { describeWhole } from '../sources/describe.ts';
import { readFiles } from '../sources/files.ts';
import { analyse } from './analysis.ts';
import { featureNames, meaningOf } from './features.ts';
import { choose, judgeFacts } from './selector.ts';

let selector;
beforeAll(async () => {
  selector = await openSelector();
});
const name = ({ triple }) => localName(triple.predicate);
const about = async (facts) =>
  describeWhole(new Graph((await readFiles([turtle(`dbr:X rdfs:label "X" ; ${facts}`)])).triples), `${DBR}X`);

test.each([
  ['a raw field beside a curated one', 'dbo:birthPlace dbr:Ulm ; dbp:placeOfBirth "Ulm, Germany" .', 'placeOfBirth'],
  [
    'one quantity in two units',
    'dbo:areaTotal 2e6 ; <http://dbpedia.org/ontology/PopulatedPlace/areaTotal> "2"^^<http://dbpedia.org/datatype/squareKilometre> .',
    'areaTotal',
  ],
  ['a year beside its date', 'dbo:birthYear "1879"^^xsd:gYear ; dbo:birthDate "1879-03-14"^^xsd:date .', 'birthYear'],
  ['a name beside the label', 'foaf:name "X" ; dbo:team dbr:A, dbr:B .', 'name'],
  ['a link in both directions', 'dbo:spouse dbr:Y . dbr:Y dbo:spouse dbr:X .', 'spouse'],
])('%s is a repeat, and is never chosen', async (_, facts, repeated) => {
  const description = await about(facts);
  expect(
    analyse(description)
      .filter(({ repeats }) => repeats)
      .map(name),
  ).toEqual([repeated]);
  expect(choose(judgeFacts(description, selector), 99)).toHaveLength(description.facts.length - 1);
});

test('in a vocabulary that it never saw, what a thing is and who made it outrank its identifiers', async () => {
  const graph = rdfFile(
    'm.ttl',
    `PREFIX : <https://m.example/> :v <http://www.w3.org/2000/01/rdf-schema#label> "Blue Vase" ; a :Vase ; :craftedBy :Ann_Lee ;
    :shelfCode "K-17" ; :placeOfMaking :Delft ; :scanUrl <https://img.example/1.jpg> ; :rowIndex 4411 ; :constructor "__proto__" .`,
  );
  const chosen = choose(judgeFacts(await described('Blue Vase', graph), selector), 4).map(name);
  expect(chosen.toSorted()).toEqual(['craftedBy', 'label', 'placeOfMaking', 'type']);
});

test('the choice is varied, a pinned fact comes first, and a dropped one never', async () => {
  const description = await about(
    `a dbo:Film ; dbo:director dbr:D ; dbo:imdbId "123" ; dbo:starring ${[...'ABCEFGHI'].map((letter) => `dbr:${letter}`)} .`,
  );
  const judged = judgeFacts(description, selector);
  const place = (wanted) => judged.findIndex((fact) => name(fact) === wanted);
  expect(choose(judged, 4).map(name)).toContain('director');
  const wished = choose(judged, 3, { pinned: [place('imdbId')], without: [place('director')] }).map(name);
  expect([wished[0], wished.length, wished.includes('director')]).toEqual(['imdbId', 3, false]);
});

test("every feature is one of the shipped network's, and has a meaning and an effect", async () => {
  const { judge, vocabulary } = selector;
  expect(judge.features).toEqual(featureNames(vocabulary.meanings.themes));
  expect(new Set(judge.features.map(meaningOf)).size).toBe(judge.features.length);
  const [{ features }] = judgeFacts(await about('dbo:team dbr:A .'), selector);
  expect(Math.abs(judge.reasons(features)[0].effect)).toBeGreaterThan(0.01);
});

test('a recurrent model gets the best of too many facts, within a length, with what is pinned', async () => {
  const model = await openModel('gru');
  const description = await about(
    `a dbo:Person ; dbo:birthPlace dbr:Ulm ; dbo:knownFor ${[...'ABCDEFG'].map((letter) => `dbr:${letter}`)} .`,
  );
  const given = (options) =>
    new RecurrentTask(understand(description, options), model, options).masked.statements.map(
      ({ value }) => value.name,
    );
  const last = description.facts.findIndex(({ object }) => object.endsWith('/G'));
  expect(given({})).not.toContain('G');
  expect(given({ pinned: [last] })).toContain('G');
  expect(given({ length: 2 })).toEqual(['person', 'Ulm']);
});

test('what a thing is comes first, values of one property stay together, and ends come last', () => {
  const facts = ['deathPlace', 'award', '^child', 'occupation', 'birthPlace', 'award', 'birthDate'].map((path) => ({
    property: path.replace('^', ''),
    incoming: path[0] === '^',
  }));
  expect(arrange(facts, true).map((sentence) => sentence.map(({ property }) => property))).toEqual([
    ['birthDate', 'occupation'],
    ['birthPlace'],
    ['award', 'award'],
    ['deathPlace'],
    ['child'],
  ]);
});

test("ESBM's F-measure is the mean over its people", () => {
  const key = (object) => `s\tp\t${object}\t\t`;
  const chosen = ['a', 'b'].map((object) => ({ subject: 's', predicate: 'p', object }));
  expect(fMeasure(chosen, [new Set(['a', 'b'].map(key)), new Set(['a', 'c'].map(key))])).toBe(0.75);
});
