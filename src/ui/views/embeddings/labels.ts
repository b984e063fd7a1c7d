// Chooses where the names on the map go, so that none covers another or leaves the frame.

export interface Named {
  label: string;
  /** In pixels. */
  cx: number;
  cy: number;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Lettering {
  /** The font's size, and the clear space that a name wants round it. */
  size: number;
  margin: number;
  /** How far from its dot a name may stand, the preferred first. Above is negative. */
  rises: readonly number[];
}

const MAX_LETTERS = 28;
/** Of a letter, as a share of the font's size. */
const LETTER_WIDTH = 0.57;

export type Labelled<T> = T & { text: string; box: Box };

/** Each dot in turn takes the first free place, if there is one. `taken` gains the places. */
export function labelled<T extends Named>(
  dots: readonly T[],
  frame: { width: number; height: number },
  { size, margin, rises }: Lettering,
  taken: Box[],
): Labelled<T>[] {
  const isClear = (a: Box, b: Box): boolean =>
    a.left >= b.left + b.width + margin ||
    b.left >= a.left + a.width + margin ||
    a.top >= b.top + b.height + margin ||
    b.top >= a.top + a.height + margin;
  return dots.flatMap((dot) => {
    const text = dot.label.length > MAX_LETTERS ? `${dot.label.slice(0, MAX_LETTERS - 1)}…` : dot.label;
    const width = text.length * size * LETTER_WIDTH;
    const left = Math.max(2, Math.min(frame.width - width - 2, dot.cx - width / 2));
    const box = rises
      .map((rise) => ({ left, top: dot.cy + rise - size / 2, width, height: size }))
      .find((one) => one.top > 0 && one.top + size < frame.height && taken.every((other) => isClear(one, other)));
    if (!box) return [];
    taken.push(box);
    return { ...dot, text, box };
  });
}
