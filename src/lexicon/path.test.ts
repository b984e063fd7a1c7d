import { expect, test } from 'vitest';
import { turtle } from '../../test/helpers.ts';
import { Graph } from '../rdf/graph.ts';
import { localName } from '../rdf/terms.ts';
import { readFiles } from '../sources/files.ts';
import { Reader } from '../sources/paths/reader.ts';
import { scopeOf } from './scope.ts';
import { shippedFor } from './shipped.ts';

const EX = 'https://ex.example/';
const file = { prefixes: { ex: EX, '': EX }, paths: { maker: 'ex:made/ex:by', loop: '$back', back: 'ex:a/$loop' } };
const scope = scopeOf(file, (await shippedFor()).used);
const { triples } = await readFiles([
  turtle(`PREFIX : <${EX}>
  :vase a :Jar ; :title "Vase" ; :has_date_of_sale "1950" ; <https://schema.org/color> "blue" ; :owners (:bo :ida) ;
    :made [ :by :ida ; :role "potter" ], [ :by :bo ; :role :Glazer ; :note "say \\"hi\\"" ] .
  :Jar rdfs:subClassOf :Vessel . :title rdfs:subPropertyOf :heading . :shop :sells :vase . :ida :in :oslo .`),
]);
const { walker } = await Reader.open(new Graph(triples));

test.each([
  ['ex:title', 'Vase'],
  [':title', 'Vase'],
  [`${EX}title`, 'Vase'],
  [`<${EX}made>/<${EX}by>`, 'ida bo'],
  ['ex:heading', 'Vase'],
  ['schema:color', 'blue'],
  ['a', 'Jar'],
  ['^ex:sells', 'shop'],
  ['ex:owners', 'bo ida'],
  [' ex:made / ex:by | ex:title ', 'ida bo Vase'],
  ['ex:made/(ex:by|ex:role)', 'ida potter bo Glazer'],
  ['$maker/ex:in?', 'ida oslo bo'],
  ['*:dateOfSale', '1950'],
  ['ex:made[ex:note]/ex:by', 'bo'],
  ['ex:made[!ex:note]/ex:by', 'ida'],
  ['ex:made[ex:role = "potter"]/ex:by', 'ida'],
  ['ex:made[ex:role = "Potter"]/ex:by', ''],
  ['ex:made[ex:role = ex:Glazer, "potter"]/ex:by', 'ida bo'],
  ['ex:made[ex:role ~ "^glaz"]/ex:by', 'bo'],
  ['ex:made[ex:note = "say \\"hi\\""]/ex:by', 'bo'],
  ['ex:made[ex:by[ex:in]][ex:role]/ex:role', 'potter'],
  ['$maker[. = ex:bo]', 'bo'],
  ['[a = ex:Vessel]/ex:title', 'Vase'],
  ['[a = ex:Plate]/ex:title', ''],
])('%s reaches “%s”', (text, values) => {
  const reached = walker.follow(scope.path(text), `${EX}vase`);
  expect(reached.map(({ value }) => localName(value)).join(' ')).toBe(values);
});

test.each([
  ['', 'needs a property'],
  ['title', 'where it has “title”'],
  ['ex:a/', 'at its end'],
  ['ex:a ex:b', 'where it has “ex:b”'],
  ['(ex:a|ex:b', 'needs a “)”'],
  ['ex:a[ex:b', 'needs a “]”'],
  ['ex:a[ex:b = gift]', 'a name or a text in quotes'],
  ['ex:a[ex:b ~ gift]', 'a pattern in quotes'],
  ['ex:a[ex:b ~ "("]', '“(” is not a regular expression'],
  ['ex:a+', 'cannot be repeated'],
  ['ex:a*/ex:b', 'cannot be repeated'],
  ['ex:*', 'only under “leaveOut”'],
  ['nx:a', 'The prefix “nx” is not declared'],
  [`ex:a/${EX}b`, 'between < and >'],
  [`${EX}a[ex:b]`, 'between < and >'],
  ['$nothing', 'no path “nothing”'],
  ['$constructor', 'no path “constructor”'],
  ['$loop', 'holds itself'],
])('“%s” is refused', (text, message) => {
  expect(() => scope.path(text)).toThrow(message);
});

test('a prefix alone is no name', () => {
  expect(() => scope.iriOf('ex')).toThrow('neither a prefixed name nor an IRI');
});

test('no two shipped vocabularies give one name to different paths or namespaces, since a user may use any', async () => {
  const { used } = await shippedFor();
  for (const section of ['paths', 'prefixes']) {
    const pairs = used.flatMap((one) => Object.entries(one[section] ?? {}));
    expect(pairs.filter(([name, text]) => pairs.some((other) => other[0] === name && other[1] !== text))).toEqual([]);
  }
});
