// A 2-D map of embeddings, coloured by kind and labelled, with one of them and its neighbours picked out.

import { type MouseEvent, type ReactNode, useMemo } from 'react';
import type { Embedding, Neighbour } from '../../../embeddings/neighbours.ts';
import type { MapPoint } from '../../../embeddings/placing.ts';
import { camelWords } from '../../../rdf/names.ts';
import { go } from '../../state/page.tsx';
import { MAX_ZOOM } from '../../state/url.ts';
import type { Colouring } from './colours.ts';
import { type Box, type Labelled, labelled } from './labels.ts';
import type { LinkTo } from './links.ts';
import { useViewport } from './viewport.ts';

interface Props {
  /** `points` are their places, in the same order. */
  members: Embedding[];
  points: MapPoint[];
  colouring: Colouring;
  target: string | undefined;
  neighbours: Neighbour[];
  linkTo: LinkTo;
  opens?: boolean;
}

interface Dot {
  token: string;
  label: string;
  title: string;
  colour: string;
  cx: number;
  cy: number;
}

/** More would slow a drag, and would only lie under these. */
const MAX_DOTS = 2500;
const LETTERING = {
  target: { size: 14, margin: 0, rises: [-20, 20] },
  near: { size: 12, margin: 2, rises: [-13, 14] },
  few: { size: 11, margin: 2, rises: [-11, 12] },
  many: { size: 11, margin: 20, rises: [-10] },
};
/** With no more dots than this in sight, each is named if there is room. */
const FEW = 80;

export function EmbeddingMap({ members, points, colouring, target, neighbours, linkTo, opens }: Props): ReactNode {
  const { ref, width, height, toX, toY, zoom, zoomBy, onKeyDown } = useViewport(
    points.find(({ token }) => token === target),
  );
  const { dots, picked, near, inSight } = useMemo(() => {
    const nearest = neighbours.map(({ token }) => token);
    const seen = points.flatMap(({ x, y }, at) => {
      const [cx, cy] = [toX(x), toY(y)];
      return cx >= 0 && cx <= width && cy >= 0 && cy <= height ? { member: members[at] as Embedding, cx, cy } : [];
    });
    const drawn = seen
      .filter(({ member: { token } }, at) => at < MAX_DOTS || token === target || nearest.includes(token))
      .map(({ member, cx, cy }): Dot => {
        const { token, label, class: name } = member;
        const title = name ? `${label} (${camelWords(name)})` : label;
        return { token, label, title, colour: colouring.colourOf(member), cx, cy };
      });
    const dotsOf = (tokens: unknown[]): Dot[] =>
      tokens.flatMap((one) => drawn.find(({ token }) => token === one) ?? []);
    return { dots: drawn, picked: dotsOf([target]), near: dotsOf(nearest), inSight: seen.length };
  }, [members, points, colouring, target, neighbours, toX, toY, width, height]);

  const taken: Box[] = picked.map(({ cx, cy }) => ({ left: cx - 9, top: cy - 9, width: 18, height: 18 }));
  const names = (some: Dot[], style: keyof typeof LETTERING): ReactNode =>
    labelled(some, { width, height }, LETTERING[style], taken).map((dot) => (
      <Name key={dot.token} dot={dot} size={LETTERING[style].size} />
    ));
  const targetName = names(picked, 'target');
  const nearNames = names(near, 'near');
  const rest = dots.filter((dot) => !picked.includes(dot) && !near.includes(dot));
  const otherNames = names(rest, dots.length > FEW ? 'many' : 'few');
  const radius = dots.length > 1000 ? 2.5 : 4;
  const onClick = (event: MouseEvent): void => {
    const { token } = (event.target as SVGElement).dataset;
    if (token !== undefined && token !== target) go(linkTo(token));
  };

  return (
    <figure className="map">
      <svg
        ref={ref}
        role="application"
        aria-label="Map of the embeddings"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys
        tabIndex={0}
        data-zoomed={zoom > 1 || undefined}
        onKeyDown={onKeyDown}
        onClick={onClick}
      >
        <g className="cloud">
          {[...rest.toReversed(), ...near, ...picked].map(({ token, title, colour, cx, cy }) => (
            <circle key={token} data-token={token} cx={cx} cy={cy} r={radius} fill={colour}>
              <title>{title}</title>
            </circle>
          ))}
        </g>
        <g className="names">{otherNames}</g>
        <g className="names near">{nearNames}</g>
        <g className="picked">
          {near.map(({ token, cx, cy }) => (
            <circle key={token} cx={cx} cy={cy} r={radius + 1.5} />
          ))}
          {picked.map(({ token, cx, cy }) => (
            <circle key={token} cx={cx} cy={cy} r={9} strokeWidth={3} />
          ))}
          {targetName}
        </g>
      </svg>
      <figcaption className="note">
        {colouring.legend.map(({ name, colour }) => (
          <span key={name} className="legend">
            <i className="swatch" style={{ background: colour }} /> {name}
          </span>
        ))}
      </figcaption>
      <div className="controls">
        <button type="button" disabled={zoom === MAX_ZOOM} onClick={() => zoomBy(2)}>
          Zoom in
        </button>
        <button type="button" disabled={zoom === 1} onClick={() => zoomBy(0.5)}>
          Zoom out
        </button>
        <span className="note">Or pinch and drag; or, with the map in focus, use +, − and the arrows.</span>
      </div>
      <p className="note">
        The neighbours are ringed. Click a dot or a name to {opens ? 'open that entity' : 'see its neighbours'}.{' '}
        {inSight > dots.length && 'More dots appear as you zoom in.'} UMAP keeps near things near, but distorts long
        distances.
      </p>
    </figure>
  );
}

function Name({ dot: { token, text, box }, size }: { dot: Labelled<Dot>; size: number }): ReactNode {
  return (
    <text data-token={token} x={box.left + box.width / 2} y={box.top + size * 0.85} fontSize={size}>
      {text}
    </text>
  );
}
