// Checks the options that a program or a page gives.

export function wholeNumberIn(name: string, given: number | string | undefined, max?: number): number | undefined {
  if (given === undefined) return undefined;
  const value = Number(given);
  if (Number.isInteger(value) && value >= 1 && value <= (max ?? Infinity)) return value;
  throw new RangeError(
    `“${name}” should be a whole number ${max ? `from 1 to ${max}` : 'of 1 or more'}, not ${given}.`,
  );
}
