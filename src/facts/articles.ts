// The article that goes before an entity's own name: "the Danube", "a volcano", and none for "photosynthesis".

import { isCommonWord } from '../english/case.ts';
import { singular } from '../english/inflection.ts';
import { isCountable, isUncountable, parseNounPhrase } from '../english/noun-phrases.ts';
import { article } from '../english/words.ts';
import { isAnyOf, isListed, kindOfNoun, withParents } from '../lexicon/kinds.ts';
import { capitalise, isCapitalised } from '../rdf/strings.ts';
import { followsThe, teamFollowsThe } from './definite.ts';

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
  if (core !== head && isListed('oneOfAKind', head) && isTheOnly(name, is)) return 'the';
  if (is('substance')) return undefined;
  // A name in lower case is a common noun, whatever the record makes of the thing: "a term", "a treaty".
  const isCommon =
    name === name.toLowerCase() &&
    !is('company', 'band', 'software', 'music', 'language') &&
    /^[\p{L} -]+$/u.test(name) &&
    isCommonWord(head) &&
    !/ of /.test(name);
  if ((is('concept') && !isCapitalised(head)) || isCommon) {
    if (isParticular(name) || isListed('definiteNames', name)) return 'the';
    return isMany || isAbstract(name, defined) ? undefined : article(name);
  }
  return followsArticle(name, is) ? 'the' : undefined;
}

/** "The Bohr model" and "the photoelectric effect", but "a language model", and no article for a film or a firm. */
function isTheOnly(name: string, is: (...kinds: string[]) => boolean): boolean {
  const { head } = parseNounPhrase(name);
  if (isCapitalised(head)) return !is('film', 'series', 'book', 'music', 'software', 'company', 'band');
  return isCapitalised(name) || /^(effect|theorem|principle|paradox|conjecture)$/.test(head);
}

/** "The geography of Brazil" and "the 1982 general election", but "a province of Spain" and "members of the UN". */
function isParticular(name: string): boolean {
  const { core, head, tail } = parseNounPhrase(name);
  const noun = singular(head);
  const isPlace = withParents(kindOfNoun(noun)).includes('place');
  const isSingle = isUncountable(noun) || (isListed('definiteBeforeOf', capitalise(noun)) && !isPlace);
  return (
    /^(\d{4}|\d+(st|nd|rd|th)) (?!century)/.test(core) ||
    /^ of \d{4}/.test(tail) ||
    (/^ of (the )?\p{Lu}/u.test(tail) && isSingle)
  );
}

/** Whether a concept goes without "a". */
function isAbstract(name: string, defined: string): boolean {
  const { head, core } = parseNounPhrase(name);
  const sort = withParents(kindOfNoun(defined));
  // "Lyme disease" and "Ohm's law" are names.
  const isEponym = isCapitalised(core) && /['’]s? | (disease|syndrome|fever)$/.test(core);
  if (isEponym || isListed('neverCounted', defined)) return true;
  // "A theatre is a venue", though theatre is an art, and "a colonial power is a country".
  const isThing = sort.includes('building') || (core !== head && isAnyOf(sort, ['country', 'organisation', 'person']));
  if (isCountable(head) || isThing) return false;
  const isConcrete = isAnyOf(sort, ['place', 'organisation', 'work', 'product', 'person']);
  return isUncountable(head, isConcrete) || (isListed('abstractions', defined) && core === head);
}

function followsArticle(name: string, is: (...kinds: string[]) => boolean): boolean {
  const { head, core, tail } = parseNounPhrase(name);
  if (is('periodical'))
    return /(Times|Post|Herald|Tribune|Review|News|Gazette|Telegraph|Mail|Chronicle)$|Journal/.test(name);
  if (is('work')) return /(Wikipedia|Dictionary|Encyclop\S+)$|^(Encyclop|Dictionary of )/.test(name);
  if (is('team')) return teamFollowsThe(name);
  if (/^United (States|Kingdom|Nations) \p{Lu}\p{Ll}| (Administration|Agency)$/u.test(name)) return true;
  if (is('river')) return !/\b(Creek|Brook|Run|Beck|Burn|Branch|Bayou|Slough|Wash)$/.test(name);
  if (is('band', 'ship')) return false;
  if (is('settlement')) return /^(\S+ )*(City|Municipality|Borough|Town) of |Ghetto$|^Bronx$| Community$/.test(name);
  if (is('company') && isListed('definiteNames', name)) return true;
  if (is('company'))
    return (
      (/Company$|\S \S+ (Railway|Railroad|Corporation)$/.test(name) || tail.startsWith(' of')) &&
      followsThe(name.replace(/Corporation$/, 'Company'))
    );
  if (is('vehicle')) return name.includes(' ');
  if (is('award', 'event'))
    return (
      followsThe(name) ||
      (name.includes(' ') && !/['’]|Day$|^(World War|Operation|Hurricane|Typhoon|Cyclone) | at the /.test(name))
    );
  if (is('building', 'school') && /(Cemetery|Abbey|[Ss]tation)$| at the /.test(name)) return false;
  // A house that is called after its owner: "the Harry Smith House", but "Somerset House".
  if (is('building') && /^(House|Mansion|Cottage|Farm|Homestead)$/.test(head) && core.split(/[ -]/).length > 2)
    return true;
  return (
    followsThe(name) ||
    /^(National|Royal|International) \p{Lu}\p{Ll}/u.test(name) ||
    /^\p{Ll}+ (\p{Lu}|of )/u.test(name) ||
    (is('organisation') && tail.startsWith(' of ') && !/^(St|Saint)\b/.test(name))
  );
}
