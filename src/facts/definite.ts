// Whether a proper name follows "the", as far as its own words show. The lexicon lists the words that decide it.

import { isCommonWord } from '../english/case.ts';
import { demonymOf, takesThe } from '../english/demonyms.ts';
import { isUncountable, parseNounPhrase } from '../english/noun-phrases.ts';
import { isListed } from '../lexicon/kinds.ts';

/** By the name alone. The caller knows better for a person, a work, a town or a company. */
export function followsThe(whole: string): boolean {
  if (/^the /i.test(whole)) return false;
  if (demonymOf(whole) && !/ (people|language)$/.test(whole)) return takesThe(whole) && !whole.startsWith('The ');
  const name = whole.replace(/,.*/, '');
  if (isListed('bareNames', name)) return false;
  const [core = '', preposition] = name.split(/ (of|for|in) /);
  const head = core.split(' ').at(-1) ?? '';
  // "Caesar's Civil War" has its determiner, and "the People's Party" has none.
  if (/^(?!People|Women|Men|Children|Worker|Citizen|King|Queen|World)(St\.? )?\S+['’]s /.test(core)) return false;
  if (isListed('definiteNames', name)) return true;
  if (preposition && preposition !== 'in' && isListed('definiteBeforeOf', head)) return true;
  if (core === head && !preposition) return false;
  const isNumbered = /^(\d{4}(–\d+)?|\d+(st|nd|rd|th)) \p{Lu}/u.test(core) && !/ (Street|Avenue|Century)\b/.test(core);
  return isNumbered || isListed('definiteEndings', head) || hasCommonHead(name);
}

/** "The A6003 road", "the Toubou people", "the canton of Cluny", "the Norman conquest of England". */
function hasCommonHead(name: string): boolean {
  const { core, head, tail } = parseNounPhrase(name);
  // A title gives "Mobile phone" a capital too.
  const [first = ''] = name.split(' ');
  return (
    /\p{Lu}/u.test(isCommonWord(first) ? name.slice(1) : name) &&
    /^\p{Ll}+$/u.test(head) &&
    !tail.startsWith(' with ') &&
    !/ (&|and) /.test(core) &&
    (tail.startsWith(' of ') || !isUncountable(head))
  );
}

/** "The Chicago Bears" and "the USC Trojans", but "Blackburn Rovers", "FC Nantes" and "Stade de Reims". */
export function isPluralTeam(name: string): boolean {
  const words = name.replaceAll('.', '').split(' ');
  const isPlural = / (\p{L}+[^sui]s|Tiger-Cats|Sox|49ers|76ers|Heat|Jazz|Magic|Thunder|Lightning|Avalanche)$/u.test(
    name,
  );
  const isClub =
    words.some((word) => isListed('clubInitials', word)) ||
    /^(The|Real|Club|Olympique|Stade|Racing|Sporting|Atlético|Deportivo|Dynamo|Team) | d[eao] |(Rovers|Wanderers|Park Rangers|Juniors|Boys|Motors|Motorsports|Ladies)$/.test(
      name,
    );
  return isPlural && !isClub;
}

export function teamFollowsThe(name: string): boolean {
  return isPluralTeam(name) || /^(?!The ).+ team$/.test(name);
}
