// The shipped Writer, on graphs that each hold one kind of trouble.

import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { described, EXAMPLES, fixture, onDisk, turtle } from '../../../test/helpers.ts';
import { inventedIn } from '../../lab/evaluation/invented.ts';
import { toJson } from '../../pipeline/json.ts';
import { outlineOf } from '../../pipeline/outline.ts';
import { whyNot } from '../../pipeline/probes.ts';
import { summarise } from '../../pipeline/summarise.ts';
import { openModel } from '../../runtime/node.ts';
import { fileSource } from '../../sources/files.ts';
import { resolve } from '../../sources/source.ts';

const model = await openModel('writer');
const of = (triples) => described('X', turtle(triples));
const summary = async (triples, options) => summarise(await of(triples), model, options);
const text = async (triples, options) => (await summary(triples, options)).hypotheses[0].text;
const pinningAll = async (triples) => ({ pinned: [...(await of(triples)).facts.keys()] });
const person = (more) => `dbr:X rdfs:label "Ann Lee" ; a dbo:Scientist ; ${more} .`;
const thing = (kind, more) => `dbr:X rdfs:label "Norvik" ; a dbo:${kind} ; ${more} .`;
const LIFE = 'dbo:knownFor dbr:Radium ; dbo:birthPlace dbr:Oslo ; dbo:almaMater dbr:Bo_College';

test.each([
  [
    person('dbo:birthYear "1815"^^xsd:gYear ; dbo:deathYear "1852"^^xsd:gYear ; dbo:nationality dbr:England'),
    /^Ann Lee \(1815–1852\) was an English scientist\.$/,
  ],
  [person('dbo:almaMater dbr:University_of_Oslo'), /^Ann Lee is a scientist who studied at the University of Oslo\.$/],
  [person(`${LIFE} ; foaf:gender "female"`), /^Ann Lee is a scientist,? known for radium\. Born in Oslo, she studied/],
  [
    thing('Company', 'dbo:foundingYear "1935"^^xsd:gYear ; dbo:foundedBy dbr:Bo_Ek'),
    /company,? founded in 1935 by Bo Ek\.$/,
  ],
  [thing('Film', 'dbo:director dbr:Bo_Ek ; dbo:writer dbr:Bo_Ek'), /film written and directed by Bo Ek\.$/],
  [thing('Town', 'dbo:country dbr:United_States ; dbo:populationTotal 1082'), /States,? with a population of 1,082\.$/],
  [
    `dbr:X rdfs:label "李白 \\"<b>\\" <2>" ; a dbo:Writer ; dbo:birthPlace dbr:Суяб .`,
    /^李白 "<b>" <2> is a writer.* Суяб\.$/,
  ],
  [thing('Town', '<urn:x:产地> dbr:Jingdezhen'), /产地 is Jingdezhen|Jingdezhen as its 产地/],
  [
    'dbr:X rdfs:label "The Norviks" ; a dbo:Band ; dbo:hometown dbr:Oslo ; dbo:bandMember dbr:Bo_Ek',
    /^The Norviks are a band/,
  ],
])('%s', async (triples, expected) => {
  const json = toJson(await summary(triples.endsWith('.') ? triples : `${triples} .`));
  expect(json.text).toMatch(expected);
  expect(json.spans.filter(({ fallback }) => fallback)).toEqual([]);
});

