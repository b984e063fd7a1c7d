import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { described, EXAMPLES, onDisk, SEEDED, turtle } from '../../../test/helpers.ts';
import { inventedIn } from '../../lab/evaluation/invented.ts';
import { valueText } from '../../pipeline/fact-words.ts';
import { toJson } from '../../pipeline/json.ts';
import { summarise } from '../../pipeline/summarise.ts';
import { fileSource } from '../../sources/files.ts';
import { resolve } from '../../sources/source.ts';

const lead = async (description, options) => toJson(await summarise(description, { id: 'plain' }, options));
const of = (triples) => described('X', turtle(`dbr:X rdfs:label "Ann Lee" ; ${triples} .`));
const many = (count, stem) => Array.from({ length: count }, (_, at) => `dbr:${stem}_${'ABCDEFGHIJ'[at]}`);

const source = await fileSource([onDisk(EXAMPLES)]);
const entities = readFileSync('src/site/examples.txt', 'utf8').trim().split('\n');
const examples = await Promise.all(entities.map(async (entity) => (await resolve(entity, source)).description));

test.each([
  [
    'two clauses with one maker share a verb phrase',
    'a dbo:Film ; dbo:director dbr:Bo_Ek ; dbo:writer dbr:Bo_Ek',
    'Ann Lee is a film written and directed by Bo Ek.',
  ],
  [
    'one event is one clause',
    'a dbo:Company ; dbo:foundingYear "1935"^^xsd:gYear ; dbo:foundedBy dbr:Bo_Ek',
    'Ann Lee is a company. It was founded in 1935 by Bo Ek.',
  ],
  [
    'so it is with a part of a list',
    `a dbo:Company ; dbo:foundingYear "1935"^^xsd:gYear ; dbo:foundedBy ${many(5, 'Founder')}`,
    'Ann Lee is a company. It was founded in 1935 by Founder A, Founder B and Founder C, among others.',
  ],
  [
    'a description that starts with a verb defines nothing',
    'a dbo:Company ; dbo:description "produces circulating coinage"',
    'Ann Lee is a company.',
  ],
  [
    'a part of a state that is gone is gone',
    'a dbo:Province ; dbo:country dbr:Russian_Empire',
    'Ann Lee was a province in the Russian Empire.',
  ],
  [
    'a birthplace leads its sentence',
    'a dbo:Scientist ; foaf:gender "female" ; dbo:birthPlace dbr:Ulm ; dbo:almaMater dbr:University_of_Oslo',
    'Ann Lee is a scientist. Born in Ulm, she studied at the University of Oslo.',
  ],
  [
    'a count carries its year',
    'a dbo:Town ; dbo:populationTotal 1082 ; dbo:populationAsOf "2015-12-31"^^xsd:date',
    'Ann Lee is a town. It had a population of 1,082 in 2015.',
  ],
  [
    'a short list is whole',
    `a dbo:Film ; dbo:starring ${many(2, 'Actor')}`,
    'Ann Lee is a film. It stars Actor A and Actor B.',
  ],
  [
    'a part of a list says so',
    `a dbo:Film ; dbo:starring ${many(9, 'Actor')}`,
    'Ann Lee is a film. Its cast includes Actor A, Actor B and Actor C.',
  ],
  [
    'the most notable values come first',
    `a dbo:Film ; dbo:starring ${many(9, 'Actor')} . dbr:Actor_I dbo:wikiPageLength 90000`,
    'Ann Lee is a film. Its cast includes Actor I, Actor A and Actor B.',
  ],
  ['nothing is owed', 'a dbo:Town ; dbo:timeZone dbr:Central_Time_Zone ; dbo:odd dbr:Y', 'Ann Lee is a town.'],
])('%s', async (_, triples, expected) => {
  const { text, review } = await lead(await of(triples));
  expect([text, review]).toEqual([expected, []]);
});

test('with no definition, the dates of a life still follow the name, and a person is asked to look', async () => {
  const { text, review } = await lead(
    await of('dbo:birthYear "1900"^^xsd:gYear ; dbo:deathYear "1950"^^xsd:gYear ; dbo:knownFor dbr:Radium'),
  );
  expect([text, review]).toEqual([
    'Ann Lee (1900–1950) was known for radium.',
    ['Nothing in the record says what Ann Lee is.'],
  ]);
});

test("another graph's predicate is said from its label, and a person is asked to look", async () => {
  const { text, review } = await lead(await of('a dbo:Scientist ; <urn:x:mentor> dbr:Bo_Ek'));
  expect([text, review]).toEqual([
    "Ann Lee is a scientist. Lee's mentor is Bo Ek.",
    [expect.stringMatching(/“mentor”.*guessed/)],
  ]);
});

test('a pin overrules vetting', async () => {
  const description = await of('a dbo:Town ; dbo:populationTotal 100231870412');
  const [{ fact }] = (await lead(description)).omitted;
  expect(await lead(description, { pinned: [fact] })).toMatchObject({
    text: expect.stringContaining('100,231,870,412'),
    omitted: [],
  });
});

test('every example is traced to its triples, and invents nothing', async () => {
  for (const description of examples) {
    const { text, spans } = await lead(description);
    expect(spans.map((span) => span.text).join('')).toBe(text);
    for (const { support, facts } of spans) expect(facts.length > 0).toBe(support === 'fact');
    expect([text, inventedIn(text, description)]).toEqual([text, []]);
  }
});

test('whatever is pinned and has a name is said, at any length, and the definition stays', async () => {
  const wishes = [
    fc.constantFrom(...examples),
    fc.array(fc.nat(), { maxLength: 4 }),
    fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined }),
  ];
  await fc.assert(
    fc.asyncProperty(...wishes, async (description, picks, length) => {
      const pinned = picks
        .map((pick) => pick % description.facts.length)
        .filter((fact) => !/^\(un(named|known)\)$/.test(valueText(description.facts[fact], description)));
      const { text, spans, warnings } = await lead(description, { pinned, length });
      const said = new Set(spans.flatMap(({ facts }) => facts));
      expect([text, pinned.filter((fact) => !said.has(fact)), warnings]).toEqual([text, [], []]);
      expect(text).toMatch(/ (is|was|are|were) (an?|the) /);
    }),
    { ...SEEDED, numRuns: 400 },
  );
});

test('what is switched off is never said', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...examples),
      fc.array(fc.integer({ min: 3, max: 40 })),
      async (description, without) => {
        const { spans } = await lead(description, { without }).catch(() => ({ spans: [] }));
        expect(spans.flatMap(({ facts }) => facts).filter((fact) => without.includes(fact))).toEqual([]);
      },
    ),
    SEEDED,
  );
});
