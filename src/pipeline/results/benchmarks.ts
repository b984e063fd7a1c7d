// The results on public benchmarks as tables, which the docs, the model cards and the Evaluation view all show.

import type { Estimate } from './results.ts';
import { withInterval } from './results.ts';
import type { TrustResults } from './trust.ts';

/** What `scorer` prints: for each system, for each subset. */
export type WebNlgResults = Record<
  string,
  Record<string, { entries: number; bleu: number; chrf: number; named: number; ter?: number }>
>;

export interface SelectorResults {
  version: number;
  split: string;
  scores: { system: string; dataset: string; size: number; entities: number; f: Estimate }[];
}

export interface AbstractorResults {
  version: number;
  corpora: Record<
    string,
    {
      documents: number;
      sentences: number;
      /** In per cent, as the accuracies are. */
      important: number;
      scores: Record<string, { accuracy: number; deviation?: number }>;
      bySize: Record<'size' | 'ten' | 'all' | 'control', number>[];
    }
  >;
}

/** By the names of their files in `public/evaluation/`. */
export interface Benchmarks {
  webnlg: WebNlgResults;
  ablation: WebNlgResults;
  selector: SelectorResults;
  abstractor: AbstractorResults;
  writer: TrustResults;
}

export const BENCHMARKS = ['webnlg', 'ablation', 'selector', 'abstractor', 'writer'] as const;

export interface Table {
  title: string;
  head: string[];
  rows: string[][];
}

const tenth = (value: number | undefined): string => value?.toFixed(1) ?? '';

const SUBSETS = { all: 'All', seen: 'Seen', unseenEntities: 'Unseen entities', unseenCategories: 'Unseen categories' };
const MEASURES = { bleu: 'BLEU', chrf: 'chrF++', ter: 'TER', named: 'Outputs that name every entity (%)' } as const;

export function webNlgTables(results: WebNlgResults): Table[] {
  return Object.entries(MEASURES).map(([measure, name]) => ({
    title: `WebNLG 2020 test set: ${name}`,
    head: [name, ...Object.values(SUBSETS)],
    rows: Object.entries(results).map(([system, subsets]) => [
      system,
      ...Object.keys(SUBSETS).map((subset) => tenth(subsets[subset]?.[measure as keyof typeof MEASURES])),
    ]),
  }));
}

export function ablationTable(results: WebNlgResults): Table {
  const parts = { trained: 'trained', aside: 'set aside' };
  return {
    title: "Ablation, on WebNLG's dev set",
    head: ['Recipe', ...Object.values(parts).flatMap((part) => [`BLEU, ${part}`, 'chrF++', 'All named (%)'])],
    rows: Object.entries(results).map(([recipe, subsets]) => [
      recipe,
      ...Object.keys(parts).flatMap((part) =>
        (['bleu', 'chrf', 'named'] as const).map((measure) => tenth(subsets[part]?.[measure])),
      ),
    ]),
  };
}

const SELECTORS = {
  selector: 'selector',
  unseen: 'The same, with every predicate unknown to it',
  frequency: 'The commonest predicates',
};

export function selectorTable({ scores }: SelectorResults): Table {
  const own = (system: string): SelectorResults['scores'] => scores.filter((score) => score.system === system);
  return {
    title: 'ESBM 1.2: F-measure over five folds',
    head: [
      'F-measure (95% interval)',
      ...own('selector').map(({ dataset, size }) => `${dataset === 'lmdb' ? 'LinkedMDB' : 'DBpedia'}, top ${size}`),
    ],
    rows: Object.entries(SELECTORS).map(([system, name]) => [name, ...own(system).map(({ f }) => withInterval(f, 3))]),
  };
}

const CORPORA: Record<string, string> = { scitldr: 'SciTLDR', gum: 'GUM' };
const FEATURE_SETS = {
  five: "The paper's first 5 features",
  six: 'Its first 6',
  ten: 'Its 10',
  all: 'All of ours',
  joint: 'All of ours, trained on both corpora (as shipped)',
  control: 'Control: even counts of 10 letters',
  spelling: 'Control: spelling of the first and last words',
  position: 'Baseline: position only',
  firstSentence: 'Baseline: the first sentence',
  test: "The shipped network, on SciTLDR's test set",
};

export function abstractorTables({ corpora }: AbstractorResults): Table[] {
  const all = Object.entries(corpora);
  const accuracy = (score: { accuracy: number; deviation?: number } | undefined): string =>
    tenth(score?.accuracy) + (score?.deviation ? ` (${tenth(score.deviation)})` : '');
  const curves = { ten: '10 features', all: 'all', control: 'control' } as const;
  return [
    {
      title: 'Sentences: balanced accuracy on unseen documents',
      head: ['Balanced accuracy in % (s.d. between folds)', ...all.map(([name]) => CORPORA[name] ?? name)],
      rows: Object.entries(FEATURE_SETS).map(([set, name]) => [
        name,
        ...all.map(([, { scores }]) => accuracy(scores[set])),
      ]),
    },
    {
      title: 'Sentences: balanced accuracy by training size',
      head: ['Training sentences', ...(all[0]?.[1].bySize ?? []).map(({ size }) => String(size))],
      rows: all.flatMap(([name, { bySize }]) =>
        Object.entries(curves).map(([set, words]) => [
          `${CORPORA[name] ?? name}, ${words}`,
          ...bySize.map((point) => tenth(point[set as keyof typeof curves])),
        ]),
      ),
    },
  ];
}
