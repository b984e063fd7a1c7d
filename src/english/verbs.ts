// The verbs that a predicate's label may be, and the form that a word is of one. The lists are model-written.

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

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
  withdraw:withdrew:withdrawn write:wrote:written`
  .split(/\s+/)
  .map((forms) => forms.split(':') as [string, string, string]);

/** Before a preposition or a date, these are active: "worked at" and "sank in", but "was arrested in". */
const INTRANSITIVE = words(`abdicate account act agree aim apologise appeal appear apply argue arise arrive begin belong
  benefit bloom campaign care close collaborate collapse collide come comment communicate commute compete complain
  consist consult contribute cooperate correspond crash dance deal debut decay defect depart depend descend die differ
  disagree disappear disband dream drive drown dwell emerge emigrate end enlist enrol enroll erupt escape evolve exist expire
  explode fail fall feed fight finish flee flourish flow fly focus function go graduate grow happen hatch hibernate
  immigrate insist interact intern invest join land last lead learn leave lecture lie listen live lobby look lose marry
  meet merge migrate move nest object occur open operate originate participate partner pass peak perform perish persist
  play pray premiere qualify quit race react refer register relocate rely remain report reside resign respond result retire
  return revolve ride rise run sail score search serve settle shop sign sing sink sit sleep speak specialise specialize
  stand star start stay stem stop struggle study subscribe succeed suffer surrender survive swim switch talk teach
  terminate testify think thrive tour trade train transfer travel vanish volunteer vote wait wake walk win withdraw work abstain adhere advocate apologize audition bank bark battle bet blog
  boil bow camp chat cheat check clash climb coexist coincide comply concentrate confess conflict conspire converge cope
  correlate crawl cry cycle decline decrease dine disapprove dissolve dive diverge dock drift drop eat evaporate excel expand experiment float forage gamble guard hike hope hunt increase intersect intervene jump laugh
  major melt negotiate opt overlap plead protest recover refuse rebel reconcile relapse rest retreat roam rotate rule
  shrink ski smile sneeze spawn stare starve sympathise triumph vary worry burn collude dabble debate duel embark feud flirt gaze march mate plot preside prevail
  prey quarrel rally reign side slip step stumble surf toil vie wander wrestle yield`);

/** These are active of a person, who "signed in 1919", but passive of a thing, which "was signed in 1919". */
const DONE_TO_THINGS = words(`burn check dissolve eat fight hunt lead learn lose pass perform play register ride
  score serve settle sign sing speak study teach trade train transfer win withdraw`);

/** These are passive even of a person, who "was arrested in" but "paid with". */
const DONE_TO_PEOPLE =
  words(`abandon abduct accept accuse acquit admit adopt appoint arrest assassinate assign attack award
  ban banish baptise baptize betray bite blame bring bury canonise canonize capture cast catch charge choose christen
  cite commission confirm convict credit cremate criticise criticize crown cure defeat demote deploy deport depose detain
  diagnose discharge dismiss disqualify draft educate elect eliminate employ evacuate execute exile expel feature fine
  fire hire honor honour hospitalise hospitalize hurt impeach imprison inaugurate indict induct infect injure interview
  introduce invite jail kidnap kill knight loan mention murder name nominate ordain pardon photograph praise promote
  punish quote raise rank recruit reject release relegate rescue sack see select send sentence shoot shortlist station
  sue summon suspect suspend swear treat vaccinate wound`);

/** As labels, these are verbs even with no ending: "like", "own". */
const NEVER_NOUNS = words(`absorb accept accompany accuse achieve acquire admire adopt adore advise affect afflict allow
  announce annoy appoint appreciate approve assist attend attract avoid bake believe betray borrow bring build buy
  celebrate choose cite collect commemorate compose comprise connect consume contain convert create decide defend
  define deliver deny depict describe deserve destroy detect determine develop discover discuss dislike distribute
  distrust donate eat edit educate emit employ enable encode encourage enforce enjoy entertain examine exceed exclude
  explain explore follow forbid forget generate get give govern grow hate hear hire identify ignore illustrate imply
  impress improve include indicate infect inform inhabit inherit inhibit inspect inspire install introduce invent
  investigate invite involve keep kill know lend like love maintain manage obey observe obtain occupy oppose organise
  organize oversee owe own perform possess precede predict prefer prepare preserve prevent produce prohibit promote
  propose protect prove provide publish pursue receive recognise recognize recommend reduce regulate reject remember
  remove replace represent require resemble see seek sell send serve solve speak steal succeed suggest supersede
  supervise surround teach tell threaten tolerate translate transmit understand want wear weigh write`);

/** These are verbs with an ending. A word that a label more often uses as a plural noun, such as "awards", is not here. */
const OTHERS = words(`abandon adjoin administer advertise advocate answer arrest assess attack audit babysit back ban
  battle blame block boost border brew call capture carry cause chair challenge charge chase check clean climb coach
  command conduct conquer control cook copy cost cover criticise criticize cross cure damage date defeat demand design
  direct display divorce drain earn endorse enter envy equal establish exhibit export express extend face favor favour
  fear feature fill finance fire fix fund greet guard guide handle harm head heat help honor honour host house hug hunt
  implement import increase influence insure interview kiss lack launch lease limit link manufacture measure mention
  mentor miss monitor need nominate offer orbit order outrank overlap overlook paint pilot plan power practice practise
  praise present print process purchase quote raise reach reference release rent repair repeal rescue research respect
  review rule save seat secrete share ship smell smoke span sponsor stock store sue supply support target taste test
  touch track transport treat trigger trust tutor use visit watch water welcome wish worship abuse add adapt aid alter amend amuse analyse analyze anger approach arrange ask assemble
  assign assume bless boil bother boycott bribe burn bury calculate cancel clone coat combine comfort compile confirm
  confuse consider construct contradict convince correct curate decorate delay delight disable disappoint discourage
  disturb divide dominate enclose endanger engage enhance entail evaluate evoke excite execute expand expect fascinate
  fetch flood frighten gather grade harvest hinder imitate impersonate insult intersect invade irritate justify
  mimic mock mix moderate motivate murder narrate neglect obstruct offend orchestrate outperform outsell overrule
  override persuade please poison pollute portray prescribe prosecute punish radiate recruit refuse reinforce relieve
  render renew resist restore restrict retain reveal satisfy scare shelter shock shape simulate spoil stabilise
  strengthen submit subsidise summarise suppress surprise suspect sustain tease tend terrify thank trouble try underwrite
  unlock upset verify warn wash weaken wrap knit sew weave carve mow tickle scold sketch chew grill roast fry
  dry stir pour lift push pull kick punch pick plant prune shave spray sweep wipe`);

const BASES = new Set([...IRREGULAR.map(([base]) => base), ...INTRANSITIVE, ...NEVER_NOUNS, ...OTHERS]);
const PASTS = new Map(IRREGULAR.map(([base, past]) => [past, base]));
const PARTICIPLES = new Map([
  ...IRREGULAR.map(([base, , participle]) => [participle, base] as const),
  ['born', 'bear'],
  ['done', 'do'],
]);

/** No list holds every verb, and these endings are nearly always a verb's. */
const VERB_ENDING = /.{3}(ate|i[sz]e|ify)$/;
const NOUN_IN_VERB_ENDING =
  /(mate|date|state|plate|rate|ordinate|affiliate|graduate|delegate|certificate|associate|phate|size|prize|exercise|franchise|prise|premise|cruise)$/;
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
  return [`${stem}e`, stem, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')];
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
    const base =
      baseAmong(...basesOf(stem)) ??
      basesOf(stem).find((one) => DONE_TO_PEOPLE.has(one)) ??
      (isRegular && stem.length > 2 ? stem : undefined);
    return base && word !== 'seed' ? { base, forms: ['past', 'participle'] } : undefined;
  }
  if (word.endsWith('ing')) {
    const base = baseAmong(...basesOf(word.slice(0, -3)));
    return base ? { base, forms: ['gerund'] } : undefined;
  }
  if (!word.endsWith('s')) return undefined;
  const stems = [word.slice(0, -1), word.replace(/(?<=[sxzho])es$/, ''), word.replace(/ies$/, 'y')];
  const base = baseAmong(...stems) ?? stems.find((stem) => VERB_ENDING.test(stem) && !NOUN_IN_VERB_ENDING.test(stem));
  return base && base !== 'date' && base !== 'mean' ? { base, forms: ['present'] } : undefined;
}

export function isIntransitive(base: string): boolean {
  return INTRANSITIVE.has(base);
}

/** Whether a past before a preposition or a date is active. A subject that is not known is more often a thing. */
export function isActive(base: string, subject?: 'person' | 'thing'): boolean {
  if (subject === 'person') return !DONE_TO_PEOPLE.has(base);
  if (subject === 'thing' && DONE_TO_THINGS.has(base)) return false;
  return INTRANSITIVE.has(base) || (!subject && /^(pay|borrow|lend)$/.test(base));
}

export function isNeverNoun(base: string): boolean {
  return NEVER_NOUNS.has(base);
}

/** "carries" for "carry". */
export function presentOf(base: string): string {
  return /[^aeiou]y$/.test(base) ? `${base.slice(0, -1)}ies` : base + (/([sxzo]|[cs]h)$/.test(base) ? 'es' : 's');
}
