// How one fact is worded now, and which entry of the reader's lexicon would word it otherwise.

import { entryOfFact, type Fact, nameOf } from '../../facts/fact.ts';
import { textOf } from '../../facts/phrase.ts';
import { readFacts } from '../../facts/read.ts';
import { type Understanding, understand } from '../../facts/understand.ts';
import { entryFrom } from '../../lexicon/layers.ts';
import { wordingByValue } from '../../lexicon/meanings.ts';
import { termOf } from '../../lexicon/nodes.ts';
import { parseLexicon } from '../../lexicon/own.ts';
import { shippedFor } from '../../lexicon/shipped.ts';
import { entryOf } from '../../lexicon/vocabularies.ts';
import type { GivenEntry } from '../../lexicon/vocabulary-schema.ts';
import { propertyText } from '../../pipeline/fact-words.ts';
import { filled } from '../../planning/clause.ts';
import { guessedCandidates } from '../../planning/guessed.ts';
import { planOf } from '../../planning/plan.ts';
import { wordingOf } from '../../planning/wording.ts';
import { entry } from '../../rdf/strings.ts';
import type { Description, Triple } from '../../rdf/types.ts';
import type { Target } from '../state/wording.ts';

export interface InUse {
  target: Target;
  /** In the present tense where it can be, and for one value, as a lexicon has it. */
  words: string;
  /** Whether it is said in the defining phrase or the dates of a life, where no clause is used. */
  isDefining: boolean;
}

export async function wordingInUse(description: Description, index: number): Promise<InUse> {
  const triple = description.facts[index] as Triple;
  const term = termOf(triple, description);
  const fact = readFacts(description).find((one) => one.index === index);
  const meaning = fact && entryOfFact(fact);
  const truth = fact?.isOwn && /^(?:(true|yes)|false|no)$/i.exec(nameOf(fact));
  const isClaim = truth && (/^(true|false)$/i.test(truth[0]) || meaning?.yes || meaning?.no);
  const field = isClaim ? (truth[1] ? 'yes' : 'no') : 'clause';

  const isIncoming = triple.subject !== description.entity;
  const id = term ? undefined : entryOf(triple.predicate, isIncoming)?.meaning;
  const path = term?.path ?? `${isIncoming ? '^' : ''}<${triple.predicate}>`;
  const kept = { ...(term && (await shippedEntry(triple.term?.slice(path.length + 1) ?? ''))) };
  if (isClaim) Object.assign(kept, meaning?.yes && { yes: meaning.yes }, meaning?.no && { no: meaning.no });
  const record = understand(description);
  const { opening } = planOf(record);
  const inClauses = [...(opening?.attached ?? []), opening?.instead ?? []].flat().flatMap(({ facts }) => facts);
  return {
    target: {
      section: id ? 'meanings' : 'predicates',
      key: id ?? path,
      label: propertyText(triple, description),
      field,
      ...(Object.keys(kept).length > 0 && { kept }),
    },
    words: (fact && (entered(fact, field, record) ?? guessed(description, triple, field))) ?? '',
    isDefining: opening?.facts.some((one) => one.index === index && !inClauses.includes(one)) ?? false,
  };
}

/** A user's entry takes the place of a vocabulary's, and would lose its "attributed to" and its years. */
async function shippedEntry(text: string): Promise<GivenEntry> {
  const given = (await shippedFor()).used.map(({ predicates }) => entry(predicates, text)).find(Boolean);
  const fields = Object.entries((given && entryFrom(given)) || {});
  return Object.fromEntries(fields.filter(([name]) => ['label', 'is', 'start', 'end'].includes(name)));
}

function entered(fact: Fact, field: Target['field'], { profile }: Understanding): string | undefined {
  const meaning = entryOfFact(fact);
  if (!meaning || field !== 'clause') return meaning?.[field as 'yes' | 'no'];
  const attributed = fact.qualifiers?.attributed && meaning.attributed;
  return attributed || (wordingByValue(meaning, [nameOf(fact)]) ?? wordingOf(meaning, profile.kinds)).clause;
}

/** As if the subject were alive and this were its only value. */
function guessed(description: Description, triple: Triple, field: Target['field']): string | undefined {
  const facts = description.facts.filter((other) => other === triple || other.predicate !== triple.predicate);
  const index = facts.indexOf(triple);
  const record = understand({ ...description, facts }, { pinned: [index] });
  const profile = { ...record.profile, isPast: false, isPlural: false };
  const clause = guessedCandidates({ ...record, profile })
    .map((candidate) => candidate.clause)
    .find((one) => one.facts.some((fact) => fact.index === index));
  const template = clause?.template.replace(/, among others$/, '');
  return clause && template && (field === 'clause' ? template : textOf(filled(template, clause.value)));
}

/** In the words in which a lexicon's file is refused. Undefined for none. */
export async function mistakeIn(words: string, field: Target['field']): Promise<string | undefined> {
  if (!/\p{L}/u.test(words)) return 'Write a clause, such as “was made by _”.';
  if (field !== 'clause' && words.includes('_')) return 'This clause says the whole fact, so it has no _.';
  const clause = field === 'clause' ? words : words.replace(/(?=[.!]?$)/, ' _');
  try {
    await parseLexicon({ predicates: { a: { clause } } });
    return undefined;
  } catch (error) {
    return (error as Error).message.replace(/^.*?: /, '');
  }
}
