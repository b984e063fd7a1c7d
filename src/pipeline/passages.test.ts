import { beforeAll, expect, test } from 'vitest';
import { described, EXAMPLES, onDisk, turtle } from '../../test/helpers.ts';
import { openModel } from '../runtime/node.ts';
import { toJson } from './json.ts';
import { outlineOf } from './outline.ts';
import { logProbOf, whyNot } from './probes.ts';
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
  const [{ task }] = outlineOf(curie, model, { length: 10 }).passages;
  const [passage] = summary.passages;
  expect(await logProbOf(task, passage.hypotheses[0].tokens)).toBeCloseTo(passage.hypotheses[0].logProb, 2);
  const { tokens, fate } = await whyNot(task, 'marie curie was born', passage);
  expect([tokens.map(({ token }) => token), fate.kind]).toEqual([['<1>', '▁was', '▁born', '.', '<end>'], 'forbidden']);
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
