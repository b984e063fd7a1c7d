// What anything but a person is: "a 1999 science fiction film", "a city in Hesse, Germany". The short description is
// used where there is one, and the facts fill what it leaves out.

import { isCommonWord } from '../../english/case.ts';
import { demonymOf, leadingDemonym } from '../../english/demonyms.ts';
import { sayYear } from '../../english/format.ts';
import { isPlural, singular } from '../../english/inflection.ts';
import { articleOf, isUncountable, parseNounPhrase } from '../../english/noun-phrases.ts';
import { article } from '../../english/words.ts';
import { hasFlag, isAnyOf, kindOfNoun, withParents } from '../../lexicon/kinds.ts';
import { hasEnded, misleadsBare } from '../../rdf/qualifiers.ts';
import { countsOf, isCapitalised } from '../../rdf/strings.ts';
import type { Fact } from '../fact.ts';
import { bestOf, factsMeaning, nameOf, yearOf } from '../fact.ts';
import { isBare, kindOfPhrase } from '../kind.ts';
import { bareName, commonNoun, valuePhrase } from '../naming.ts';
import type { Phrase, Piece } from '../phrase.ts';
import { phrase, spaced, textOf, triplesIn } from '../phrase.ts';
import { countriesOf, isCountry, locationOf } from '../places.ts';
import { traced } from './description.ts';
import type { Evidence } from './evidence.ts';
import { classEntry, classNoun } from './evidence.ts';

export function thingDefinition(evidence: Evidence): Phrase | undefined {
  const { facts, kinds, described } = evidence;
  const { core, tail } = parseNounPhrase(described?.text ?? '');
  const capital = capitalOfCountry(evidence);
  // "City in Germany" gives way to "the capital of Germany", and "largest city and port of…" does not.
  if (capital && (!described || (/^(\S+ )?\S+$/.test(core) && !/capital|,| and /.test(described.text)))) return capital;
  if (!described) {
    const noun = kinds.includes('taxon') ? taxonNoun(evidence) : nounOf(evidence);
    return noun && completed(noun, [], evidence);
  }
  // "A city in Russia" is made more exact where the facts can, and any fuller description stands as it is.
  const country = /^ in (?:the )?(.+)$/.exec(tail)?.[1] ?? '';
  const location = isLocated(evidence) && demonymOf(country) ? textOf(whereIs(evidence)) : '';
  const words = (text: string): Phrase => traced({ ...described, text }, facts);
  const noun = (core === 'settlement' ? nounOf(evidence) : narrowerThan(core, evidence)) ?? words(core);
  // Its region is left for the clause that says that it is that region's capital.
  const isSeat = factsMeaning(facts, 'capitalOf').some((fact) => location.startsWith(nameOf(fact)));
  if (location.endsWith(`, ${country}`) && !isSeat && articleOf(described.text) !== 'the')
    return completed(noun, [], evidence);
  // What is of a class is one of several, whatever capitals the class's name has.
  const isClass = factsMeaning(facts, 'class').some((fact) => nameOf(fact) === core && isCapitalised(core));
  const determiner = isClass ? article(core) : articleOf(described.text);
  const definition =
    /^an?$/.test(determiner ?? '') && !kinds.includes('concept')
      ? completed(noun, words(tail), evidence)
      : spaced(determiner, words(described.text));
  // "A tributary of the Amu Darya" does not say where it flows.
  const isPlaced = / (in|through|between) |,/.test(textOf(definition));
  const where = kinds.includes('natural') && !isPlaced ? whereIs(evidence) : [];
  const isNew = countriesOf(facts).every((fact) => !mentions(textOf(definition), nameOf(fact)));
  return phrase(definition, isNew && where.length > 0 && phrase(' in ', where));
}

function mentions(text: string, country: string): boolean {
  return text.includes(country) || text.includes(demonymOf(country) ?? country);
}

