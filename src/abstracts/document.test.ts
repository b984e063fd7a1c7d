import { expect, test } from 'vitest';
import { readDocument } from './document.ts';
import { MAX_TEXT_LENGTH } from './limits.ts';

const SENTENCES = [
  'Dr. J. R. Smith of the U.S. Navy saw a well-known ship, e.g. Vasa, in Fig. 2.',
  'It sank in 1628.',
  'Why?',
];
const CLEAN = SENTENCES.join(' ');
const WRAPPED = CLEAN.replace('R. ', 'R.\n').replace('well-', 'well-\n').replace('in 16', 'in\n16');

test.each([
  ['clean', `Ships\n\n${CLEAN}`],
  ['hard-wrapped', `Ships\n\n${WRAPPED}\n`],
  ['from Windows', `\uFEFFShips\r\n\r\n${WRAPPED.replaceAll('\n', '\r\n')}\r\n`],
  ['from a terminal', `Ships\n\n\u001b[32m${CLEAN}\u001b[0m`],
  ['under a Markdown heading', `# Ships #\n${WRAPPED}\n## More\n`],
  ['under an underlined heading', `Ships\n=====\n${WRAPPED}`],
  [
    'with front matter, code and marks',
    `---\ndate: 1\n---\n# Ships\n\n\`\`\`\nx. Y.\n\`\`\`\n> ${CLEAN.replace('Vasa', '[**Vasa**](http://a.example)')}`,
  ],
  ['as a list', `# Ships\n${SENTENCES.map((sentence) => `- ${sentence}`).join('\n')}`],
])('a text %s gives the same title and sentences', (_, text) => {
  const { title, sentences } = readDocument(text);
  expect([title, sentences.map((sentence) => sentence.text)]).toEqual(['Ships', SENTENCES]);
});

test.each([
  ['', /is empty/],
  [' \r\n\t', /is empty/],
  ['# A heading\n\n123', /no sentences/],
  ['a'.repeat(MAX_TEXT_LENGTH + 1), /200,001 characters, and the limit is 200,000/],
])('a text that cannot be used is refused %#', (text, message) => {
  expect(() => readDocument(text)).toThrow(message);
});

const BEES = ['Towns keep hives on roofs.', 'The bees visit gardens, parks and fields.'];
const textsOf = (text) => readDocument(text).sentences.map((sentence) => sentence.text);

test.each([
  '[1]',
  '[2][3]',
  ' [4, 5]',
  '[6–9]',
  '[6], [7]–[9]',
  '[a]',
  '[note 1]',
  '\n[4,\n5]',
  '[citation\nneeded]',
  '[citation needed]',
  '[according to whom?]',
  '[12]:\u200a34–36\u200a',
  '[12]:34',
  '[^source]',
  '[[1]](https://a.example/Bee_(insect)#note-1)',
  '\\[1\\]',
  '<sup>[1]</sup>',
  '<ref name="a">Lee, A. Bees. 2001.</ref>',
  '¹²',
])('the citation mark %j is taken out', (mark) => {
  expect(textsOf(`${BEES[0]}${mark} ${BEES[1].replace(',', `,${mark}`)}${mark}`)).toEqual(BEES);
});

test.each([
  'Lee wrote that "[t]he mayor [sic] saw [the bees]".',
  'The proof is in [3], for values in [0, 1].',
  'The field covers 3 km² and holds 2*3*4 hives.',
  'The sum is x[1] plus y[i].',
  'The <b> tag is for x < 3 & y > 2.',
  '"Is it safe?" Lee asked.',
  'John F. Kennedy met the U.S. Army in St. Louis.',
])('this is one sentence, as typed: %s', (sentence) => {
  expect(textsOf(`${sentence} ${BEES[0]}`)).toEqual([sentence, BEES[0]]);
});

test.each([
  ['indented code', '    rm -rf build && make. Done here.'],
  ['code after a tab', '\tprint("Hello there.")'],
  ['an indented message', '## Errors\n\n    The file was not found.'],
  ['a fence in a list', '- ```\n  Run it. Now.\n  ```'],
  ['a table', 'Name | Note\n--- | ---\nAnn | She left early.'],
  ['a copied table', 'Born\t3 May 1901\nKnown for\tKeeping bees in town'],
  ['a comment', '<!-- Do not print this.\n\nIt is a draft. -->'],
  ['a script', '<script>\nalert("It runs.");\n</script>'],
  ['a picture', '![A hive stands on a roof.](hive.png)'],
  ['struck-out words', '~~Bees are dangerous.~~'],
  ['a footnote', '[^1]: Lee wrote a book.'],
  ['a heading with no mark', 'Early life[edit]\nMain article: Bees in towns'],
  ['a list of sources', '## References\n\nLee, A. Bees are good. 2001.\n\n## Gardens'],
])('%s is no sentence', (_, block) => {
  expect(textsOf(`${BEES[0]}\n\n${block}\n\n${BEES[1]}`)).toEqual(BEES);
});

test.each([
  ['a title and a byline', `Town Bees\nYear Nine Essay\n${BEES.join('\n')}`],
  ['indented paragraphs', `Town Bees\n\n\t${BEES[0]}\n\n    ${BEES[1]}`],
  ['YAML', `---\ntitle: "Town Bees"\nnote: >\n  It is a draft.\n\ntags: [a]\n---\n${BEES.join(' ')}`],
  ['TOML', `+++\ntitle = "Town Bees"\n+++\n${BEES.join(' ')}`],
  ['HTML', `<h1>Town Bees</h1>\n<p>${BEES[0]}</p>\n<p>${BEES[1]}</p>`],
  ['lines copied from a page', `Town Bees\n${BEES[0]}\nLife\n${BEES[1]}\nSee also\nList of bees`],
  ['bullets', `Town Bees\n• ${BEES.join('\n• ')}`],
])('a text with %s has its title and its sentences', (_, text) => {
  expect([readDocument(text).title, textsOf(text)]).toEqual(['Town Bees', BEES]);
});

test.each(['\n', '\n\n', '\n- ', '\n- [ ] '])('notes with no full stop are sentences, parted by %j', (gap) => {
  const notes = ['The budget was cut by ten percent', 'Ann will lead the new team', 'Sales down in Oslo', 'Thanks all'];
  expect(textsOf(['Meeting notes', ...notes].join(gap))).toEqual(notes);
});

test('a wrapped line that loses its citation marks still goes on', () => {
  const lines = [
    'Keepers in many towns have asked for more hives, and they',
    'wrote[1][2][3][citation needed][4][5][6] to Prime Minister',
    'Ann Lee.',
  ];
  expect(textsOf(lines.join('\n'))).toEqual([lines.join(' ').replace(/\[.*\]/, '')]);
});

test('code may open a sentence', () => {
  expect(textsOf('Run the tool. `make` builds it, e.g. `make all`.')).toEqual([
    'Run the tool.',
    'make builds it, e.g. make all.',
  ]);
});

test('a text has the same sentences at any width of wrapping', () => {
  const sentences = [
    'The committee met President Obama and Angela Merkel in New York - against all advice - in May 1990.',
    'Town honey is rich in vitamin C.',
    'Keepers in the United States, Canada and France report fewer winter losses.',
  ];
  for (let width = 30; width <= 100; width++) {
    const wrapped = sentences.join(' ').replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n');
    expect(textsOf(wrapped), wrapped).toEqual(sentences);
  }
});
