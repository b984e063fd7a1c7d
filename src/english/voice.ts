// The voice and the tense of a label that starts with a participle, which shows neither: "emigrated to", but "was
// exiled to" and "is connected to". The lists are model-written.

import { VERBS } from './dictionary.ts';
import type { LabelUse } from './label-words.ts';
import { isIntransitive, isKnownVerb } from './verbs.ts';
import { words } from './word-classes.ts';

/** These are active of a person, who "signed in 1919", but passive of a thing, which "was signed in 1919". */
const DONE_TO_THINGS = words(`age burn check debate dissolve drive drop eat feed ferment fight file freeze fry grade
  graze hang hunt incubate lead learn lodge lose mix negotiate pass perform play plot pop preserve recover refer
  refuse register report ride ring roast rule score search serve settle sign sing speak steam stream study teach
  telescope tow trade train transfer win withdraw`);

/** These are passive even of a person, as are the verbs whose object the dictionary shows to be a person. */
const DONE_TO_PEOPLE = words(`abandon abduct accept admit adopt apprentice arrest award ban baptise baptize bear
  beatify bench betray book bury canonise cap capture cast charge choose commission confirm conscript consecrate
  defeat demob deploy deport diagnose discharge draft eliminate entomb enumerate evacuate evict excommunicate execute
  extradite feature fire hang honour hospitalise hospitalize hurt inaugurate injure inter introduce kill list loan
  martyr murder name nominate ordain orphan pardon persecute photograph pick place post prosecute quote raise rank
  recruit reject release relegate sack see seed select send sentence shipwreck shoot station substitute suspect
  suspend swear torture transport treat try vaccinate wound`);

/** These take a person as their object, and often leave it out: "coached at". */
const DONE_BY_PEOPLE = words(`call coach date divorce email help kiss lecture marry meet mentor nurse pay phone
  remarry rule separate serve ship teach testify text tutor visit vote`);

/** What stays so. */
const STATES = words(`abbreviated accredited accustomed addicted administered admired adorned affiliated aimed allied
  allowed ascribed assigned associated attached attributed banned based believed bordered bound bounded called capped
  centered centred certified characterised characterized classified colored coloured commemorated committed compared
  concerned configured confused connected considered contained contraindicated controlled covered credited crossed
  decorated dedicated defined denoted depicted derived descended devoted disabled divided drained eaten embedded
  employed enabled encoded endangered engaged enrolled equipped excited experienced exposed expressed feared featured
  forbidden found framed frightened governed grown guarded hated headed headquartered housed hunted included indexed
  indicated inhabited insured intended interested involved kept known leased licensed liked limited linked listed
  located loved maintained managed married measured mentioned monitored needed nestled obsessed occupied offered
  operated opposed overseen owned permitted positioned powered prohibited pronounced protected qualified ranked rated
  recommended regarded related remembered rented represented required reserved respected restricted run said satisfied
  scared separated served set shaped shared situated sized skilled spelled spelt spoken staffed stored suited
  supervised supplied surrounded symbolised symbolized terrified thought tied trusted twinned used valued worried
  worshipped`);

/** What is done again and again, unless the subject is an event that has happened. */
const HABITS = words(`absorbed accompanied activated affected aged anchored attended backed baked billed blended
  blocked boiled brewed captained carried caused celebrated chaired checked cleaned coached coated conducted cooked
  cooled degraded displayed distributed dominated driven drizzled dusted encrypted fed fermented fertilised filled
  flavored flavoured followed fried fueled fuelled funded garnished grazed grilled handled harvested heated held
  hosted inhibited inspected layered led lined marinated matured mined moderated mounted mutated narrated observed
  organised organized packaged packed paired parked patched played pollinated practiced practised preceded presented
  prevented priced processed proofed pruned refereed refreshed regulated ringed rinsed roasted rubbed scanned scented
  seasoned secreted secured shaded simmered smoked sown sponsored spread sprinkled steamed stocked stuffed supported
  sweetened synced televised thickened threatened topped tracked transmitted treated triggered tuned typed updated
  walked washed watered whisked wrapped`);

/** What is done once, even to a thing that is otherwise described in the present. */
const ONCE = words(`abandoned acquired adapted added adopted announced appointed approved assembled authored awarded
  began begun bequeathed born bought brought built canceled cancelled captured carved cast chosen coined collected
  commissioned completed composed conceived confirmed conquered constructed converted copied crafted created cut
  damaged defeated delayed delivered demolished deposited described designed destroyed developed directed discovered
  domesticated donated drafted drawn edited elected engraved erected escalated established excavated expanded extended
  filmed fixed forged formed formulated founded given granted identified illustrated imported inherited installed
  introduced invented isolated issued killed knitted launched lost made manufactured merged migrated minted moved
  nominated opened ordered painted passed patented photographed placed planted ported postponed printed promoted
  proposed proved published purchased raised rebuilt recalled received recorded reduced referred refurbished rejected
  released relocated removed renamed renovated repaired replaced reported rescued restored sculpted seconded selected
  sent serviced shipped shortlisted shot signed sold started stolen submitted succeeded synthesised synthesized
  transferred translated upgraded visited won worn woven written`);

