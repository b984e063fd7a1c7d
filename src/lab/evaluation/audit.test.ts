import { expect, test } from 'vitest';
import { described, turtle } from '../../../test/helpers.ts';
import { understand } from '../../facts/understand.ts';
import { RecurrentTask } from '../../generators/recurrent/task.ts';
import { openModel } from '../../runtime/node.ts';
import { audit } from './audit.ts';

const task = new RecurrentTask(
  understand(
    await described(
      'Ann Lee',
      turtle(`dbr:Ann_Lee a dbo:Person ; rdfs:label "Ann Lee" ; dbo:nationality dbr:United_Kingdom ; dbo:occupation dbr:Poet ;
      dbo:birthPlace dbr:Oakby ; dbo:deathPlace dbr:Elmby ; dbo:deathDate "1950-02-03"^^xsd:date .`),
    ),
  ),
  await openModel('gru'),
);

test.each([
  ['<item> was a British poet , born in birthPlace__obj__Thing .', [3, 0, 0]],
  ['<item> was an English poet and painter .', [1, 0, 2]],
  ['<item> was a French poet .', [1, 1, 0]],
  ['<item> is a poet .', [1, 1, 0]],
  ['<item> was born in deathPlace__obj__Thing .', [0, 1, 0]],
  ['<item> was born in Paris and died in deathPlace__obj__Thing .', [1, 1, 0]],
])('%s', (template, counts) => {
  const { summarised, contradicted, additional } = audit(task.write(template.split(' ')).substitutions, task.masked);
  expect([summarised, contradicted, additional]).toEqual(counts);
});
