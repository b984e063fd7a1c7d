// Builds a corpus folder from dumps: a vocabulary, examples for the trainer, records for the
// evaluation, and a report of what was left out.

import { mkdir, open, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { understand } from '../../facts/understand.ts';
import { mask } from '../../generators/recurrent/mask.ts';
import { nodeInfo } from '../../lexicon/nodes.ts';
import { Vocabulary, type VocabularyData } from '../../networks/vocabulary.ts';
import type { Graph } from '../../rdf/graph.ts';
import { isItem, WD } from '../../rdf/terms.ts';
import type { Description } from '../../rdf/types.ts';
import { candidates } from '../../selection/candidates.ts';
import { select } from '../../selection/select.ts';
import { describeEntity } from '../../sources/describe.ts';
import { draw, type Split, splitOf } from '../random.ts';
import { align } from './align.ts';
import { caseBalance, commonIn } from './case.ts';
import { Census, type VocabularyLimits } from './census.ts';
import type { Dumps, Progress } from './dumps.ts';
import { type Example, toExample } from './example.ts';
import { cleanLead } from './lead.ts';
import { firstSentences } from './sentences.ts';

export const CORPUS_VERSION = 1;

export interface CorpusOptions extends VocabularyLimits {
  seed: number;
  /** How many inputs to draw for each training entity. */
  variants: number;
  /** Whether every second variant has its text cut back to what its input can fill. */
  trim: boolean;
  /** Entities that must be in no split. */
  holdOut: ReadonlySet<string>;
}

export interface CorpusReport {
  version: number;
  seed: number;
  abstracts: number;
  badLines: number;
  kept: Record<Split, number>;
  dropped: Record<string, number>;
  vocabulary: { inputs: number; words: number; placeholders: number; properties: number };
}

/** An entity with its lead. The validation and test splits are saved in this shape too. */
export interface CorpusRecord {
  description: Description;
  /** The indexes of the facts that come from the supplement. */
  supplement: number[];
  /** The first two sentences, untouched. */
  sentences: string[];
}

const MIN_STATEMENTS = 3;
const MAX_PIECES = 80;

export async function buildCorpus(
  dumps: Dumps,
  folder: string,
  options: CorpusOptions,
  progress: Progress,
): Promise<CorpusReport> {
  const isCommon = commonIn(caseBalance(dumps.abstracts.values()));
  const census = new Census();
  const dropped: Record<string, number> = {};
  const splits: Record<Split, CorpusRecord[]> = { train: [], valid: [], test: [] };

  const admit = (entity: string): string | undefined => {
    if (options.holdOut.has(entity)) return 'held out';
    const record = recordOf(dumps, entity);
    const selection = candidates(understand(record.description));
    if (selection.statements.length < MIN_STATEMENTS) return `fewer than ${MIN_STATEMENTS} usable facts`;
    const lead = cleanLead(record.sentences, selection);
    if (!lead) return 'the first sentence never names the entity';
    const pieces = align(lead, selection, isCommon);
    if (pieces.length > MAX_PIECES) return `longer than ${MAX_PIECES} tokens`;
    const split = splitOf(options.seed, entity);
    splits[split].push(record);
    if (split === 'train') census.add(selection, pieces);
    return undefined;
  };
  for (const [at, entity] of [...dumps.abstracts.keys()].sort().entries()) {
    const reason = admit(entity);
    if (reason) dropped[reason] = (dropped[reason] ?? 0) + 1;
    progress(`Counting: ${at + 1} of ${dumps.abstracts.size} entities`);
  }
  if (splits.train.length === 0) {
    throw new Error(
      `The dumps give no training example. Of ${dumps.abstracts.size} English dbo:abstract values, these were dropped: ${JSON.stringify(dropped)}`,
    );
  }

  const counted = census.vocabulary(options);
  const isWikidata = splits.train.every(({ description }) => isItem(description.entity));
  const vocabulary = new Vocabulary(isWikidata ? namedItems(counted, dumps.graph) : counted);
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'vocabulary.json'), JSON.stringify(vocabulary.data));
  for (const [split, records] of Object.entries(splits)) {
    const count = split === 'train' ? options.variants : 2;
    await writeLines(join(folder, `${split}.jsonl`), records, (record, at) => {
      progress(`Writing ${split}: ${at + 1} of ${records.length} entities`);
      const variants = Array.from({ length: count }, (_, variant) =>
        exampleOf(record, thin(record, variant, options.seed), vocabulary, isCommon, options.trim && variant % 2 === 1),
      );
      const { entity, nodes } = record.description;
      return { entity, ...(isWikidata && { label: nodes[entity]?.label }), variants };
    });
    if (split !== 'train') await writeLines(join(folder, `${split}.records.jsonl`), records, (record) => record);
  }

  const { inputs, words, placeholders, paths } = vocabulary.data;
  const report: CorpusReport = {
    version: CORPUS_VERSION,
    seed: options.seed,
    abstracts: dumps.abstracts.size,
    badLines: dumps.badLines,
    kept: { train: splits.train.length, valid: splits.valid.length, test: splits.test.length },
    dropped,
    vocabulary: {
      inputs: inputs.length,
      words: words.length,
      placeholders: placeholders.length,
      properties: paths.length,
    },
  };
  await writeFile(join(folder, 'report.json'), `${JSON.stringify(report, null, 2)}\n`);
  return report;
}