/** The class "international airport" or "stratovolcano", where the description has only the bare noun. */
function narrowerThan(noun: string, { facts, kinds }: Evidence): Phrase | undefined {
  // A town's other classes are its size and its legal form.
  if (!isAnyOf(kinds, ['building', 'natural', 'school', 'museum']) || noun.includes(' ')) return undefined;
  const narrower = factsMeaning(facts, 'class').flatMap((fact) => {
    const text = (!misleadsBare(fact.qualifiers) && classNoun(fact)) || '';
    const [first = '', ...rest] = text.split(' ');
    const fits = text !== noun && text.endsWith(noun) && rest.length < 2 && (rest.length === 0 || isCommonWord(first));
    return fits ? { text, triples: [fact.index] } : [];
  });
  const best = narrower.find(({ text }) => !text.includes(' ')) ?? narrower[0];
  return best && [best];
}

function capitalOfCountry({ facts, kinds, names }: Evidence): Phrase | undefined {
  const countries = countriesOf(facts).map(nameOf);
  const fact = factsMeaning(facts, 'capitalOf').find(
    (one) => !hasEnded(one.qualifiers) && countries.includes(nameOf(one)),
  );
  if (!kinds.includes('settlement')) return undefined;
  if (fact) return phrase('the ', { text: 'capital', triples: [fact.index] }, ' of ', valuePhrase(fact, names));
  // Wikipedia files the capitals of countries by continent, and counts Wales as a country.
  const isFiledElsewhere = factsMeaning(facts, 'district').some(
    (one) => isCountry(one) && !countries.includes(nameOf(one)),
  );
  const [filed] = isFiledElsewhere ? [] : factsMeaning(facts, 'nationalCapital');
  const [country] = countriesOf(facts);
  return filed && country && countries.length === 1
    ? phrase('the ', { text: 'capital', triples: [filed.index] }, ' of ', valuePhrase(country, names))
    : undefined;
}

function isLocated({ kinds }: Evidence): boolean {
  return isAnyOf(kinds, ['place', 'organisation']) && !hasFlag(kinds, 'national');
}

function whereIs({ facts, kinds, names, name, title }: Evidence): Phrase {
  const location = locationOf(facts, kinds, names, name);
  const region = title.name.startsWith(`${name}, `) ? title.name.slice(name.length + 2) : '';
  if (!region || textOf(location).includes(region)) return location;
  // The title's own region is more exact than a bare country.
  const countries = countriesOf(facts)
    .filter((fact) => nameOf(fact) !== region)
    .slice(0, 1);
  return phrase(
    { text: region, triples: [title.index] },
    ...countries.map((fact) => phrase(', ', valuePhrase(fact, names).slice(-1))),
  );
}

/** A noun with what the description has not said of its year, nation, genre and place, and with its article. */
function completed(noun: Phrase, tail: Phrase, evidence: Evidence): Phrase {
  const { facts, kinds, isFictional } = evidence;
  const text = textOf(phrase(noun, tail));
  const [, ownYear = '', bare = ''] = /^(\d{4} )?(.*)/.exec(textOf(noun)) ?? [];
  const [source] = triplesIn(noun);
  const released = bestOf(factsMeaning(facts, 'released', 'firstAired'))
    .filter(({ value }) => value.kind === 'date' && !value.period && !value.circa)
    .sort((a, b) => (yearOf(a) ?? 0) - (yearOf(b) ?? 0))[0];
  const year: Piece | undefined = ownYear
    ? { text: ownYear.trim(), triples: triplesIn(noun) }
    : released && hasFlag(kinds, 'dated') && !/\d{4}/.test(text)
      ? { text: sayYear(yearOf(released) ?? 0), triples: [released.index] }
      : undefined;

  const hasPlace =
    /\p{Lu}/u.test(textOf(noun)) ||
    /^ (in|of|from|based|located|headquartered|serving|representing|at|on|near) .*\p{Lu}| in \p{Lu}/u.test(
      textOf(tail),
    );
  const isNational = hasFlag(kinds, 'national') && !isAnyOf(kinds, ['music', 'artwork', 'software', 'book', 'ship']);
  const nation = isNational && !hasPlace && !leadingDemonym(bare) ? nationOf(evidence) : undefined;
  const ownNation = leadingDemonym(bare) ?? '';
  const genre = withGenre(bare.slice(ownNation.length).trim(), evidence);
  const named =
    genre || ownYear
      ? spaced(
          { text: ownNation, triples: [source ?? 0] },
          genre ?? { text: bare.slice(ownNation.length).trim(), triples: [source ?? 0] },
        )
      : noun;
  const location =
    (isLocated(evidence) || (isNational && !nation && kinds.includes('organisation'))) && tail.length === 0 && !hasPlace
      ? whereIs(evidence)
      : [];
  const fictional = isFictional &&
    !/fiction/.test(text) && { text: 'fictional', triples: factsMeaning(facts, 'class').map(({ index }) => index) };
  const words = phrase(spaced(fictional, year, nation, named), tail, location.length > 0 && phrase(' in ', location));
  return spaced(articleOf(textOf(spaced(fictional, year, nation, named))) && article(textOf(words)), words);
}

