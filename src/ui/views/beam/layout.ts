// What the drawings of the views share.

export function curve(x1: number, y1: number, x2: number, y2: number): string {
  const middle = (x1 + x2) / 2;
  return `M${x1},${y1} C${middle},${y1} ${middle},${y2} ${x2},${y2}`;
}

export function percent(probability: number): string {
  return probability < 0.005 ? '<1%' : `${Math.round(probability * 100)}%`;
}
