// Which values a lead names, and in which words. Each case gives the clauses that are planned after the definition.

import { expect, test } from 'vitest';
import { described, turtle } from '../../test/helpers.ts';
import { textOf } from '../facts/phrase.ts';
import { understand } from '../facts/understand.ts';
import { filled } from './clause.ts';
import { planOf } from './plan.ts';

const WDT = 'PREFIX wdt: <http://www.wikidata.org/prop/direct/>';

async function clausesOf(triples) {
  const { opening, sentences } = planOf(
    understand(await described('X', turtle(`${WDT} dbr:X rdfs:label "Ann Lee" ; ${triples} .`))),
  );
  return [...(opening?.attached ?? []), ...sentences.flat()]
    .map(({ template, value }) => textOf(filled(template, value)))
    .join('; ');
}

const year = (number) => `"${number}"^^xsd:gYear`;

test.each([
  ['a dbo:Scientist ; dbo:knownFor dbr:Nuclear_physics', 'is known for work in nuclear physics'],
  ['a dbo:Scientist ; dbo:knownFor dbr:Nuclear_physics, dbr:Laser_cooling', 'is known for laser cooling'],
  ['a dbo:Scientist ; dbo:knownFor dbr:Lee_theorem, dbr:Ek_theorem', 'is known for the Ek theorem'],
  ['a dbo:Scientist ; dbo:knownFor dbr:Bo_Ek . dbr:Bo_Ek a dbo:Person', ''],
  ['a dbo:Scientist ; dbo:almaMater dbr:Yale_University, dbr:Yale_School_of_Art', 'studied at Yale University'],
  ['a dbo:Scientist ; dbo:almaMater dbr:Faculty_of_Law_of_Lund_University', 'studied at Lund University'],
  ['a dbo:Scientist ; dbo:award dbr:Copley_Medal, dbr:Ek_Prize', 'received the Copley Medal'],
  ['a dbo:Scientist ; dbo:knownFor dbr:Mount_Lee, dbr:Publishing', ''],
  ['a dbo:Person ; wdt:P135 dbr:Classical_music', ''],
  ['a dbo:Politician ; dbo:office "senator of Chile"', 'has served as a senator of Chile'],
  ['a dbo:Politician ; dbo:office "Mayor of Ulm", "Member of the Bundestag"', 'has served as Mayor of Ulm'],
  ['a dbo:River ; dbo:source dbr:Ibaizabal', ''],
  ['a dbo:Person ; dbo:birthPlace dbr:Aarhus, dbr:Lund ; dbo:residence dbr:Aarhus', 'was born in Lund'],
  ['a dbo:Software ; dbo:programmingLanguage dbr:PHP', ''],
  [
    'a dbo:Person ; dbo:birthPlace dbr:Aarhus, dbr:Lund ; <http://purl.org/dc/terms/subject> dbr:Category:People_from_Lund_Municipality',
    'was born in Lund',
  ],
  ['a dbo:Scientist ; dbo:birthPlace dbr:Maria_Magdalena_parish', ''],
  ['a dbo:Scientist ; dbo:nationality dbr:Portugal ; dbo:birthPlace dbr:Portugal', ''],
  ['a dbo:Politician ; dbo:office "party leader"', ''],
  [
    'a dbo:Person ; dbo:description "Linguist and 1983–2013 wife of Bo Ek" ; dbo:spouse dbr:Bo_Ek ; dbo:birthPlace dbr:Ulm',
    'was born in Ulm; married Bo Ek',
  ],
  [`a dbo:SoccerPlayer ; dbo:birthYear ${year(1950)} ; dbo:team dbr:FC_Nantes`, 'played for FC Nantes'],
  ['a dbo:Stadium ; dbo:tenant dbr:USC_Trojans_football', 'is the home of the USC Trojans football team'],
  ['a dbo:River ; dbo:source dbr:Aare . dbr:Aare a dbo:River', 'flows from the Aare'],
  ['a dbo:River ; dbo:riverMouth dbr:Koblenz . dbr:Koblenz a dbo:Town', ''],
  ['a dbo:Scientist ; dbp:awards "Ek Medal, 2005"', 'received the Ek Medal'],
  [`a dbo:Scientist ; dbo:deathYear ${year(1950)} ; dbo:spouse dbr:Bo_Ek`, 'was the spouse of Bo Ek'],
  ['a dbo:SoccerPlayer ; dbo:almaMater dbr:Yale_University', ''],
  ['a dbo:Book ; dbo:author dbr:Bo_Ek ; dbo:illustrator dbr:Bo_Ek', 'was written by Bo Ek'],
  [
    'a dbo:Writer ; dbo:notableWork dbr:Emma, dbr:Kim, dbr:War_and_Peace',
    'its works include Emma, Kim, and War and Peace',
  ],
  ['a dbo:Company ; dbo:description "publishing arm of a church" ; dbo:parentCompany dbr:Ek_Group', ''],
  ['a dbo:TelevisionShow ; dbo:numberOfSeasons 2', 'has two seasons'],
  [
    'a dbo:Species ; wdt:P225 "Homo ek" ; wdt:P171 dbr:Homo',
    'its scientific name is Homo ek; belongs to the genus Homo',
  ],
  [
    `a dbo:Country ; dbo:capital dbr:Ulm ; dbo:populationTotal 900 ; dbo:dissolutionYear ${year(1918)}`,
    'ceased to exist in 1918; had a population of 900; its capital was Ulm',
  ],
  ['a dbo:Company ; dbo:numberOfEmployees 3', ''],
  [`a dbo:Town ; dbo:foundingYear ${year('0995')}`, 'dates from 995'],
  [`a dbo:VideoGame ; dbo:releaseDate ${year(1923)}, ${year(2007)}`, ''],
  [
    `a dbo:Country ; dbo:description "1947–1989 country" ; dbo:foundingYear ${year(1944)} ; dbo:dissolutionYear ${year(1989)}`,
    'ceased to exist in 1989',
  ],
])('%s gives “%s”', async (triples, expected) => {
  expect(await clausesOf(triples)).toBe(expected);
});
