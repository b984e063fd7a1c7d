// The `abstract` command: an abstract of a prose text.

import { Command } from 'commander';
import { MAX_TEXT_MEGABYTES, TOO_LONG } from '../abstracts/limits.ts';
import { type NamedFile, readText } from '../rdf/text.ts';
import { folderOf } from '../runtime/folders.ts';
import { note, openFiles, wholeNumber } from './io.ts';

interface Options {
  sentences?: number;
  model?: string;
  json?: boolean;
}

export const abstractCommand = new Command('abstract')
  .description('make an abstract of a text, from its most important sentences')
  .argument('<file>', 'English prose in UTF-8, plain or Markdown')
  .option('--sentences <n>', 'how many (default: by the length of the text)', wholeNumber(1))
  .option('--model <folder>', 'another abstractor than the shipped one')
  .option('--json', "print one JSON object, with each sentence's features and score")
  .action(async (path: string, { sentences, model, json }: Options) => {
    const text = await readText((await openFiles([path]))[0] as NamedFile, MAX_TEXT_MEGABYTES, TOO_LONG);
    const { ABSTRACTOR, abstractOf, loadAbstractor } = await import('../abstracts/abstract.ts');
    const abstract = abstractOf(text, await loadAbstractor(...folderOf(model ?? ABSTRACTOR)), sentences);
    abstract.warnings.forEach(note);
    console.log(json ? JSON.stringify(abstract) : abstract.text);
  });
