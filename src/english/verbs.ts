// The verbs that a predicate's label may be, and the form that a word is of one. The dictionary knows most verbs. The
// lists here are model-written, and say where labels use a word otherwise than running text does.

import { VERBS } from './dictionary.ts';
import { words } from './word-classes.ts';

/** Base, past and participle. */
const IRREGULAR = `arise:arose:arisen beat:beat:beaten become:became:become begin:began:begun bind:bound:bound
  bite:bit:bitten blow:blew:blown break:broke:broken breed:bred:bred bring:brought:brought broadcast:broadcast:broadcast
  build:built:built buy:bought:bought catch:caught:caught choose:chose:chosen come:came:come cut:cut:cut deal:dealt:dealt
  dig:dug:dug draw:drew:drawn drink:drank:drunk drive:drove:driven eat:ate:eaten fall:fell:fallen feed:fed:fed
  feel:felt:felt fight:fought:fought find:found:found flee:fled:fled fly:flew:flown forbid:forbade:forbidden
  forget:forgot:forgotten forgive:forgave:forgiven freeze:froze:frozen get:got:got give:gave:given go:went:gone
  grow:grew:grown hang:hung:hung hear:heard:heard hide:hid:hidden hit:hit:hit hold:held:held hurt:hurt:hurt keep:kept:kept
  know:knew:known lay:laid:laid lead:led:led learn:learnt:learnt leave:left:left lend:lent:lent lie:lay:lain lose:lost:lost
  make:made:made mean:meant:meant meet:met:met overlie:overlay:overlain oversee:oversaw:overseen overtake:overtook:overtaken
  overthrow:overthrew:overthrown pay:paid:paid put:put:put quit:quit:quit read:read:read rebuild:rebuilt:rebuilt
  rewrite:rewrote:rewritten ride:rode:ridden rise:rose:risen run:ran:run say:said:said see:saw:seen seek:sought:sought
  sell:sold:sold send:sent:sent set:set:set shoot:shot:shot show:showed:shown sing:sang:sung sink:sank:sunk sit:sat:sat
  sleep:slept:slept speak:spoke:spoken spend:spent:spent spin:spun:spun split:split:split spread:spread:spread
  stand:stood:stood steal:stole:stolen strike:struck:struck swear:swore:sworn swim:swam:swum take:took:taken
  teach:taught:taught tell:told:told think:thought:thought throw:threw:thrown undergo:underwent:undergone
  underlie:underlay:underlain understand:understood:understood wake:woke:woken wear:wore:worn win:won:won
  withdraw:withdrew:withdrawn write:wrote:written bend:bent:bent bleed:bled:bled cast:cast:cast forecast:forecast:forecast
  let:let:let light:lit:lit ring:rang:rung shake:shook:shaken shed:shed:shed shrink:shrank:shrunk shut:shut:shut
  slay:slew:slain sow:sowed:sown sew:sewed:sewn stick:stuck:stuck sting:stung:stung sublet:sublet:sublet sweep:swept:swept
  tear:tore:torn undertake:undertook:undertaken uphold:upheld:upheld weave:wove:woven withstand:withstood:withstood`
  .split(/\s+/)
  .map((forms) => forms.split(':') as [string, string, string]);

/** These go without an object more often than the dictionary shows: "applied for", "opened in". */
const INTRANSITIVE = words(`account adhere advocate air apologise apply argue bank begin belong bet blog cheat close
  collude comment commentate communicate complain concentrate consult contribute cycle dabble deal debate debut
  disapprove disband dream drive drop drown duel end enlist evaporate evolve expand explode feed finish focus gamble
  hike hope hunt intern invest join last lead learn leave lobby log lose marry meet negotiate open operate opt
  originate partner peak perform play plot premiere prey quit rally reconcile recover refer refuse register rehearse
  rely remarry report resign result rule score search serve sign sing spawn specialize star start stem stop study
  subscribe suffer surrender switch teach terminate think tour trade train transfer volunteer win yield`);

/** These are more often nouns in running text, but verbs in a label: "borders", "hosts". */
const VERBS_FIRST = words(`act aid aim anger answer apologise audit average babysit back balance bark benefit block
  bloom border bribe cache captain chair charge clean clone close coach coat collude comfort command commentate
  control copy cost crash curate damage decay defeat delight dive divorce dry end equal face favor favour fear feature
  filter fire flood flow focus forage fuel function fund graduate grill guard harm harvest head heat hike honour host
  house hunt import index influence insult interview lack land last lease limit mate mentor mimic mirror mock moderate
  murder nest orbit order outperform outrank outsell overrule pair partner peak pilot plan plant poison pollute power
  practice premiere present prey process race reference rent research respect rest retail route rule score seat share
  shelter ship shock ski smoke span spray star stem stock store study subsidise summarise surf surprise target taste
  test tickle total tour track train transport trigger tutor upset water work worship`);

/** The reverse: "attributes", "notes". */
const NOUNS_FIRST = words(`address attribute award card class color colour comment condition contact course credit
  date detail document effect estimate event field flavor flavour format game grade hour interest issue language level
  material member name note option parent part pattern pet position price prize problem project quote rate reason
  record remark result review role season section service side sign size skill source sport stage step style subject
  tag task term title tool topic type update upgrade value vote`);

