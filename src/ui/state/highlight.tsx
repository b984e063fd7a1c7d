// Which facts are lit. Pointing at or focusing anything that is tied to a fact lights all else that is.

import { createContext, type DOMAttributes, type ReactNode, useContext, useMemo, useState } from 'react';

interface Highlight {
  lit: readonly number[];
  light(facts: readonly number[]): void;
}

const Context = createContext<Highlight>({ lit: [], light: () => {} });

export function HighlightProvider({ children }: { children: ReactNode }): ReactNode {
  const [lit, light] = useState<readonly number[]>([]);
  return <Context value={useMemo(() => ({ lit, light }), [lit])}>{children}</Context>;
}

export type Tie = Pick<DOMAttributes<Element>, 'onMouseEnter' | 'onMouseLeave' | 'onFocus' | 'onBlur'> & {
  'data-lit': true | undefined;
};

/** Gives the attributes that tie an element to some facts. */
export function useTie(): (facts: readonly number[]) => Tie {
  const { lit, light } = useContext(Context);
  return (facts) => ({
    'data-lit': facts.some((fact) => lit.includes(fact)) || undefined,
    onMouseEnter: () => light(facts),
    onFocus: () => light(facts),
    onMouseLeave: () => light([]),
    onBlur: () => light([]),
  });
}