test.each([
  [person('dbo:parent dbr:Bo'), /the child of Bo/],
  [person('dbo:child dbr:Bo'), /the parent of Bo/],
  [person('dbo:predecessor dbr:Bo ; dbo:successor dbr:Cy'), /succeeded Bo and was succeeded by Cy/],
  [thing('Company', 'dbo:owner dbr:Bo'), /owned by Bo/],
  [person('<urn:example:mentor> dbr:Bo'), /(Lee's|whose) mentor is Bo/],
  [`${person('')} dbr:Bo <urn:example:mentor> dbr:X .`, /the mentor of Bo/],
])('the direction of %s', async (triples, expected) => {
  expect(await text(triples, await pinningAll(triples))).toMatch(expected);
});

test('with no gender there is no pronoun, and the name is not in every clause', async () => {
  const lead = await text(person(`${LIFE} ; dbo:award dbr:Bo_Prize`));
  expect(lead).not.toMatch(/\b(s?he|his|her|it)\b/i);
  expect(lead.match(/Lee/g).length).toBeLessThanOrEqual(2);
});

test.each(['male', 'female'])('the pronoun of a %s is traced to the triple of the gender', async (gender) => {
  const { spans, facts } = toJson(await summary(person(`${LIFE} ; foaf:gender "${gender}"`)));
  expect(facts[spans.find((span) => /^s?he$/i.test(span.text)).facts[0]].object).toBe(gender);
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
    expect(json.spans.filter(({ fallback }) => fallback)).toEqual([]);
  }
});

test('the finished hypotheses are distinct texts that pass the check, ranked by score', async () => {
  const { hypotheses } = await summary(person(LIFE), { width: 10 });
  const scores = hypotheses.map(({ score }) => score);
  expect(hypotheses.length).toBeGreaterThan(3);
  expect(new Set(hypotheses.map((one) => one.text.replaceAll(',', ''))).size).toBe(hypotheses.length);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  expect(hypotheses.filter(({ fault }) => fault)).toEqual([]);
});

test('a long plan goes in parts, and only the first gives the dates of a life', async () => {
  const extras = Array.from({ length: 14 }, (_, at) => `<urn:x:friend${'abcdefghijklmn'[at]}> dbr:Bo_${at}`).join(
    ' ; ',
  );
  const triples = person(`dbo:birthYear "1990"^^xsd:gYear ; foaf:gender "female" ; ${extras}`);
  const { passages, hypotheses } = await summary(triples, { ...(await pinningAll(triples)), width: 2 });
  expect(passages.length).toBeGreaterThan(1);
  expect(hypotheses[0].text.match(/Bo \d+|1990/g)).toHaveLength(15);
});

/** The shipped network, with some tokens made far likelier. */
function tempted(boosts) {
  const encode = (input, rows) => {
    const own = model.network.encode(input, rows);
    const boosted = (row) => row.map((logit, token) => logit + (boosts[model.vocabulary.outputs[token]] ?? 0));
    return { dispose: own.dispose, advance: async (...move) => (await own.advance(...move)).map(boosted) };
  };
  return { ...model, network: { encode } };
}

test.each([
  ['<end>', 'fact unsaid'],
  ['▁famous', 'unsupported word'],
  ['<9>', 'slot not open'],
  ['<2>', 'changes a clause'],
])('a network that wants %s is stopped, and the trace says “%s”', async (token, rule) => {
  const { nodes, hypotheses } = await summarise(await of(person('')), tempted({ [token]: 40 }));
  expect(nodes).toContainEqual(expect.objectContaining({ token, fate: 'pruned', rule }));
  expect(hypotheses[0].text).toBe('Ann Lee is a scientist.');
});

test('if no hypothesis passes the check, the plain lead stands, marked', async () => {
  const [{ task }] = outlineOf(await of(person('dbo:almaMater dbr:Bo_College')), model).passages;
  const tokens = ['<1>', '▁is', '<3>', '▁who', '▁studied', '▁at', '<2>', '.'];
  const [best, failed] = task.checked([{ tokens, ...task.write(tokens) }]);
  expect(best).toMatchObject({ text: 'Ann Lee is a scientist. Lee studied at Bo College.', fallback: true });
  expect(best.spans.every(({ fallback }) => fallback)).toBe(true);
  expect(failed.fault).toMatch(/^No clause bears out “Ann Lee is Bo College”/);
});

test('a typed opening steers the text, and is cut where it would change a clause', async () => {
  const opening = 'Ann Lee is a scientist. Lee studied at';
  expect(await text(person(LIFE), { opening })).toMatch(/^Ann Lee is a scientist\. Lee studied at Bo College/);
  const { hypotheses, warnings } = await summary(person(LIFE), { opening: 'Ann Lee was' });
  expect([hypotheses[0].text, warnings]).toEqual([
    expect.stringMatching(/^Ann Lee is /),
    [expect.stringMatching(/cut before “was”/)],
  ]);
});

test('a typed text is scored if it is true to the clauses, and forbidden if not', async () => {
  const description = await of(person('dbo:almaMater dbr:Bo_College'));
  const search = await summarise(description, model);
  const ask = async (typed) => (await whyNot(outlineOf(description, model).passages, typed, [search]))[0];
  expect((await ask('Ann Lee, who studied at Bo College, is a scientist')).scores.logProb).toBeLessThan(0);
  expect((await ask('Ann Lee is a scientist who taught at Bo College')).fate).toMatchObject({ word: 'taught' });
});

test("Wikidata's facts need no model of their own", async () => {
  const { hypotheses, warnings } = await summarise(await described('Q42', onDisk(fixture('wikidata/Q42.ttl'))), model);
  expect(hypotheses[0].text).toMatch(
    /^Douglas Adams \(11 March 1952 – 11 May 2001\) was an? (British|English) .*\bhe /i,
  );
  expect(warnings).toEqual([]);
});

test("a Writer's folder of version 1 writes as the Transformer's folder that it is", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'writer-'));
  cpSync('public/models/transformer', folder, { recursive: true });
  const read = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const lead = { frames: { 'birth place': ['was born in'] }, common: ['poet'] };
  const content = JSON.stringify({ ...read('vocabulary.json'), lead });
  const sha256 = createHash('sha256').update(content).digest('hex');
  const vocabulary = { path: 'vocabulary.json', bytes: Buffer.byteLength(content), sha256 };
  writeFileSync(join(folder, 'vocabulary.json'), content);
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify({ ...read('manifest.json'), vocabulary }));
  const texts = [folder, 'transformer'].map(
    async (id) => toJson(await summarise(await of(person(LIFE)), await openModel(id))).text,
  );
  const [old, transformer] = await Promise.all(texts);
  expect(old).toMatch(/^Ann Lee .*Oslo/);
  expect(old).toBe(transformer);
});
