// The selector's training examples, from what leads mention and what ESBM's people picked. Each of ESBM's folds
// gets its own, which know nothing of that fold's validation and test entities.

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { understand } from '../../../facts/understand.ts';
import { lineage } from '../../../lexicon/ontology.ts';
import { countsOf, searchKey } from '../../../rdf/strings.ts';
import type { Description } from '../../../rdf/types.ts';
import { type Analysed, analyse } from '../../../selection/analysis.ts';
import { candidates } from '../../../selection/candidates.ts';
import { featureNames, featuresOf, keysOf } from '../../../selection/features.ts';
import type { Knowledge, Tallies } from '../../../selection/knowledge.ts';
import { describeEntity } from '../../../sources/describe.ts';
import { draw, splitOf } from '../../random.ts';
import { mean } from '../../statistics.ts';
import { align } from '../align.ts';
import type { Dumps, Progress } from '../dumps.ts';
import { cleanLead } from '../lead.ts';
import { firstSentences } from '../sentences.ts';
import { type Benchmarked, FOLDS, SIZES, tripleKey } from './esbm.ts';

export interface FactsOptions {
  /** How many leads are counted, and how many more become examples. */
  counted: number;
  examples: number;
  seed: number;
  holdOut: ReadonlySet<string>;
}

interface Labelled {
  description: Description;
  facts: Analysed[];
  /** From 0 to 1, for each fact. */
  targets: number[];
}

/** The share of the examples that are shown as if their predicates had never been seen. */
const STRANGE = 0.2;
const MIN_CLASS = 30;
const MIN_SIGHTINGS = 5;

export async function buildFactExamples(
  dumps: Dumps,
  esbm: readonly Benchmarked[],
  meanings: Knowledge['meanings'],
  folder: string,
  { counted, examples, seed, holdOut }: FactsOptions,
  progress: Progress,
): Promise<void> {
  const benchmarked = new Set(esbm.map(({ description }) => description.entity));
  // The text models' test entities stay unseen by the selector too.
  const leads = [...dumps.abstracts]
    .filter(([entity]) => splitOf(seed, entity) === 'train' && !benchmarked.has(entity) && !holdOut.has(entity))
    .map(([entity, abstract]) => ({ entity, abstract, place: draw(seed, 'selector', entity) }))
    .sort((a, b) => a.place - b.place)
    .slice(0, counted + examples)
    .flatMap(({ entity, abstract }, at) => {
      progress(`Reading lead ${at + 1}`);
      return mentionedIn(describeEntity(dumps.graph, entity), abstract) ?? [];
    });
  const shown = leads.slice(0, Math.min(examples, leads.length >> 1));
  if (shown.length === 0) throw new Error('The dumps hold too few leads that name their entity.');
  const census = { features: featureNames(meanings.themes), meanings, ...censusOf(leads.slice(shown.length)) };

  for (const fold of [...FOLDS, 'all'] as const) {
    progress(`Writing fold ${fold}`);
    const judged = esbm.filter(({ parts }) => fold === 'all' || parts[fold] === 'train').map(pickedIn);
    const picks = talliesOf(judged, true);
    const knowledge: Knowledge = { ...census, picks };
    const rows = (entity: Labelled, known: Knowledge, weight: number): number[][] =>
      featuresOf(entity.description, entity.facts, known).map((features, at) => [
        weight,
        entity.targets[at] ?? 0,
        ...features,
      ]);
    const strange = (entity: Labelled): Labelled => ({
      ...entity,
      facts: entity.facts.map((fact) => (/^(name|class)$/.test(fact.kind) ? fact : { ...fact, path: `${fact.path}?` })),
    });
    const content = {
      leads: shown.flatMap((lead, at) => rows(at < STRANGE * shown.length ? strange(lead) : lead, knowledge, 1)),
      // An entity's own picks are no part of its features, as a new entity's could not be.
      picks: judged.flatMap((entity) => {
        const others = {
          ...census,
          picks: talliesOf(
            judged.filter((other) => other !== entity),
            true,
          ),
        };
        return [...rows(entity, others, 1 - STRANGE), ...rows(strange(entity), others, STRANGE)];
      }),
    };
    const path = join(folder, fold === 'all' ? fold : `fold${fold}`);
    await mkdir(path, { recursive: true });
    for (const [name, data] of Object.entries({ examples: content, vocabulary: knowledge })) {
      await writeFile(
        join(path, `${name}.json`),
        JSON.stringify(data, (_, value) => (typeof value === 'number' ? Math.round(value * 1000) / 1000 : value)),
      );
    }
  }
}