/** From the one country that the facts give, or else from the categories, if all that name a nation agree. */
function nationOf({ facts }: Evidence): Piece | undefined {
  const countries = countriesOf(facts).map((fact) => ({ text: demonymOf(nameOf(fact)), triples: [fact.index] }));
  const filed = factsMeaning(facts, 'category').flatMap((fact) => {
    const text = leadingDemonym(nameOf(fact).replace(/^\d{4}s? /, ''));
    return text && !/-language/.test(nameOf(fact)) ? { text, triples: [fact.index] } : [];
  });
  const [first, ...others] = countries.length > 0 ? countries : filed;
  return first?.text && others.every(({ text }) => text === first.text) ? { ...first, text: first.text } : undefined;
}

/** A bare "film" or "band", made exact by its genre: "comedy film", "novel", "rock band". */
function withGenre(noun: string, { facts, kinds, names }: Evidence): Phrase | undefined {
  const kind = kindOfNoun(noun);
  const isGeneral =
    /^(film|book|novel|written work|literary work|television series|video game|piece of software|band|musical group|painting)$/.test(
      noun,
    );
  if (!kind || !isGeneral) return undefined;
  const genres = bestOf(factsMeaning(facts, 'genre')).map((fact) => ({
    text: bareName(fact, names),
    triples: [fact.index],
  }));
  if (kinds.includes('band')) {
    const heads = genres.map(
      ({ text }) =>
        text
          .replace(/ music$/, '')
          .split(' ')
          .at(-1) ?? '',
    );
    const [commonest = ''] = [...countsOf(heads)].sort((a, b) => b[1] - a[1])[0] ?? [];
    const shared = genres.filter((_, at) => heads[at] === commonest);
    const text = shared.length > 1 ? commonest : genres.length === 1 && shared[0]?.text.replace(/ music$/, '');
    return text ? spaced({ text, triples: shared.flatMap(({ triples }) => triples).slice(0, 1) }, 'band') : undefined;
  }
  const filed = factsMeaning(facts, 'category').flatMap((fact) => {
    const text = /^\d{4} (\p{Ll}[\p{Ll} -]+s)$/u.exec(nameOf(fact))?.[1];
    return text && !/debut|first|directorial/.test(text) ? { text: singular(text), triples: [fact.index] } : [];
  });
  const fitting = [...genres, ...filed.sort((a, b) => b.text.length - a.text.length)].filter(({ text }) => {
    const own = kindOfNoun(text);
    const isNarrower = noun === 'novel' ? text.endsWith(' novel') : text !== noun;
    return own && withParents(own).includes(kind) && isNarrower && !parseNounPhrase(text).tail;
  });
  if (fitting.length > 0) return fitting.slice(0, 1);
  // "Romantic comedy" is a genre of more than films, and so needs the noun.
  const [modifier] = genres.filter(({ text }) => /^[a-z-]+( [a-z]+)?$/.test(text) && !/film|cinema|tele/.test(text));
  return modifier && isAnyOf(kinds, ['film', 'series']) ? phrase(modifier, ` ${noun}`) : undefined;
}

