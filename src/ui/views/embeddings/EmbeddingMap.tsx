// A 2-D map of embeddings, coloured by type, with one of them and its neighbours picked out.

import { type ReactNode, useMemo } from 'react';
import type { Embedding, Neighbour } from '../../../embeddings/neighbours.ts';
import type { MapPoint } from '../../../embeddings/projection.ts';
import { isA } from '../../../lexicon/ontology.ts';
import { camelWords } from '../../../rdf/names.ts';
import { go } from '../../state/page.tsx';
import { MAX_ZOOM, type PageState } from '../../state/url.ts';
import { useViewport } from './viewport.ts';

interface Props {
  points: MapPoint[];
  all: Embedding[];
  target: string | undefined;
  neighbours: Neighbour[];
  linkTo(token: string): Partial<PageState>;
}

interface Dot {
  token: string;
  label: string;
  group: string;
  cx: number;
  cy: number;
}

const [WIDTH, HEIGHT, MARGIN] = [640, 420, 22];
/** The first that fits gives the colour. */
const GROUPS = ['Country', 'Settlement', 'Place', 'SportsTeam', 'Organisation', 'Genre', 'Person', 'Work', 'Event'];
const OTHER = 'other or untyped';
/** With no more dots than this in sight, they are named. */
const MAX_NAMED = 120;

function groupOf({ kind, label, class: name }: Embedding): string {
  const classes = kind === 'class' ? [label] : name ? [name] : [];
  return GROUPS.find((group) => isA(classes, group)) ?? OTHER;
}

const colourOf = (group: string): string => `var(--type-${GROUPS.indexOf(group) + 1})`;

export function EmbeddingMap({ points, all, target, neighbours, linkTo }: Props): ReactNode {
  const known = useMemo(() => new Map(all.map((one) => [one.token, { label: one.label, group: groupOf(one) }])), [all]);
  const pointOf = (token: string | undefined): MapPoint | undefined => points.find((point) => point.token === token);
  const { zoom, centre, zoomBy, handlers } = useViewport(pointOf(target) ?? pointOf(neighbours[0]?.token));
  const dots = useMemo(
    () =>
      points
        .map(
          ({ token, x, y }): Dot => ({
            token,
            ...(known.get(token) ?? { label: token, group: OTHER }),
            cx: WIDTH / 2 + (x - centre.x) * zoom * (WIDTH - 2 * MARGIN),
            cy: HEIGHT / 2 + (y - centre.y) * zoom * (HEIGHT - 2 * MARGIN),
          }),
        )
        .filter(({ cx, cy }) => cx >= 0 && cx <= WIDTH && cy >= 0 && cy <= HEIGHT),
    [points, known, zoom, centre.x, centre.y],
  );
  const cloud = useMemo(
    () =>
      dots.map(({ token, label, group, cx, cy }) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the list and the search box reach the dots from the keyboard
        <circle key={token} cx={cx} cy={cy} r={3} fill={colourOf(group)} onClick={() => go(linkTo(token))}>
          <title>{`${label} (${camelWords(group)})`}</title>
        </circle>
      )),
    [dots, linkTo],
  );
  const picked = dots.find(({ token }) => token === target);
  const near = dots.filter((dot) => neighbours.some(({ token }) => token === dot.token));
  const groups = new Set([...known.values()].map(({ group }) => group));

  return (
    <figure className="map">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="application"
        aria-label="Map of the embeddings"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys
        tabIndex={0}
        data-zoomed={zoom > 1 || undefined}
        {...handlers}
      >
        <g className="cloud">{cloud}</g>
        <g className="names">
          {dots.length <= MAX_NAMED &&
            legible([...near, ...dots], picked).map(({ token, label, cx, cy }) => (
              <text key={token} x={cx} y={cy - 8} textAnchor={anchorAt(cx)}>
                {label}
              </text>
            ))}
        </g>
        <g className="picked">
          {near.map(({ token, cx, cy }) => (
            <circle key={token} cx={cx} cy={cy} r={4.5} />
          ))}
          {picked && (
            <>
              <circle cx={picked.cx} cy={picked.cy} r={8} strokeWidth={3} />
              <text x={picked.cx} y={picked.cy + (picked.cy < 30 ? 26 : -14)} textAnchor={anchorAt(picked.cx)}>
                {picked.label}
              </text>
            </>
          )}
        </g>
      </svg>
      <div className="controls">
        <button type="button" disabled={zoom === MAX_ZOOM} onClick={() => zoomBy(2)}>
          Zoom in
        </button>
        <button type="button" disabled={zoom === 1} onClick={() => zoomBy(0.5)}>
          Zoom out
        </button>
        <span className="note">Drag to pan. With the map in focus, use +, − and the arrows.</span>
      </div>
      <figcaption className="note">
        {[...GROUPS, OTHER]
          .filter((group) => groups.has(group))
          .map((group) => (
            <span key={group} className="legend">
              <i style={{ background: colourOf(group) }} /> {camelWords(group)}
            </span>
          ))}
        <br />
        Laid out by UMAP, which keeps near things near but distorts long distances. The neighbours are ringed. Click a
        dot to go to it.
      </figcaption>
    </figure>
  );
}

function anchorAt(cx: number): 'start' | 'middle' | 'end' {
  return cx < 90 ? 'start' : cx > WIDTH - 90 ? 'end' : 'middle';
}

/** The dots whose names would cover neither an earlier name nor that of the `picked` one. */
function legible(dots: readonly Dot[], picked: Dot | undefined): Dot[] {
  const middle = ({ cx, label }: Dot): number =>
    cx + { start: 1, middle: 0, end: -1 }[anchorAt(cx)] * label.length * 2.8;
  const clash = (a: Dot, b: Dot, scale = 1): boolean =>
    Math.abs(a.cy - b.cy) < 11 * scale ** 2 &&
    Math.abs(middle(a) - middle(b)) < (a.label.length + b.label.length * scale) * 2.9;
  const kept: Dot[] = [];
  for (const dot of dots)
    if (!(picked && clash(dot, picked, 1.4)) && !kept.some((other) => clash(dot, other))) kept.push(dot);
  return kept;
}
