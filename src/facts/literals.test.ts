import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../test/helpers.ts';
import { sayDate, sayNumber } from '../english/format.ts';
import { DBO, XSD } from '../rdf/terms.ts';
import { readLiteral } from './literals.ts';

function say(property, object, type) {
  const datatype = type.startsWith('dt:') ? `http://dbpedia.org/datatype/${type.slice(3)}` : XSD + type;
  const value = readLiteral({ subject: 's', predicate: DBO + property, object, datatype });
  return value?.kind === 'date' ? sayDate(value) : value?.kind === 'number' ? sayNumber(value) : value?.text;
}

test.each([
  ['birthDate', '1912-4-20', 'date', '20 April 1912'],
  ['birthDate', '1912-04-20T23:00:00-05:00', 'dateTime', '20 April 1912'],
  ['birthDate', '1912-04', 'gYearMonth', 'April 1912'],
  ['birthDate', '1912-01-01', 'date', '1912'],
  ['birthDate', '1912-02-31', 'date', 'February 1912'],
  ['birthDate', '--01-04', 'gMonthDay', undefined],
  ['birthDate', '--01-04', 'date', undefined],
  ['birthDate', '1912-04-20', 'string', '20 April 1912'],
  ['birthDate', '14', 'integer', undefined],
  ['birthYear', '1865-06-13T00:00:00+02:00', 'gYear', '1865'],
  ['birthYear', '1865-05:00', 'gYear', '1865'],
  ['birthYear', '-287', 'gYear', '287 BC'],
  ['birthYear', '-0287', 'gYear', '287 BC'],
  ['birthYear', '0000', 'gYear', undefined],
  ['height', '1.8000000000000000444', 'double', '1.8 m'],
  ['Person/height', '180.0', 'dt:centimetre', '1.8 m'],
  ['PopulatedPlace/areaTotal', '293.25', 'dt:squareKilometre', '293.25 km²'],
  ['length', '2860000', 'double', '2,860 km'],
  ['weight', '8e+07', 'double', '80 tonnes'],
  ['revenue', '1.25E9', 'dt:euro', '€1.25 billion'],
  ['revenue', '100', 'dt:zorkmid', undefined],
  ['populationTotal', '655279', 'nonNegativeInteger', '655,279'],
  ['populationTotal', 'many', 'integer', undefined],
  ['populationTotal', '1e999', 'double', undefined],
])('%s %s (%s) is said as %s', (property, object, type, expected) => {
  expect(say(property, object, type)).toBe(expected);
});

test('no number is said with an exponent', () => {
  fc.assert(
    fc.property(
      fc.double({ min: 1e-9, max: 1e25, noNaN: true }),
      fc.constantFrom('areaTotal', 'budget', 'other'),
      (amount, property) => {
        expect(say(property, String(amount), 'double')).not.toMatch(/\de[+-]?\d/i);
      },
    ),
    SEEDED,
  );
});

test('a date is said as it is given, or less exactly, and any other value without a made-up number', () => {
  const date = fc.property(fc.integer({ min: 1000, max: 2100 }), fc.nat(13), fc.nat(32), (year, month, day) => {
    const [, saidDay, saidMonth] = new RegExp(`^(\\d+ )?(\\w+ )?${year}$`).exec(
      say('birthDate', `${year}-${month}-${day}`, 'date'),
    );
    if (saidDay) expect(Number(saidDay)).toBe(day);
    if (saidMonth) expect(new Date(`1 ${saidMonth}2000`).getMonth() + 1).toBe(month);
  });
  const types = fc.constantFrom('date', 'gYear', 'double', 'integer', 'dt:kilometre', 'dt:constructor');
  const dirt = fc.string({ unit: fc.constantFrom(...'0199-+.eT: '), maxLength: 12 });
  const other = fc.property(
    fc.constantFrom('birthDate', 'runtime', 'constructor'),
    dirt,
    types,
    (property, object, type) => {
      expect(say(property, object, type) ?? '').not.toMatch(/NaN|undefined|Infinity|∞|Invalid/);
    },
  );
  for (const property of [date, other]) fc.assert(property, { ...SEEDED, numRuns: 500 });
});