/** The most exact noun that fits the kind: from a type, a class, a category, the hypernym or the title's bracket. */
function nounOf({ facts, kinds, title, names }: Evidence): Phrase | undefined {
  const candidates = (meaning: string, noun: (fact: Fact) => string | undefined): Piece[] =>
    factsMeaning(facts, meaning).flatMap((fact) => {
      const text = noun(fact);
      return text ? { text, triples: [fact.index] } : [];
    });
  const depth = ({ text }: Piece): number => {
    const kind = kindOfPhrase(text) ?? '';
    return kinds.includes(kind) && !WIDE.test(text) ? withParents(kind).length : 0;
  };
  const current = (fact: Fact): boolean => !fact.qualifiers?.outranked || classEntry(fact) === undefined;
  const classes = candidates('class', (fact) => (current(fact) ? classNoun(fact) : undefined));
  const types = candidates('type', (fact) => {
    const { core, head, tail } = parseNounPhrase(nameOf(fact).replace(/^Lists? of /, ''));
    const noun = commonNoun(tail || isPlural(head) ? singular(core) : core, names);
    return isUncountable(head) ||
      /^(public|private|joint.stock|limited|privately held|state-owned) (limited )?(company|enterprise)$|capital(?! city$)|^\S+ capital|subsidiary/.test(
        noun,
      )
      ? undefined
      : noun;
  });
  // "Film production companies of the United States" and "Cities in Albania" say what their members are.
  const filed = candidates('category', (fact) => {
    const { core, head, tail } = parseNounPhrase(nameOf(fact));
    const isDefining =
      isPlural(head) && demonymOf(tail.replace(/^ (of|in) (the )?/, '')) && (tail.startsWith(' of') || core === head);
    return isDefining ? commonNoun(singular(core), names) : undefined;
  });
  const hypernyms = candidates('hypernym', (fact) => commonNoun(nameOf(fact), names));
  const bracket = title.qualifier
    ? [{ text: title.qualifier.replace(/^.*[\p{Lu}\d]\S* /u, ''), triples: [title.index] }]
    : [];
  const fitting = [
    ...types,
    ...classes,
    ...filed,
    ...hypernyms.filter(({ text }) => text !== 'capital'),
    ...bracket,
  ].filter(depth);
  // A type such as "Municipalities of Germany" is a legal form, and says less than the class "city".
  const isClass = (one: Piece): number => Number(classes.includes(one));
  const [best] = fitting.toSorted((a, b) => depth(b) - depth(a) || isClass(b) - isClass(a));
  const refined = [...fitting, ...classes].find(
    ({ text }) => best && text.endsWith(` ${best.text}`) && text.split(' ').length <= 3 && !isCapitalised(text),
  );
  const parent = candidates('superclass', (fact) => `type of ${bareName(fact, names)}`);
  const [other] = kinds.includes('concept')
    ? [...parent, ...classes, ...hypernyms]
    : [...classes, ...parent, ...hypernyms];
  // "Eliot Bridge" and "Fukui Prefecture" say what they are, where their class is only a route or a region.
  const ending = { text: parseNounPhrase(title.name).head.toLowerCase(), triples: [title.index] };
  const isNamedFor =
    isAnyOf(kinds, ['place', 'conflict']) &&
    !kinds.includes('settlement') &&
    title.name.includes(' ') &&
    depth(ending) > 0 &&
    ending.text !== 'house';
  const isBorrowed = kinds.includes('concept') && title.isTitleCase && isBare(facts);
  const noun = (isBorrowed ? hypernyms[0] : undefined) ?? refined ?? best ?? (isNamedFor ? ending : other);
  return noun && [noun];
}

/** True of nearly everything of their kind. */
const WIDE =
  /^(settlement|organi[sz]ation|transport route|administrative region|educational institution|sports team|military conflict|building)$/;

/** "A genus", "a species of insect". */
function taxonNoun({ facts, names, name }: Evidence): Phrase | undefined {
  const [rank] = factsMeaning(facts, 'rank');
  if (rank) return valuePhrase(rank, names);
  const group = factsMeaning(facts, 'class').flatMap((fact) =>
    classNoun(fact) ? { text: classNoun(fact) ?? '', triples: [fact.index] } : [],
  )[0];
  const genus = factsMeaning(facts, 'genus').find((fact) =>
    new RegExp(`^${nameOf(fact).replace(/\W/g, '')} \\p{Ll}+$`, 'u').test(name),
  );
  const species = genus && { text: 'species', triples: [genus.index] };
  return species && group ? phrase(species, ' of ', group) : species || group ? phrase(species, group) : undefined;
}
