import { expect, test } from 'vitest';
import { ANALYSERS } from './analysers.ts';
import { contextsOf } from './context.ts';
import { readDocument } from './document.ts';

/** The sentence that is judged has a star before it, or else is the last. */
function has(feature, text) {
  const index = readDocument(text.replace('★', 'Starred ')).sentences.findIndex((sentence) =>
    sentence.text.startsWith('Starred'),
  );
  return ANALYSERS[feature].test(contextsOf(readDocument(text.replace('★', ''))).at(index));
}

const CATS = 'Cats chase mice. Cats catch birds and mice. Rain fell.';
const EXAMPLES = {
  focusChange: ['The dog barked. A storm came.', 'The dog barked. The dog slept.'],
  explanation: ['It broke because it froze.', 'It broke and it froze.'],
  contrast: ['It is small but strong.', 'It is a small button.'],
  generalisation: ['Birds usually fly.', 'This bird flew.'],
  title: ['# Sea ice loss\n\nThe ice in the sea melts.', '# Sea ice loss\n\nThe bears starve.'],
  goal: ['To save time, we ran.', 'We ran to town.'],
  time: ['It opened on Monday.', 'It may open.'],
  passive: ['The wall was quickly built.', 'The wall was tall.'],
  quantification: ['Three people came.', 'People came in 1999.'],
  manner: ['She spoke softly.', 'She only spoke recently.'],
  past: ['They went home.', 'They are home.'],
  present: ['She likes to walk.', 'She liked to walk.'],
  future: ['We will go.', 'We went.'],
  modal: ['It could rain.', 'It rained on May 4.'],
  perfect: ['They have already eaten.', 'They have food.'],
  progressive: ['They are running home.', 'They are in a building.'],
  elaboration: ['Moreover, it is cheap.', 'It is cheap and good.'],
  repetition: ['A cat saw the birds. One bird fled the cat.', 'A cat saw the birds. The cat slept.'],
  central: [`★${CATS}`, CATS],
  mostCentral: [`★${CATS}`, CATS],
  nearestTitle: [`# Rain\n\n${CATS}`, `# Rain\n\n★${CATS}`],
  relativeClause: ['The man who left is here.', 'Who left the house?'],
  adverbialClause: ['We leave if it rains.', 'We leave at noon.'],
  reported: ['The mayor said it was over.', 'It was over.'],
  anaphoric: ['This method works.', 'The method beats this.'],
  firstPerson: ['Our method works.', 'The method works.'],
  proposal: ['We propose a method.', 'They proposed a toast.'],
  firstProposal: ['It is hard. We present a cure.', 'We propose a cure. We present a test.'],
  finding: ['Our results show a gain.', 'The show was long.'],
  negation: ["It doesn't work.", 'It does work.'],
  named: ['They met in Paris.', 'They met in town.'],
  aside: ['It works (mostly).', 'It works.'],
  question: ['Does it work?', 'It works.'],
  short: ['It works.', `It works ${'very '.repeat(10)}well.`],
  long: [`It works ${'very '.repeat(26)}well.`, `It works ${'very '.repeat(25)}well.`],
  first: [`★${CATS}`, CATS],
  second: ['It rains. It pours.', CATS],
  last: [CATS, `★${CATS}`],
  early: [`★${CATS}`, CATS],
  late: [CATS, `★${CATS}`],
  opensParagraph: ['It rains.\n\nIt pours.', 'It rains.\nIt pours.'],
};

test.each(Object.keys(ANALYSERS))('%s tells its two examples apart', (feature) => {
  expect(EXAMPLES[feature].map((text) => has(feature, text))).toEqual([true, false]);
});
