// Reads the folder that `leads` wrote, once a judge has gone through its cut sentences.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { FIRST } from '../../../generators/writer/frames.ts';
import type { Conventions } from '../../../networks/manifest.ts';
import { countsOf } from '../../../rdf/strings.ts';
import { type Draft, draftSchema } from './draft.ts';

export interface Leads {
  drafts: Draft[];
  /** How many cut sentences the judge found unsupported. */
  refused: number;
  conventions: NonNullable<Conventions['lead']>;
}

const MIN_ENTAILMENT = 0.8;
/** A wording that the judge refuses this often for a predicate is refused everywhere: "formed in" a home town. */
const MAX_REFUSED_SHARE = 0.5;

export async function readLeads(folder: string): Promise<Leads> {
  const read = async <T>(name: string, parse: (text: string) => T): Promise<T> => {
    try {
      return parse(await readFile(join(folder, name), 'utf8'));
    } catch (cause) {
      throw new Error(`${join(folder, name)} is missing or damaged. docs/writer.md says how to make it.`, { cause });
    }
  };
  const lines = (text: string): Draft[] =>
    text.split('\n').flatMap((line) => (line.trim() ? draftSchema.parse(JSON.parse(line)) : []));
  const judged = await read('judged.jsonl', lines);
  const kept = entailed(judged);
  const drafts = [...kept, ...(await read('composed.jsonl', lines))];
  const frames = new Map<string, Set<string>>();
  for (const { said } of drafts) {
    for (const [at, { key, frame, isOwnWords }] of said.entries())
      if (!isOwnWords) frames.set(key, (frames.get(key) ?? new Set()).add(at === 0 ? FIRST + frame : frame));
  }
  return {
    drafts,
    refused: judged.length - kept.length,
    conventions: {
      frames: Object.fromEntries([...frames].map(([key, all]) => [key, [...all].sort()])),
      common: await read('common.json', (text) => z.array(z.string()).parse(JSON.parse(text))),
    },
  };
}

export function entailed(judged: readonly Draft[]): Draft[] {
  const passes = ({ entailment = 0 }: Draft): boolean => entailment >= MIN_ENTAILMENT;
  const wordings = ({ said }: Draft): string[] => said.map(({ key, frame }) => `${key}: ${frame}`);
  const [all, refused] = [judged, judged.filter((draft) => !passes(draft))].map((some) =>
    countsOf(some.flatMap(wordings)),
  );
  const isSound = (wording: string): boolean =>
    (refused?.get(wording) ?? 0) <= MAX_REFUSED_SHARE * (all?.get(wording) ?? 0);
  return judged.filter((draft) => passes(draft) && wordings(draft).every(isSound));
}
