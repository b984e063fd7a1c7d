// Reads typed values from named strings: the parameters of an address, or the attributes of an element.

/** Told of a value that is not allowed. If it returns, the value counts as not given. */
export type Refuse = (name: string, given: string, allowed: string) => void;

export class ParameterReader {
  constructor(
    readonly given: URLSearchParams,
    readonly refuse: Refuse,
  ) {}

  oneOf = <T extends string>(name: string, allowed: readonly T[]): T | undefined =>
    this.#checked(name, allowed.join(', '), (given) => allowed.find((option) => option.toLowerCase() === given));

  flag = (name: string): boolean | undefined =>
    this.#checked(name, '1 or 0', (given) =>
      /^(1|true|on)$/.test(given) ? true : /^(0|false|off)$/.test(given) ? false : undefined,
    );

  number = (name: string, min: number, max: number, form = /^\d*\.?\d+$/): number | undefined =>
    this.#checked(name, `from ${min} to ${max}`, (given) =>
      form.test(given) && +given >= min && +given <= max ? +given : undefined,
    );

  whole = (name: string, min: number, max: number): number | undefined => this.number(name, min, max, /^\d+$/);

  /** One whole number, or several with hyphens between them. */
  wholes = (name: string, min: number, max: number): number[] | undefined =>
    this.#checked(name, `from ${min} to ${max}`, (given) => {
      const values = given.split('-').map(Number);
      return /^\d+(-\d+)*$/.test(given) && values.every((value) => value >= min && value <= max) ? values : undefined;
    });

  #checked<T>(name: string, allowed: string, read: (given: string) => T | undefined): T | undefined {
    const given = this.given.get(name)?.trim();
    const value = given ? read(given.toLowerCase()) : undefined;
    if (given && value === undefined) this.refuse(name, given, allowed);
    return value;
  }
}
