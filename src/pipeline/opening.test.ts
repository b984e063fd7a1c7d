import { expect, test } from 'vitest';
import { described, EXAMPLES, onDisk } from '../../test/helpers.ts';
import { factKey } from '../facts/edits.ts';
import { openModel } from '../runtime/node.ts';
import { openingsOf } from './opening.ts';
import { outlineOf } from './outline.ts';
import { ParameterReader } from './parameters.ts';
import { requestFor, searchSteering } from './request.ts';
import { readSteering } from './steering.ts';
import { summarise } from './summarise.ts';

const pauli = await described('Wolfgang Pauli', onDisk(EXAMPLES));
const models = { writer: await openModel('writer'), transformer: await openModel('transformer') };
const keysOf = (pattern) => pauli.facts.filter(({ object }) => pattern.test(object)).map(factKey);

/** What each passage is made to start with, under the parameters of an address. */
async function opened(id, parameters) {
  const steering = readSteering(new ParameterReader(new URLSearchParams(parameters), expect.unreachable));
  const request = requestFor(pauli, searchSteering(steering));
  const { passages } = outlineOf(request.description, models[id], request);
  const { tokens, warnings } = await openingsOf(passages, request.passage, request);
  const texts = [...tokens].map(([at, own]) => passages[at].task.write(own.filter((token) => token !== '<end>')).text);
  return { text: texts.join(' | '), warning: warnings.join(' ') };
}

const BORN = 'Wolfgang Pauli (25 April 1900 – 15 December 1958) was an Austrian physicist. Born in Vienna';
const FORCED = { force: '<1> ▁was <2> . ▁born ▁in <4>', prefix: BORN };

test.each([
  ['Wolfg', /^Wolfgang Pauli \(25 April/],
  ['pauli was a austrian physicist. she stud', /physicist\. He studied$/],
  ['Wolfgang Pauli was an Austrian physicist. Pauli was', /physicist\. Pauli was$/],
  ['Wolfgang Pauli was an Austrian physicist, known for Pauli exclusion', /, known for the Pauli exclusion principle/],
])('the Writer takes “%s” for what it would write', async (prefix, text) => {
  expect(await opened('writer', { prefix })).toEqual({ text: expect.stringMatching(text), warning: '' });
});

test.each([
  ['writer', { prefix: 'Wolfgang Pauli (1900-1958)' }, /“1900”.*copies each name and value whole.*25 April 1900/],
  ['writer', { prefix: 'Wolfgang Pauli was an Austrian chemist' }, /“chemist”.*this one is “an Austrian physicist”/],
  ['writer', { prefix: BORN.replace('Vienna', 'Paris') }, /“Paris”.*no fact.*could go on with “Vienna”/],
  ['writer', { prefix: 'Wolfgang Pauli was Vienna' }, /“Vienna”.*change what a fact says/],
  ['writer', { force: '<1> ▁was <4>' }, /“Vienna”.*change what a fact says/],
  ['writer', { force: '<1> ▁was <19>' }, /not used in full/],
  ['transformer', { prefix: 'Wolfgang Pauli is' }, /“is”.*spoken of in the past/],
  ['transformer', { prefix: 'Wolfgang Pauli was born in Paris' }, /“Paris”.*no name or number/],
])('%s refuses %j with its reason, in words', async (id, parameters, reason) => {
  const { warning } = await opened(id, parameters);
  expect(warning).toMatch(reason);
  expect(warning).not.toMatch(/▁|<\w+>/);
});

test('an opening goes when its fact is switched off or edited, and says so', async () => {
  const [key] = keysOf(/resource\/Vienna$/);
  const dropped = { text: '', warning: expect.stringMatching(/was dropped: it said “Vienna”/) };
  const off = keysOf(/resource\/Vienna$/).join('.');
  expect(await opened('writer', { ...FORCED, off })).toEqual(dropped);
  expect(await opened('writer', { ...FORCED, edit: `${key} dbo:birthPlace Graz` })).toEqual(dropped);
  // This model could spell the name by itself.
  expect(await opened('transformer', { prefix: 'wolfgang pauli was born in vienna', off })).toEqual(dropped);
});

test('an opening keeps its words when another fact goes and the slots move up', async () => {
  const off = pauli.facts
    .filter(({ predicate }) => predicate.endsWith('knownFor'))
    .map(factKey)
    .join('.');
  expect(await opened('writer', { ...FORCED, off })).toEqual({ text: BORN, warning: '' });
});

test('an opening can run through several passages, whichever is in view', async () => {
  const first = 'Wolfgang Pauli (25 April 1900 – 15 December 1958) was an Austro-Hungarian physicist.';
  for (const passage of ['1', '2'])
    expect(await opened('transformer', { prefix: `${first} He was born`, passage })).toEqual({
      text: `${first} | He was born`,
      warning: '',
    });
}, 30_000);

test.each([
  ['Nina Simone', 'a possessive that opens a passage'],
  ['Harvard University', 'a region that two slots share'],
])('the whole lead of %s is an opening, with %s', { timeout: 60_000 }, async (entity) => {
  const description = await described(entity, onDisk(EXAMPLES));
  const [{ text }] = (await summarise(description, models.transformer)).hypotheses;
  const { passages } = outlineOf(description, models.transformer);
  const { tokens, warnings } = await openingsOf(passages, 0, { opening: text });
  expect([tokens.size, warnings]).toEqual([passages.length, []]);
});
