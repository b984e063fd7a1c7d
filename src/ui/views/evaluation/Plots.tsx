// The two kinds of plot: an interval for each system, and BLEU-4 by the size of the input.

import type { ReactNode } from 'react';
import type { Estimate } from '../../../pipeline/results/results.ts';
import { bandName, type Scores, withInterval } from '../../../pipeline/results/results.ts';

interface Series {
  name: string;
  kind: string;
  colour: string;
}

const WIDTH = 480;

/** Round numbers from 0 to just past `largest`. */
function ticksTo(largest: number): number[] {
  const power = 10 ** Math.floor(Math.log10(largest / 6 || 1));
  const step = power * ([1, 2, 5].find((factor) => factor * power * 6 >= largest) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(largest / step)) + 1 }, (_, at) =>
    Number((at * step).toPrecision(6)),
  );
}

export function IntervalPlot({
  title,
  decimals,
  rows,
}: {
  title: string;
  decimals: number;
  rows: (Series & { estimate: Estimate })[];
}): ReactNode {
  const [LEFT, RIGHT, ROW] = [116, 44, 26];
  const ticks = ticksTo(Math.max(...rows.map(({ estimate }) => estimate.high)));
  const x = (value: number): number => LEFT + (value / (ticks.at(-1) ?? 1)) * (WIDTH - LEFT - RIGHT);
  const bottom = rows.length * ROW;
  const spoken = rows.map(({ name, estimate }) => `${name} ${withInterval(estimate, decimals)}`).join(', ');
  return (
    <figure>
      <figcaption className="note">{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${bottom + 20}`} role="img" aria-label={`${title}: ${spoken}`}>
        {ticks.map((tick) => (
          <g key={tick} className="axis">
            <line x1={x(tick)} x2={x(tick)} y2={bottom} />
            <text x={x(tick)} y={bottom + 14} textAnchor="middle">
              {tick}
            </text>
          </g>
        ))}
        {rows.map(({ name, colour, estimate }, row) => (
          <g key={name} className="series" style={{ color: colour }} transform={`translate(0 ${(row + 0.5) * ROW})`}>
            <title>{withInterval(estimate, decimals)}</title>
            <text y={4}>{name}</text>
            <line x1={x(estimate.low)} x2={x(estimate.high)} />
            <circle cx={x(estimate.value)} r={3.5} />
            <text x={WIDTH} y={4} textAnchor="end">
              {estimate.value.toFixed(decimals)}
            </text>
          </g>
        ))}
      </svg>
    </figure>
  );
}

export function BandPlot({ rows }: { rows: (Series & { bands: Scores['byTriples'] })[] }): ReactNode {
  const [LEFT, TOP, BOTTOM] = [28, 8, 200];
  const bands = rows[0]?.bands ?? [];
  const ticks = ticksTo(Math.max(0, ...rows.flatMap((row) => row.bands.map(({ bleu4 }) => bleu4.high))));
  const y = (value: number): number => BOTTOM - (value / (ticks.at(-1) ?? 1)) * (BOTTOM - TOP);
  // Each system stands a little aside, so that the intervals do not cover each other.
  const x = (from: number, row = (rows.length - 1) / 2): number =>
    LEFT +
    ((bands.findIndex((band) => band.from === from) + 0.5) / bands.length) * (WIDTH - LEFT) +
    (row - (rows.length - 1) / 2) * 4;
  return (
    <figure>
      <figcaption className="note">BLEU-4 by the number of input triples</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${BOTTOM + 20}`} role="img" aria-label="BLEU-4 by the number of input triples">
        {ticks.map((tick) => (
          <g key={tick} className="axis">
            <line x1={LEFT} x2={WIDTH} y1={y(tick)} y2={y(tick)} />
            <text x={LEFT - 6} y={y(tick) + 4} textAnchor="end">
              {tick}
            </text>
          </g>
        ))}
        <g className="axis">
          {bands.map((band) => (
            <text key={band.from} x={x(band.from)} y={BOTTOM + 15} textAnchor="middle">
              {bandName(band)}
            </text>
          ))}
        </g>
        {rows.map(({ name, kind, colour, bands: all }, row) => {
          const own = all.filter(({ from }) => bands.some((band) => band.from === from));
          return (
            <g key={name} className="series" data-kind={kind} style={{ color: colour }}>
              <polyline points={own.map(({ from, bleu4 }) => `${x(from, row)},${y(bleu4.value)}`).join(' ')} />
              {own.map(({ from, entities, bleu4 }) => (
                <g key={from}>
                  <title>{`${name}: ${withInterval(bleu4, 1)} on ${entities} entities`}</title>
                  <line x1={x(from, row)} x2={x(from, row)} y1={y(bleu4.low)} y2={y(bleu4.high)} opacity={0.45} />
                  <circle cx={x(from, row)} cy={y(bleu4.value)} r={2.5} />
                </g>
              ))}
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
