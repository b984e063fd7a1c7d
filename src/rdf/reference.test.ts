import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../test/helpers.ts';
import { parseReference, resourceIri } from './reference.ts';

const word = fc.string({ unit: fc.constantFrom(...'abéłß東()\'&+?%",.'), minLength: 1, maxLength: 6 });
// A per-cent sign before two hexadecimal digits is an escape, and not a part of a title.
const title = fc
  .array(word, { minLength: 1, maxLength: 3 })
  .map((words) => `A${words.join(' ')}`)
  .filter((one) => !/%[ab]{2}/.test(one));

test('every way of pointing at a title gives its IRI first', () => {
  const property = fc.property(title, (name) => {
    const [iri, encoded] = [resourceIri(name), encodeURIComponent(name.replaceAll(' ', '_'))];
    const ways = [
      name,
      ` ${name.normalize('NFD')}\n`,
      iri,
      `<${iri}>`,
      `dbr:${encoded}`,
      `https://en.m.wikipedia.org/wiki/${encoded}#Life`,
    ];
    expect(ways.map((way) => parseReference(way).iris[0])).toEqual(ways.map(() => iri));
  });
  fc.assert(property, SEEDED);
});

test('any text is read as something to look for, or is refused in words', () => {
  const start = fc.constantFrom(
    '',
    'dbr:',
    '<',
    '%',
    'Q',
    'http://dbpedia.org/page/',
    'https://de.wikipedia.org/wiki/',
    'https%3A',
  );
  const property = fc.property(start, fc.string({ unit: 'binary' }), (head, rest) => {
    try {
      return parseReference(head + rest).iris.length > 0;
    } catch (error) {
      return /^(Name an entity|That is a page)/.test(error.message);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 300 });
});
