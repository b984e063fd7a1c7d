// How a lead says the predicates that real leads seldom say alone. The phrases are model-written. They only make
// training pairs: the page never reads them.
//
// A line is `predicates: phrase`. `_` is the value, `@` is "on" or "in" and a date, and `[a|b]` is for one value or
// several. `a + b` is two predicates in one clause. `^` marks a predicate that points at the entity. Code
// chooses between "a" and "an".

const PEOPLE = `
birth date: was born @
birth place: was born in _
birth date + birth place: was born @ in _
death date: died @
death place: died in _
death date + death place: died @ in _
death cause, cause of death: died of _
killed by: was killed by _
resting place, place of burial: was buried in _
nationality, country: is from _
allegiance: owed allegiance to _
hometown: is from _
residence: has lived in _
ethnicity: 's ethnicity is _
religion: 's religion is _
alma mater, college, training, highschool, high school, school, university, educated at: studied at _
education: 's education includes _
doctoral advisor: studied for a doctorate under _
academic advisor: studied under _
doctoral student: was the doctoral advisor of _
notable student, student: taught _
student of: studied under _
field, discipline, field of work: works in _
main interest: is interested in _
known for, notable idea: is known for _
notable work: 's notable works include _
significant building, significant project, significant design: 's significant works include _
movement, philosophical school: is associated with _
influenced by: was influenced by _
influenced: influenced _
award, award received: received _
nominated for: was nominated for _
employer, institution: has worked for _
works for: works for _
knows: knows _
affiliation: is affiliated with _
member of: is a member of _
party: is a member of _
other party: has been a member of _
office, position held: has served as _
predecessor: succeeded _
successor: was succeeded by _
predecessor + successor: succeeded _ and was succeeded by _
spouse: married _
partner, current partner: 's [partner is|partners include] _
former partner: 's former [partner is|partners include] _
parent, father, mother: is the child of _
child, children: is the parent of _
sibling: is a sibling of _
relative, relation: is related to _
genre: works in _
instrument: plays _
record label: has recorded for _
associated band, associated act: is associated with _
team, club: has played for _
former team: formerly played for _
national team: has represented _
debut team: debuted with _
draft team: was drafted by _
draft date: was drafted @
league: has played in _
position: has played as a _
coached team: has coached _
manager club: has managed _
coach: has been coached by _
former coach: was formerly coached by _
trainer: was trained by _
choreographer: 's [choreographer is|choreographers include] _
batting side: bats _
throwing side: throws _
height: is _ tall
weight: weighs _
career prize money: has won _ in prize money
military branch, military unit: served in _
military rank: held the rank of _
military command: commanded _
battle, conflict: took part in _
active years start date: has been active since _
active years end date: was active until _
active years start date + active years end date: was active from _ to _
service start date: entered service @
service end date: left service @
service start date + service end date: served from _ to _
venerated in: is venerated in _
canonized by: was canonized by _
beatified by: was beatified by _
^author, ^writer: wrote _
^lyrics: wrote the lyrics of _
^composer, ^music composer, ^music by: composed the music of _
^director: directed _
^producer, ^executive producer: produced _
^creator: created _
^designer, ^architect: designed _
^illustrator: illustrated _
^editor: edited _
^developer: developed _
^discoverer: discovered _
^founder, ^founded by: founded _
^starring: starred in _
^guest: appeared as a guest in _
^portrayer: portrayed _
^voice: provided a voice for _
^presenter: presented _
^narrator: narrated _
^artist, ^musical artist, ^musical band: is the artist behind _
^band member: is a member of _
^former band member: was a member of _
^associated band: is associated with _
^commander, ^notable commander: was a commander in _
^manager: has managed _
^coach: has coached _
^owner: has owned _
^key person: is a key person at _
^spouse: married _
^parent, ^father, ^mother: is the parent of _
^child: is the child of _
^relative, ^relation: is related to _
^predecessor: was succeeded by _
^successor: succeeded _
^influenced by: influenced _
^influenced: was influenced by _
^doctoral advisor: was the doctoral advisor of _
^doctoral student: was a doctoral student of _`;

