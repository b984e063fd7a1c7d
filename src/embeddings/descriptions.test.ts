import { expect, test } from 'vitest';
import { described, EXAMPLES, fixture, onDisk } from '../../test/helpers.ts';
import { understand } from '../facts/understand.ts';
import { inputIds } from '../generators/recurrent/mask.ts';
import { RecurrentTask } from '../generators/recurrent/task.ts';
import { isA } from '../lexicon/ontology.ts';
import { openModel } from '../runtime/node.ts';
import { descriptionSpace } from './descriptions.ts';
import { neighboursOf } from './neighbours.ts';
import { toTsv } from './tsv.ts';

test("a person's description lies among people's", async () => {
  const model = await openModel('gru');
  const { sample, place } = await descriptionSpace(model);
  const ada = await described('Ada Lovelace', onDisk(EXAMPLES));
  const encoded = await model.network.represent(
    inputIds(new RecurrentTask(understand(ada), model).masked, model.vocabulary),
  );
  const near = neighboursOf(place(ada.entity, 'Ada', encoded), sample);
  expect(near.filter((other) => isA([other.class], 'Person')).length).toBeGreaterThanOrEqual(8);
});

test('a model without a sample says so', async () => {
  await expect(descriptionSpace(await openModel(fixture('parity/int8')))).rejects.toThrow(/without a sample/);
});

test('in the TSV a name stays text, and in its column', () => {
  const all = [{ token: 'dbr:+44', label: '+44\t(band)', class: null, vector: Float32Array.of(0.6, -0.8) }];
  expect(toTsv([{ token: 'dbr:+44', x: 0, y: 1 }], all)).toBe(
    "token\tlabel\tclass\tx\ty\tv1\tv2\ndbr:+44\t'+44 (band)\t\t0.00000\t1.00000\t0.60000\t-0.80000\n",
  );
});
