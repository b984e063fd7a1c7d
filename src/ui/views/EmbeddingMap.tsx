// A 2-D map of embeddings, coloured by type, with one of them and its neighbours picked out.

import { type ReactNode, useMemo } from 'react';
import { type Embedding, labelOf, type Neighbour } from '../../embeddings/neighbours.ts';
import type { MapPoint } from '../../embeddings/projection.ts';
import { camelWords } from '../../graph/names.ts';
import { isA } from '../../graph/ontology.ts';
import { go } from '../state/page.tsx';

interface Props {
  points: MapPoint[];
  all: Embedding[];
  target: string | undefined;
  neighbours: Neighbour[];
}

const [WIDTH, HEIGHT, MARGIN] = [640, 420, 16];
/** The first that fits gives the colour. */
const GROUPS = ['Country', 'Settlement', 'Place', 'SportsTeam', 'Organisation', 'Genre', 'Person', 'Work', 'Event'];
const OTHER = 'other or untyped';

function groupOf({ kind, token, class: name }: Embedding): string {
  const classes = kind === 'class' ? [labelOf(token)] : name ? [name] : [];
  return GROUPS.find((group) => isA(classes, group)) ?? OTHER;
}

const colourOf = (group: string): string => `var(--type-${GROUPS.indexOf(group) + 1})`;

export function EmbeddingMap({ points, all, target, neighbours }: Props): ReactNode {
  const dots = useMemo(() => {
    const groups = new Map(all.map((embedding) => [embedding.token, groupOf(embedding)]));
    return points.map(({ token, x, y }) => ({
      token,
      group: groups.get(token) ?? OTHER,
      cx: MARGIN + x * (WIDTH - 2 * MARGIN),
      cy: MARGIN + y * (HEIGHT - 2 * MARGIN),
    }));
  }, [points, all]);
  const cloud = useMemo(
    () =>
      dots.map(({ token, group, cx, cy }) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the search box reaches every dot from the keyboard
        <circle key={token} cx={cx} cy={cy} r={3} fill={colourOf(group)} onClick={() => go({ token })}>
          <title>{labelOf(token)}</title>
        </circle>
      )),
    [dots],
  );
  const centre = dots.find(({ token }) => token === target);
  const near = dots.filter((dot) => neighbours.some(({ token }) => token === dot.token));

  return (
    <figure className="map">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="Map of the embeddings">
        <g className="cloud">{cloud}</g>
        <g className="picked">
          {near.map(({ token, cx, cy }) => (
            <circle key={token} cx={cx} cy={cy} r={4.5} />
          ))}
          {centre && (
            <>
              <circle cx={centre.cx} cy={centre.cy} r={8} strokeWidth={3} />
              <text
                x={centre.cx}
                y={centre.cy + (centre.cy < 40 ? 26 : -14)}
                textAnchor={centre.cx < 90 ? 'start' : centre.cx > WIDTH - 90 ? 'end' : 'middle'}
              >
                {labelOf(centre.token)}
              </text>
            </>
          )}
        </g>
      </svg>
      <figcaption className="note">
        {[...GROUPS, OTHER]
          .filter((group) => dots.some((dot) => dot.group === group))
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
