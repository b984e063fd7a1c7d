// The results as the Markdown tables of the docs and the model cards.

import { SHIPPED_MODELS } from '../../generators/catalogue.ts';
import {
  bandName,
  CONDITIONS,
  type Condition,
  decimalsOf,
  METRICS,
  type Metric,
  nameOf,
  type Results,
  type SystemResult,
  scoresOf,
  withInterval,
} from '../../pipeline/results/results.ts';
import { capitalise } from '../../rdf/strings.ts';

const [START, END] = ['<!-- results -->', '<!-- /results -->'];

/** Each page that quotes the results, by its path, with what stands between its two markers. */
export function quotations(results: Results): [path: string, tables: string][] {
  const cards = results.systems.filter(({ system }) => Object.hasOwn(SHIPPED_MODELS, system));
  return [
    ['docs/evaluation.md', tablesOf(results)],
    ...cards.map((result): [string, string] => [`public/models/${result.system}/README.md`, cardOf(result, results)]),
  ];
}

export function withTables(page: string, tables: string): string {
  return `${page.slice(0, page.indexOf(START))}${START}\n\n${tables}\n\n${page.slice(page.indexOf(END))}`;
}

function cardOf(result: SystemResult, { systems }: Results): string {
  const random = systems.find(
    ({ system, graph, targets }) => system === 'random' && graph === result.graph && targets === result.targets,
  );
  const rows = (Object.keys(CONDITIONS) as Condition[]).flatMap((condition) => {
    const scores = result[condition];
    if (!scores) return [];
    const facts = result.withoutSupplement ? capitalise(CONDITIONS[condition]) : 'All facts';
    return [
      [
        facts,
        withInterval(scores.bleu4, 1),
        random?.[condition]?.bleu4.value.toFixed(1) ?? '',
        `${scores.unsupported.value.toFixed(1)}%`,
      ],
    ];
  });
  return table(
    [`${result.entities} test entities`, 'BLEU-4 (95% interval)', 'Random baseline', 'Texts with an unsupported span'],
    rows,
  );
}

function tablesOf({ systems }: Results): string {
  const dbpedia = systems.filter(({ graph }) => graph === 'dbpedia');
  const sections = Object.entries(CONDITIONS).map(([condition, words]) =>
    section(`DBpedia, ${words}`, dbpedia, condition as Condition),
  );
  const wikidata = section(
    'Wikidata',
    systems.filter(({ graph }) => graph === 'wikidata'),
    'withSupplement',
  );
  const neighbours = systems.flatMap(({ system, parameters = 0, neighbourTypes: types }) =>
    types
      ? [
          [
            system,
            `${(parameters / 1e6).toFixed(2)} M`,
            String(types.entities),
            percent(types.observed),
            percent(types.chance),
          ],
        ]
      : [],
  );
  const embeddings = table(
    ['Model', 'Parameters', 'Typed entities', 'Neighbours of the same type', 'By chance'],
    neighbours,
  );
  return [...sections, wikidata, '### Sizes and embeddings', embeddings].join('\n\n');
}

function section(title: string, systems: SystemResult[], condition: Condition): string {
  const isWhole = condition === 'withSupplement';
  const cell = (result: SystemResult, metric: Metric): string =>
    scoresOf(result, condition)[metric].value.toFixed(decimalsOf(metric));
  const wording: Metric[] = ['bleu1', 'bleu2', 'bleu3', 'rougeL'];
  const facts: Metric[] = ['summarised', 'contradicted', 'additional', 'unsupported'];
  const bands = systems[0] ? scoresOf(systems[0], condition).byTriples : [];
  const rows = (cells: (result: SystemResult) => string[]): string[][] =>
    systems.map((result) => [nameOf(result), ...cells(result)]);
  return [
    `### ${title}`,
    table(
      [
        'System',
        'BLEU-4 (95% interval)',
        ...wording.map((metric) => METRICS[metric]),
        'Length ratio',
        ...(isWhole ? ['Perplexity'] : []),
      ],
      rows((result) => {
        const { bleu4, deviation, lengthRatio } = scoresOf(result, condition);
        const spread = deviation === undefined ? '' : `, s.d. ${deviation.toFixed(2)}`;
        const perplexity = isWhole ? [result.perplexity?.value.toFixed(2) ?? ''] : [];
        return [
          withInterval(bleu4, 1) + spread,
          ...wording.map((metric) => cell(result, metric)),
          lengthRatio.toFixed(2),
          ...perplexity,
        ];
      }),
    ),
    table(
      ['Automatic counts', ...facts.map((metric) => METRICS[metric])],
      rows((result) => facts.map((metric) => cell(result, metric))),
    ),
    table(
      ['BLEU-4 by input triples', ...bands.map(bandName)],
      rows((result) =>
        bands.map(
          ({ from }) =>
            scoresOf(result, condition)
              .byTriples.find((band) => band.from === from)
              ?.bleu4.value.toFixed(1) ?? '',
        ),
      ),
    ),
  ].join('\n\n');
}

export function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
