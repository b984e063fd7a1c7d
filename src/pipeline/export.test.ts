import { expect, test } from 'vitest';
import { DBR, WD } from '../rdf/terms.ts';
import { exported } from './export.ts';

const fact = (text, entity) => ({ text, entity, support: 'fact', facts: [0] });
const wording = (text) => ({ text, support: 'wording', facts: [] });
const summaryOf = (name, spans, entity = `${DBR}Ada`, origin = undefined) => ({
  model: 'writer',
  description: { entity, facts: [{ origin }] },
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
