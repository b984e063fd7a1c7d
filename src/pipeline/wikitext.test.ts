import { expect, onTestFinished, test } from 'vitest';
import { described, endpointOf, faultyEndpoint, fixture, onDisk, turtle } from '../../test/helpers.ts';
import { article, item, wikidataApi } from '../../test/wikidata.ts';
import { DBR, WD } from '../rdf/terms.ts';
import { fileSource } from '../sources/files.ts';
import { sourceAt } from '../sources/remote.ts';
import { resolve } from '../sources/source.ts';
import { exported } from './export.ts';
import { summarise } from './summarise.ts';
import { wikiLink } from './wikitext.ts';

async function started(starting) {
  const server = await starting;
  onTestFinished(server.close);
  return server;
}

async function wikitextOf(entity, source) {
  const { description } = await resolve(entity, source);
  return exported(await summarise(description, { id: 'plain' }), 'wikitext');
}

test("the API, a file and an endpoint give one wikitext, with an item's real references and its articles", async () => {
  const title = 'Cambridge (city), Éngland';
  const sitelinks = turtle(`PREFIX s: <http://schema.org/>
    <https://de.wikipedia.org/wiki/Cambridge> s:about <${WD}Q350> ; s:isPartOf <https://de.wikipedia.org/> .
    <https://en.wikipedia.org/wiki/Cambridge_(city),_%C3%89ngland> s:about <${WD}Q350> ; s:isPartOf <https://en.wikipedia.org/> .`);
  const files = [onDisk(fixture('wikidata/Q42.ttl')), sitelinks];
  const api = await started(wikidataApi({ Q350: item('Q350', 'Cambridge', article(title)) }));
  const endpoint = await started(faultyEndpoint(await started(endpointOf(...files)), {}));

  const text = await wikitextOf('Q42', sourceAt(api.url));
  expect(text).toContain(`[[${title}|Cambridge]],<ref name=`);
  expect(text).toContain(
    '{{cite web |author1=Nicholas Wroe |url=http://www.theguardian.com/news/2001/may/15/guardianobituaries.books |title=Obituary: Douglas Adams |work=TheGuardian.com |date=2001-05-15 |access-date=2013-12-07}}',
  );
  expect(text).toContain('[[d:Q25169|');
  expect(await wikitextOf('Q42', await fileSource(files))).toBe(text);
  expect(await wikitextOf('Q42', sourceAt(endpoint.url))).toBe(text);
  expect(api.log.requests).toHaveLength(2);
  expect(Math.max(...endpoint.requests.map(({ length }) => length))).toBeLessThan(8000);
});

/** The footnotes of a person whose birthplace, and perhaps whose school, rests on a reference. */
async function footnotesOf(reference, more = '') {
  const file = turtle(`PREFIX wd: <${WD}> PREFIX wdt: <http://www.wikidata.org/prop/direct/>
    PREFIX p: <http://www.wikidata.org/prop/> PREFIX ps: <http://www.wikidata.org/prop/statement/>
    PREFIX pr: <http://www.wikidata.org/prop/reference/> PREFIX prov: <http://www.w3.org/ns/prov#>
    wd:Q1 rdfs:label "Ida Berg"@en ; wdt:P31 wd:Q5 ; wdt:P106 wd:Q3 ; p:P19 [ ps:P19 wd:Q2 ; prov:wasDerivedFrom _:r ] .
    wd:Q2 rdfs:label "Oslo"@en . wd:Q3 rdfs:label "potter"@en . wd:Q4 rdfs:label "Who's Who"@en . _:r ${reference} . ${more}`);
  const text = exported(await summarise(await described('Q1', file), { id: 'plain' }), 'wikitext');
  expect(text).toContain('Oslo');
  return [...text.matchAll(/<ref name="Q1-\d"(?:>(.*?)<\/ref>| \/>)/g)].map(([, note]) => note ?? 'again');
}

const DAY = '"2020-02-03T00:00:00Z"^^xsd:dateTime';

test.each([
  ['pr:P248 wd:Q4 ; pr:P304 "12"', "{{citation |title=Who's Who |pages=12}}"],
  [`pr:P248 wd:Q4 ; pr:P813 ${DAY}`, "{{citation |title=Who's Who}}. Retrieved 2020-02-03."],
  ['pr:P248 wd:Q99', '{{Cite Q|Q99}}'],
  ['pr:P356 "10.1/a=b"', '{{doi|1=10.1/a=b}}'],
  [
    'pr:P854 <https://a.example/b> ; pr:P1065 <https://c.example/>',
    '{{cite web |url=https://a.example/b |title=a.example}}',
  ],
  [
    'pr:P854 "https://a.example/|}}" ; pr:P1476 "A | {{b}}\\n</ref>"@fr',
    '{{cite web |url=https://a.example/%7C%7D%7D |title=A &#124; &#123;&#123;b&#125;&#125;&#10;&#60;/ref&#62;}}',
  ],
])('%s is cited', async (reference, note) => {
  expect(await footnotesOf(reference)).toEqual([note]);
});

test.each([
  `pr:P143 wd:Q328 ; pr:P813 ${DAY}`,
  'pr:P4656 <https://en.wikipedia.org/w/index.php?oldid=1> ; pr:P1476 "Ida Berg"@en',
  'pr:P854 <https://no.wikipedia.org/wiki/Ida_Berg>',
  'pr:P248 wd:Q328',
  'pr:P248 wd:Q4 ; pr:P887 wd:Q9',
  'pr:P854 <javascript:void(0)>',
  `pr:P813 ${DAY}`,
])('%s is no citation', async (reference) => {
  expect(await footnotesOf(reference)).toEqual([]);
});

test('a work that two clauses cite is written once', async () => {
  const school = 'wd:Q1 p:P69 [ ps:P69 wd:Q6 ; prov:wasDerivedFrom _:r ] . wd:Q6 rdfs:label "Oslo Academy"@en .';
  expect(await footnotesOf('pr:P248 wd:Q4', school)).toEqual(["{{citation |title=Who's Who}}", 'again']);
});

test.each([
  [`${DBR}Potter`, 'potter', '[[potter]]'],
  [`${DBR}AC/DC`, 'the band', '[[AC/DC|the band]]'],
  [`${DBR}Category:Potters`, 'potters', '[[:Category:Potters|potters]]'],
  ['https://en.wikipedia.org/wiki/Bath,_Somerset', 'Bath', '[[Bath, Somerset|Bath]]'],
  ['https://museum.example/Ida', 'Ida', '[https://museum.example/Ida Ida]'],
])('%s is linked', (iri, text, link) => {
  expect(wikiLink(text, iri, { nodes: {} })).toBe(link);
});
