// Turns one lead into a pair of triples and text.

import { countryOf } from '../../../english/demonyms.ts';
import { MONTHS } from '../../../english/format.ts';
import { surnameOf } from '../../../english/names.ts';
import { isFromName } from '../../../facts/fact.ts';
import { formsOf } from '../../../generators/recurrent/forms.ts';
import { MAX_PROPOSITIONS } from '../../../generators/transformer/slots.ts';
import type { RawTriple } from '../../../generators/transformer/terms.ts';
import { ITEM } from '../../../networks/tokens.ts';
import { camelWords } from '../../../rdf/names.ts';
import { capitalise } from '../../../rdf/strings.ts';
import type { Candidates } from '../../../selection/candidates.ts';
import { cleanLead } from '../lead.ts';
import type { Sample } from '../pairs/sources.ts';
import { type Extracted, extract, IS_A } from './extract.ts';

/**
 * Undefined if the first sentence gives no triple. With `inGraphWords`, a relation that the graph also
 * holds takes its property's name: "director" for "directed by".
 */
export function sampleOf(
  entity: string,
  sentences: string[],
  selection: Candidates,
  inGraphWords: boolean,
): Sample | undefined {
  const { name, isPerson } = selection.subject;
  const [first = '', ...rest] = cleanLead(sentences, selection) ?? [];
  const opening = extract(first, () => false);
  if (!opening) return undefined;
  const kinds = opening.triples.flatMap(({ relation, object }) =>
    relation === IS_A ? `The ${object.split(' ').at(-1)}` : [],
  );
  const isSubject = (words: string): boolean =>
    (isPerson ? ['He', 'She', surnameOf(name)] : ['It', ...kinds]).includes(words);

  const readings = [opening];
  for (const reading of rest.flatMap((sentence) => extract(sentence, isSubject) ?? [])) {
    if (readings.flatMap(({ triples }) => triples).length + reading.triples.length <= MAX_PROPOSITIONS)
      readings.push(reading);
  }
  const triples = readings
    .flatMap((reading) => reading.triples)
    .map((triple): RawTriple => [name, ...named(triple, selection, inGraphWords)]);
  const text = readings.map((reading) => reading.text.replaceAll(ITEM, () => name)).join(' ');
  const isPast = /^[^.]*? (is|was|are|were) /.exec(opening.text)?.[1]?.startsWith('w') ?? false;
  return triples.length > MAX_PROPOSITIONS ? undefined : { entity, triples, text, isPerson, isPast };
}

/** The predicate and object as WebNLG would spell them. */
function named(
  { relation, object }: Extracted,
  { subject, statements }: Candidates,
  inGraphWords: boolean,
): [string, string] {
  const iso = isoDate(object);
  const isDate = Boolean(iso) || /^\d{4}$/.test(object);
  if (/^(born|died)$/.test(relation) && isDate) {
    return [`${relation === 'born' ? 'birth' : 'death'} ${iso ? 'date' : 'year'}`, iso ?? object];
  }
  if (relation === IS_A) {
    if (isDate) return ['year', object];
    const country = countryOf(object);
    if (country) return [subject.isPerson ? 'nationality' : 'country', country];
    return [subject.isPerson ? 'occupation' : 'type', /^\p{Ll}/u.test(object) ? capitalise(object) : object];
  }
  const properties = statements
    .filter(({ incoming, property }) => !incoming && !isFromName(property))
    .filter(({ value }) => formsOf(value).some(({ form, text }) => text === object && form !== 'demonym'))
    .map(({ property }) => camelWords(property));
  // Of several properties with one value, the relation could mean any.
  // A noun says more than a property does: "capital city of" is not "is part of".
  const isPlain = relation.split(' ').length <= 2 && !relation.endsWith(' of');
  const [property] = inGraphWords && isPlain && properties.length === 1 ? properties : [];
  return [property ?? (/^(in|at)$/.test(relation) && !subject.isPerson ? 'location' : relation), iso ?? object];
}

function isoDate(text: string): string | undefined {
  const month = MONTHS.findIndex((name) => text.includes(name)) + 1;
  const [day, year] = text.match(/\d+/g) ?? [];
  const padded = (part: string | number): string => String(part).padStart(2, '0');
  return month && day && year?.length === 4 ? `${year}-${padded(month)}-${padded(day)}` : undefined;
}
