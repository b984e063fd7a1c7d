// Words for what a person does. The names on one line of SYNONYMS mean the same.

const SYNONYMS = `actor, actress, acting
author, writer
businessman, businesswoman, businessperson
footballer, soccer player, association football player
racing driver, race car driver, racecar driver, formula one racer, nascar driver
singer, vocalist, singing
lawyer, attorney
playwright, dramatist
musician, musical artist
politician, office holder, congressman, member of parliament
golfer, golf player
cricketer, cricket player
comedian, comedienne
defenceman, defenseman
painter, painting
poet, poetry
journalist, journalism
guitarist, guitar
pianist, piano
drummer, drum kit
bassist, bass guitar
violinist, violin
saxophonist, saxophone
rapper, rapping
physicist, physics
mathematician, mathematics
chemist, chemistry
biochemist, biochemistry
biologist, biology
botanist, botany
astronomer, astronomy
geologist, geology
geneticist, genetics
economist, economics
psychologist, psychology
sociologist, sociology
zoologist, zoology
physiologist, physiology
anthropologist, anthropology
astrophysicist, astrophysics
cosmologist, cosmology
philosopher, philosophy
historian, history
engineer, engineering
linguist, linguistics
statistician, statistics
neuroscientist, neuroscience
computer scientist, computer science
wrestler, professional wrestling`
  .split('\n')
  .map((line) => line.split(', '));

/** The nouns that the check for unsupported claims looks for, one word each. */
export const OCCUPATIONS: ReadonlySet<string> = new Set(
  `academic activist actor actress administrator admiral animator announcer anthropologist archaeologist
  archbishop architect arranger artist astronaut astronomer astrophysicist cosmologist neuroscientist athlete attorney author aviator bandleader banker
  barrister baseman bassist biathlete biochemist biologist bishop bodybuilder botanist boxer broadcaster
  businessman businessperson businesswoman cartoonist catcher chef chemist choreographer cinematographer
  clergyman coach colonel columnist comedian comedienne commentator composer conductor consultant cornerback
  cricketer critic curler cyclist dancer defenceman defender defenseman designer diplomat director doctor
  dramatist driver drummer economist editor educator emperor empress engineer entertainer entomologist
  entrepreneur essayist executive explorer farmer fielder filmmaker financier footballer fullback geneticist
  geologist goalkeeper goaltender golfer governor guitarist gymnast halfback historian illustrator industrialist
  infielder inventor investor jockey journalist judge jumper jurist king lawyer lecturer legislator linebacker
  lineman linguist logician luchador lyricist manager mathematician merchant midfielder missionary model monarch
  mountaineer multi-instrumentalist musician naturalist nobleman novelist officer organist outfielder painter
  pastor performer philanthropist philosopher photographer physician physicist physiologist pianist pilot pitcher
  placekicker planter player playwright poet politician pope preacher presenter priest printmaker producer
  professor promoter psychiatrist psychologist publisher punter quarterback queen racer rapper receiver referee
  reporter researcher rower runner sailor satirist saxophonist scholar scientist screenwriter sculptor senator
  shortstop singer singer-songwriter skater skier sociologist soldier songwriter sportscaster sprinter statesman
  statistician striker surgeon swimmer teacher theologian theorist trainer translator trumpeter violinist
  vocalist winger wrestler writer zoologist`.split(/\s+/),
);

/** The words for a person who has this lower-case occupation, class, field or instrument. */
export function occupationWords(name: string): string[] {
  const line = SYNONYMS.find((names) => names.includes(name)) ?? [];
  return line.filter((other) => other !== name && OCCUPATIONS.has(other.split(' ').at(-1) ?? ''));
}
