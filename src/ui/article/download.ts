// Saves the text on show as a file. The page fetches this code when a reader first asks for one.

import type { Circumstances } from '../../pipeline/credit.ts';
import { exported, FORMATS, type FormatName, fileNameOf } from '../../pipeline/export.ts';
import { toRunJson } from '../../pipeline/run-json.ts';
import type { Shown } from '../../pipeline/shown.ts';
import { addressFor } from '../../sources/addresses.ts';
import { save } from '../save.ts';
import type { PageState } from '../state/url.ts';
import { strangersIn } from './Provenance.tsx';

export interface TextOnShow extends Shown {
  state: PageState;
  /** Of the files that are open, which need not be the text's source. */
  fileName: string | undefined;
}

export function circumstancesOf({ state, fileName }: TextOnShow): Circumstances {
  return { server: strangersIn(state), file: state.source === 'file' ? fileName : undefined, off: state.off };
}

export function download(text: TextOnShow, format: FormatName | 'json'): void {
  const { summary, shown, state } = text;
  if (format === 'json') {
    const { source, edits, off, pin, length } = state;
    const endpoint = source === 'endpoint' ? addressFor(state.entity, state) : undefined;
    const run = toRunJson(summary, shown, { source, endpoint, edits, off, pin, length }, circumstancesOf(text));
    save(fileNameOf(summary.description, format), 'application/json', JSON.stringify(run, null, 2));
  } else {
    const { extension, type } = FORMATS[format];
    save(fileNameOf(summary.description, extension), type, exported(summary, format, shown, circumstancesOf(text)));
  }
}
