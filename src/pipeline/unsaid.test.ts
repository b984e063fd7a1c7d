// Any row of any record is pinned or edited: the text says it, or there is a true reason why not.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLLECTION, described, EXAMPLES, fixture, onDisk, SEEDED, turtle } from '../../test/helpers.ts';
import { factKey } from '../facts/edits.ts';
import { revised } from '../facts/revise.ts';
import { claimOf, coveringTwinsOf } from '../facts/twins.ts';
import { openModel } from '../runtime/node.ts';
import { fileSource } from '../sources/files.ts';
import { resolve } from '../sources/source.ts';
import { requestFor } from './request.ts';
import { summarise } from './summarise.ts';
import { whyUnsaid } from './unsaid.ts';

const OWN = ['company.ttl', 'museum.ttl', 'values.ttl', 'shop.jsonld'].map((name) => fixture(`own/${name}`));
const [examples, ...own] = await Promise.all([EXAMPLES, COLLECTION, ...OWN].map((path) => fileSource([onDisk(path)])));
const NONE = { off: [], pin: [], edits: [] };
const PLAIN = { id: 'plain' };

async function written(original, changes, model = PLAIN) {
  const { description, ...options } = requestFor(original, { beam: 2, prefix: '', force: [], ...NONE, ...changes });
  const summary = await summarise(description, model, options);
  return { summary, shown: summary.hypotheses[0] };
}

/** A value that no record has, and the words that say it. */
function novelValue(triple, description) {
  const { value } = claimOf(triple, description);
  if (value?.kind === 'date') return ['1733-06-17', /17 June 1733/];
  if (value?.kind === 'number') return ['4321', /4[,.]?321|4[.,]3|43\.2|432|72\.02 minutes/];
  return ['Zorvath', /zorvath/i];
}

const rows = fc.record({
  source: fc.oneof(fc.constant(examples), fc.constantFrom(...own)),
  entity: fc.noBias(fc.nat()),
  row: fc.noBias(fc.nat()),
  isEdit: fc.boolean(),
  length: fc.constantFrom(undefined, undefined, 1, 3),
});

test.each([
  ['plain', 200],
  ['writer', 8],
  ['gru', 12],
])('with %s, a pinned or edited fact is said, or there is a true reason', async (id, numRuns) => {
  const model = id === 'plain' ? PLAIN : await openModel(id);
  let said = 0;
  const property = fc.asyncProperty(rows, async ({ source, entity, row, isEdit, length }) => {
    const all = source.entities();
    const { description: original } = await resolve(all[entity % all.length], source);
    const fact = row % original.facts.length;
    const triple = original.facts[fact];
    const [value, words] = novelValue(triple, original);
    let changes = { pin: [factKey(triple)] };
    try {
      if (isEdit) changes = revised(original, NONE, fact, { predicate: triple.predicate, value });
    } catch (error) {
      return void expect(error.message).toMatch(/^(That is (after the death|before the birth)|Write a)/);
    }
    const { summary, shown } = await written(original, { ...changes, length }, model);
    const { reason, isPart } = whyUnsaid(summary, shown, fact) ?? {};
    const alike = [fact, ...coveringTwinsOf(summary.description, fact)];
    const traced = shown.spans.filter(({ facts }) => facts.some((one) => alike.includes(one)));
    if (!reason) {
      said++;
      expect(traced).not.toEqual([]);
      if (isEdit) expect(shown.text).toMatch(words);
    } else if (isPart) {
      for (const { text } of traced) expect(reason).toContain(text);
    } else {
      // Only the recurrent model lacks words for a value that can be named.
      const allowed =
        id === 'gru' ? /^(Its value|It cannot be read|The model “gru”)/ : /^(Its value|It cannot be read)/;
      expect([traced, reason]).toEqual([[], expect.stringMatching(allowed)]);
      expect(summary.warnings.join()).toContain(reason);
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns, endOnFailure: true });
  expect(said).toBeGreaterThan(id === 'gru' ? 0 : numRuns * 0.6);
});

test('a value with no name is not said to be unknown', async () => {
  const river = await described('R', turtle('dbr:R a dbo:River ; dbo:country dbr:Norway ; dbo:mouthPlace dbr:R__1 .'));
  const pin = river.facts.filter(({ object }) => object.endsWith('__1')).map(factKey);
  const { summary, shown } = await written(river, { pin });
  expect(shown.text).toBe('The R is a river in Norway.');
  expect(summary.warnings).toEqual([expect.stringMatching(/^“mouth place: \(unnamed\)” is not said\. Its value/)]);
});

test('the first fact of a record with no label can be pinned, and a model that cannot take it says so', async () => {
  const town = await described('T', turtle('dbr:T dbo:areaCode "0471" ; dbo:country dbr:Norway ; a dbo:Town .'));
  const first = { ...town, facts: town.facts.toSorted((a, b) => Boolean(b.datatype) - Boolean(a.datatype)) };
  const pin = [factKey(first.facts[0])];
  expect((await written(first, { pin })).shown.text).toContain('0471');
  const { summary, shown } = await written(first, { pin }, await openModel('gru'));
  expect(shown.text).not.toContain('0471');
  expect(whyUnsaid(summary, shown, 0).reason).toMatch(/^The model “gru”/);
});
