import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { corrupt } from '../../lab/evaluation/corruptions.ts';
import { faultIn } from './check.ts';

/** `clauses` are parted by semicolons. A `!` marks one that has ended, and the first defines if it is "is <2>". */
function fault(clauses, text, { reference = 'it', definition = 'a thing' } = {}) {
  const own = clauses.split('; ').map((one, at) => ({
    text: one.replace('!', ''),
    defines: at === 0 && /^(is|was|are) <2>$/.test(one),
    hasEnded: one.endsWith('!'),
  }));
  const slots = ['Name', definition, 'A', 'B', 'C'];
  return faultIn(text, { reference, clauses: own, slots, isPast: clauses.startsWith('was <2>') });
}

const [HE, SURNAME] = [{ reference: 'he' }, { reference: 'surname' }];

test.each([
  ['is <2>; was founded in <3>; is based in <4>', '<1> is <2> based in <4>. It was founded in <3>.'],
  ['is <2>; was founded in <3>; has <4> members', '<1> is <2>. Founded in <3>, it has <4> members.'],
  ['is <2>; was founded in <3>; has <4> members', '<1> is <2> with <4> members. It was founded in <3>.'],
  ['was <2>; was built in <3>; was razed in <4>', '<1> was <2>. It was built in <3> and razed in <4>.'],
  ['is <2>; flows into <3>; drains <4>', '<1> is <2> that flows into <3>, draining <4>.'],
  ['is <2>; its capital is <3>', '<1> is <2>, with <3> as its capital.'],
  [
    'is <2>; belongs to the genus <3>; belongs to the family <4>',
    '<1> is <2>. It belongs to the genus <3> and the family <4>.',
  ],
  ['is <2>; quaxes <3>; was zorbled by <4>', '<1> is <2> zorbled by <4> and quaxing <3>.'],
  ['is <2>; its works include <3>', '<1> is <2> whose works include <3>.', HE],
  ['is <2>; was born in <3>; studied at <4>', '<1> is <2>. Born in <3>, <1> studied at <4>.', SURNAME],
  ['are <2>; play in <3>', '<1> are <2> playing in <3>.', { reference: 'they' }],
  ['<2> supervises it; was hired in <3>', '<2> supervises <1>. He was hired in <3>.', HE],
])('%s may be said as “%s”', (clauses, text, more) => {
  expect(fault(clauses, text, more)).toBeUndefined();
});

test.each([
  ['a clause left out', 'is <2>; is based in <3>', '<1> is <2>.'],
  ['a clause said twice', 'is <2>; is based in <3>', '<1> is <2> based in <3>. It is based in <3>.'],
  ['swapped slots', 'is <2>; flows from <3>; drains <4>', '<1> is <2>. It flows from <4> and drains <3>.'],
  ['a flipped voice', 'hired <2>', '<1> was hired by <2>.'],
  ['one verb for two', 'succeeded <2>; was succeeded by <3>', '<1> succeeded <2> by <3>.'],
  ['one occasion for two', 'played for <2>; played in <3>', '<1> played for <2> in <3>.'],
  ['a place given to another verb', 'is <2>; was founded in <3>; is in <4>', '<1> is <2> founded in <3> in <4>.'],
  ['a claim added', 'is <2>; is known for <3>', '<1> is <2> best known for <3>.'],
  ['a lost “not”', 'is <2>; is not made of <3>', '<1> is <2> made of <3>.'],
  ['a “not” that spreads', 'is not owned by <2>; is run by <3>', '<1> is not owned by <2> and run by <3>.'],
  ['a lost “former”', 'its former employer is <2>', "<1>'s employer is <2>."],
  ['what has ended as if it held', 'is <2>; was a member of <3>!', '<1> is <2>, a member of <3>.', HE],
  ['a past owner as the present one', 'is <2>; was owned by <3>', '<1> is <2> owned by <3>.'],
  ['a past verb on a present one', 'is <2>; served as <3>', '<1> is <2> serving as <3>.', HE],
  ['a perfect as the present', 'is <2>; has played for <3>', '<1> is <2> playing for <3>.', HE],
  [
    'a phrase that could be about the owner',
    'is <2>; is owned by <3>; has <4> staff',
    '<1> is <2> owned by <3>, with <4> staff.',
  ],
  ['or about a parent', 'is <2>; was born in <3>', '<1> is <2>, born in <3>.', { ...HE, definition: 'a son of Bo' }],
  [
    'or about a discovery',
    'is <2>; is known for <3>; its works include <4>',
    '<1> is <2> known for <3>, whose works include <4>.',
    HE,
  ],
  ['a guessed gender', 'is <2>; studied at <3>', '<1> is <2>. He studied at <3>.', SURNAME],
  ['a pronoun before the name', 'studied at <2>', 'He studied at <2>.', HE],
  ['a first sentence that does not define', 'is <2>; studied at <3>', '<1> studied at <3>. He is <2>.', HE],
  ['an “also” too early', 'served as <2>; also served as <3>', '<1> also served as <3> and served as <2>.', HE],
  ['a list with no “and”', 'is <2>; flows into <3>; drains <4>', '<1> is <2>. It flows into <3>, drains <4>.'],
])('%s is refused', (_, clauses, text, more) => {
  expect(fault(clauses, text, more)).toMatch(/^(It leaves out|No clause bears out) “/);
});

test('the committed paragraphs pass, and 99% of their corruptions are caught', () => {
  const paragraphs = readdirSync('training/paragraphs')
    .flatMap((name) => readFileSync(`training/paragraphs/${name}`, 'utf8').trim().split('\n'))
    .map((line) => JSON.parse(line));
  expect(paragraphs.filter(({ brief }) => brief.clauses.length >= 4).length).toBeGreaterThan(2000);
  const some = paragraphs.filter((_, at) => at % 10 === 0);
  expect(some.filter(({ text, brief }) => faultIn(text, brief)).length / some.length).toBeLessThan(0.02);
  for (const { name, tried, missed } of corrupt(some, 1)) {
    expect(tried, name).toBeGreaterThan(20);
    expect(missed.length / tried, name).toBeLessThanOrEqual(0.01);
  }
}, 120_000);
