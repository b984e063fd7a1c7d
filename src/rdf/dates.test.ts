import { expect, test } from 'vitest';
import { sayDate } from '../english/format.ts';
import { dateText, parseDate } from './dates.ts';
import { inNaturalOrder, nameInIri, withoutCardMarks } from './headings.ts';

test.each([
  ['1950-03-12T23:30:00-05:00', '12 March 1950'],
  ['2007-00-00', '2007'],
  ['1950-02-30', 'February 1950'],
  ['25/03/1950', '25 March 1950'],
  ['3/25/1950', '25 March 1950'],
  ['04.05.2001', '2001'],
  ['March 12, 1950', '12 March 1950'],
  ['12th Sept. 1950', '12 September 1950'],
  ['[1968]', '1968'],
  ['ca. 1964', 'c. 1964'],
  ['[1850?]', 'c. 1850'],
  ['about 500 B.C.', 'c. 500 BC'],
  ['-0322', '322 BC'],
  ['1957–58', 'between 1957 and 1958'],
  ['1957-58', 'between 1957 and 1958'],
  ['c. 1426-1450', 'between about 1426 and 1450'],
  ['323-317 BCE', 'between 323 BC and 317 BC'],
  ['before 1900', 'before 1900'],
  ['late 19th century', 'late 19th century'],
  ['19XX', '20th century'],
  ['1850s', '1850s'],
])('%s is %s, and is read again from its own text', (given, said) => {
  const date = parseDate(given);
  expect(sayDate(date)).toBe(said);
  expect(parseDate(dateText(date))).toEqual(date);
});

test.each(['12', '04/05/01', 'nach 1850', '1990/1980', '12031950', 'n.d.', '0000'])(
  '%s has no one reading',
  (given) => {
    expect(parseDate(given)).toBeUndefined();
  },
);

test.each([
  ['Twain, Mark, 1835-1910', 'Mark Twain'],
  ['Goethe, Johann Wolfgang von', 'Johann Wolfgang von Goethe'],
  ['Conant, J. B. (James Bryant)', 'J. B. Conant'],
  ['King, Martin Luther, Jr., 1929-1968', 'Martin Luther King Jr.'],
  ['Ada King, Jr.', 'Ada King, Jr.'],
  ['Mic Press, Inc.', 'Mic Press, Inc.'],
  ['Blink 182', 'Blink 182'],
  ['Studio 2000', 'Studio 2000'],
])('the heading %s is %s', (heading, name) => {
  expect(inNaturalOrder(heading)).toBe(name);
});

test("a card's marks go, and an abbreviation keeps its stop", () => {
  expect(['Salt : a history /', '[Untitled view]', 'Augener Ltd.', 'Rivers.'].map(withoutCardMarks)).toEqual([
    'Salt: a history',
    'Untitled view',
    'Augener Ltd.',
    'Rivers',
  ]);
});

test.each([
  ['https://x.example/Ida_Berg', 'Ida Berg'],
  ['https://x.example/Apollo_11', 'Apollo 11'],
  ['https://x.example/steel', 'steel'],
  ['https://x.example/p77', undefined],
  ['https://x.example/card#me', undefined],
  ['https://x.example/About.html', undefined],
  ['http://sws.geonames.org/2988507/', undefined],
  ['http://id.loc.gov/vocabulary/countries/mau', undefined],
])('the IRI %s names %s', (iri, name) => {
  expect(nameInIri(iri, 'https://x.example/1')).toBe(name);
});
