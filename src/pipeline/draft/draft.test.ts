import { expect, test } from 'vitest';
import { COLLECTION, EXAMPLES, fixture, onDisk, rdfFile, turtle } from '../../../test/helpers.ts';
import { parseLexicon } from '../../lexicon/own.ts';
import { fileSource } from '../../sources/files.ts';
import { resolve } from '../../sources/source.ts';
import { toJson } from '../json.ts';
import { summarise } from '../summarise.ts';
import { draftLexicon } from './draft.ts';
import { prefixesIn } from './prefixes.ts';
import { SAMPLE_SIZE } from './sample.ts';

async function draftOf(file, own) {
  const { graph } = await (await fileSource([file])).own('');
  return parseLexicon(JSON.stringify(await draftLexicon(graph, prefixesIn(await file.content.text()), own)));
}

async function leadsOf(file, lexicon) {
  const source = await fileSource([file], lexicon);
  const leadOf = async (entity) => {
    const { text, review } = toJson(await summarise((await resolve(entity, source)).description, { id: 'plain' }, {}));
    return [text, ...review].join(' ');
  };
  return Promise.all(source.entities().map((entity) => leadOf(entity).catch(String)));
}

const collection = onDisk(COLLECTION);
const LINKED_ART = rdfFile(
  'a.json',
  JSON.stringify({
    '@context': 'https://linked.art/ns/v1/linked-art.json',
    id: 'urn:dusk',
    type: 'HumanMadeObject',
    _label: 'Dusk',
    identified_by: [
      { type: 'Identifier', content: '34.51', classified_as: [{ id: 'http://vocab.getty.edu/aat/300312355' }] },
    ],
    produced_by: { type: 'Production', carried_out_by: [{ type: 'Person', _label: 'Bo Lund' }] },
  }),
);

test.each([collection, onDisk(EXAMPLES), onDisk(fixture('awkward.ttl')), LINKED_ART])(
  'the draft for $name changes no text and no reason for a review',
  async (file) => {
    const leads = await leadsOf(file);
    expect(leads[0]).toMatch(/ (is|was) /);
    expect(await leadsOf(file, await draftOf(file))).toEqual(leads);
  },
);

test('it lists names, predicates by use, paths that nothing reads, and classes', async () => {
  const { note, prefixes, predicates, classes } = await draftOf(collection);
  expect(prefixes).toEqual({ m: 'https://museum.example/terms/' });
  expect(note.join(' ')).toMatch(
    /all 4 of the things.*Names are read from m:title \(3\), m:name \(1\).*rdf:type \(4\)/,
  );
  expect(Object.keys(predicates).indexOf('m:size')).toBeLessThan(Object.keys(predicates).indexOf('m:material'));
  expect(predicates).toMatchObject({
    'm:shelfMark': { clause: 'its shelf mark is _', note: 'Guessed. 3 of 4, such as “R2/14”.' },
    'm:creator': { meaning: 'maker', clause: 'was made by _' },
    'm:onDisplay': { yes: 'is on display', no: 'is not on display' },
    'm:acquisition/m:party': { note: 'Not read. 3 of 4, such as “Lars Berg”.' },
  });
  expect(predicates).not.toHaveProperty(['m:size/m:value']);
  expect(classes['m:Painting']).toMatchObject({ noun: 'painting', kind: 'painting' });
});

test('an entry counts once it is changed or accepted, and not when its note or its order is', async () => {
  const draft = await draftOf(collection);
  const { draft: checksum, ...accepted } = draft.predicates['m:shelfMark'];
  const leadWith = async (entry) =>
    (await leadsOf(collection, { ...draft, predicates: { ...draft.predicates, 'm:shelfMark': entry } }))[0];
  expect(await leadWith({ draft: checksum, ...accepted, note: 'Ask the registrar.' })).toContain('“shelf mark”');
  expect(await leadWith(accepted)).toMatch(/^(?!.*“shelf mark”).*shelf mark is R2/);
  expect(await leadWith({ ...accepted, draft: checksum, clause: 'hangs at _' })).toContain('hangs at R2/14');
});

test('a shipped path and a path with a condition can be worded as they are drafted', async () => {
  const draft = await draftOf(LINKED_ART);
  const entries = Object.entries(draft.predicates);
  entries.find(([, { meaning }]) => meaning === 'maker')[1].clause = 'is from the hand of _';
  entries.find(([path]) => path.includes('= aat:300312355]'))[1].clause = 'bears the number _';
  expect((await leadsOf(LINKED_ART, draft))[0]).toMatch(/from the hand of Bo Lund.*bears the number 34\.51/);
});

test("a guess is drafted in the present, for one value, and with its predicate's unit", async () => {
  const { predicates } = await draftOf(
    turtle(`PREFIX v: <urn:v:> v:a a v:Ship ; rdfs:label "Tern" ; v:sank "1940-04-09"^^xsd:date ;
      v:homePort "Bergen" ; v:launched "1931-04-12"^^xsd:date ; v:doseMg 200, 400 .`),
  );
  expect(['homePort', 'launched', 'doseMg'].map((name) => predicates[`v:${name}`].clause)).toEqual([
    'its home port is _',
    'was launched in _',
    'has a dose of _ mg',
  ]);
});

test('a prefix is made up where the graph has none, or has one that shipped paths need', async () => {
  const { prefixes, predicates } = await draftOf(
    turtle(`PREFIX dc: <https://zoo.example/vocab#>
      <urn:a> rdfs:label "Tern" ; dc:keeper "Bo" ; <https://zoo.example/terms/pen> "North" ; <urn:x:a(b)> "c" .`),
  );
  expect(Object.keys(prefixes).sort()).toEqual(['rdfs', 'zoo', 'zoo2']);
  expect(Object.keys(predicates)).toContain('<urn:x:a(b)>');
});

test("a user's entries stay, and the rest is drafted round them", async () => {
  const own = {
    prefixes: { t: 'https://museum.example/terms/' },
    predicates: { 't:size': 'is _ high', 't:acquisition': false },
    classes: { 't:Obj3D': { noun: 'figurehead' } },
    order: ['t:size'],
  };
  const draft = await draftOf(collection, own);
  expect(draft).toMatchObject(own);
  expect(Object.keys(draft.predicates).filter((path) => /size|acquisition|shelf/.test(path))).toEqual([
    't:size',
    't:acquisition',
    't:shelfMark',
  ]);
  expect(await leadsOf(collection, draft)).toEqual(await leadsOf(collection, own));
});

test('a large graph is sampled, and a predicate that one thing has is still found', async () => {
  const things = Array.from(
    { length: 5000 },
    (_, at) => `<urn:t:${at}> rdfs:label "Pot ${at}" ; <urn:v:glaze> "blue" .`,
  );
  const { note, predicates } = await draftOf(turtle(`${things.join('\n')} <urn:t:77> <urn:v:crack> "long" .`));
  expect(note[0]).toMatch(new RegExp(`a sample of (${SAMPLE_SIZE}|${SAMPLE_SIZE + 1}) `));
  expect(Object.keys(predicates).map((path) => path.split(':')[1])).toEqual(['glaze', 'crack']);
});
