import { expect, test } from 'vitest';
import { withParents } from '../lexicon/kinds.ts';
import { articleFor } from './articles.ts';
import { followsThe, teamFollowsThe } from './definite.ts';

test.each([
  'University of Oslo',
  'Netherlands',
  'Wehrmacht',
  'United States Coast Guard',
  'War of the Austrian Succession',
  'Allied invasion of Italy',
  '99th Air Refueling Squadron',
  "People's Party",
])('“%s” follows “the”', (name) => expect(followsThe(name)).toBe(true));

test.each([
  'Oslo',
  'Harvard University',
  "Caesar's Civil War",
  'John Brown & Company',
  'Silicon Valley',
  'Mobile phone',
  'slavery in the United States',
])('“%s” does not', (name) => expect(followsThe(name)).toBe(false));

test.each([
  ['USC Trojans', true],
  ['Germany national football team', true],
  ['FC Nantes', false],
  ['Olympique Lyonnais', false],
  ['Blackburn Rovers', false],
])('for the team %s that is %s', (name, expected) => expect(teamFollowsThe(name)).toBe(expected));

test.each([
  ['term', 'other', 'word', 'a'],
  ['hobby', 'concept', 'activity', 'a'],
  ['photosynthesis', 'concept', 'process', undefined],
  ['bibliography', 'concept', 'discipline', undefined],
  ['Lyme disease', 'concept', 'infection', undefined],
  ['colonial power', 'concept', 'country', 'a'],
  ['language model', 'concept', 'model', 'a'],
  ['scientific method', 'concept', 'procedure', 'the'],
  ['Bohr model', 'concept', 'model', 'the'],
  ['geography of Brazil', 'concept', 'overview', 'the'],
  ['province of Spain', 'concept', 'division', 'a'],
  ['President of Brazil', 'other', 'head', 'the'],
  ['Inn', 'river', 'river', 'the'],
  ['Fall River', 'settlement', 'city', undefined],
  ['Sony Corporation', 'company', 'company', undefined],
])('the subject “%s”, of the kind %s and defined by “%s”, takes %s', (name, kind, defined, expected) => {
  expect(articleFor(name, withParents(kind), false, defined)).toBe(expected);
});
