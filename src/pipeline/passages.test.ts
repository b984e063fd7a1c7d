import { beforeAll, expect, test } from 'vitest';
import { described, EXAMPLES, onDisk, turtle } from '../../test/helpers.ts';
import { openModel } from '../runtime/node.ts';
import { toJson } from './json.ts';
import { outlineOf } from './outline.ts';
import { logProbOf, whyNot } from './probes.ts';
import { choiceOf, partsOf, shownOf } from './shown.ts';
import { summarise } from './summarise.ts';

let model;
let curie;
let summary;
beforeAll(async () => {
  model = await openModel('transformer');
  curie = await described('Marie Curie', onDisk(EXAMPLES));
  summary = await summarise(curie, model, { length: 10 });
});

test('an entity is said a few facts at a time, what it is first, and every chosen fact is in the text', () => {
  const { text, spans, facts, passages } = toJson(summary);
  expect(passages.length).toBeGreaterThan(1);
  expect(Math.max(...passages.map((passage) => passage.facts.length))).toBeLessThanOrEqual(7);
  expect(text).toMatch(/^Marie Curie .*1867.*1934.* was an? /);
  expect(text.split('Marie Curie')).toHaveLength(2);
  expect(spans.map((span) => span.text).join('')).toBe(text);
  const said = new Set(spans.flatMap((span) => span.facts));
  expect(facts.filter(({ selected }, fact) => selected && !said.has(fact))).toEqual([]);
});

test('an opening steers only its own passage', async () => {
  const opening = summary.passages[1].hypotheses.at(-1).tokens;
  const steered = await summarise(curie, model, { length: 10, passage: 1, opening });
  expect(steered.passages.map(({ opening: own }) => own.length > 0)).toEqual(summary.passages.map((_, at) => at === 1));
  expect(steered.passages[1].hypotheses[0].tokens.slice(0, opening.length)).toEqual(opening);
  expect(steered.passages[0].hypotheses[0].text).toBe(summary.passages[0].hypotheses[0].text);
});

test('a typed text is read into slots and subwords, and may not end early', async () => {
  const { passages } = outlineOf(curie, model, { length: 10 });
  const [{ task }] = passages;
  const [passage] = summary.passages;
  expect(await logProbOf(task, passage.hypotheses[0].tokens)).toBeCloseTo(passage.hypotheses[0].logProb, 2);
  const [{ words, fate }] = await whyNot(passages, 'marie curie was born', summary.passages);
  expect(words.map(({ text }) => text)).toEqual(['Marie Curie', 'was', 'born']);
  expect(fate).toEqual({ kind: 'refused', reason: expect.stringMatching(/^it leaves out .*1867/) });
});

test('each passage keeps its own choice, and a single rank is for the passage in view', () => {
  const textWith = (passage, hypothesis) => shownOf(summary, { passage, hypothesis }).whole.shown.text;
  const textOf = (...ranks) =>
    summary.passages.map(({ hypotheses }, at) => hypotheses[(ranks[at] ?? 1) - 1].text).join(' ');
  expect(textWith(2, 3)).toBe(textOf(1, 3));
  const both = choiceOf(partsOf(summary, 3, 1), { passage: 0, rank: 2 });
  expect([textWith(1, both), textWith(2, both)]).toEqual([textOf(2, 3), textOf(2, 3)]);
  expect(textWith(1, '10-2')).toBe(textOf(1, 2));
  expect(choiceOf(partsOf(summary, '2-1', 0), { passage: 0, rank: 1 })).toBe(1);
});

test('a vocabulary that it never saw is said, texts and all, and no gender is guessed', async () => {
  const graph =
    turtle(`PREFIX : <https://zoo.example/> :k rdfs:label "Kim Park" ; a :Keeper ; :birthDate "1980-02-03"^^xsd:date ;
    :favouriteAnimal "<b>okapi</b>" ; :badgeColour "green" ; :shiftPattern "early" ; :mentor [ rdfs:label "Jo Ng" ] .`);
  const { text } = toJson(await summarise(await described('Kim Park', graph), model, { length: 8 }));
  for (const value of ['3 February 1980', '<b>okapi</b>', 'green', 'Jo Ng'])
    expect(text.toLowerCase()).toContain(value.toLowerCase());
  expect(text).not.toMatch(/\b(he|she|his|her)\b/i);
});
