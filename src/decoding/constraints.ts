// The rules of decoding that the model families share. Each is a small class with the name that the Beam view shows,
// and a family's rules are a list of them.

import { BARRED, CLOSED, OPEN, WATCHED } from '../networks/masks.ts';
import type { Masking } from './rules.ts';

type Tokens = readonly number[];

/** Either the tokens that may not come next, or the only ones that may. */
export type Ruling = { bars: Tokens; allows?: undefined } | { allows: Tokens; bars?: undefined };

export interface Constraint {
  readonly name: string;
  after(prefix: Tokens): Ruling;
}

/** The same tokens, wherever they would stand. */
export class Never implements Constraint {
  constructor(
    readonly name: string,
    readonly tokens: Tokens,
  ) {}

  after(): Ruling {
    return { bars: this.tokens };
  }
}

/** The text may not end until each of some tokens is in it. */
export class SayAll implements Constraint {
  readonly name = 'fact unsaid';

  constructor(
    readonly tokens: Tokens,
    readonly end: number,
  ) {}

  after(prefix: Tokens): Ruling {
    return { bars: this.tokens.every((token) => prefix.includes(token)) ? [] : [this.end] };
  }
}

/** A text ends at a full stop, and no sentence is empty. */
export class WholeSentences implements Constraint {
  readonly name = 'grammar';

  constructor(
    readonly stop: number,
    readonly end: number,
  ) {}

  after(prefix: Tokens): Ruling {
    if (prefix.length === 0) return { bars: [this.stop, this.end] };
    return { bars: [prefix.at(-1) === this.stop ? this.stop : this.end] };
  }
}

/** No run of `length` tokens is said twice. A token for which `mayRepeat` holds can still end one. */
export class NoRepeats implements Constraint {
  readonly name = 'repetition';

  constructor(
    readonly length: number,
    readonly mayRepeat: (token: number) => boolean = () => false,
  ) {}

  after(prefix: Tokens): Ruling {
    const tail = prefix.slice(1 - this.length);
    const endsRun = (at: number): boolean =>
      at >= this.length - 1 && tail.every((token, back) => prefix[at - tail.length + back] === token);
    return { bars: prefix.filter((token, at) => endsRun(at) && !this.mayRepeat(token)) };
  }
}

/** Some tokens may not follow others. `barred` is given the prefix. */
export class NotAfter implements Constraint {
  constructor(
    readonly name: string,
    readonly barred: (prefix: Tokens) => Tokens,
  ) {}

  after(prefix: Tokens): Ruling {
    return { bars: this.barred(prefix) };
  }
}

/** Where `allowed` gives tokens for a prefix, no other may follow it. */
export class OnlyAfter implements Constraint {
  constructor(
    readonly name: string,
    readonly allowed: (prefix: Tokens) => Tokens | undefined,
  ) {}

  after(prefix: Tokens): Ruling {
    const allows = this.allowed(prefix);
    return allows ? { allows } : { bars: [] };
  }
}

/** Marks as `barredAs` the open tokens of `mask` that a constraint bars. The first to bar a token gives it its name. */
export function applied(
  constraints: readonly Constraint[],
  prefix: Tokens,
  mask: Uint8Array,
  barredAs = WATCHED,
): Required<Pick<Masking, 'mask' | 'ruleOf'>> {
  const rulings = constraints.map((constraint) => constraint.after(prefix));
  let allowed: Tokens | undefined;
  for (const { bars, allows } of rulings) {
    for (const token of bars ?? []) mask[token] ||= barredAs;
    if (allows) allowed = allowed ? allows.filter((token) => allowed?.includes(token)) : allows;
  }
  if (allowed) {
    const spared = allowed.filter((token) => mask[token] === OPEN);
    barAll(mask, barredAs);
    for (const token of spared) mask[token] = OPEN;
  }
  const isBarredBy = (token: number, { bars, allows }: Ruling): boolean =>
    bars ? bars.includes(token) : !allows.includes(token);
  return { mask, ruleOf: (token) => constraints[rulings.findIndex((ruling) => isBarredBy(token, ruling))]?.name ?? '' };
}

/** Marks every open token. A mask is mostly open, so it is filled whole, and its other marks are put back. */
function barAll(mask: Uint8Array, barredAs: number): void {
  const before = mask.slice();
  mask.fill(barredAs);
  for (const kind of [WATCHED, BARRED, CLOSED].filter((other) => other !== barredAs))
    for (let token = before.indexOf(kind); token >= 0; token = before.indexOf(kind, token + 1)) mask[token] = kind;
}
