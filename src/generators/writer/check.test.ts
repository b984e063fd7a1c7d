import { expect, test } from 'vitest';
import { linearise } from '../transformer/linearise.ts';
import { linked } from '../transformer/terms.ts';
import { faultIn, partsOf } from './check.ts';
import { premiseOf } from './pattern.ts';

const FRAMES = {
  parent: ['^is the child of', 'and is the child of'],
  '^parent': ['^is the parent of'],
  predecessor: ['^succeeded'],
  successor: ['^was succeeded by', 'and was succeeded by', 'and succeeded by'],
  'birth date': ['^', '^born', '^was born on'],
  'opening date': ['^opened in'],
  'founding date': ['^was founded in'],
  occupation: ['is a', '^is a'],
  type: ['^is a'],
  genre: ['^genre is', '^genres include'],
  country: ['in', ''],
  city: ['in'],
};

/** A fact is `predicate=value`, or `^predicate=value` if it points at the entity. */
function read(facts, text, entity = {}) {
  const topic = { text: 'Ada', kind: 'name', fact: 0, isTopic: !/type|occupation/.test(facts), ...entity };
  const propositions = linked(
    facts.split('; ').map((fact, at) => {
      const [predicate, value] = fact.replace('^', '').split('=');
      const ends = [topic, { text: value, kind: 'name' }];
      const [subject, object] = fact[0] === '^' ? ends.reverse() : ends;
      return { subject, predicate, object, fact: at + 1 };
    }),
  );
  const { terms } = linearise(propositions, { slots: true, hints: new Set() });
  const slotted = terms.reduce((own, term, at) => own.replaceAll(term.text, `<${at + 1}>`), text);
  return [partsOf([slotted], terms), propositions, FRAMES];
}

test.each([
  ['parent=Byron', 'Ada is the child of Byron.'],
  ['parent=Byron', "Ada's parent is Byron."],
  ['^parent=Byron', 'Ada was the parent of Byron.'],
  ['predecessor=Bo; successor=Cy', 'Ada succeeded Bo and was succeeded by Cy.'],
  ['founding date=1900; successor=Cy', 'Ada was founded in 1900 and succeeded by Cy.'],
  ['genre=jazz; genre=pop; genre=folk', "Ada's genres include jazz, pop and folk."],
  ['type=river; country=Italy; country=France', 'Ada is a river in Italy and France.'],
  ['type=school; city=Rome; country=Italy', 'Ada is a school in Rome, Italy.'],
  ['mentor=Bo', "Ada's mentor is Bo."],
  ['^mentor=Bo', 'Ada is the mentor of Bo.'],
  ['taught by=Bo', 'Ada was taught by Bo.'],
  ['^reports to=Bo', 'Bo reports to Ada.'],
])('%s may be said as “%s”', (facts, text) => {
  expect(faultIn(...read(facts, text))).toBeUndefined();
});

test.each([
  ['parent=Byron', 'Ada is the parent of Byron.', /wrong way round/],
  ['parent=Byron', 'Byron is the child of Ada.', /do not say “parent”/],
  ['^parent=Byron', "Ada's parent is Byron.", /wrong way round/],
  ['successor=Cy', 'Ada succeeded Cy.', /do not say “successor”/],
  ['predecessor=Bo; successor=Cy', 'Ada succeeded Cy and was succeeded by Bo.', /do not say/],
  ['opening date=1900; successor=Cy', 'Ada opened in 1900 and succeeded by Cy.', /do not say “successor”/],
  ['mentor=Bo', 'Ada is the mentor of Bo.', /wrong way round/],
  ['taught by=Bo', 'Ada taught Bo.', /do not say/],
  ['^reports to=Bo', 'Ada reports to Bo.', /do not say/],
  ['resting place=Rome', 'Ada resting place Rome.', /do not say/],
  ['birth date=1815', 'Ada was 1815.', /do not say/],
  ['genre=jazz; genre=pop', "Ada's genre is jazz and pop.", /do not say/],
  ['type=river; country=Italy; country=France', 'Ada is a river in Italy, France.', /do not say/],
  ['genre=jazz; parent=Byron', "Ada's genre is jazz.", /leaves out “Byron”/],
  ['occupation=poet', 'Ada is a famous poet.', /the word “famous”/],
  ['occupation=poet', 'Ada is poet.', /do not say/],
  ['occupation=poet', 'Ada was a poet.', /tense/],
])('%s may not be said as “%s”', (facts, text, fault) => {
  expect(faultIn(...read(facts, text))).toMatch(fault);
});

test.each([
  ['resting place=Rome', 'The resting place of Ada is Rome.'],
  ['has owner=Bo', 'The owner of Ada is Bo.'],
  ['works for=Bo', 'Ada works for Bo.'],
  ['is part of=Rome', 'Ada is part of Rome.'],
  ['^influenced by=Bo', 'Bo is influenced by Ada.'],
  ['occupation=artist; nationality=England', 'Ada is an artist. The nationality of Ada is English.'],
])('the plain pattern for %s is “%s”', (facts, text) => {
  expect(premiseOf(read(facts, '')[1])).toBe(text);
});
