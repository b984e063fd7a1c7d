// The entities that a name in an edit can mean, as the source of the facts on show knows them.

import { isOwn, linkValue, nodeNamed } from '../../facts/edits.ts';
import { sortOfValue } from '../../facts/revise.ts';
import { titleOf } from '../../rdf/names.ts';
import { referenceTo } from '../../rdf/reference.ts';
import { nameKey } from '../../rdf/strings.ts';
import { isItem, localName } from '../../rdf/terms.ts';
import type { Description } from '../../rdf/types.ts';
import type { Choice } from '../../sources/source.ts';
import { openFile } from '../state/open-file.ts';
import { current } from '../state/page.tsx';
import { ask } from '../state/sources.ts';

export interface Reading extends Omit<Choice, 'iri'> {
  /** As an Edit holds it. */
  value: string;
}

const PATIENCE_MS = 5000;

/** None where the text is no name, or the source has no such entity or does not answer. It then stands as it is typed. */
export async function readingsOf(
  typed: string,
  description: Description,
  fact: number,
  signal: AbortSignal,
): Promise<Reading[]> {
  const sort = typed && sortOfValue(description, fact);
  if (!sort) return [];
  const near = nodeNamed(typed, description);
  const inRecord = near ? [{ iri: near, label: titleOf(near, description.nodes) ?? typed }] : [];
  const isKnown = near && !isOwn(description);
  const found = isKnown ? [] : await bearersOf(typed, description.entity, signal).catch(() => []);
  // The type "bowl" is not the work that is called "Bowl".
  const fitting = found.filter(
    ({ iri, label }) =>
      (sort === 'name' || !isOwn(description) || label === typed) && !(isItem(iri) && label === localName(iri)),
  );
  const choices: Choice[] = fitting.length > 0 ? fitting : inRecord;
  return choices.map(({ iri, ...choice }) => {
    // One of an entity's other names stays as the reader gave it.
    const isOther =
      referenceTo(typed).names.length > 0 && !/^Q\d+$/.test(typed) && !nameKey(choice.label).startsWith(nameKey(typed));
    return { ...choice, value: linkValue(isOther ? typed : choice.label, iri) };
  });
}

async function bearersOf(name: string, entity: string, signal: AbortSignal): Promise<Choice[]> {
  const patient = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
  return (await ask()).bearers(name, { ...current().state, entity }, openFile.get(), patient);
}
