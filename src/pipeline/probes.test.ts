import { expect, test } from 'vitest';
import { described, EXAMPLES, onDisk } from '../../test/helpers.ts';
import { along, follow } from '../decoding/follow.ts';
import { branchTo } from '../decoding/trace.ts';
import { understand } from '../facts/understand.ts';
import { RecurrentTask } from '../generators/recurrent/task.ts';
import { openModel } from '../runtime/node.ts';
import { logProbOf, nextWords, whyNot } from './probes.ts';
import { summarise } from './summarise.ts';

const model = await openModel('gru');
const ada = await described('Ada Lovelace', onDisk(EXAMPLES));
const task = new RecurrentTask(understand(ada), model);
const summary = await summarise(ada, model);
const ask = async (text, search = summary) => (await whyNot([{ task, input: task.masked }], text, [search]))[0];
const [best] = summary.hypotheses;
const tokensTo = ({ id }) => branchTo(summary.nodes, id).map(({ token }) => token);

test("a node's next tokens have the probabilities that the search saw", async () => {
  const [child] = summary.nodes.filter(({ step, fate }) => step === 8 && fate === 'kept');
  const next = await nextWords(task, tokensTo(child).slice(0, -1));
  expect(next).toHaveLength(10);
  expect(next.find(({ tokens }) => tokens[0] === child.token).probability).toBeCloseTo(child.probability, 4);
  expect(await nextWords(task, [...best.tokens, '<end>'])).toEqual([]);
});

test('a pruned branch can be forced, and every hypothesis then starts with it', async () => {
  const opening = tokensTo(summary.nodes.find(({ step, fate }) => step === 7 && fate === 'pruned'));
  const { hypotheses, warnings } = await summarise(ada, model, { opening });
  expect(hypotheses.map(({ tokens }) => tokens.slice(0, 8))).toEqual(Array(5).fill(opening));
  expect(warnings).toEqual([]);
});

test('a typed opening is read into placeholders, whatever its case and dashes', async () => {
  const { hypotheses, opening } = await summarise(ada, model, { opening: 'ada lovelace (1815-1852), who' });
  expect(opening.join(' ')).toBe('<item> ( birthDate__obj__year – deathDate__obj__year ) , who');
  expect(hypotheses[0].text).toMatch(/^Ada Lovelace \(1815–1852\), who \w+/);
});

test.each([
  ['Ada Lovelace was a zorblax of', 3, /cut before “zorblax”/],
  ['Ada Lovelace (born 1999', 3, /cut before “1999”/],
  ['Born in London', 0, /cut before “Born”.*opens with the name/],
  [['<item>', 'no-such-token', 'was'], 1, /cut before “no-such-token”/],
  [['<item>', 'was', '<rare>'], 2, /not used in full/],
])('the opening %j is cut, with its cause', async (opening, kept, warning) => {
  const forced = await summarise(ada, model, { opening, width: 1 });
  expect(forced.opening).toHaveLength(kept);
  expect(forced.warnings).toEqual([expect.stringMatching(warning)]);
});

test('"why not" gives a finished hypothesis its rank and its score, however it is typed', async () => {
  const third = summary.hypotheses[2];
  expect((await ask(third.text)).fate).toEqual({ kind: 'finished', rank: 3 });
  const { fate, scores } = await ask(best.text.toUpperCase().slice(0, -1));
  expect(fate).toEqual({ kind: 'finished', rank: 1 });
  expect(scores.score).toBeCloseTo(best.score, 4);
});

test('it names the step at which another text leaves the beam', async () => {
  const narrow = await summarise(ada, model, { width: 1 });
  const { fate, words, scores } = await ask('Ada Lovelace has won a railway station.', narrow);
  const [kept] = narrow.nodes.filter(({ step }) => step === 1);
  const { cost } = (await follow(task.encode(1), task.rules, along(task.ids(['<item>', 'has'])))).steps[1];
  expect(fate).toMatchObject({ kind: 'pruned', step: 2 });
  expect(fate.behind).toBeCloseTo(Math.log(kept.probability / words[1].probability) + cost, 3);
  expect(scores.score).toBeLessThan(narrow.hypotheses[0].score);
});

test.each([
  ['Ada Lovelace was a zorblax.', { word: 'zorblax', reason: 'that is neither one of its words nor an unused fact' }],
  ['Ada Lovelace was a poet poet.', { word: 'poet', reason: 'it may not repeat itself' }],
])('and says why %s cannot be written at all', async (text, fate) => {
  expect((await ask(text)).fate).toEqual({ kind: 'refused', ...fate });
});

test('the text is less likely without the date of death, and no tensor leaks', async () => {
  const before = model.operations.alive;
  const { index: fact } = task.masked.statements.find(({ property }) => property === 'deathDate');
  expect(await logProbOf(task, best.tokens)).toBeCloseTo(best.logProb, 3);
  expect(await logProbOf(task, best.tokens, fact)).toBeLessThan(best.logProb - 0.5);
  await ask('Ada Lovelace was a poet.');
  expect(model.operations.alive).toBe(before);
});
