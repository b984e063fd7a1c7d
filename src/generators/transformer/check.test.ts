import { expect, test } from 'vitest';
import { faultInText } from './check.ts';
import { propositionsOf } from './terms.ts';

/** `;` parts the triples. Their predicates count as learnt unless `isNew`. */
function fault(triples, text, isNew = false) {
  const propositions = propositionsOf(triples.split('; ').map((line) => line.split(' | ')));
  const terms = [...new Set(propositions.flatMap(({ subject, object }) => [subject, object]))];
  const slotted = terms.reduce((rest, term, at) => rest.replaceAll(term.text, `<${at + 1}>`), text);
  return faultInText(slotted.replaceAll('.', ' . '), terms, propositions, () => !isNew);
}

const ORBITS = 'Earth | orbits | Sun; Moon | orbits | Earth';
const PARENTS = 'Tom | parent | John; John | parent | Bill';
const EMPLOYERS = 'Anna | employer | Siemens; Anna | former employer | Bosch';

test.each([
  ['Anna | hired | Ben', 'Anna was hired by Ben.', /wrong way round/],
  ['Anna | hired by | Ben', 'Anna hired Ben.', /wrong way round/],
  ['Paris | capital of | France', 'The capital of Paris is France.', /wrong way round/],
  [PARENTS, 'John is the parent of Tom and Bill.', /wrong way round/],
  [ORBITS, 'Moon orbits Earth and Sun.', /Earth \| orbits \| Sun” of that subject/],
  ['Ann | spouse | Bo; Bo | job | pilot', 'Ann married Bo. Ann is a pilot.', /of that subject/],
  ['Ann | likes | tea; Ann | hates | milk', 'Ann likes tea and milk.', /of that subject/],
  [EMPLOYERS, 'The former employer of Anna is Siemens and Bosch.', /Bosch|Siemens/],
  [EMPLOYERS, 'Anna formerly worked for Bosch and formerly worked for Siemens.', /adds a “former”/],
  [EMPLOYERS, 'Anna works for Siemens and is employed by Bosch.', /loses the “former”/],
  ['Ann | does not like | tea', 'Ann does like tea.', /loses/],
  ['Alice | likes | Pizza', 'Pizza is a likes of Alice.', /part of speech/],
  ['Rex | type | dog; Rex | allergic to | peanuts', 'Rex is a dog. It allergic to peanuts.', /part of speech/],
  ['Inn | signature loaf | rye', 'Inn is a rye.', /do not say/, true],
])('%s is not “%s”', (triples, text, reason, isNew) => {
  expect(fault(triples, text, isNew)).toMatch(reason);
});

test.each([
  ['Anna | hired | Ben', 'Ben was hired by Anna.'],
  [ORBITS, 'Moon orbits Earth, which orbits Sun.'],
  [PARENTS, 'John is the parent of Tom. Bill is the parent of John.'],
  [EMPLOYERS, 'Anna works for Siemens and formerly worked for Bosch.'],
  ['Ann | spouse | Bo', 'Ann is the spouse of Bo.'],
  ['Inn | city | Oslo; Oslo | country | Norway; Inn | owner | Bo', 'Inn is in Oslo, Norway. The hotel is owned by Bo.'],
])('%s can be “%s”', (triples, text) => {
  expect(fault(triples, text)).toBeUndefined();
});