const THINGS = `
location, location city, city, located in area, district, county, region, province, state, country, location country, continent: is in _
is part of, part of, is part of military conflict, command structure, archipelago, mountain range: is part of _
has part, part: includes _
nearest city: is near _
address: is at _
place: took place in _
date: is dated _
date + place: took place @ in _
population total, total population, population: has a population of _
population metro: has a metropolitan population of _
population urban: has a urban population of _
population density: has a population density of _
population metro density: has a metropolitan population density of _
population place: 's population is found in _
area total, area: covers a area of _
area land: has a land area of _
area water: has a water area of _
area metro: has a metropolitan area of _
area urban: has a urban area of _
elevation: has a elevation of _
maximum elevation: has a maximum elevation of _
minimum elevation: has a minimum elevation of _
length: is _ long
width: is _ wide
height: is _ high
depth: is _ deep
weight: weighs _
ship beam: has a beam of _
runway length: has a runway length of _
top speed: has a top speed of _
capacity, seating capacity: has a capacity of _
floor count: has _ floors
bed count: has _ beds
number of employees: has _ employees
number of students: has _ students
number of undergraduate students: has _ undergraduate students
number of postgraduate students: has _ postgraduate students
number of members: has _ members
number of pages: has _ pages
number of episodes: has _ episodes
number of seasons: has _ seasons
runtime: runs for _
budget: had a budget of _
gross: grossed _
revenue: has revenue of _
time zone: uses _
demonym: 's demonym is _
government type: 's form of government is _
governing body: is governed by _
leader, leader name: is led by _
long name: 's full name is _
former name, former callsign: was formerly called _
named after: is named after _
language: 's [language is|languages include] _
official language: 's official [language is|languages include] _
ethnic group: 's ethnic groups include _
spoken in: is spoken in _
language family, family: belongs to the _ family
genus: belongs to the genus _
order: belongs to the order _
division: belongs to the division _
kingdom: belongs to the kingdom _
binomial authority: was named by _
founding date, formation date, established, inception: was founded @
founded by, founder: was founded by _
founding date + founded by: was founded @ by _
foundation place: was founded in _
opening date: opened @
closing date: closed @
dissolution date: was dissolved @
extinction date: ceased to exist @
year of construction: was built in _
building start date: 's construction began @
building end date, completion date: was completed @
release date: was released @
publication date, first publication date: was published @
first air date: first aired @
premiere date: premiered @
premiere place: premiered at _
first ascent date: was first climbed @
discovered: was discovered @
discoverer: was discovered by _
order date: was ordered @
laying down: was laid down @
ship launch, launch date: was launched @
acquirement date: was acquired @
commissioning date: was commissioned @
decommissioning date: was decommissioned @
active years start date: has been active since _
active years end date: was active until _
active years start date + active years end date: was active from _ to _
production start date: entered production @
production end date: left production @
production start date + production end date: was produced from _ to _
author, writer: was written by _
director: was directed by _
producer: was produced by _
executive producer: 's executive [producer is|producers include] _
creator: was created by _
developer: was developed by _
designer, architect, design company: was designed by _
builder: was built by _
manufacturer: was manufactured by _
publisher: was published by _
distributor: was distributed by _
illustrator: was illustrated by _
editor, editing: was edited by _
translator: was translated by _
cinematography: 's cinematography is by _
cover artist: has cover art by _
composer, music composer, music by: has music by _
lyrics: has lyrics by _
artist, musical artist, musical band: is by _
starring, cast member: stars _
guest: 's guests include _
voice: is voiced by _
portrayer: is portrayed by _
first appearance: first appeared in _
based on: is based on _
series: is part of _
album: is from the album _
recorded in: was recorded in _
genre, literary genre: 's [genre is|genres include] _
computing platform: was released for _
network, channel: aired on _
previous work, follows: follows _
subsequent work, followed by: was followed by _
previous work + subsequent work: follows _ and was followed by _
predecessor: succeeded _
successor: was succeeded by _
predecessor + successor: succeeded _ and was succeeded by _
owner, owning company, owning organisation, owned by: is owned by _
owner of: owns _
parent company, parent organisation: is a subsidiary of _
subsidiary: 's subsidiaries include _
operator, operated by: is operated by _
maintained by: is maintained by _
licensee: is licensed to _
headquarter: is headquartered in _
garrison, homeport: is based at _
hometown, origin: comes from _
industry: 's [industry is|industries include] _
product: 's products include _
service: 's services include _
key person: 's key people include _
region served, broadcast area: serves _
affiliation, international affiliation, european affiliation, broadcast network: is affiliated with _
former broadcast network: was formerly affiliated with _
member of: is a member of _
sister station: 's sister [station is|stations include] _
programme format, format: 's [format is|formats include] _
band member: 's members include _
former band member: 's former members include _
associated band: is associated with _
record label: has recorded for _
league: plays in _
ground, stadium: has its home ground at _
manager: is managed by _
coach: is coached by _
chairman: is chaired by _
military branch: is part of _
battle: took part in _
used in war: was used in _
commander, notable commander: 's commanders included _
combatant: 's combatants included _
result: 's result was _
architectural style: 's architectural [style is|styles include] _
route start: starts at _
route end: ends at _
route start + route end: runs from _ to _
route junction: has [a junction|junctions] at _
serving railway line: is served by _
crosses: crosses _
bridge carries: carries _
river mouth: flows into _
mouth place, mouth mountain: has its mouth at _
source country, source place, source mountain: rises in _
inflow: is fed by _
outflow: drains into _
left tributary, right tributary: 's tributaries include _
parent mountain peak: 's parent peak is _
hub airport: has [a hub|hubs] at _
icao location identifier: has the ICAO code _
iata location identifier: has the IATA code _
faa location identifier: has the FAA code _
shares border with, neighboring municipality: borders _
award: received _
belongs to: belongs to _
depends on: depends on _
leads to: leads to _
contains: contains _
depicts: depicts _
replaces: replaces _
located in: is located in _
made of: is made of _
derived from: is derived from _
held by: is held by _
funded by: is funded by _
is used for: is used for _
is related to: is related to _
was generated by: was generated by _
was attributed to: was attributed to _
has license: 's license is _
has owner: 's owner is _
^birth place: is the birthplace of _
^death place: is the place where _ died
^residence, ^hometown: has been home to _
^location, ^located in area, ^city, ^location city: is the location of _
^is part of: includes _
^headquarter: hosts the headquarters of _
^ground, ^stadium: is the home of _
^garrison: has been the base of _
^place: was the site of _
^nearest city: is the nearest city to _
^capital: has been the capital of _
^county seat: is the county seat of _
^largest city: is the largest city of _
^hub airport: is a hub for _
^target airport: is a destination of _
^alma mater, ^college, ^education: 's alumni include _
^team, ^former team: 's players have included _
^owner, ^owning company: owns _
^parent company: is the parent company of _
^operator: operates _
^publisher: published _
^developer: developed _
^manufacturer: manufactured _
^builder: built _
^artist, ^musical artist, ^musical band: is the artist behind _
^band member: is a member of _
^associated band: is associated with _
^award: 's recipients include _
^based on: is the basis of _
^previous work: was followed by _
^subsequent work: follows _
^predecessor: was succeeded by _
^successor: succeeded _
^route start: is the start of _
^route end: is the end of _
^river mouth: is fed by _`;

function read(table: string): Map<string, string> {
  const lines = table.trim().split('\n');
  return new Map(
    lines.flatMap((line) => {
      const [keys = '', phrase = ''] = line.split(': ');
      return keys.split(', ').map((key): [string, string] => [key, phrase]);
    }),
  );
}

export const PHRASES = { person: read(PEOPLE), thing: read(THINGS) };
