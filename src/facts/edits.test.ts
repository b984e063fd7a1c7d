import { expect, test } from 'vitest';
import { described, turtle } from '../../test/helpers.ts';
import { valueText } from '../pipeline/fact-words.ts';
import { summarise } from '../pipeline/summarise.ts';
import { DBO, DBR } from '../rdf/terms.ts';
import { applyEdits, factKey } from './edits.ts';

const newton = await described('Isaac Newton');
function edit(ending, predicate, value) {
  const index = newton.facts.findIndex((triple) => triple.predicate.endsWith(ending));
  const edited = applyEdits(newton, [{ key: factKey(newton.facts[index]), predicate, value }]);
  return { ...edited, fact: edited.facts[index], before: newton.facts[index] };
}

test("a name becomes an entity, which takes the old one's classes", () => {
  const { fact, nodes } = edit('nationality', 'citizenship', 'new Zealand');
  expect(fact).toMatchObject({ predicate: `${DBO}citizenship`, object: `${DBR}New_Zealand` });
  expect(nodes[fact.object].classes).toEqual(['Country']);
});

test('an incoming triple is edited at its subject', () => {
  expect(edit('author', 'dbo:author', 'Principia').fact).toMatchObject({
    subject: `${DBR}Principia`,
    object: newton.entity,
  });
});

test("a new type changes the entity's class", () => {
  expect(edit('#type', 'rdf:type', 'soccer player').nodes[newton.entity].classes).toEqual(['SoccerPlayer']);
});

test('a date that cannot be read changes nothing, and says why', () => {
  const { fact, before, warnings } = edit('deathDate', 'dbo:deathDate', '31 March 1727');
  expect(fact).toEqual(before);
  expect(warnings[0]).toMatch(/Write a date as 1815-12-10/);
});

test('an edit to a fact that is gone changes no other', () => {
  const { facts, warnings } = applyEdits(newton, [{ key: 'gone', predicate: 'dbo:p', value: 'x' }]);
  expect(facts).toEqual(newton.facts);
  expect(warnings[0]).toMatch(/no longer has the fact/);
});

const vase = await described(
  'Blue Vase',
  turtle(`PREFIX crm: <http://www.cidoc-crm.org/cidoc-crm/>
    <urn:vase> a crm:E22_Human-Made_Object ; crm:P102_has_title [ crm:P190_has_symbolic_content "Blue Vase" ] ;
      crm:P2_has_type [ rdfs:label "vase"@en ] ; crm:P108i_was_produced_by [ crm:P14_carried_out_by <urn:ida> ;
        crm:P4_has_time-span [ crm:P82a_begin_of_the_begin "1901-01-01" ; crm:P82b_end_of_the_end "1901-12-31" ] ] .
    <urn:ida> a crm:E21_Person ; rdfs:label "Ida Berg" .`),
);

test.each([
  ['Ida Berg', 'de Vries: the Elder', /^(The )?Blue Vase is a 1901 vase by de Vries: the Elder/],
  ['1901', 'c. 1850', /Blue Vase .*c\. 1850/],
  ['Blue Vase', 'Green Jar', /Green Jar is a 1901 vase by Ida Berg/],
  ['vase', 'bowl', /Blue Vase is a 1901 bowl by Ida Berg/],
])("in a graph of one's own, %s can become %s, and the rest is read as before", async (old, value, text) => {
  const triple = vase.facts.find((one) => valueText(one, vase) === old);
  const edited = applyEdits(vase, [{ key: factKey(triple), predicate: triple.predicate, value }]);
  const [written] = (await summarise(edited, { id: 'plain' })).hypotheses;
  expect(written.text).toMatch(text);
  expect(JSON.stringify(written.spans)).not.toContain('dbpedia');
});

test("a fact whose predicate is edited loses the old one's term", () => {
  const at = vase.facts.findIndex(({ object }) => object === 'urn:ida');
  const { facts } = applyEdits(vase, [{ key: factKey(vase.facts[at]), predicate: 'dbo:owner', value: 'Ida Berg' }]);
  expect(facts[at]).toEqual({ subject: 'urn:vase', predicate: `${DBO}owner`, object: 'urn:ida', edited: true });
});
