// How a person is spoken of: by what name after the first mention, and in which tense.

import type { Statement } from '../../facts/statements.ts';

/** Nobody born longer ago than this is spoken of in the present tense. */
const LIFETIME = 110;

export function isLongAgo(birthYear: number): boolean {
  return birthYear < new Date().getFullYear() - LIFETIME;
}

export function isDead(statements: readonly Statement[]): boolean {
  return statements.some(
    ({ property, incoming, value }) =>
      !incoming &&
      (/^death(Date|Place)$/.test(property) ||
        (property === 'birthDate' && value.kind === 'date' && isLongAgo(value.year))),
  );
}

/** "Gogh" would be wrong for "Vincent van Gogh", and "Arc" for "Joan of Arc", who keeps her whole name. */
export function surnameOf(name: string): string {
  const bare = name.replace(/,? (Jr|Sr)\.?$/, '');
  if (/ (of|the) |,| [IVX]+$/.test(bare)) return name;
  return / ((?:(?:van|von|de|der|den|da|di|du|la|le|del|bin|ibn) )*\S+)$/i.exec(bare)?.[1] ?? bare;
}
