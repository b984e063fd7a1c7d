import { expect, test } from 'vitest';
import { described } from '../../test/helpers.ts';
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
