// The results of `evaluate`, as plots.

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { GRAPHS } from '../../../networks/vocabulary.ts';
import type { Table } from '../../../pipeline/results/benchmarks.ts';
import {
  bandName,
  CONDITIONS,
  type Condition,
  decimalsOf,
  METRICS,
  type Metric,
  nameOf,
  type Results,
  scoresOf,
  withInterval,
} from '../../../pipeline/results/results.ts';
import { Alert } from '../../Alert.tsx';
import { Options } from '../../Options.tsx';
import { go, usePage } from '../../state/page.tsx';
import { Figures } from '../Figures.tsx';
import { Benchmarks } from './Benchmarks.tsx';
import { fetchResults } from './fetch.ts';
import { BandPlot, IntervalPlot } from './Plots.tsx';

const FILE = 'evaluation/results.json';
const GRAPH_NAMES = { dbpedia: 'DBpedia', wikidata: 'Wikidata' };
const COLOURS = [5, 1, 4, 2, 6, 3, 8, 7, 9, 0];

export function Evaluation(): ReactNode {
  const { metric, condition } = usePage().state;
  const { data, error, refetch } = useQuery({ queryKey: ['results'], queryFn: () => fetchResults<Results>('results') });
  if (error)
    return <Alert message={`The results could not be loaded (${error.message}).`} onRetry={() => void refetch()} />;
  if (!data) return <p role="status">Loading the results…</p>;
  return (
    <>
      <div className="controls">
        <label>
          Measure{' '}
          <select value={metric} onChange={({ target }) => go({ metric: target.value as Metric })}>
            <Options names={METRICS} />
          </select>
        </label>
        <label>
          DBpedia's facts{' '}
          <select value={condition} onChange={({ target }) => go({ condition: target.value as Condition })}>
            <Options names={CONDITIONS} />
          </select>
        </label>
        <a href={FILE} download>
          Download the figures
        </a>
      </div>
      <p className="note">
        Lines are 95% bootstrap intervals. The Kneser-Ney baseline never reads the triples; with a “+” it is searched
        under the models' costs and length penalty. All but gru were given an equal, shorter training on DBpedia. The
        supplement is facts from other sources, which a live DBpedia entity mostly lacks. Triples summarised, triples
        contradicted and additional facts are automatic counts for each text, not people's judgements.
      </p>
      {GRAPHS.map((graph) => {
        const systems = data.systems
          .filter((result) => result.graph === graph)
          .map((result, at) => ({
            name: nameOf(result),
            kind: result.kind,
            colour: `var(--type-${COLOURS[at % COLOURS.length]})`,
            result,
            scores: scoresOf(result, condition),
          }));
        const perplexities = systems.flatMap(({ result, ...series }) =>
          result.perplexity ? { ...series, estimate: result.perplexity } : [],
        );
        return (
          systems[0] && (
            <section key={graph} aria-label={GRAPH_NAMES[graph]}>
              <h3>
                {GRAPH_NAMES[graph]}: {systems[0].result.entities} {data.settings.split} entities
              </h3>
              <div className="plots">
                <IntervalPlot
                  title={METRICS[metric]}
                  decimals={decimalsOf(metric)}
                  rows={systems.map((series) => ({ ...series, estimate: series.scores[metric] }))}
                />
                <BandPlot rows={systems.map((series) => ({ ...series, bands: series.scores.byTriples }))} />
                <IntervalPlot
                  title="Perplexity (lower is better; comparable within one set-up)"
                  decimals={2}
                  rows={perplexities}
                />
              </div>
              <details>
                <summary>The same as a table</summary>
                <Figures {...tableOf(GRAPH_NAMES[graph], metric, systems)} />
              </details>
            </section>
          )
        );
      })}
      <Benchmarks />
    </>
  );
}

function tableOf(
  title: string,
  metric: Metric,
  systems: { name: string; result: Results['systems'][number]; scores: ReturnType<typeof scoresOf> }[],
): Table {
  const bands = systems[0]?.scores.byTriples ?? [];
  const cell = (estimate: Parameters<typeof withInterval>[0] | undefined, decimals: number): string =>
    estimate ? withInterval(estimate, decimals) : '';
  return {
    title,
    head: ['System', METRICS[metric], 'Perplexity', ...bands.map((band) => `BLEU-4, ${bandName(band)} triples`)],
    rows: systems.map(({ name, result, scores }) => [
      name,
      cell(scores[metric], decimalsOf(metric)),
      cell(result.perplexity, 2),
      ...bands.map(({ from }) => cell(scores.byTriples.find((band) => band.from === from)?.bleu4, 1)),
    ]),
  };
}