function mentionedIn(description: Description, abstract: string): Labelled | undefined {
  const selection = candidates(understand(description));
  const lead = cleanLead(firstSentences(abstract, 3), selection);
  if (!lead) return undefined;
  const said = new Set(
    align(lead, selection, () => false).flatMap(({ mentions }) =>
      mentions.map(({ statement }) => selection.statements[statement]?.index),
    ),
  );
  const [facts, text] = [analyse(description), searchKey(abstract)];
  const targets = facts.map(({ kind, value }, fact) =>
    Number(said.has(fact) || kind === 'name' || (kind === 'text' && value.length > 3 && text.includes(value))),
  );
  return { description, facts, targets };
}

/** The share of the summaries, of both sizes, that hold each fact. */
function pickedIn({ description, choices }: Benchmarked): Labelled {
  const summaries = SIZES.flatMap((size) => choices[size]);
  const targets = description.facts.map(
    (triple) => summaries.filter((chosen) => chosen.has(tripleKey(triple))).length / summaries.length,
  );
  return { description, facts: analyse(description), targets };
}

/** An entity counts once for a key, with the mean of its facts under it. */
function talliesOf(entities: readonly Labelled[], withValues: boolean): Tallies {
  const tallies = new Map<string, [number, number]>();
  for (const entity of entities) {
    for (const [key, target] of meansOf(entity, withValues)) {
      const [seen, chosen] = tallies.get(key) ?? [0, 0];
      tallies.set(key, [seen + 1, chosen + target]);
    }
  }
  return Object.fromEntries(
    [...tallies].filter(([key, [seen]]) => seen >= (withValues ? 1 + Number(key.includes('=')) : MIN_SIGHTINGS)),
  );
}

const means = new WeakMap<Labelled, [string, number][]>();

function meansOf(entity: Labelled, withValues: boolean): [string, number][] {
  if (!means.has(entity)) {
    const all = new Map<string, number[]>();
    for (const [at, fact] of entity.facts.entries()) {
      const { path, words, value, valueWords } = keysOf(fact);
      for (const key of [path, ...words, ...(withValues ? [value, ...valueWords] : [])])
        all.set(key, [...(all.get(key) ?? []), entity.targets[at] ?? 0]);
    }
    means.set(
      entity,
      [...all].map(([key, targets]) => [key, mean(targets)]),
    );
  }
  return means.get(entity) ?? [];
}

function censusOf(leads: readonly Labelled[]): Pick<Knowledge, 'shares' | 'values' | 'mentions'> {
  const members = new Map<string, Labelled[]>();
  for (const lead of leads) {
    const { entity, nodes } = lead.description;
    for (const name of ['', ...lineage(nodes[entity]?.classes[0])]) {
      if (!members.has(name)) members.set(name, []);
      members.get(name)?.push(lead);
    }
  }
  const frequent = (some: readonly Labelled[], part: 'path' | 'value', divisor: number): Record<string, number> => {
    const counts = countsOf(some.flatMap(({ facts }) => [...new Set(facts.map((fact) => fact[part]))]));
    return Object.fromEntries(
      [...counts].flatMap(([key, count]) => (count >= MIN_SIGHTINGS ? [[key, count / divisor]] : [])),
    );
  };
  const classes = [...members].filter(([name, some]) => !name || some.length >= MIN_CLASS);
  return {
    shares: Object.fromEntries(classes.map(([name, some]) => [name, frequent(some, 'path', some.length)])),
    values: frequent(leads, 'value', 1),
    mentions: talliesOf(leads, false),
  };
}
