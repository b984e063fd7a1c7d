// The participles that let a clause hang on another's verb: "covering", "founded".

import { entry } from '../rdf/strings.ts';
import { baseOf, inPast } from './inflection.ts';

const IRREGULAR: Record<string, string> = Object.fromEntries(
  `took:taking began:beginning begins:beginning ran:running runs:running lay:lying lies:lying held:holding
  wrote:writing flew:flying drove:driving rode:riding rose:rising won:winning wins:winning led:leading left:leaving
  came:coming made:making stood:standing sold:selling taught:teaching built:building sits:sitting sets:setting
  cuts:cutting hits:hitting gets:getting puts:putting sees:seeing`
    .split(/\s+/)
    .map((pair) => pair.split(':')),
);

/** Of a verb in either tense. Undefined where its spelling cannot be told. */
export function presentParticiple(verb: string): string | undefined {
  const known = entry(IRREGULAR, verb);
  if (known) return known;
  const past = verb.endsWith('s') ? inPast(verb) : verb;
  if (/[^e]ed$/.test(past)) return past.replace(/ied$/, 'yed').replace(/ed$/, 'ing');
  return verb.endsWith('s') ? `${baseOf(verb).replace(/(?<=[^aeo])e$/, '')}ing` : undefined;
}

const STATES = new Set(
  `affiliated associated based classified coached connected controlled employed endangered governed headed
  headquartered held housed kept known led located managed married occupied operated owned related run served
  situated sponsored used`.split(/\s+/),
);

/** Whether "was" before it says that something no longer holds ("was owned"), and not that it happened ("was built"). */
export function isState(participle: string): boolean {
  return STATES.has(participle);
}
