// Zooming and panning the map, by buttons, keys and dragging. The URL holds where it has got to.

import { type DOMAttributes, useState } from 'react';
import { go, usePage } from '../../state/page.tsx';
import { MAX_ZOOM } from '../../state/url.ts';

/** On the whole map, from 0 to 1. */
export interface Place {
  x: number;
  y: number;
}

export interface Viewport {
  zoom: number;
  centre: Place;
  zoomBy(factor: number): void;
  handlers: DOMAttributes<SVGSVGElement>;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_KEYS: Record<string, number> = { '+': 2, '=': 2, '-': 0.5 };

/** Until the reader pans, the view is centred on `home`. */
export function useViewport(home: Place = { x: 0.5, y: 0.5 }): Viewport {
  const { zoom, x = home.x, y = home.y } = usePage().state;
  const [drag, setDrag] = useState<Place>();
  const inside = (value: number): number => Number(Math.min(1 - 0.5 / zoom, Math.max(0.5 / zoom, value)).toFixed(4));
  const centre = { x: inside(drag?.x ?? x), y: inside(drag?.y ?? y) };
  const zoomBy = (factor: number): void => go({ zoom: Math.min(MAX_ZOOM, Math.max(1, zoom * factor)) }, 'replace');

  const handlers: Viewport['handlers'] = {
    onKeyDown(event) {
      const [arrow, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
      if ((!arrow && !factor) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (factor) zoomBy(factor);
      if (arrow)
        go({ x: inside(centre.x + arrow[0] / zoom / 4), y: inside(centre.y + arrow[1] / zoom / 4) }, 'replace');
    },
    onPointerMove({ buttons, movementX, movementY, pointerId, currentTarget }) {
      if (zoom === 1 || buttons !== 1 || (!drag && Math.hypot(movementX, movementY) < 2)) return;
      // With the pointer captured, the drag ends in no click on a dot.
      currentTarget.setPointerCapture(pointerId);
      const { clientWidth, clientHeight } = currentTarget;
      setDrag((from = centre) => ({
        x: inside(from.x - movementX / clientWidth / zoom),
        y: inside(from.y - movementY / clientHeight / zoom),
      }));
    },
    onLostPointerCapture({ target, currentTarget }) {
      if (target !== currentTarget) return;
      if (drag) go(centre, 'replace');
      setDrag(undefined);
    },
  };
  return { zoom, centre, zoomBy, handlers };
}
