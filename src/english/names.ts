// What the form of a proper name says: whether it follows "the", and which part of it is a surname.

import { demonymOf, takesThe } from './demonyms.ts';

const heads = (words: string): string => words.trim().split(/\s+/).join('|');

/** "The University of Texas", but "Harvard University". */
const BEFORE_OF = heads(`University College Battle Siege Order Church Diocese Archdiocese House Bank Department Ministry
  Museum Gulf Bay Isle Strait Province Duchy Principality County City Treaty Council Academy Institute School Legion
  Society Army Library Cathedral Palace Tower Medal Congress Parliament Government Invasion District Territory Sea
  Island Association Federation Union Insurgency conquest theory law laws principle Kingdom Republic Empire Court Office
  Faculty Commonwealth Region Canton Emirate Sultanate Electorate Hall Party Bureau Board Conservatory Colony Riding Abbey Crown Eyalet Confederacy States Tsardom arrondissement theatre`);

const ALWAYS = heads(`Party League Army Navy Force Forces Corps Fleet Brigade Regiment Division War Wars Revolution
  Prize Award Awards Medal Cross Cup Championship Championships Conference Association Federation Society Academy
  Institute Foundation Council Committee Commission Assembly Congress Parliament Senate Authority Agency Administration
  Service Museum Orchestra Company Group Ocean Sea River Canal Mountains Alps Range Peninsula Desert Valley Basin Bridge
  Railway Railroad Line Zone Games Olympics Renaissance Confederation dynasty effect theorem equation equations
  principle conjecture Theatre Tunnel Delta Forest Region paradox constant campaign Archipelago Front Artillery System Union Islands
  Empire Republic Kingdom Survey Court Bureau Gallery Library Observatory Laboratory Conservatory Conservatoire
  Polytechnique Ghetto Arena Metro Tramway Lyceum Reservoir Channel Strait Gulf Tower Corporation Organization Organisation Office
  Nations Pact Powers Plateau Highlands Dictionary Movement Church Confederacy Cemetery Rangers Wikipedia Consortium Coalition Expedition`);

const WITH_THE = new RegExp(
  `^(?:[\\p{L}.-]+ )*(?:${BEFORE_OF}) (?:of|for) |^[^,]+ (?:${ALWAYS})(?: (?:of|for|in) .+)?$|^(?:(?:Royal|Pontifical) .*(?:College|University)$|River|Institut |Musée |Museo |École|Lycée|Université|Collège|Catholic Church$|(?:Balkans|Alps|Andes|Himalayas|Pyrenees|Apennines|Rockies|Urals|Carpathians|Caucasus|Sahara|Arctic|Caribbean|Middle East|Louvre|Bronx|Vatican|Allies|Axis|Internet|Universe|Sun|Moon|Rijksmuseum|Sorbonne|Hindu Kush|NBA|NFL|NHL|BBC|Bundesliga|Eredivisie|Pentagon)$|(?:War|Insurgency) in )`,
  'u',
);

/** By the name alone. The caller knows better for a person, a work or a company. */
export function followsThe(name: string): boolean {
  if (/^the /i.test(name)) return false;
  if (demonymOf(name) && !/ (people|language)$/.test(name)) return takesThe(name);
  return / Time Zone$|^\S+ languages?$/.test(name) || WITH_THE.test(name.replace(/,.*/, ''));
}

/** "The Chicago Bears", but "Blackburn Rovers". */
export function isPluralTeam(name: string): boolean {
  return (
    / (\p{L}+[^su]s|Sox|49ers|76ers|Heat|Jazz|Magic|Thunder)$|national .*team$/u.test(name) &&
    !/^The |(Rovers|Wanderers|Park Rangers|Juniors|Boys|Motors|Motorsports)$|\b[A-Z]{2,3}\b/.test(name)
  );
}

/** "Gogh" would be wrong for "Vincent van Gogh", and "Arc" for "Joan of Arc", who keeps her whole name. */
export function surnameOf(name: string): string {
  const bare = name.replace(/,? (Jr\.?|Sr\.?|J[uú]nior|Senior|Filho|Neto|fils|père)$/, '');
  if (/ (of|the|and) |,| [IVX]+$/.test(bare) || (bare !== name && !bare.includes(' '))) return name;
  return / ((?:(?:van|von|de|der|den|da|di|du|la|le|del|bin|ibn) )*\S+)$/i.exec(bare)?.[1] ?? bare;
}

/** "Algoma, Wisconsin" as a place and its region. */
export function splitPlace(name: string): { head: string; region: string } | undefined {
  const [, head, region] = /^([^,]+), (\p{Lu}.*)$/u.exec(name) ?? [];
  return head && region && !/^(Jr|Sr|Inc|Ltd)\b|^(\p{Lu}\.)+$/u.test(region) ? { head, region } : undefined;
}
