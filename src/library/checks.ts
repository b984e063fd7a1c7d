// Checks the options that a program or a page gives.

export function wholeNumberIn(name: string, given: number | string | undefined, max?: number): number | undefined {
  if (given === undefined) return undefined;
  const value = Number(given);
  if (Number.isInteger(value) && value >= 1 && value <= (max ?? Infinity)) return value;
  throw new RangeError(
    `“${name}” should be a whole number ${max ? `from 1 to ${max}` : 'of 1 or more'}, not ${given}.`,
  );
}

export function oneOf<T extends string>(name: string, given: T | undefined, allowed: readonly T[]): T | undefined {
  if (given === undefined || allowed.includes(given)) return given;
  throw new RangeError(`“${name}” should be ${allowed.join(' or ')}, not ${given}.`);
}
