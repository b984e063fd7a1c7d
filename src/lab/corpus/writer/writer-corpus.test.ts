import { expect, test } from 'vitest';
import { described, turtle } from '../../../../test/helpers.ts';
import { filledText } from './paragraph.ts';
import { plansFor, spread } from './plans.ts';
import { paragraphOfLead } from './split-leads.ts';
import { variantsOf } from './vary.ts';

const clausesOf = ({ brief }) => brief.clauses.map(({ text }) => text).join('; ');

test('a split lead gets the form of a plan: a place in its definition, a list in a slot, an event in a clause', () => {
  const slots = ['Ox', 'a band', 'Norway', '1990', 'Oslo', 'Al', 'Bo'];
  const paragraph = paragraphOfLead(
    {
      entity: 'urn:x:Ox',
      clauses: ['is <2>', 'is in <3>', 'was formed in <4>', 'was formed in <5>', 'stars <6>', 'stars <7>'],
      target: '<1> is <2> in <3>. Formed in <4> in <5>, it stars <6> and <7>.',
      slots: Object.fromEntries(slots.map((text, at) => [`<${at + 1}>`, text])),
    },
    1,
  );
  expect(clausesOf(paragraph)).toBe('is <2>; was formed in <3> in <4>; stars <5>');
  expect(filledText(paragraph)).toBe('Ox is a band in Norway. Formed in 1990 in Oslo, it stars Al and Bo.');
});

test('a paragraph is varied by its verbs, a dropped clause, its number and its start', () => {
  const clauses = [{ text: 'is <2>', defines: true }, { text: 'plays <3>' }, { text: 'was formed in <4>' }];
  const paragraph = {
    entity: 'urn:x:Ox',
    brief: { reference: 'it', clauses, slots: ['Ox', 'a band', 'jazz', '1990'] },
    text: '<1> is <2> playing <3>. it was formed in <4>.',
  };
  const pools = { participle: ['painted'], present: ['sells'], past: [], noun: [] };
  const texts = Array.from({ length: 40 }, (_, seed) => variantsOf(paragraph, pools, seed).map(filledText)).flat();
  expect(texts).toEqual(
    expect.arrayContaining([
      'Ox is a band selling jazz. It was painted in 1990.',
      'Ox is a band playing jazz.',
      'Ox are a band playing jazz. They were formed in 1990.',
      'It was formed in 1990.',
    ]),
  );
});

test("a plan takes a person's pronoun from the lead, and an entity is drawn once", async () => {
  const triples =
    'dbr:X rdfs:label "Ann Lee" ; a dbo:Scientist ; dbo:birthPlace dbr:Oslo ; dbo:almaMater dbr:Bo_College .';
  const plans = plansFor(await described('X', turtle(triples)), 1, 'Ann Lee is a chemist. She lives in Oslo.');
  expect([plans[0].brief.reference, clausesOf(plans[0])]).toEqual(['she', 'is <2>; was born in <3>; studied at <4>']);
  expect([plans.length > 1, spread(plans, 5, 1).length]).toEqual([true, 1]);
});
