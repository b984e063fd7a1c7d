// Cleans the first two sentences of an article into a training text: the entity becomes `<item>`, and
// asides that no triple could supply (pronunciations, other names, honours) are cut.

import { ITEM } from '../../networks/tokens.ts';
import { wordsOf } from '../../rdf/strings.ts';
import type { Candidates } from '../../selection/candidates.ts';
import { DATE, readDate } from './literals.ts';

const COPULA = / (?:is|was|are|were) /;
const DATES = new RegExp(DATE, 'gu');
const PARTICLES = new Set('the of de von van der la le du da di del and in at on for a an y bin ibn'.split(' '));

/** Undefined when the text never names the entity. */
export function cleanLead(sentences: string[], selection: Candidates): string[] | undefined {
  const { name } = selection.subject;
  const life = lifeDates(sentences[0] ?? '', selection);
  const [first = '', ...rest] = sentences.map(withoutAsides);
  const copula = first.search(COPULA);
  const opening = first.slice(0, Math.max(0, copula));
  const keepsArticle = /^The /.test(opening) && !/^The /.test(name);
  const named = isName(opening, selection)
    ? `${keepsArticle ? 'The ' : ''}${ITEM}${life}${first.slice(copula)}`
    : first;
  const cleaned = [named, ...rest].map((sentence) =>
    sentence.replaceAll(name, (found, at: number) => {
      const isWhole =
        !/[\p{L}\p{N}<]/u.test(sentence[at - 1] ?? '') &&
        !/^(?:[\p{L}\p{N}>]| \p{Lu})/u.test(sentence.slice(at + found.length));
      return isWhole ? ITEM : found;
    }),
  );
  return cleaned[0]?.includes(ITEM) ? cleaned : undefined;
}

/** Whether the words before the copula are the entity's name, perhaps with titles and aliases. */
function isName(opening: string, { subject }: Candidates): boolean {
  const nameWords = wordsOf(subject.name);
  const head = opening.split(/,| or | also | better /)[0] ?? '';
  const strangers = (head.match(/(?<![\p{L}\p{N}'’.-])\p{Ll}+/gu) ?? []).filter(
    (word) => !PARTICLES.has(word) && !nameWords.includes(word),
  );
  const shared = wordsOf(opening).some((word) => !PARTICLES.has(word) && nameWords.includes(word));
  return shared && strangers.length <= 1 && !/^(In|On|At|As) /.test(head);
}

/** The bracket after a person's name, cut down to the dates that the triples hold. */
function lifeDates(sentence: string, { statements }: Candidates): string {
  const opening = sentence.split(COPULA)[0] ?? '';
  const dates = opening.slice(Math.max(0, opening.indexOf('('))).match(DATES) ?? [];
  const [born, died] = ['birthDate', 'deathDate'].map((property) => {
    const value = statements.find((s) => s.property === property && !s.incoming)?.value;
    return dates.find((text) => value?.kind === 'date' && readDate(text).year === value.year);
  });
  if (born && died) return ` (${born} – ${died})`;
  if (born) return ` (born ${born})`;
  return died ? ` (died ${died})` : '';
}

function withoutAsides(sentence: string): string {
  let text = sentence.replace(/["“”]/g, '').replaceAll('’', "'");
  for (let depth = 0; depth < 3; depth++) text = text.replace(/ ?(?:\([^()]*\)|\[[^[\]]*\])/g, '');
  return text
    .replace(/ ?\(.*?(?= (?:is|was) |$)|[()[\]]/g, '')
    .replace(/ +/g, ' ')
    .replace(/[. ]+$/, '');
}