const PLANNED = /^(scheduled|planned|expected|slated|booked for|set for)\b/;
const STATE_WITH_PREPOSITION =
  /^((made|composed|formed) (of|from|with|up)|named (after|for|as)|(designed|built|made|approved) (for|to)|(sold|written|read) (as)|sold in|(signed|married|registered) to|run on|inspired by|closed (to|for)|(inscribed|engraved) with)$/;

/** Whether "was" or "is" goes before a participle that is passive. */
export function copulaOf(word: string, next: string | undefined, use: LabelUse): 'is' | 'was' {
  const pair = `${word} ${next}`;
  if (PLANNED.test(pair)) return 'is';
  if (
    use.isYearless &&
    (use.time === 'always' || (!use.isDate && HABITS.has(word)) || /^(held|closed|celebrated|observed)$/.test(word))
  )
    return 'is';
  if (use.isDate || /^found (by|near|at)$/.test(pair)) return 'was';
  const isQuality = word.startsWith('un') && !isKnownVerb(word.slice(0, -2)) && !isKnownVerb(word.slice(0, -1));
  if (pair === 'sold at' && use.time !== 'always' && !use.isAmongVerbs) return 'was';
  if (use.time === 'now' || STATE_WITH_PREPOSITION.test(pair) || isQuality) return 'is';
  if (use.time === 'past')
    return /^(known|called|remembered|commemorated|considered|regarded|depicted)$/.test(word) ? 'is' : 'was';
  if (STATES.has(word) || next === 'every' || next === 'within') return 'is';
  if (
    use.time === 'always' &&
    /^(made|killed|destroyed|damaged|planted|sold|cut|formed|converted|raised|removed|released|woven)$/.test(word)
  )
    return 'is';
  if (word === 'taught') return use.subject === 'thing' || use.isAmongVerbs ? 'is' : 'was';
  const isOngoing = use.time === 'always' || (use.isAmongVerbs && use.subject !== 'person');
  return HABITS.has(word) || (isOngoing && !ONCE.has(word.replace(/^(co|re)-/, ''))) ? 'is' : 'was';
}

/** Whether a past before a preposition or a date is active. A subject that is not known is more often a thing. */
export function isActive(word: string, base: string, next: string | undefined, use: LabelUse): boolean {
  const { subject, isDate, isAmount, isCount } = use;
  // "Rose by 8%", "travelled by train".
  if (next === 'by')
    return /^(travel|arrive|commute|die|live|go|come)$/.test(base) || (isIntransitive(base) && !!(isAmount || isCount));
  const pair = `${word} ${next}`;
  if (
    /^(tested (positive|negative)|led to|resulted|moved|changed (to|from|into)|turned|split (from|into|up)|grew|kicked off|took off)/.test(
      pair,
    )
  )
    return true;
  if (/^(traded to|played on|aged|closed (on|for|to)|referred to as)/.test(pair) && (!isDate || use.isYearless))
    return false;
  // A country or a firm deals with others as a person does.
  if (/^(with|against)$/.test(next ?? '') && /^(trade|fight|negotiate|debate|speak)$/.test(base)) return true;
  // A soldier "served with the Rifles", and a dish is "served with rice".
  if (
    (pair === 'served with' && !use.isName && !use.hasDeterminer && subject !== 'person') ||
    (word === 'fed' && use.isAdverbial)
  )
    return false;
  const isState = STATES.has(word) || HABITS.has(word) || STATE_WITH_PREPOSITION.test(pair) || PLANNED.test(pair);
  if (subject === 'person') {
    if (DONE_BY_PEOPLE.has(base)) return pair !== 'married to';
    if (DONE_TO_PEOPLE.has(base) || (VERBS.get(base)?.object === 'person' && !isIntransitive(base))) return false;
    return (
      isKnownVerb(base) && (isIntransitive(base) || !(STATES.has(word) || PLANNED.test(pair) || pair === 'signed to'))
    );
  }
  if (
    DONE_TO_THINGS.has(base) &&
    (subject === 'thing' || /^(grade|register|age|file|mix|roast|fry|stream)$/.test(base))
  )
    return false;
  if (isState && !isDate && !/^(serve|play|teach|operate|coach)$/.test(base)) return false;
  return isIntransitive(base) || (!subject && /^(pay|borrow|lend|divorce)$/.test(base));
}
