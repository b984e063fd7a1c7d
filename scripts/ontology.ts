// Rewrites src/lexicon/data/ontology.json from a release of the DBpedia ontology.
// Usage: npx tsx scripts/ontology.ts ontology.ttl.gz

import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Parser } from 'n3';
import { DBO, LABEL, RDFS, WD } from '../src/rdf/terms.ts';

/** The ontology gives a property's unit in its label: "area total (m2)". */
const UNITS: Record<string, string> = {
  μ: 'metre',
  m: 'metre',
  m2: 'squareMetre',
  g: 'gram',
  s: 'second',
  $: 'usDollar',
  K: 'kelvin',
  kmh: 'kilometrePerHour',
  '/sqkm': 'inhabitantsPerSquareKilometre',
  'm³/s': 'cubicMetrePerSecond',
};

const parents: Record<string, string> = {};
const units: Record<string, string> = {};
const wikidataProperties: Record<string, string> = {};
const wikidataClasses: Record<string, string> = {};
const turtle = gunzipSync(readFileSync(process.argv[2] ?? '')).toString();
for (const { subject, predicate, object } of new Parser().parse(turtle)) {
  const name = subject.value.slice(DBO.length);
  if (!subject.value.startsWith(DBO) || !/^\w+$/.test(name)) continue;
  if (predicate.value === `${RDFS}subClassOf` && object.value.startsWith(DBO)) {
    parents[name] ??= object.value.slice(DBO.length);
  }
  if (/owl#equivalent(Property|Class)$/.test(predicate.value) && object.value.startsWith(WD)) {
    const id = object.value.slice(WD.length);
    (id.startsWith('P') ? wikidataProperties : wikidataClasses)[id] ??= name;
  }
  const unit = UNITS[/\((.+)\)$/.exec(object.value)?.[1] ?? ''];
  if (predicate.value === LABEL && unit) units[name] = unit;
}
// Releases disagree on whether a person is an agent or an animal; neither helps to describe one.
delete parents.Person;
const target = new URL('../src/lexicon/data/ontology.json', import.meta.url);
writeFileSync(target, `${JSON.stringify({ parents, units, wikidataProperties, wikidataClasses })}\n`);
