import { expect, test } from 'vitest';
import { claimOfLabel } from './claim-labels.ts';
import { clauseForMany, clauseOfLabel } from './labels.ts';

const DATE = { isDate: true };
const COUNT = { isCount: true };
const YEAR = { ...DATE, ...COUNT };

test.each([
  ['hired', 'hired _'],
  ['hired', 'was hired in _', DATE],
  ['likes', 'likes _'],
  ['likes', 'has _ likes', COUNT],
  ['like', 'likes _'],
  ['seats', 'seats _', COUNT],
  ['employs', 'employs _', YEAR],
  ['wrote', 'wrote _', YEAR],
  ['expires', 'expires in _', YEAR],
  ['term ends', 'its term ends in _', YEAR],
  ['flew by', 'flew by _'],
  ['pollinates', 'pollinates _'],
  ['floats on', 'floats on _'],
  ['sank on', 'sank on _', DATE],
  ['gained independence', 'gained independence in _', DATE],
  ['painted by', 'was painted by _'],
  ['owned by', 'is owned by _'],
  ['signed in', 'signed in _', { subject: 'person' }],
  ['signed in', 'was signed in _', { subject: 'thing' }],
  ['arrested in', 'was arrested in _', { subject: 'person' }],
  ['paid with', 'paid with _', { subject: 'person' }],
  ['dropped out of', 'dropped out of _'],
  ['used to live in', 'used to live in _'],
  ['used to treat', 'is used to treat _'],
  ['shares border with', 'shares a border with _'],
  ['cites work', 'cites the work _'],
  ['located in time zone', 'is located in the time zone _'],
  ['is married to', 'is married to _'],
  ['has written for', 'has written for _'],
  ['has to its west', 'has _ to its west'],
  ['does not have part', 'does not have the part _'],
  ['not related to', 'is not related to _'],
  ['no longer works at', 'no longer works at _'],
  ['formerly owned by', 'was formerly owned by _'],
  ['allergic to', 'is allergic to _'],
  ['older than', 'is older than _'],
  ['capital of', 'is the capital of _'],
  ['member of sports team', 'is a member of the sports team _'],
  ['customer since', 'has been a customer since _', DATE],
  ['lyrics by', 'has lyrics by _'],
  ['former coach', 'its former coach is _'],
  ['first name', 'its first name is _'],
  ['estimated cost', 'has an estimated cost of _', COUNT],
  ['has pet', 'its pet is _'],
  ['hobbies', 'its hobbies include _'],
  ['1st runway length feet', 'has a 1st runway length of _ feet', COUNT],
  ['number of pages', 'has _ pages', COUNT],
  ['floor count', 'has _ floors', COUNT],
  ['area code', 'has the area code _', COUNT],
  ['may not sublet', 'may not sublet _'],
  ['will be refereed by', 'will be refereed by _'],
  ["hasn't replied to", "hasn't replied to _"],
  ['co-founded by', 'was co-founded by _', { isAmongVerbs: true }],
  ['bed count', 'has _ beds', COUNT],
  ['straddles', 'straddles _'],
  ['provides shelter for', 'provides shelter for _'],
  ['breed in', 'breeds in _', { isPluralSubject: true }],
  ['store in', 'is stored in _', { subject: 'thing' }],
  ['exhibited at', 'exhibited at _', { subject: 'person' }],
  ['exhibited at', 'was exhibited at _', { subject: 'thing' }],
  ['widowed in', 'was widowed in _', { subject: 'person' }],
  ['remarried', 'remarried in _', { ...YEAR, subject: 'person' }],
  ['hallmarked', 'is hallmarked _', { subject: 'thing' }],
  ['formerly called', 'was formerly called _'],
  ['unrelated to', 'is unrelated to _'],
  ['caused by', 'is caused by _'],
  ['caused by', 'was caused by _', { time: 'past' }],
  ['backed up', 'is backed up _', { isAdverbial: true }],
  ['construction began', 'its construction began in _', DATE],
  ['date acquired', 'was acquired in _', DATE],
  ['days remaining', 'has _ days remaining', COUNT],
  ['hired', '_ hired it', { incoming: true }],
  ['mentor', 'is the mentor of _', { incoming: true }],
])('“%s” is said as “%s”', (label, clause, use) => {
  expect(clauseOfLabel(label, use)).toBe(clause);
});

test.each([
  ['is active', false, 'is not active'],
  ['is student', true, 'is a student'],
  ['has pool', true, 'has a pool'],
  ['has pool', false, 'has no pool'],
  ['can fly', false, 'cannot fly'],
  ['contains nuts', false, 'does not contain nuts'],
  ['pets allowed', true, 'allows pets'],
  ['deprecated', true, 'is deprecated'],
  ['sold out', true, 'is sold out'],
  ['MFA enabled', false, 'does not have MFA enabled'],
  ['account locked', true, 'its account is locked'],
  ['parking', false, 'has no parking'],
  ['answer', true, undefined],
])('“%s”, when %s, claims “%s”', (label, isTrue, expected) => {
  const claim = claimOfLabel(label, isTrue);
  expect(claim?.clause.replace('_', claim.words)).toBe(expected);
});

test.each([
  ['its place of work is _', 'its places of work are _'],
  ['its equipment is _', 'its equipment is _'],
  ['cites the work _', 'cites the works _'],
  ['is the capital of _', 'is the capital of _'],
])('for several values, “%s” is “%s”', (one, many) => {
  expect(clauseForMany(one)).toBe(many);
});
