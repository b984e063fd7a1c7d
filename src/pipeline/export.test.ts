import { expect, test } from 'vitest';
import { described, fixture, onDisk, turtle } from '../../test/helpers.ts';
import { factKey } from '../facts/edits.ts';
import { DBR, WD } from '../rdf/terms.ts';
import { exported, FORMATS, fileNameOf, fragmentOf } from './export.ts';
import { ParameterReader } from './parameters.ts';
import { requestFor, searchSteering } from './request.ts';
import { toRunJson } from './run-json.ts';
import { readSteering } from './steering.ts';
import { summarise } from './summarise.ts';

const fact = (text, entity) => ({ text, entity, support: 'fact', facts: [0] });
const wording = (text) => ({ text, support: 'wording', facts: [] });
const summaryOf = (name, spans, entity = `${DBR}Ada`, origin = undefined) => ({
  model: 'writer',
  description: { entity, facts: [{ origin }], nodes: {} },
  opening: [],
  input: { subject: { name, fact: 0 }, statements: [] },
  hypotheses: [{ spans: [fact(name), ...spans] }],
});
const ada = summaryOf(
  'Ada',
  [wording(' lived in '), fact('Bath', `${DBR}Bath_(city)`), wording('.')],
  undefined,
  `${WD}Q7259`,
);

test.each([
  ['text', 'Ada lived in Bath.\n'],
  ['markdown', '**Ada** lived in [Bath](http://dbpedia.org/resource/Bath_%28city%29).\n'],
  ['html', '<p><b>Ada</b> lived in <a href="http://dbpedia.org/resource/Bath_%28city%29">Bath</a>.</p>'],
  ['wikitext', "'''Ada''' lived in [[Bath (city)|Bath]].<ref>"],
])('%s has the links, the sources and their licences', (format, lead) => {
  const document = exported(ada, format);
  expect(document).toContain(lead);
  expect(document).toMatch(/resource\/Ada.*DBpedia, CC BY-SA 3.0.*Q7259.*Wikidata, CC0.*“writer” \(CC BY-SA/);
});

test('no licence is claimed for a graph of the user’s own', () => {
  expect(exported(summaryOf('A', [], 'urn:a'), 'text')).toMatch(/urn:a \(under its publisher's terms\)/);
});

const hostile = summaryOf('<img src=x> *a* [b](c)', [
  fact("{{delete}} [[Category:X]] ''i'' ~~~~ </ref>", 'javascript:alert(1)'),
  fact('d', 'https://x.example/a"><script>)]'),
  fact('e', `${DBR}Category:Living_people`),
]);

test.each([
  ['html', /<img|<script|javascript:|<\/ref/],
  ['markdown', /(?<!\\)(<img|<\/ref|\*a|\[b|\[Cat)|javascript:|<script/],
  ['wikitext', /<img|<script|javascript:|\{\{|\[\[Category|''i|~~~|<\/ref>.*<\/ref>/],
])('markup in a label, and an IRI that is no web address, stay text in %s', (format, live) => {
  const document = exported(hostile, format);
  expect(document).not.toMatch(live);
  expect(document).toContain('delete');
});

test('static HTML is a fragment in which markup stays text', () => {
  const fragment = fragmentOf(hostile, hostile.hypotheses[0], { server: '<script>' });
  expect(new Set(fragment.match(/(?<=<)\w+/g))).toEqual(new Set(['div', 'p', 'b', 'a', 'small']));
  expect(fragment).not.toContain('javascript:');
});

/** The plain lead, with new values for the facts whose predicates end in the keys of `values`. */
async function edited(original, values) {
  const edits = Object.entries(values).map(([name, value]) => {
    const triple = original.facts.find(({ predicate }) => predicate.endsWith(name));
    return ['edit', `${factKey(triple)} ${triple.predicate} ${value}`];
  });
  const steering = readSteering(new ParameterReader(new URLSearchParams(edits), expect.unreachable));
  const request = requestFor(original, searchSteering(steering));
  return summarise(request.description, { id: 'plain' }, request);
}

const adams = await described('Q42', onDisk(fixture('wikidata/Q42.ttl')));

test.each(Object.keys(FORMATS))(
  '%s names the edited facts, and credits only the others to the source',
  async (format) => {
    const document = exported(await edited(adams, { P19: 'Oslo', P570: '2002-01-02' }), format);
    expect(document).toMatch(
      /were edited, and are not from the source: “place of birth: Oslo”, “date of death: 2 January 2002”. Other facts: .*Wikidata, CC0/,
    );
    expect(document).not.toMatch(/Facts: |theguardian/);
  },
);

test('an edited fact is marked in JSON and in wikitext, and has lost its origin and its citations', async () => {
  const added = { ...adams, facts: adams.facts.map((triple) => ({ ...triple, origin: `${WD}Q42` })) };
  const summary = await edited(added, { P19: 'Oslo' });
  const { facts, credit } = toRunJson(summary, summary.hypotheses[0], {});
  expect(facts.filter(({ edited }) => edited)).toEqual([
    { subject: `${WD}Q42`, predicate: expect.any(String), object: `${DBR}Oslo`, edited: true, selected: true },
  ]);
  expect(credit).toMatch(/^This fact was edited/);
  expect(exported(summary, 'wikitext')).toContain('[[Oslo]]{{citation needed}}');
});

test('an edit that is refused or changes nothing leaves the credit alone', async () => {
  expect(exported(await edited(adams, { P569: 'soon', P570: '2001-05-11' }), 'text')).toContain('\n\nFacts: ');
});

test('markup in an edit stays text in the credit', async () => {
  const vase = await described('urn:a', turtle('<urn:a> rdfs:label "Vase" ; <urn:x:material> "clay" .'));
  const summary = await edited(vase, { material: '</ref><img src=x>{{delete}}' });
  for (const format of ['html', 'wikitext']) expect(exported(summary, format)).not.toMatch(/<img|<\/ref>.*<\/ref>/);
});

test('what the page says beside a text goes with it', () => {
  const shown = { spans: [{ text: 'French', support: 'unsupported', facts: [] }], fault: 'It omits Bath.' };
  expect(exported({ ...ada, opening: ['<1>'] }, 'text', shown, { off: ['k'] })).toMatch(
    /leave some facts out.*opening was forced.*failed the check.*omits Bath.*No fact supports “French”/,
  );
});

test('a blank node is credited to its file', () => {
  expect(exported(summaryOf('A', [], '_:b0'), 'text', undefined, { file: 'a.ttl' })).toContain('Facts: a.ttl (');
});

test.each([
  [`${WD}Q42`, 'Douglas Adams', 'Douglas Adams.md'],
  ['https://library.example/b/7', ' Blue\nVase ', 'Blue Vase.md'],
  ['_:b0', '😀'.repeat(99), `${'😀'.repeat(60)}.md`],
  [`${DBR}Bath_(city)`, undefined, 'Bath (city).md'],
  [`${WD}Q7`, undefined, 'Q7.md'],
])('the file for %s is named for it', (entity, label, name) => {
  expect(fileNameOf({ entity, nodes: { [entity]: { label } } }, 'md')).toBe(name);
});
