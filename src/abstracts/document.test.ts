import { expect, test } from 'vitest';
import { MAX_TEXT_LENGTH, readDocument } from './document.ts';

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
