import { expect, test } from 'vitest';
import { EXAMPLES, onDisk, turtle } from '../../../test/helpers.ts';
import { parseLexicon } from '../../lexicon/own.ts';
import { propertyText, valueText } from '../../pipeline/fact-words.ts';
import { summarise } from '../../pipeline/summarise.ts';
import { fileSource } from '../../sources/files.ts';
import { resolve } from '../../sources/source.ts';
import { withChanges } from './changes.ts';
import { mistakeIn, wordingInUse } from './in-use.ts';
import { isLexicon } from './is-lexicon.ts';

const M = 'https://museum.example/terms/';
const OWN = turtle(`PREFIX m: <${M}> PREFIX s: <https://schema.org/> PREFIX crm: <http://www.cidoc-crm.org/cidoc-crm/>
  <urn:ida> a s:Person ; s:name "Ida Berg" ; s:jobTitle "potter" ; s:deathDate "1950" ; s:memberOf [ s:name "Clay Club" ] ;
    m:glaze "celadon", "tenmoku" ; m:isLeftHanded true .
  <urn:bo> a s:Person ; s:name "Bo Lund" ; m:mentor <urn:ida> .
  <urn:vase> a crm:E22_Human-Made_Object ; rdfs:label "Blue Vase" ; crm:P108i_was_produced_by [ crm:P14_carried_out_by <urn:ida> ] .`);

/** Rewords the fact that matches, and writes with the lexicon as it would be downloaded and opened again. */
async function reword(file, entity, fact, words, base) {
  const describe = async (lexicon) => (await resolve(entity, await fileSource([file], lexicon))).description;
  const before = await describe(base);
  const at = before.facts.findIndex((one) => fact.test(`${propertyText(one, before)}: ${valueText(one, before)}`));
  const inUse = await wordingInUse(before, at);
  const lexicon = await parseLexicon(JSON.stringify(await withChanges(base, [{ ...inUse.target, words }])));
  const { hypotheses } = await summarise(await describe(lexicon), { id: 'plain' });
  return { was: inUse.words, lexicon, text: hypotheses[0].text };
}

test.each([
  [
    'a guess',
    'Ida Berg',
    /celadon/,
    /^(?!.*\b(was|were|had|glazes)\b).*glaze.* _$/,
    'fires in _',
    /fired in celadon and tenmoku/,
  ],
  [
    "a vocabulary's entry",
    'Ida Berg',
    /Clay Club/,
    /^is a member of _$/,
    'belongs to _',
    /belonged to (the )?Clay Club/,
  ],
  ['a truth value', 'Ida Berg', /true/, /^is left.handed$/, 'throws with the left hand', /with the left hand/],
  ['an incoming fact', 'Ida Berg', /Bo Lund/, /mentor/, 'taught _', /taught Bo Lund/],
  ['a path', 'Blue Vase', /Ida Berg/, / by _$/, 'was thrown by _', /thrown by Ida Berg/],
])(
  '%s starts from its words in the present, and takes new ones or is left out',
  async (_, entity, fact, was, words, text) => {
    const reworded = await reword(OWN, entity, fact, words);
    expect(reworded).toMatchObject({ was: expect.stringMatching(was), text: expect.stringMatching(text) });
    expect(Object.keys(reworded.lexicon.predicates).join()).not.toContain('<');
    expect((await reword(OWN, entity, fact, false)).text).not.toMatch(fact);
  },
);

test("a fact of DBpedia's is reworded and left out by its meaning", async () => {
  const [file, fact] = [onDisk(EXAMPLES), /^(place of birth|birth place)/];
  const { lexicon, was, text } = await reword(file, 'Wolfgang Pauli', fact, 'came from _');
  expect([was, lexicon.meanings]).toEqual(['was born in _', { birthPlace: { clause: 'came from _' } }]);
  expect(text).toContain('came from Vienna');
  const without = await reword(file, 'Wolfgang Pauli', fact, false);
  expect(without.lexicon.leaveOut).toEqual(['birthPlace']);
  expect(without.text).not.toMatch(/born in Vienna/i);
});

test("an opened lexicon keeps its own spelling of the predicate, the entry's other fields, and all else", async () => {
  const base = {
    prefixes: { museum: 'https://other.example/', ours: M },
    predicates: {
      'museum:x': false,
      'ours:glaze': { label: 'finish', clause: 'is known for _', byKind: { person: 'uses _' } },
    },
    order: ['ours:glaze'],
  };
  const { lexicon, was } = await reword(OWN, 'Ida Berg', /celadon/, 'fires in _', base);
  expect(was).toBe('uses _');
  const predicates = { 'museum:x': false, 'ours:glaze': { label: 'finish', clause: 'fires in _' } };
  expect(lexicon).toEqual({ ...base, version: 1, predicates });
});

test('a new prefix takes no name that is in use, and an IRI that has no prefixed form stays whole', async () => {
  const keys = ['<https://schema.example/a>', '<https://schema.example/b#c>', '<urn:x:a(b)>'];
  const changes = keys.map((key) => ({ section: 'predicates', key, words: false }));
  const lexicon = await withChanges({ prefixes: { my: 'urn:mine:' } }, changes);
  expect(Object.keys(lexicon.predicates)).toEqual(['<urn:x:a(b)>', 'my3:c', 'my2:a']);
});

test.each([
  ['was made by _', 'clause', undefined],
  ['was made by', 'clause', /^A clause has one _/],
  ['It was made by _.', 'clause', /lower case/],
  ['_', 'clause', /Write a clause/],
  ['is vegan', 'yes', undefined],
  ['is _', 'no', /no _/],
])('the mistake in “%s” is named', async (words, field, mistake) => {
  expect(await mistakeIn(words, field)).toEqual(mistake && expect.stringMatching(mistake));
});

test.each([
  ['\uFEFF{"predicates": {"a": false}}', true],
  ['{"labels": ["m:title"],, "leaveOut": [', true],
  ['{"id": "Q1", "labels": {}}', false],
  ['{"@context": {}, "labels": "a"}', false],
  ['{"name": "Ida"}', false],
])('%s is a lexicon: %s', async (text, expected) => {
  expect(await isLexicon(new File([text], 'a.json'))).toBe(expected);
});
