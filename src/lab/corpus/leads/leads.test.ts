import { expect, test } from 'vitest';
import { described, turtle } from '../../../../test/helpers.ts';
import { understand } from '../../../facts/understand.ts';
import { sayables } from '../../../generators/transformer/sayable.ts';
import { linked } from '../../../generators/transformer/terms.ts';
import { faultIn } from '../../../generators/writer/check.ts';
import { framesIn, keyOf } from '../../../generators/writer/frames.ts';
import { openSelector } from '../../../runtime/folders.ts';
import { candidates } from '../../../selection/candidates.ts';
import { align } from '../align.ts';
import { cleanLead } from '../lead.ts';
import { draftsFrom } from './build.ts';
import { composed } from './compose.ts';
import { cut } from './cut.ts';
import { draftOf } from './draft.ts';
import { PHRASES } from './phrasebook.ts';
import { entailed } from './read.ts';

const GAME = 'dbr:X a dbo:VideoGame ; dbo:developer dbr:Atari ; dbo:publisher dbr:Sega ; dbo:country dbr:Japan .';
const POET =
  'dbr:X a dbo:Person ; dbo:birthYear "1900"^^xsd:gYear ; dbo:occupation dbr:Poet, dbr:Painter ; dbo:award dbr:Nobel_Prize .';

test.each([
  [
    GAME,
    'X is a popular Japanese racing game developed by Atari and published by Sega in 1999.',
    '<item> is a country class developed by developer and published by publisher .',
  ],
  [
    GAME,
    'X is a video game originally developed by Atari for the Amiga, published by Sega.',
    '<item> is a class developed by developer .',
  ],
  [GAME, 'X is the best game of 1999.', undefined],
  [
    POET,
    'X (born 1900) was a Welsh poet, spy and painter who lived in Paris.',
    '<item> ( born birthDate ) was a occupation and occupation .',
  ],
  [POET, 'X was a poet and a recipient of the Nobel Prize.', '<item> was a occupation .'],
])('with %s, “%s” is cut to “%s”', async (triples, sentence, expected) => {
  const record = understand(await described('X', turtle(triples)));
  const known = candidates(record);
  const facts = sayables(record, known);
  const found = cut(
    align(cleanLead([sentence], known), { ...known, statements: facts }, () => false),
    facts,
    true,
  );
  expect(found?.kept.map((part) => part.fact?.property ?? part).join(' ')).toBe(expected);
});

function groupOf(keys, topic) {
  const entity = { text: 'Ada', kind: 'name', fact: 0, isTopic: true, ...topic };
  return linked(
    keys.map((key, fact) => {
      const ends = [entity, { text: `V${fact}`, kind: 'name' }];
      const [subject, object] = key[0] === '^' ? ends.reverse() : ends;
      return { subject, predicate: key.replace('^', ''), object, fact };
    }),
  );
}

test.each([
  [['builder', 'architect'], {}, '<1> was built by<2> and designed by<3>.'],
  [['league', 'motto'], { isPast: true }, '<1> played in<2>, and its motto was<3>.'],
  [['team', 'team', 'religion'], { isPerson: true }, '<1> has played for<2> and<3>, and<their><1> religion is<4>.'],
  [['^author', '^author'], { isPerson: true }, '<2> wrote<1> and<3>.'],
  [['route start', 'route end'], {}, '<1> runs from<2> to<3>.'],
])('%j is composed', (keys, topic, target) => {
  const group = groupOf(keys, topic);
  expect(draftOf(group, composed(group)).target).toBe(target);
});

test("every phrase passes the Writer's check, in both tenses", () => {
  for (const [kind, phrases] of Object.entries(PHRASES)) {
    for (const key of phrases.keys()) {
      for (const isPast of [false, true]) {
        const group = groupOf(key.split(' + '), { isPerson: kind === 'person', isPast });
        const parts = composed(group);
        const frames = framesIn(group, parts).map((frame, at) => [keyOf(group[at]), [at ? frame : `^${frame}`]]);
        expect([key, faultIn(parts, group, Object.fromEntries(frames))]).toEqual([key, undefined]);
      }
    }
  }
});

test('a wording that the judge mostly refuses is dropped wherever it stands', () => {
  const draft = (frame, entailment) => ({ said: [{ key: 'team', frame }], entailment });
  const judged = [
    draft('drafted by', 0.1),
    draft('drafted by', 0.2),
    draft('drafted by', 0.9),
    draft('for', 0.9),
    draft('for', 0.7),
  ];
  expect(entailed(judged)).toEqual([draft('for', 0.9)]);
});

test('a frequent lead gives a few copies, and each entity its composed sentences', async () => {
  const record = { description: await described('X', turtle(GAME)), sentences: ['X is a game developed by Atari.'] };
  const drafts = draftsFrom(Array(20).fill(record), await openSelector(), new Set(), 1);
  expect(drafts.cut.map(({ target }) => target)).toEqual(Array(5).fill('<1> is a<2> developed by<3>.'));
  expect(drafts.cut[0]).toMatchObject({
    premise: 'X is a video game. The developer of X is Atari.',
    hypothesis: 'X is a video game developed by Atari.',
  });
  expect(drafts.composed.map(({ hypothesis }) => hypothesis)).toContain('X was published by Sega.');
});