/** As labels, these are verbs even with no ending, though each is a noun or an adjective too: "like", "own". */
const NEVER_NOUNS = words(`affect afflict assist buy cite collect convert dislike distrust employ get give hate hire
  impress invite keep kill know like love own preserve produce reject remove see seek sell serve steal surround want
  wear`);

const BASES = new Set([...VERBS.keys(), ...IRREGULAR.map(([base]) => base), ...INTRANSITIVE, ...VERBS_FIRST]);
const PASTS = new Map(IRREGULAR.map(([base, past]) => [past, base]));
const PARTICIPLES = new Map([
  ...IRREGULAR.map(([base, , participle]) => [participle, base] as const),
  ['born', 'bear'],
  ['done', 'do'],
]);

/** No list holds every verb, and these endings are nearly always a verb's. */
const VERB_ENDING = /.{3}(ate|i[sz]e|ify)$/;
const NOUN_IN_VERB_ENDING =
  /(mate|date|state|plate|(?<![eob])rate|ordinate|affiliate|graduate|delegate|certificate|associate|phate|size|prize|exercise|franchise|prise|premise|cruise)$/;
const NOT_PAST = /^(\w*shed|\w*bed|sled|hundred|sacred|kindred|hatred|infrared|moped|biped)$/;

export interface VerbForm {
  base: string;
  /** "Hired" is both a past and a participle. */
  forms: ('base' | 'present' | 'past' | 'participle' | 'gerund')[];
}

function baseAmong(...candidates: string[]): string | undefined {
  return candidates.find((candidate) => BASES.has(candidate));
}

/** What a stem may have been before "-ed" or "-ing". */
function basesOf(stem: string): string[] {
  // "Hoped" is of "hope", but "singing" is not of "singe".
  const plain = /[^aeiou][aeiou][^aeiouwxy]$|^.?.$/.test(stem) ? [`${stem}e`, stem] : [stem, `${stem}e`];
  return [...plain, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')];
}

/** Undefined for a word that is no verb, as far as the lists and its ending show. */
export function verbForm(word: string): VerbForm | undefined {
  const irregular = PASTS.get(word) ?? PARTICIPLES.get(word);
  if (irregular) {
    const forms: VerbForm['forms'] = PASTS.has(word) ? ['past'] : [];
    return { base: irregular, forms: PARTICIPLES.has(word) ? [...forms, 'participle'] : forms };
  }
  if (BASES.has(word)) return { base: word, forms: ['base'] };
  if (word.endsWith('ed')) {
    const stem = word.slice(0, -2);
    const isRegular = /^[\p{Ll}-]+[^e]$/u.test(stem) && (!NOT_PAST.test(word) || /(ished|[^e]ibed|bbed)$/.test(word));
    const base = baseAmong(...basesOf(stem)) ?? (isRegular && stem.length > 2 ? stem : undefined);
    return base && !/^(red|bed|sled)$/.test(word) ? { base, forms: ['past', 'participle'] } : undefined;
  }
  if (word.endsWith('ing')) {
    const base = baseAmong(...basesOf(word.slice(0, -3)));
    return base ? { base, forms: ['gerund'] } : undefined;
  }
  if (!word.endsWith('s')) return undefined;
  const stems = [word.slice(0, -1), word.replace(/(?<=[sxzho])es$/, ''), word.replace(/ies$/, 'y')];
  const base = baseAmong(...stems) ?? stems.find((stem) => VERB_ENDING.test(stem) && !NOUN_IN_VERB_ENDING.test(stem));
  return base && !/^(news|species|series)$/.test(word) ? { base, forms: ['present'] } : undefined;
}

export function isIntransitive(base: string): boolean {
  return INTRANSITIVE.has(base) || VERBS.get(base)?.object === 'none';
}

/** Whether the dictionary or a list has it, so that it is not known by its ending alone. */
export function isKnownVerb(base: string): boolean {
  return BASES.has(base);
}

export function isNeverNoun(base: string): boolean {
  return NEVER_NOUNS.has(base) || VERBS.get(base)?.often === 'always';
}

/** Whether a label of this word and "-s" is more likely a verb than a plural noun. */
export function isMostlyVerb(base: string, isAmongVerbs = false): boolean {
  return VERBS_FIRST.has(base) || (!NOUNS_FIRST.has(base) && (isAmongVerbs || VERBS.get(base)?.often !== 'seldom'));
}

/** "carries" for "carry". */
export function presentOf(base: string): string {
  return /[^aeiou]y$/.test(base) ? `${base.slice(0, -1)}ies` : base + (/([sxzo]|[cs]h)$/.test(base) ? 'es' : 's');
}

/** "stored" for "store". */
export function participleOf(base: string): string {
  const doubled = base.replace(/(?<=^[^aeiou]+[aeiou])[bdgmnprt]$/, '$&$&').replace(/(?<=[^aeiou])y$/, 'i');
  return IRREGULAR.find(([one]) => one === base)?.[2] ?? doubled.replace(/e?$/, 'ed');
}
