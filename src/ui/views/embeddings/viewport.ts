// Zooming and panning the map, with D3's gestures and by keys. The URL holds where it has got to.

import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { select } from 'd3-selection';
import { zoom as d3Zoom, type ZoomTransform, zoomIdentity } from 'd3-zoom';
import { type KeyboardEvent, type RefObject, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { go, usePage } from '../../state/page.tsx';
import { MAX_ZOOM } from '../../state/url.ts';

/** On the whole map, from 0 to 1. */
export interface Place {
  x: number;
  y: number;
}

export interface Viewport {
  ref: RefObject<SVGSVGElement | null>;
  /** In pixels, so that names keep their size on a phone. */
  width: number;
  height: number;
  /** From the map to pixels. */
  toX: ScaleLinear<number, number>;
  toY: ScaleLinear<number, number>;
  zoom: number;
  zoomBy(factor: number): void;
  onKeyDown(event: KeyboardEvent): void;
}

const MARGIN = 20;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_KEYS: Record<string, number> = { '+': 2, '=': 2, '-': 0.5 };

function useSize(ref: RefObject<Element | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 640, height: 480 });
  useLayoutEffect(() => {
    const element = ref.current as Element;
    const measure = (): void => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}

/** Until the reader pans, the view is centred on `home`. */
export function useViewport(home: Place = { x: 0.5, y: 0.5 }): Viewport {
  const { zoom, x = home.x, y = home.y } = usePage().state;
  const ref = useRef<SVGSVGElement>(null);
  const { width, height } = useSize(ref);
  const [moving, setMoving] = useState<ZoomTransform>();

  const { across, down, behaviour } = useMemo(() => {
    const frame: [[number, number], [number, number]] = [
      [0, 0],
      [width, height],
    ];
    const gestures = d3Zoom<SVGSVGElement, unknown>().scaleExtent([1, MAX_ZOOM]).extent(frame).translateExtent(frame);
    return {
      across: scaleLinear([MARGIN, width - MARGIN]),
      down: scaleLinear([MARGIN, height - MARGIN]),
      behaviour: gestures.clickDistance(4),
    };
  }, [width, height]);
  const settled = useMemo(() => {
    const wanted = zoomIdentity
      .translate(width / 2, height / 2)
      .scale(zoom)
      .translate(-across(x), -down(y));
    return behaviour.constrain()(wanted, behaviour.translateExtent(), behaviour.translateExtent());
  }, [behaviour, across, down, width, height, zoom, x, y]);
  const moveTo = useMemo(
    () =>
      (to: ZoomTransform): void => {
        const rounded = (value: number): number => Number(Math.min(1, Math.max(0, value)).toFixed(4));
        const centre = {
          x: rounded(across.invert(to.invertX(width / 2))),
          y: rounded(down.invert(to.invertY(height / 2))),
        };
        go({ zoom: Number(to.k.toFixed(2)), ...(to.k > 1 ? centre : { x: undefined, y: undefined }) }, 'replace');
      },
    [across, down, width, height],
  );

  useEffect(() => {
    const svg = select(ref.current as SVGSVGElement);
    let last: ZoomTransform | undefined;
    // The wheel, and one finger on the whole map, are left to scroll the page.
    behaviour
      .filter(({ type, ctrlKey, metaKey, button, touches }) =>
        type === 'wheel' ? ctrlKey || metaKey : touches ? touches.length > 1 || settled.k > 1 : !button,
      )
      .on('zoom', ({ transform, sourceEvent }) => {
        if (!sourceEvent) return;
        last = transform;
        setMoving(transform);
      })
      .on('end', () => {
        if (last) moveTo(last);
        last = undefined;
        setMoving(undefined);
      });
    svg.call(behaviour).on('dblclick.zoom', null).call(behaviour.transform, settled);
    return () => void svg.on('.zoom', null);
  }, [behaviour, settled, moveTo]);

  const transform = moving ?? settled;
  const scales = useMemo(
    () => ({ toX: transform.rescaleX(across), toY: transform.rescaleY(down) }),
    [transform, across, down],
  );
  const zoomBy = (factor: number): void => go({ zoom: Math.min(MAX_ZOOM, Math.max(1, zoom * factor)) }, 'replace');
  const onKeyDown = (event: KeyboardEvent): void => {
    const [arrow, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if ((!arrow && !factor) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (factor) zoomBy(factor);
    if (arrow) moveTo(settled.translate((-arrow[0] * width) / zoom / 4, (-arrow[1] * height) / zoom / 4));
  };
  return { ref, width, height, ...scales, zoom: transform.k, zoomBy, onKeyDown };
}
