// What anything but a person is: "a 1999 science fiction film", "a city in Hesse, Germany". The short description is
// used where there is one, and the facts fill what it leaves out.

import { demonymOf, leadingDemonym } from '../../english/demonyms.ts';
import { sayYear } from '../../english/format.ts';
import { splitPlace } from '../../english/names.ts';
import { articleOf, parseNounPhrase } from '../../english/noun-phrases.ts';
import { article } from '../../english/words.ts';
import { hasFlag, isAnyOf } from '../../lexicon/kinds.ts';
import { meaningNamed, wordingByValue } from '../../lexicon/meanings.ts';
import { hasEnded, misleadsBare } from '../../rdf/qualifiers.ts';
import { isCapitalised } from '../../rdf/strings.ts';
import { followsThe } from '../definite.ts';
import { bestOf, factsMeaning, nameOf, yearOf } from '../fact.ts';
import { valuePhrase } from '../naming.ts';
import type { Phrase, Piece } from '../phrase.ts';
import { phrase, spaced, textOf, triplesIn } from '../phrase.ts';
import { countriesOf, isCountry, locationOf } from '../places.ts';
import { betterNoun, saysNothing } from './concept.ts';
import { traced } from './description.ts';
import type { Evidence } from './evidence.ts';
import { narrowerThan, nounOf, taxonNoun, withGenre } from './noun.ts';

export function thingDefinition(evidence: Evidence): Phrase | undefined {
  const definition = definitionOf(evidence);
  return definition && withSeat(definition, evidence);
}

/** "A city and the county seat of Adams County", so that the county is not named twice. */
function withSeat(definition: Phrase, { facts, kinds }: Evidence): Phrase {
  const [, place] = /^an? (?:\S+ )?\S+ in (?:the )?([^,]+?)(?: department)?(?:,|$)/.exec(textOf(definition)) ?? [];
  const seat = factsMeaning(facts, 'capitalOf', 'seatOf').find(
    (fact) => nameOf(fact).split(', ')[0] === place && !misleadsBare(fact.qualifiers),
  );
  const at = definition.findIndex(({ text }) => IN.test(text));
  const piece = definition[at];
  if (!kinds.includes('settlement') || !seat?.meaning || !piece || /capital|seat/.test(textOf(definition)))
    return definition;
  const meaning = seat.entry ?? meaningNamed(seat.meaning);
  const { clause } = wordingByValue(meaning, [nameOf(seat)]) ?? { clause: String(meaning.clause) };
  const [before = '', after = ''] = [
    piece.text.slice(0, piece.text.search(IN)),
    piece.text.slice(piece.text.search(IN) + 2),
  ];
  const title = { text: clause.replace(/^is the | of _$/g, ''), triples: [seat.index] };
  const words = phrase(
    { ...piece, text: before.trimEnd() },
    before ? ' ' : '',
    'and the ',
    title,
    ' of',
    after.trim() ? phrase(' ', { ...piece, text: after.trimStart() }) : after,
  );
  return definition.toSpliced(at, 1, ...words);
}

const IN = /(?<=^| )in(?= |$)/;

function definitionOf(evidence: Evidence): Phrase | undefined {
  const { facts, kinds, described, name } = evidence;
  const { core, tail } = parseNounPhrase(described?.text ?? '');
  const capital = capitalOfCountry(evidence);
  // "City in Germany" gives way to "the capital of Germany", and "largest city and port of…" does not.
  if (capital && (!described || (/^(\S+ )?\S+$/.test(core) && !/capital|,| and /.test(described.text)))) return capital;
  if (!described) {
    const noun = kinds.includes('taxon') ? taxonNoun(evidence) : nounOf(evidence);
    const isEmpty = noun && kinds.includes('concept') && saysNothing(textOf(noun), name);
    return noun && completed(isEmpty ? betterNoun(noun, evidence) : noun, [], evidence);
  }
  if (kinds.includes('concept') && saysNothing(described.text, name))
    return completed(betterNoun(traced(described, facts), evidence), [], evidence);
  // "A city in Russia" is made more exact where the facts can, and any fuller description stands as it is.
  // So is "a canton of France", where the name says as much.
  const isEcho = kinds.includes('place') && name.toLowerCase().split(' ').includes(core);
  const country = (isEcho ? /^ (?:in|of) (?:the )?(.+)$/ : /^ in (?:the )?(.+)$/).exec(tail)?.[1] ?? '';
  const location = isLocated(evidence) && demonymOf(country) ? textOf(whereIs(evidence)) : '';
  const words = (text: string): Phrase => traced({ ...described, text }, facts);
  const noun = (core === 'settlement' ? nounOf(evidence) : narrowerThan(core, evidence)) ?? words(core);
  if (location.endsWith(`, ${country}`) && articleOf(described.text) !== 'the') return completed(noun, [], evidence);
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
  const around = isNew && countryAround(textOf(definition), evidence);
  return phrase(definition, isNew && where.length > 0 ? phrase(' in ', where) : around && phrase(', ', around));
}

/** What "a street in Amsterdam" leaves out, where the facts too put it there and give one country. */
function countryAround(definition: string, { facts, kinds, names, isPast }: Evidence): Phrase | undefined {
  const [, place] = /^an? [\p{L} -]+? in (?:the )?([^,]+)$/u.exec(definition) ?? [];
  const [country, ...others] = countriesOf(facts);
  const isKnown = factsMeaning(facts, 'locality', 'district', 'province').some(
    (fact) => nameOf(fact) === place && !isCountry(fact),
  );
  const isPlain = kinds.includes('place') && !isPast && isKnown && others.length === 0;
  return isPlain && country ? valuePhrase(country, names).slice(-1) : undefined;
}

function mentions(text: string, country: string): boolean {
  return text.includes(country) || text.includes(demonymOf(country) ?? country);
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
  const host = tail.length === 0 && !hasPlace && !text.endsWith('university') ? hostOf(evidence) : undefined;
  const setting = host ? phrase(' at ', host) : location.length > 0 && phrase(' in ', location);
  const words = phrase(spaced(fictional, year, nation, named), tail, setting);
  return spaced(articleOf(textOf(spaced(fictional, year, nation, named))) && article(textOf(words)), words);
}

/** The university that a title names after a comma: "Department of Zoology, University of Oxford". */
function hostOf({ kinds, title }: Evidence): Phrase | undefined {
  const host = splitPlace(title.name)?.region.replace(/^[Tt]he /, '');
  if (!kinds.includes('organisation') || !host?.includes('University')) return undefined;
  return phrase(followsThe(host) && 'the ', { text: host, triples: [title.index] });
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
