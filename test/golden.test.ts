// Every model's text for every bundled example. A change to one of these files is a change that readers will see:
// read it, and then accept it with `npx vitest run --project unit golden -u`.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SHIPPED_MODELS } from '../src/generators/catalogue.ts';
import { summarise } from '../src/pipeline/summarise.ts';
import { openAuthor } from '../src/runtime/node.ts';
import { fileSource } from '../src/sources/files.ts';
import { resolve } from '../src/sources/source.ts';
import { EXAMPLES, onDisk } from './helpers.ts';

const source = await fileSource([onDisk(EXAMPLES)]);
const entities = readFileSync('src/site/examples.txt', 'utf8').trim().split('\n');

test.each(Object.keys(SHIPPED_MODELS))('%s writes what it wrote before', { timeout: 180_000 }, async (id) => {
  const model = await openAuthor(id);
  let texts = '';
  for (const entity of entities) {
    const { description } = await resolve(entity, source);
    const text = await summarise(description, model).then(
      ({ hypotheses }) => hypotheses[0].text,
      () => '',
    );
    texts += `${text}\n`;
  }
  await expect(texts).toMatchFileSnapshot(`golden/${id}.txt`);
});
