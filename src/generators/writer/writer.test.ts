// The shipped Writer, on graphs that each hold one kind of trouble.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { described, EXAMPLES, fixture, onDisk, turtle } from '../../../test/helpers.ts';
import { inventedIn } from '../../lab/evaluation/invented.ts';
import { toJson } from '../../pipeline/json.ts';
import { summarise } from '../../pipeline/summarise.ts';
import { openModel } from '../../runtime/node.ts';
import { fileSource } from '../../sources/files.ts';
import { resolve } from '../../sources/source.ts';

const model = await openModel('writer');
const summary = async (triples, options) => summarise(await described('X', turtle(triples)), model, options);
const text = async (triples, options) => (await summary(triples, options)).hypotheses[0].text;
const pinningAll = async (triples) => ({ pinned: [...(await described('X', turtle(triples))).facts.keys()] });
const person = (more) => `dbr:X rdfs:label "Ann Lee" ; a dbo:Scientist ; ${more} .`;
const thing = (kind, more) => `dbr:X rdfs:label "Norvik" ; a dbo:${kind} ; ${more} .`;

test.each([
  [
    person('dbo:birthYear "1815"^^xsd:gYear ; dbo:deathYear "1852"^^xsd:gYear ; dbo:nationality dbr:England'),
    /^Ann Lee \(1815–1852\) was an English scientist\.$/,
  ],
  [person('dbo:birthDate "1990-05-04"^^xsd:date'), /^Ann Lee \(born 4 May 1990\) is a scientist\.$/],
  [person('dbo:birthYear "1700"^^xsd:gYear'), / was a scientist/],
  [person('dbo:almaMater dbr:University_of_Oslo ; foaf:gender "female"'), /\. She .* the University of Oslo\.$/],
  [person('dbo:occupation dbr:Basketball, dbr:Rapping'), / is a rapper\.$/],
  [person('dbo:birthPlace dbr:Norway, <http://dbpedia.org/resource/Moss,_Viken>'), /born in Moss, Viken\.$/],
  [
    thing('River', 'dbo:country dbr:Italy, dbr:France'),
    /^The Norvik is a river in (Italy and France|France and Italy)\.$/,
  ],
  [thing('Town', 'dbo:country dbr:United_States ; dbo:populationTotal 1082'), /in the United States\..* 1,082\.$/],
  [thing('Town', 'dbo:country dbr:Norway ; dbo:areaTotal 240'), /^Norvik is a town in Norway\.$/],
  [
    thing(
      'Town',
      '<http://schema.org/url> <https://x.example/about> ; <http://schema.org/sameAs> <urn:x:Q> ; foaf:homepage <https://x.example/>',
    ),
    /^Norvik is a town\.$/,
  ],
  [thing('Town', 'dbo:timeZone dbr:Central_Time_Zone'), /^Norvik is a town\.$/],
  [thing('Company', 'dbo:extinctionYear "1990"^^xsd:gYear'), /^Norvik was a company\./],
  [
    thing('Town', 'dbo:country dbr:Norway ; dbo:areaCode "47" ; dbo:leaderTitle "Mayor"'),
    /^Norvik is a town in Norway\.$/,
  ],
  [
    `dbr:X rdfs:label "李白 \\"<b>\\"" ; a dbo:Writer ; dbo:birthPlace dbr:Суяб .`,
    /^李白 "<b>" is a writer\..* Суяб\.$/,
  ],
])('%s', async (triples, expected) => {
  const json = toJson(await summary(triples));
  expect(json.text).toMatch(expected);
  expect(json.spans.filter(({ fallback }) => fallback)).toEqual([]);
});

