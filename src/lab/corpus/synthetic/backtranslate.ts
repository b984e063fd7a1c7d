// Back-translation: Wikipedia's leads become pairs of triples and text.

import { understand } from '../../../facts/understand.ts';
import { propositionsOf, type RawTriple, termOf } from '../../../generators/transformer/terms.ts';
import { titleFromIri } from '../../../rdf/names.ts';
import { searchKey } from '../../../rdf/strings.ts';
import type { Description } from '../../../rdf/types.ts';
import { candidates } from '../../../selection/candidates.ts';
import { describeEntity } from '../../../sources/describe.ts';
import { draw } from '../../random.ts';
import type { Dumps, Progress } from '../dumps.ts';
import { mentionsIn } from '../pairs/mentions.ts';
import type { Sample } from '../pairs/sources.ts';
import { firstSentences } from '../sentences.ts';
import { sampleOf } from './sample.ts';

export interface BackTranslation {
  /** No pair is about an entity of these, or names one. */
  excluded: readonly RawTriple[];
  nearness(description: Description): Promise<number>;
  /** How many pairs to keep, the nearest first. */
  count: number;
  /** The most pairs that may have the same predicates, so that stub articles do not swamp the rest. */
  repeats: number;
  seed: number;
}

/** The share of leads whose relations take the graph's names. The others teach the model to copy a predicate. */
const IN_GRAPH_WORDS = 0.7;

export async function backTranslate(
  { graph, abstracts }: Dumps,
  { excluded, nearness, count, repeats, seed }: BackTranslation,
  progress: Progress,
): Promise<{ samples: Sample[]; dropped: Record<string, number> }> {
  const barred = new Set(entitiesIn(excluded));
  const dropped: Record<string, number> = {};
  const drop = (reason: string): false => {
    dropped[reason] = (dropped[reason] ?? 0) + 1;
    return false;
  };
  const isSound = (sample: Sample | undefined): sample is Sample => {
    if (!sample) return drop('no triple in the first sentence');
    if (entitiesIn(sample.triples).some((name) => barred.has(name))) return drop('names an excluded entity');
    const terms = [...new Set(propositionsOf(sample.triples).flatMap(({ subject, object }) => [subject, object]))];
    const found = new Set(mentionsIn(sample.text, terms).map(({ term }) => term));
    return found.size === terms.length || drop('an element is not in the text');
  };

  const ranked: { sample: Sample; near: number }[] = [];
  for (const [at, [entity, abstract]] of [...abstracts].entries()) {
    progress(`Reading lead ${at + 1} of ${abstracts.size}`);
    if (barred.has(searchKey(termOf(titleFromIri(entity)).text)) && !drop('about an excluded entity')) continue;
    const description = describeEntity(graph, entity);
    const sample = sampleOf(
      entity,
      firstSentences(abstract, 3),
      candidates(understand(description)),
      draw(seed, 'words', entity) < IN_GRAPH_WORDS,
    );
    if (isSound(sample)) ranked.push({ sample, near: await nearness(description) });
  }

  const uses = new Map<string, number>();
  const varied = ranked
    .sort((a, b) => b.near - a.near)
    .filter(({ sample }) => {
      const pattern = sample.triples.map(([, predicate]) => predicate).join('|');
      uses.set(pattern, (uses.get(pattern) ?? 0) + 1);
      return (uses.get(pattern) ?? 0) <= repeats || drop('a common pattern');
    });
  const samples = varied
    .filter((_, at) => at < count || drop('too far from the training entities'))
    .map(({ sample }) => sample);
  return { samples, dropped };
}

/** Names, without their brackets. Dates and numbers are no entities. */
function entitiesIn(triples: readonly RawTriple[]): string[] {
  const terms = triples.flatMap(([subject, , object]) => [termOf(subject), termOf(object)]);
  return terms.flatMap(({ kind, text }) => (/^(name|phrase|code)$/.test(kind) ? searchKey(text) : []));
}
