// A row as the table shows it, and the search, the filters and the orders over those.

import { nameKey } from '../../rdf/strings.ts';
import { expand } from '../../rdf/terms.ts';
import type { PageState } from '../state/url.ts';
import { isCorrected, steeringKey, typedText } from './corrections.ts';
import type { Correction, Details, Row, Stamp, Written } from './types.ts';

export interface Line {
  row: Row;
  name: string;
  details?: Details;
  written?: Written;
  /** Of the model's text. */
  status: 'unwritten' | 'failed' | 'stale' | 'current';
  /** The curator's, or else the model's. */
  text: string;
  isTyped: boolean;
  isCorrected: boolean;
  isChecked: boolean;
  /** Why a person should look at it. */
  review: string[];
}

export function statusOf(
  written: Written | undefined,
  correction: Correction | undefined,
  stamp: Stamp,
): Line['status'] {
  if (!written) return 'unwritten';
  const isSame =
    written.model === stamp.model && written.setting === stamp.setting && written.steering === steeringKey(correction);
  // A record that had nothing to say may have, under another wording.
  if (written.failure && (isSame || written.text)) return 'failed';
  return isSame ? 'current' : 'stale';
}

const CHANGED = "The model's text has changed since this one was typed.";

export function lineOf(
  row: Row,
  details: Details | undefined,
  written: Written | undefined,
  correction: Correction | undefined,
  stamp: Stamp,
): Line {
  const typed = typedText(correction);
  const text = typed ?? written?.text ?? '';
  const over = correction?.typed?.over;
  const hasMoved = Boolean(typed && over && written?.text && written.text !== over);
  const isChecked = text !== '' && correction?.checked === text && !hasMoved;
  return {
    row,
    name: (!details && written?.name) || row.name,
    details,
    written,
    status: statusOf(written, correction, stamp),
    text,
    isTyped: typed !== undefined,
    isCorrected: isCorrected(correction),
    isChecked,
    review: hasMoved ? [CHANGED] : typed || isChecked ? [] : (written?.review ?? []),
  };
}

/** A text that is out of date may say what has since been left out. */
export function isFinished({ status, isTyped }: Line): boolean {
  return status === 'current' || isTyped;
}

export const FILTERS: Record<PageState['show'], { name: string; test(line: Line): boolean }> = {
  all: { name: 'All', test: () => true },
  review: { name: 'To review', test: ({ review }) => review.length > 0 },
  clean: { name: 'Nothing to review', test: (line) => isFinished(line) && line.review.length === 0 },
  corrected: { name: 'Corrected', test: (line) => line.isCorrected },
  checked: { name: 'Checked', test: (line) => line.isChecked },
  stale: { name: 'Out of date', test: ({ status }) => status === 'stale' },
  unwritten: { name: 'Not written', test: ({ status }) => status === 'unwritten' },
  failed: { name: 'Failed', test: ({ status }) => status === 'failed' },
};

const keys = new WeakMap<object, string>();

/** `owner` is replaced whenever its text changes. */
function keyOf(owner: object | undefined, text: string | undefined): string {
  if (!owner || !text) return '';
  if (!keys.has(owner)) keys.set(owner, nameKey(text));
  return keys.get(owner) as string;
}

/** Those that have every word in their names, their id, their details, their text or their review. */
export function searched(lines: Line[], query: string): Line[] {
  const words = nameKey(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return lines;
  return lines.filter(({ row, details, written, text, isTyped }) => {
    const own = isTyped ? nameKey(text) : keyOf(written, written && [written.text, ...written.review].join('\n'));
    const places = [row.key, keyOf(details, details?.hint), own];
    return words.every((word) => places.some((place) => place.includes(word)));
  });
}

/** `kind` is a class's name as the filter has it, or its IRI. */
export function ofClass(lines: Line[], kind: string): Line[] {
  const wanted = expand(kind);
  return kind
    ? lines.filter(({ details }) => details?.classes.some(({ iri, name }) => name === kind || iri === wanted))
    : lines;
}

/** `lines` are in the order of their names, which breaks a tie. */
export function sorted(lines: Line[], order: PageState['sort']): Line[] {
  if (order === 'name') return lines;
  const weight = ({ review, written, status }: Line): number =>
    order === 'refused' ? (written?.refused.length ?? 0) : review.length || (status === 'failed' ? 0.5 : 0);
  return lines.toSorted((a, b) => weight(b) - weight(a));
}
