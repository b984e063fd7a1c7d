// The most exact noun for a thing that its record allows: "stratovolcano", "comedy film", "species of insect".

import { isCommonWord } from '../../english/case.ts';
import { demonymOf } from '../../english/demonyms.ts';
import { isPlural, singular } from '../../english/inflection.ts';
import { isUncountable, parseNounPhrase } from '../../english/noun-phrases.ts';
import { isAnyOf, isListed, KIND_TREE, kindOfNoun, withParents } from '../../lexicon/kinds.ts';
import { misleadsBare } from '../../rdf/qualifiers.ts';
import { capitalise, countsOf, isCapitalised } from '../../rdf/strings.ts';
import type { Fact } from '../fact.ts';
import { bestOf, factsMeaning, nameOf } from '../fact.ts';
import { isBare, kindOfPhrase } from '../kind.ts';
import { bareName, commonNoun, valuePhrase } from '../naming.ts';
import type { Phrase, Piece } from '../phrase.ts';
import { phrase, spaced } from '../phrase.ts';
import { FAITHS } from './editing.ts';
import type { Evidence } from './evidence.ts';
import { classEntry, classNoun } from './evidence.ts';

/** The class "international airport" or "stratovolcano", where the description has only the bare noun. */
export function narrowerThan(noun: string, { facts, kinds }: Evidence): Phrase | undefined {
  // A town's other classes are its size and its legal form.
  if (!isAnyOf(kinds, ['building', 'natural', 'school', 'museum']) || noun.includes(' ')) return undefined;
  const narrower = factsMeaning(facts, 'class').flatMap((fact) => {
    const text = ((!misleadsBare(fact.qualifiers) && classNoun(fact)) || '').replace(FAITHS, capitalise);
    const [first = '', ...rest] = text.split(' ');
    const fits =
      text !== noun &&
      text.endsWith(noun) &&
      rest.length < 2 &&
      (rest.length === 0 || isCommonWord(first) || first.toLowerCase().search(FAITHS) === 0);
    return fits ? { text, triples: [fact.index] } : [];
  });
  const best = narrower.find(({ text }) => !text.includes(' ')) ?? narrower[0];
  return best && [best];
}

/** A bare "film" or "band", made exact by its genre: "comedy film", "novel", "rock band". */
export function withGenre(noun: string, { facts, kinds, names }: Evidence): Phrase | undefined {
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
export function nounOf({ facts, kinds, title, names }: Evidence): Phrase | undefined {
  const candidates = (meaning: string, noun: (fact: Fact) => string | undefined): Piece[] =>
    factsMeaning(facts, meaning).flatMap((fact) => {
      const text = noun(fact);
      return text ? { text, triples: [fact.index] } : [];
    });
  const depth = ({ text }: Piece): number => {
    const kind = kindOfPhrase(text) ?? '';
    return kinds.includes(kind) && !isListed('tooWide', text) ? withParents(kind).length : 0;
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
  const ending = { text: nounInName(title.name), triples: [title.index] };
  const isNamedFor =
    isAnyOf(kinds, ['place', 'conflict']) &&
    !kinds.includes('settlement') &&
    title.name.includes(' ') &&
    depth(ending) > 0 &&
    ending.text !== 'house';
  const isDepartment = kinds.includes('organisation') && /^(Department|Faculty|Institute) of /.test(title.name);
  const isAcademic = title.name.includes('University') && !best?.text.endsWith(ending.text);
  if (isDepartment && (!best || isAcademic)) return [ending];
  if (isNamedFor && best && ending.text.endsWith(` ${best.text}`) && !refined) return [ending];
  // A listed "First Congregational Church" is a historic church, which says more than "a historic place".
  const isListedBuilding = best?.text === 'historic place' && withParents(kindOfNoun(ending.text)).includes('building');
  if (isListedBuilding) return spaced({ ...best, text: 'historic' }, ending);
  if (ending.text === 'historic district' && kinds.includes('place')) return [ending];
  const isBorrowed = kinds.includes('concept') && title.isTitleCase && isBare(facts);
  const noun = (isBorrowed ? hypernyms[0] : undefined) ?? refined ?? best ?? (isNamedFor ? ending : other);
  return noun && [noun];
}

/** The noun that a name ends in, of two words if the lexicon has those: "railway station". */
function nounInName(name: string): string {
  const words = parseNounPhrase(name).core.toLowerCase().split(' ');
  const pair = words.slice(-2).join(' ');
  return [...KIND_TREE.values()].some(({ nouns }) => nouns.includes(pair)) ? pair : words.slice(-1).join('');
}

/** "A genus", "a species of insect". */
export function taxonNoun({ facts, names, name }: Evidence): Phrase | undefined {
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