/** A Wikidata token is only a number, so the embeddings need its label and its class beside it. */
function namedItems(vocabulary: VocabularyData, graph: Graph): VocabularyData {
  const labels: Record<string, string> = {};
  const inputClasses = vocabulary.inputs.map((token) => {
    const [, id, part] = /^wdt?:([PQ]\d+)(\w*)$/.exec(token) ?? [];
    const { label, classes } = nodeInfo(graph.outgoing(WD + id), WD + id);
    if (label) labels[token] = part ? `${label} (${part.toLowerCase()})` : label;
    return classes[0] ?? null;
  });
  return { ...vocabulary, inputClasses, graph: 'wikidata', labels };
}

export function recordOf({ graph, abstracts, supplement }: Dumps, entity: string, sentences = 2): CorpusRecord {
  const description = describeEntity(graph, entity);
  return {
    description,
    supplement: description.facts.flatMap((triple, fact) => (supplement.has(triple) ? [fact] : [])),
    sentences: firstSentences(abstracts.get(entity) ?? '', sentences),
  };
}

interface Thinned {
  description: Description;
  without: Set<number>;
}

/**
 * Live entities are thinner than the training data, so the model also sees thinned inputs.
 * Variant 0 is whole, and variant 1 lacks the supplement. The later ones lose properties at random,
 * and sometimes the classes of their neighbours.
 */
function thin({ description, supplement }: CorpusRecord, variant: number, seed: number): Thinned {
  if (variant < 2) return { description, without: new Set(variant === 0 ? [] : supplement) };
  const chance = (key: string): number => draw(seed, description.entity, variant, key);
  const { entity, facts, nodes } = description;
  const without = facts.flatMap(({ predicate }, fact) =>
    chance(predicate) < (supplement.includes(fact) ? 0.35 : 0.12) ? [fact] : [],
  );
  const classless = chance('classes') < 0.4;
  const thinned = Object.entries(nodes).map(([node, info]) => [
    node,
    classless && node !== entity ? { ...info, classes: [] } : info,
  ]);
  return { description: { ...description, nodes: Object.fromEntries(thinned) }, without: new Set(without) };
}

function exampleOf(
  { sentences }: CorpusRecord,
  { description, without }: Thinned,
  vocabulary: Vocabulary,
  isCommon: (word: string) => boolean,
  trims: boolean,
): Example {
  const masked = mask(
    select(candidates(understand(description, { without: [...without] })), vocabulary.ranks),
    vocabulary,
  );
  return toExample(masked, align(cleanLead(sentences, masked) ?? [], masked, isCommon), vocabulary, trims);
}

async function writeLines<T>(path: string, items: T[], toLine: (item: T, at: number) => unknown): Promise<void> {
  const file = await open(path, 'w');
  function* lines(): Generator<string> {
    for (const [at, item] of items.entries()) yield `${JSON.stringify(toLine(item, at))}\n`;
  }
  await writeFile(file, lines());
  await file.close();
}
