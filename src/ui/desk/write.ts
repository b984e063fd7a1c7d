// Writes the texts of rows, with their corrections, and keeps each as it is finished.

import { farEnd } from '../../facts/edits.ts';
import type { Omission } from '../../facts/understand.ts';
import { renamed } from '../../pipeline/blank-nodes.ts';
import { propertyText, valueText } from '../../pipeline/fact-words.ts';
import { toJson } from '../../pipeline/json.ts';
import { requestFor, searchSteering } from '../../pipeline/request.ts';
import { shownOf } from '../../pipeline/shown.ts';
import type { Summary } from '../../pipeline/summarise.ts';
import { titleOf } from '../../rdf/names.ts';
import { isBlank } from '../../rdf/terms.ts';
import type { Description, Triple } from '../../rdf/types.ts';
import { StoppedError } from '../../runtime/thread.ts';
import { EndpointError } from '../../sources/http.ts';
import { ambiguity, type Resolution } from '../../sources/source.ts';
import { fitted, steeringKey } from './corrections.ts';
import { statusOf } from './lines.ts';
import type { Refusal, Row, Stamp } from './types.ts';
import type { Work } from './work.ts';

export interface Writer {
  work: Work;
  stamp: Stamp;
  /** How many rows are under way together. One, where a service is asked. */
  atOnce?: number;
  resolve(row: Row, signal: AbortSignal): Promise<Resolution>;
  summarise(request: ReturnType<typeof requestFor>, signal: AbortSignal): Promise<Summary>;
}

/** After this many failures of a service in a row, a run stops asking it. */
const MAX_OUTAGES = 3;

/** It goes on from wherever an earlier run stopped, since it passes over what is up to date. */
export async function writeRows(
  rows: readonly Row[],
  writer: Writer,
  signal: AbortSignal,
  onDone: (count: number, row: Row) => void = () => {},
): Promise<void> {
  const { work, stamp, atOnce = 1 } = writer;
  let outages = 0;
  let done = 0;
  const queue = rows.values();
  const lane = async (): Promise<void> => {
    for (const row of queue) {
      signal.throwIfAborted();
      if (statusOf(work.texts.get(row.id), work.corrections.get(row.id), stamp) !== 'current') {
        // A signal that lasted the whole run would gather a listener for each row.
        const own = new AbortController();
        const abort = (): void => own.abort(signal.reason);
        signal.addEventListener('abort', abort);
        const failure = await writeRow(row, writer, own.signal).finally(() =>
          signal.removeEventListener('abort', abort),
        );
        outages = failure instanceof EndpointError ? outages + 1 : 0;
        if (outages === MAX_OUTAGES)
          throw new Error(`Writing has stopped, after ${MAX_OUTAGES} failures in a row. ${failure?.message}`);
      }
      onDone(++done, row);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, lane));
}

/** Gives the row's own failure, which it also keeps. It throws only when it is aborted or a worker has died. */
async function writeRow(
  row: Row,
  { work, stamp, resolve, summarise }: Writer,
  signal: AbortSignal,
): Promise<Error | undefined> {
  let refused: Refusal[] | undefined;
  try {
    const found = await resolve(row, signal);
    if (found.kind === 'choices') throw ambiguity(found);
    const { description } = found;
    if (description.incomplete?.length)
      throw new EndpointError(`The record is incomplete, so nothing was written. ${description.incomplete.join(' ')}`);
    const correction = work.corrections.get(row.id);
    const { steering, lost } = fitted(correction, description);
    const request = requestFor(description, searchSteering(steering));
    const written = await summarise(request, signal).catch(async (error: Error) => {
      signal.throwIfAborted();
      // A record of which nothing can be said is the one most in need of mending.
      const { understand } = await import('../../facts/understand.ts');
      refused = refusalsIn(request.description, understand(request.description, request).omitted);
      throw error;
    });
    signal.throwIfAborted();

    const { summary, shown } = shownOf(written, steering, request.passage).whole;
    const guesses = shown.spans.filter(({ support }) => support === 'unsupported').map(({ text }) => `“${text}”`);
    const review = [
      ...summary.review,
      ...(guesses.length > 0 ? [`No fact supports ${guesses.join(', ')}.`] : []),
      ...(shown.fault && shown !== summary.hypotheses[0] ? [`This hypothesis failed the check. ${shown.fault}`] : []),
      ...lost.map((words) => `A correction is to “${words}”, which the record no longer has.`),
    ];
    const record = toJson(summary, shown);
    work.put(
      row.id,
      {
        ...stamp,
        steering: steeringKey(correction),
        name: titleOf(description.entity, description.nodes),
        text: shown.text,
        review,
        refused: refusalsIn(summary.description, summary.omitted),
      },
      isBlank(row.id) ? renamed(record, row.id) : record,
    );
    return undefined;
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof StoppedError) throw error;
    // An endpoint that is down takes away no text that it gave before.
    const earlier = error instanceof EndpointError ? work.texts.get(row.id) : undefined;
    const steering = steeringKey(work.corrections.get(row.id));
    const empty = { ...stamp, steering, text: '', review: [], refused: refused ?? [] };
    work.put(row.id, { ...(earlier?.text ? earlier : empty), failure: (error as Error).message });
    return error as Error;
  }
}

/** A value is given as the data has it, so that it can be found there. */
function refusalsIn(description: Description, omitted: readonly Omission[]): Refusal[] {
  return omitted.map(({ fact, reason }) => {
    const triple = description.facts[fact] as Triple;
    const node = farEnd(triple, description.entity);
    const isRaw = triple.datatype !== undefined || !(isBlank(node) || titleOf(node, description.nodes));
    const value = isRaw ? node : valueText(triple, description);
    return { property: propertyText(triple, description), predicate: triple.predicate, value, reason };
  });
}