test.each([
  [person('dbo:parent dbr:Bo'), /Lee is the child of Bo/],
  [person('dbo:child dbr:Bo'), /Lee is the parent of Bo/],
  [person('dbo:predecessor dbr:Bo ; dbo:successor dbr:Cy'), /Lee succeeded Bo and was succeeded by Cy/],
  [thing('Company', 'dbo:owner dbr:Bo'), /It is owned by Bo/],
  [`${thing('Company', '')} dbr:Bo dbo:manufacturer dbr:X .`, /Its products include Bo/],
  [person('<urn:example:mentor> dbr:Bo'), /(Lee's mentor|mentor of Lee) is Bo/],
  [`${person('')} dbr:Bo <urn:example:mentor> dbr:X .`, /Lee is the mentor of Bo|mentor of Bo is Lee/],
])('the direction of %s', async (triples, expected) => {
  expect(await text(triples, await pinningAll(triples))).toMatch(expected);
});

test.each([
  [person('dbo:knownFor dbr:Theory_of_relativity'), 'Ann Lee is a scientist, known for the theory of relativity.'],
  [thing('Station', 'dbo:railwayPlatforms "1"'), 'It has 1 platform.'],
])('where it has no phrase for %s, the plain sentence stands and is marked', async (triples, sentence) => {
  const { spans } = toJson(await summary(triples));
  expect(spans.flatMap((span) => (span.fallback ? span.text : [])).join('')).toBe(sentence);
});

test('the summary holds the first search that there is, and an opening is not moved to it', async () => {
  const triples = person('dbo:knownFor dbr:Radium ; dbo:birthPlace dbr:Oslo');
  const { nodes, passages } = await summary(triples);
  expect([passages[0].nodes, nodes.length > 0]).toEqual([[], true]);
  expect((await summary(triples, { opening: 'Ann Lee was' })).warnings).toEqual([expect.stringMatching(/not used/)]);
});

test('every example says each selected fact, and no name or number besides', async () => {
  const source = await fileSource([onDisk(EXAMPLES)]);
  for (const entity of readFileSync('src/site/examples.txt', 'utf8').trim().split('\n')) {
    const { description } = await resolve(entity, source);
    const json = toJson(await summarise(description, model, { width: 2 }));
    const said = new Set(json.spans.flatMap(({ facts }) => facts));
    expect(json.facts.filter(({ selected }, fact) => selected && !said.has(fact))).toEqual([]);
    expect(inventedIn(json.text, description, [])).toEqual([]);
    expect(json.spans.map((span) => span.text).join('')).toBe(json.text);
  }
});

test('the audit finds a name or a number that no fact holds', async () => {
  const description = await described('X', turtle(person('dbo:nationality dbr:England')));
  expect(inventedIn('Ann Lee was an English scientist. She had two sons in Paris in 1850.', description, [])).toEqual([
    'two',
    'Paris',
    '1850',
  ]);
});

test('the length runs from one sentence to a paragraph', async () => {
  const curie = await described('Marie Curie', onDisk(EXAMPLES));
  const sentences = async (length) => (await summarise(curie, model, { length, width: 2 })).passages.length;
  expect(await sentences(1)).toBe(1);
  expect(await sentences(24)).toBeGreaterThan(3);
});

test('a pinned fact is said, though no lead would take it', async () => {
  const description = await described('X', turtle(thing('Town', 'dbo:postalCode "N-1530"')));
  const pinned = [description.facts.findIndex(({ object }) => object === 'N-1530')];
  expect((await summarise(description, model, { pinned })).hypotheses[0].text).toMatch(/postal code.* N-1530/);
});

test('a network that says nothing right gives way to the plain lead, marked', async () => {
  const logits = Float32Array.from(model.vocabulary.outputs, (piece) => (/^(<\d+>|\.|<end>)$/.test(piece) ? 9 : 0));
  const network = { encode: () => ({ advance: async (parents) => parents.map(() => logits), dispose() {} }) };
  const json = toJson(
    await summarise(await described('X', turtle(person('dbo:almaMater dbr:Bo_College'))), { ...model, network }),
  );
  expect(json.text).toBe('Ann Lee is a scientist. Lee studied at Bo College.');
  expect(json.spans.filter(({ fallback, text: own }) => !fallback && own !== ' ')).toEqual([]);
  expect(json.passages[1].hypotheses[0].fallback).toBe(true);
  expect(json.passages[1].hypotheses[1].fault).toMatch(/alma mater/);
});

test('the trace names the constraint that removed a likely branch', async () => {
  const eager = { '<end>': 30, '▁famous': 29 };
  const encode = (input, rows) => {
    const own = model.network.encode(input, rows);
    const tempted = (row) => row.map((logit, token) => (eager[model.vocabulary.outputs[token]] ?? 0) * 9 + logit);
    return { ...own, advance: async (...move) => (await own.advance(...move)).map(tempted) };
  };
  const { nodes, hypotheses } = await summarise(await described('X', turtle(person(''))), {
    ...model,
    network: { encode },
  });
  expect(nodes).toContainEqual(expect.objectContaining({ token: '<end>', fate: 'pruned', rule: 'fact unsaid' }));
  expect(nodes).toContainEqual(expect.objectContaining({ token: '▁famous', fate: 'pruned', rule: 'unsupported word' }));
  expect(hypotheses[0].text).toBe('Ann Lee is a scientist.');
});

test('a forced opening that fails the check is kept, with a warning', async () => {
  const { hypotheses, warnings } = await summary(person('dbo:almaMater dbr:Bo_College'), {
    passage: 1,
    opening: 'Ann Lee was',
  });
  expect(hypotheses[0].text).toMatch(/Lee was /);
  expect(warnings).toEqual([expect.stringMatching(/fails the check/)]);
});

test("Wikidata's facts need no model of their own", async () => {
  const adams = await described('Q42', onDisk(fixture('wikidata/Q42.ttl')));
  const { hypotheses, warnings } = await summarise(adams, model);
  expect(hypotheses[0].text).toMatch(
    /^Douglas Adams \(11 March 1952 – 11 May 2001\) was an? (British|English) .*\. (He|Born) /,
  );
  expect(warnings).toEqual([]);
});
