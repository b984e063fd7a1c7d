// The abstractor's examples: each sentence of SciTLDR and GUM, with its label and its features.

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { ANALYSERS, type Analyser, POSITIONS } from '../../../abstracts/analysers.ts';
import { contextsOf } from '../../../abstracts/context.ts';
import type { Document } from '../../../abstracts/document.ts';
import { type NamedFile, readText } from '../../../rdf/text.ts';

interface Labelled extends Document {
  labels: boolean[];
  test: boolean;
}

/** Features that mean nothing: whether a sentence has an even number of each common letter. */
const CONTROL: Record<string, Analyser['test']> = Object.fromEntries(
  [...'etaoinsrhl'].map((letter): [string, Analyser['test']] => [
    `even:${letter}`,
    ({ text }) => text.split(letter).length % 2 === 1,
  ]),
);

/** Features like the paper's example, "the first word ends in a consonant". They are not quite meaningless: they find "We". */
const SPELLING: Record<string, Analyser['test']> = Object.fromEntries(
  [0, 1, 2, 3, 4].flatMap((place): [string, Analyser['test']][] => [
    [`word${place + 1}EndsInConsonant`, ({ words }) => /[^aeiou\W\d]$/i.test(words[place]?.text ?? '')],
    [`word${place + 1}FromEndIsEven`, ({ words }) => (words.at(-2 - place)?.text.length ?? 0) % 2 === 0],
  ]),
);

/** GUM's prominence runs from 1, the most central. Up to this, which is about half, counts as important. */
const PROMINENT = 2;

const paperSchema = z.object({ title: z.string(), source: z.array(z.string()), source_labels: z.array(z.number()) });

export async function buildSentenceExamples(
  files: Record<'scitldr' | 'test' | 'gum', NamedFile[]>,
  folder: string,
): Promise<void> {
  const read = async (some: NamedFile[], parse: (text: string) => Labelled[]): Promise<Labelled[]> => {
    const each = some.map(async (file) => {
      const text = await readText(file, 200, 'Split it into several files.');
      try {
        return parse(text);
      } catch (cause) {
        throw new Error(`${file.name} is not in the format of its corpus.`, { cause });
      }
    });
    return (await Promise.all(each)).flat();
  };
  const corpora = {
    scitldr: [
      ...(await read(files.scitldr, (text) => papersIn(text, false))),
      ...(await read(files.test, (text) => papersIn(text, true))),
    ],
    gum: await read(files.gum, (text) => [gumDocument(text)]),
  };
  const all = Object.keys(ANALYSERS);
  const tests = [...Object.values(ANALYSERS).map(({ test }) => test), ...Object.values({ ...CONTROL, ...SPELLING })];
  const examples = {
    features: [...all, ...Object.keys({ ...CONTROL, ...SPELLING })],
    sets: {
      five: all.slice(0, 5),
      six: all.slice(0, 6),
      ten: all.slice(0, 10),
      all,
      control: Object.keys(CONTROL),
      spelling: Object.keys(SPELLING),
      position: POSITIONS,
    },
    corpora: Object.fromEntries(
      Object.entries(corpora).map(([name, documents]) => [
        name,
        documents.map((document) => ({
          test: document.test,
          rows: contextsOf(document).map((context) =>
            [document.labels[context.index], ...tests.map((test) => test(context))].map(Number),
          ),
        })),
      ]),
    ),
  };
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'examples.json'), JSON.stringify(examples));
}

function papersIn(text: string, test: boolean): Labelled[] {
  return text
    .trim()
    .split('\n')
    .map((line) => {
      const { title, source, source_labels: labels } = paperSchema.parse(JSON.parse(line));
      return {
        title,
        sentences: source.map((sentence) => ({ text: sentence.trim(), paragraph: 0 })),
        labels: labels.map(Boolean),
        test,
      };
    });
}

/** Headings and captions are left out, as they are when a text is read for an abstract. */
function gumDocument(conllu: string): Labelled {
  const field = (block: string, name: string): string =>
    new RegExp(`^# ${name} = (.*)`, 'm').exec(block)?.[1]?.trim() ?? '';
  const document: Labelled = { title: field(conllu, 'meta::title'), sentences: [], labels: [], test: false };
  let [paragraph, isProse] = [0, true];
  for (const block of conllu.split(/\r?\n\r?\n/).filter((part) => field(part, 'text'))) {
    if (/^# newpar\b/m.test(block))
      [paragraph, isProse] = [
        paragraph + 1,
        !/\b(head|caption|figure)\b/.test(field(block, 'newpar_block').replace(/"[^"]*"/g, '')),
      ];
    if (!isProse || !field(block, 's_prominence')) continue;
    document.sentences.push({ text: field(block, 'text'), paragraph });
    document.labels.push(Number(field(block, 's_prominence')) <= PROMINENT);
  }
  if (document.labels.length === 0) throw new Error('No sentence has an s_prominence.');
  return document;
}
