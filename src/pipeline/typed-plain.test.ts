// Typed triples, from their lines to the plain model's text.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../test/helpers.ts';
import { LABEL_ENTRIES } from '../lexicon/labels.ts';
import { readInput } from './typed-input.ts';
import { verbalise } from './verbalise.ts';

/** `;` parts the triples. */
const said = async (lines) =>
  (await verbalise([readInput(lines.replaceAll('; ', '\n')).propositions], { id: 'plain' }))[0];

test.each([
  ['Anna | hired | Ben', 'Anna hired Ben.'],
  ['Kim | complains of | chest pain', 'Kim complains of chest pain.'],
  ['Pluto | is no longer | a planet', 'Pluto is no longer a planet.'],
  ['Kim | no longer a member | true', 'Kim is no longer a member.'],
  ['Kim | no longer manager | Bo', "Kim's manager is no longer Bo."],
  ['Jupiter | has moon | Europa; Jupiter | has moon | Io', "Jupiter's moons include Europa and Io."],
  ['Kim | parent | Al; Kim | parent | Bo', "Kim's parents are Al and Bo."],
  ['Kim | former team | Mercedes', "Kim's former team is Mercedes."],
  ['Kim | never married | true; Kim | lived to be | 96', 'Kim was never married. Kim lived to be 96.'],
  ['Kim | collected | modernist sculpture', 'Kim collected modernist sculpture.'],
  ['Kim | owes Kate | £40', 'Kim owes Kate £40.'],
  ['db-2 | listens on port | 8443', 'db-2 listens on port 8443.'],
  ['Expo | tickets cost | £35', "Expo's tickets cost £35."],
  ['Earth | orbits | Sun; Moon | orbits | Earth', 'The Moon orbits Earth. ¶ Earth orbits the Sun.'],
  ['Tom | parent | John; John | parent | Bill', "Tom's parent is John. ¶ John's parent is Bill."],
  [
    'Anna | employer | Siemens; Anna | former employer | Bosch',
    'Anna works for Siemens and formerly worked for Bosch.',
  ],
  ['Alice | likes | Pizza; Rex | allergic to | peanuts', 'Alice likes Pizza. ¶ Rex is allergic to peanuts.'],
  [
    'Maria Lopez | spouse | Juan Lopez; Juan Lopez | occupation | pilot; Juan Lopez | birthPlace | Lima',
    'Maria Lopez is married to Juan Lopez. ¶ Juan Lopez is a pilot. Juan Lopez was born in Lima.',
  ],
  ['Dune (film) | based on | Dune (novel)', 'Dune (film) is based on Dune (novel).'],
  ['Dune_(film) | basedOn | Dune_(novel)', 'Dune (film) is based on Dune (novel).'],
  ['Dune_(novel) | author | Frank_Herbert', 'Dune was written by Frank Herbert.'],
  ['Entry | price | 20 euros (children only)', 'Entry costs 20 euros (children only).'],
  ['a_b@mail.example | belongs to | Kim', 'a_b@mail.example belongs to Kim.'],
  ['Kim | username | Kim_Lee; Kim | score | 3.0', "Kim has a score of 3.0. Kim's username is Kim_Lee."],
  ['Kim | birthDate | 2023-02-31', 'Kim was born on 2023-02-31.'],
  ['Pier | length | "12.5"(metres)', 'Pier is 12.5 metres long.'],
  [
    'Ida_Berg | birthPlace | Oslo; Ida_Berg | occupation | Test_pilot; Ida_Berg | nationality | Norway; Ida_Berg | birthDate | 1932-03-15',
    'Ida Berg is a Norwegian test pilot. Berg was born on March 15, 1932, in Oslo.',
  ],
  ['Red Rum | born | 1965; Red Rum | colour | bay', "Red Rum was born in 1965. Red Rum's colour is bay."],
  ['Ann | gender | female; Ann | mentor | Bo', 'Ann is female, and her mentor is Bo.'],
  ['Alby | type | town; Alby | country | Sweden; Alby | mayor | Bo', 'Alby is a town in Sweden. Its mayor is Bo.'],
  ['Kim | speaks | Thai; Kim | speaks | Lao; Kim | speaks | Thai', 'Kim speaks Thai and Lao.'],
  ['Kim | does not like | tea; Kim | does not like | milk', 'Kim does not like tea or milk.'],
  ['Kim | dateOfRetirement | 2020; Kim | isActive | false', 'Kim is not active. Kim retired in 2020.'],
  ['Orwell | published | 1984; 1984 | set in | London', 'Orwell published 1984. ¶ 1984 is set in London.'],
  ['Kim | spouse | unknown', "Kim's spouse is unknown."],
  ['Kim | office | Room 12; Kim | club | Chess Club', "Kim's office is Room 12. Kim's club is Chess Club."],
  ['Ann | founder of | Acme; Bo | founder of | Acme', 'Ann is a founder of Acme. ¶ Bo is a founder of Acme.'],
  [
    'Leaflet | numberOfPages | 1; Van | has part | engine',
    'Leaflet has 1 page. ¶ The parts of the van include an engine.',
  ],
  ['bees | pollinate | flowers; bees | predator | wasps', 'Bees pollinate flowers, and their predator is wasps.'],
  ['mitochondria | produce | ATP', 'Mitochondria produce ATP.'],
  ['Oak chest | made | in Kent; Oak chest | lot | 12', 'The oak chest was made in Kent, and its lot is 12.'],
  ['Kim | watched | The final; The final | venue | Oslo', 'Kim watched the final. ¶ The venue of the final is Oslo.'],
  ['Dr Amin | venue | Oslo; Dr Amin | rota | B', "Dr Amin's venue is Oslo. Dr Amin's rota is B."],
  ['Kim | born | about 1820; Kim | father of | Bo', 'Kim was born about 1820 and was the father of Bo.'],
  ['jsmith | uses | switch-3; switch-3 | runs | Junos', 'jsmith uses switch-3. ¶ switch-3 runs Junos.'],
  ['Kim | has an | allergy; Kim | works as a | engineer', 'Kim has an allergy and works as an engineer.'],
  ['Kim | has a | a dog', 'Kim has a dog.'],
  ['Kim | died in | 1990; Kim | never married | true', 'Kim was never married. Kim died in 1990.'],
  ['Kim | died in | 1990; Kim | member since | 1950', 'Kim had been a member since 1950 and died in 1990.'],
  ['Catan | players | 3-4; Catan | pages | 12-34', 'Catan has 3-4 players, and its pages are 12-34.'],
  ['Lamp | in stock | 6; Lamp | due back | 9 May', 'The lamp is due back on 9 May and has 6 in stock.'],
  ['Plasmodium falciparum | causes | malaria', 'Plasmodium falciparum causes malaria.'],
  ['CS 2 | taught by | Bo; CS 2 | prerequisite | CS 1', 'CS 2 is taught by Bo, and its prerequisite is CS 1.'],
  ['Philippines | anthem | Lupang Hinirang', 'The anthem of the Philippines is Lupang Hinirang.'],
])('%s', async (lines, text) => {
  expect((await said(lines)).text).toBe(text.replaceAll(' ¶ ', '\n\n'));
});

test('every triple is said and traced, whatever its label and its value', async () => {
  const names = fc.constantFrom('Ann Lee', 'Bo Lee', 'Oslo', 'Acme Inc', 'cats');
  const values = fc.oneof(names, fc.constantFrom('1', '3.0', '1990', '2001-02-03', '5 kg', 'false', 'pilot', 'Norway'));
  const labels = fc.oneof(
    fc.constantFrom(...LABEL_ENTRIES.flatMap((entry) => entry.labels.split(', '))),
    fc
      .array(fc.constantFrom(...'is has not of by to hired likes won former part the can constructor'.split(' ')), {
        minLength: 1,
        maxLength: 4,
      })
      .map((words) => words.join(' ')),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(names, labels, values), { minLength: 1, maxLength: 12 }), async (triples) => {
      const { text, spans } = await said(triples.map((triple) => triple.join(' | ')).join('; '));
      expect(new Set(spans.flatMap(({ facts }) => facts)).size).toBe(triples.length);
      expect(text).not.toMatch(/_|undefined| {2}/);
    }),
    { ...SEEDED, numRuns: 200 },
  );
});
