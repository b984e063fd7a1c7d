import { expect, test } from './site.ts';

const file = (name, text, encoding = 'utf8') => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text, encoding) });
const json = (name, value) => file(name, JSON.stringify(value));

const IDA = { name: 'Ida Bø', birthDate: '1901-02-03' };
const BORN = { type: 'time', value: { time: '+1901-02-03T00:00:00Z', precision: 11 } };
const XML = `<?xml version="1.0" encoding="ISO-8859-1"?>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://schema.org/">
<Person rdf:about="#ida"><name>Ida Bø</name><birthDate>1901-02-03</birthDate></Person></rdf:RDF>`;

const KINDS = {
  'a web page': [
    file(
      'a.html',
      `<script type="application/ld+json">${JSON.stringify({ '@context': 'schema.org', ...IDA })}</script>`,
    ),
  ],
  'Linked Art': [
    json('a.json', {
      '@context': 'https://linked.art/ns/v1/linked-art.json',
      type: 'Person',
      _label: IDA.name,
      'schema:birthDate': IDA.birthDate,
    }),
  ],
  'JSON-LD with its context': [
    json('a.json', { '@context': 'https://x.example/terms', ...IDA }),
    json('terms.jsonld', { '@context': { '@vocab': 'http://schema.org/' } }),
  ],
  "Wikidata's JSON": [
    json('Q1.json', { id: 'Q1', claims: { P569: [{ rank: 'normal', mainsnak: { datavalue: BORN } }] } }),
    json('labels.jsonl', { id: 'Q1', label: IDA.name }),
  ],
  'RDF/XML in Latin-1, twice under one name': [file('a.rdf', XML, 'latin1'), file('a.rdf', XML.replace('Ida', 'Bo'))],
};

for (const [kind, files] of Object.entries(KINDS)) {
  test(`the page opens ${kind}`, async ({ page, open, summary }) => {
    await open({ model: 'plain' });
    await page.getByLabel('Open an RDF file').setInputFiles(files);
    await page.getByRole('link', { name: IDA.name }).click();
    await expect(summary).toContainText('3 February 1901');
  });
}
