// The article that goes before an entity's own name: "the Danube", "a volcano", and none for "photosynthesis".

import { followsThe, isPluralTeam } from '../english/names.ts';
import { isCountable, isUncountable, parseNounPhrase } from '../english/noun-phrases.ts';
import { article } from '../english/words.ts';
import { isAnyOf, kindOfNoun, withParents } from '../lexicon/kinds.ts';
import { isCapitalised } from '../rdf/strings.ts';

/** There is one of each of these, whatever its name: "the Bohr model". */
const ONE_OF_A_KIND =
  /^(effect|theorem|equation|principle|model|paradox|constant|conjecture|hypothesis|method|problem|plaque|Model|System|Effect|Games)$/;

/** What is defined as one of these is not counted: "photosynthesis is a process", "chess is a game". */
const ABSTRACT_HEADS =
  /^(study|science|discipline|practice|process|emotion|feeling|disease|disorder|condition|element|substance|compound|material|sport|ideology|philosophy|religion|ability|activity|genre|field|branch|state|word)$/;

/** `defined` is the head of the defining phrase. */
export function articleFor(
  name: string,
  kinds: readonly string[],
  isMany: boolean,
  defined: string,
): 'the' | 'a' | 'an' | undefined {
  const is = (...wanted: string[]): boolean => isAnyOf(kinds, wanted);
  const { head, core } = parseNounPhrase(name);
  if (/^(the|an?) | v\.? /i.test(name) || is('person', 'character')) return undefined;
  if (is('taxon')) return isCapitalised(name) && !/ \p{Ll}+ \p{Ll}/u.test(name) ? undefined : 'the';
  if (core !== head && ONE_OF_A_KIND.test(head) && !(isCapitalised(head) && is('film', 'book', 'music', 'game')))
    return 'the';
  if (is('substance')) return undefined;
  if (is('concept') && !isCapitalised(head)) return isMany || isAbstract(name, defined) ? undefined : article(name);
  return followsArticle(name, is) ? 'the' : undefined;
}

/** Whether a concept goes without "a". */
function isAbstract(name: string, defined: string): boolean {
  const { head, core, tail } = parseNounPhrase(name);
  const isConcrete = isAnyOf(withParents(kindOfNoun(defined)), ['place', 'organisation', 'work', 'product', 'person']);
  const isOfName = tail.startsWith(' of') && isCapitalised(tail.slice(' of '.length));
  // "A theatre is a venue", though theatre is an art.
  if (isCountable(head) || withParents(kindOfNoun(defined)).includes('building')) return false;
  return (
    isUncountable(head, isConcrete) ||
    isOfName ||
    (ABSTRACT_HEADS.test(defined) && (core === head || defined === 'genre'))
  );
}

function followsArticle(name: string, is: (...kinds: string[]) => boolean): boolean {
  const { head, core, tail } = parseNounPhrase(name);
  if (is('periodical'))
    return /(Times|Post|Herald|Tribune|Review|News|Gazette|Telegraph|Mail|Chronicle)$|Journal/.test(name);
  if (is('work')) return /Wikipedia$|^Encyclop/.test(name);
  if (is('team')) return isPluralTeam(name);
  if (/^United (States|Kingdom|Nations) \p{Lu}\p{Ll}| (Administration|Agency)$/u.test(name)) return true;
  if (is('river')) return !/\b(Creek|Brook|Run)$/.test(name);
  if (is('band', 'ship')) return false;
  if (is('settlement')) return /^(City|Municipality|Borough|Town) of |Ghetto$/.test(name);
  if (is('company'))
    return /(Company|Group|Corporation|\S \S+ Railway)$/.test(name) || (tail.startsWith(' of') && followsThe(name));
  if (is('vehicle')) return name.includes(' ');
  if (is('award', 'event'))
    return name.includes(' ') && !/['’]|Day$|^(World War|Operation|Hurricane) | at the /.test(name);
  if (is('building', 'school') && /(Cemetery|Church|Abbey|station)$| at the /.test(name)) return false;
  // "The A6003 road", "the Toubou people", "the canton of Cluny".
  const hasCommonHead =
    !isCapitalised(head) &&
    /^\p{Ll}+$/u.test(head) &&
    !/ (&|and) /.test(core) &&
    (core !== head || tail !== '') &&
    !isUncountable(head);
  return (
    hasCommonHead ||
    followsThe(name) ||
    /^(National|Royal|International) \p{Lu}\p{Ll}/u.test(name) ||
    /^\p{Ll}+ \p{Lu}/u.test(name) ||
    (is('organisation') && tail.startsWith(' of ') && !/^(St|Saint)\b/.test(name))
  );
}
