// An automatic stand-in for the three counts that the paper's raters made. It reads the tokens that a
// text was filled from, so it sees names, dates, nationalities and occupations, and misses a claim
// made in plain words ("is best known for").

import { BRITISH, countryOf, demonymOf } from '../../english/demonyms.ts';
import { type Fact, isFromName, nameOf } from '../../facts/fact.ts';
import type { MaskedInput } from '../../generators/recurrent/mask.ts';
import type { Substitution } from '../../generators/spans.ts';
import type { Trait } from '../../lexicon/properties.ts';
import { hasTrait } from '../../lexicon/properties.ts';

export interface Audit {
  /** The input's facts that the text says, rightly. Its name and its gender do not count. */
  summarised: number;
  /** The input's facts that the text gives another value for. */
  contradicted: number;
  /** Names, demonyms, occupations and numbers that no fact supports or contradicts. */
  additional: number;
}

/** The words that give what follows them a role, and the properties that may fill it. */
const ROLES: [cue: RegExp, properties: Trait][] = [
  [/(^| )born( in| on)?$/, 'saysBirth'],
  [/(^| )died( in| on)?$/, 'saysDeath'],
  [/ directed by$/, 'saysDirector'],
  [/ written by$/, 'saysWriter'],
  [/ (founded|established|formed) (in|on)$/, 'saysFounding'],
];

export function audit(pieces: readonly Substitution[], { statements }: MaskedInput): Audit {
  const own = statements.filter(({ incoming }) => !incoming);
  const [summarised, contradicted] = [new Set<number>(), new Set<number>()];
  const additional = new Set<string>();

  for (const [at, { token, text, support, facts }] of pieces.entries()) {
    // The entity's name and its pronouns are in angle brackets.
    if (support === 'wording' || token.startsWith('<')) continue;
    const before = pieces
      .slice(0, at)
      .map((piece) => piece.token)
      .join(' ');
    const said = statements.filter(({ index, property }) => facts.includes(index) && !isFromName(property));
    const rivals = rivalsOf(text, before, said, own, support === 'fact');
    for (const { index } of rivals) contradicted.add(index);
    if (rivals.length > 0) continue;
    if (support === 'unsupported') additional.add(text);
    // A word that several facts support, as "American" often is, summarises one of them.
    const fresh = said.find(({ index }) => !summarised.has(index));
    if (fresh) summarised.add(fresh.index);
  }
  const death = own.find(({ property }) => property === 'deathDate');
  if (death && pieces.find(({ token }) => token === 'is' || token === 'was')?.token === 'is')
    contradicted.add(death.index);
  return { summarised: summarised.size, contradicted: contradicted.size, additional: additional.size };
}

/** The statements that hold another value for the role in which `text` stands. */
function rivalsOf(text: string, before: string, said: Fact[], own: Fact[], isSupported: boolean): Fact[] {
  const role = ROLES.find(([cue]) => cue.test(before))?.[1];
  // A supported word that is in no input statement is from the entity's title, or a fact that was crowded out.
  if (isSupported && said.length === 0) return [];
  if (role) {
    const kind = said[0]?.value.kind ?? 'entity';
    const holders = own.filter(({ property, value }) => hasTrait(property, role) && value.kind === kind);
    const agrees = holders.some((holder) => said.includes(holder) || nameOf(holder).split(', ').includes(text));
    return agrees ? [] : holders.slice(0, 1);
  }
  // The demonym of "is a French…", or the country of "…in France".
  const isCountry =
    (countryOf(text) && / (is|was) an?$/.test(before)) || (demonymOf(text) && /( in| in the| ,)$/.test(before));
  if (isSupported || !isCountry) return [];
  const fits = ({ property }: Fact): boolean =>
    countryOf(text) ? hasTrait(property, 'saysNation') : property === 'country';
  return own.filter((statement) => fits(statement) && !isSameNation(text, nameOf(statement))).slice(0, 1);
}

/** "English" is more than a British nationality says, but does not deny it. */
function isSameNation(one: string, other: string): boolean {
  const nation = (text: string): string => (demonymOf(text) ?? text).replace(BRITISH, 'British');
  return nation(one) === nation(other);
}
