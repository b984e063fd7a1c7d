// The fixed pattern in which a judge of entailment is shown the facts.

import { toSpans } from '../../generators/spans.ts';
import { substitute } from '../../generators/transformer/fill.ts';
import { DEMONYM, formOf, SLOTS } from '../../generators/transformer/slots.ts';
import type { Proposition, Term } from '../../generators/transformer/terms.ts';
import { SPACE } from '../../networks/subwords.ts';

const PREPOSITION = / (of|in|at|on|by|to|for|from|with|as|after|into|under)$/;
/** "works for" and "belongs to" are verbs already. */
const VERB =
  /^(is|was|are|were|has been|born|died|knows|owns|contains|follows|precedes|replaces|depicts|crosses)\b|^\w+[^su]s (?=\w+$)(?!of)/;

/** With `S` for the subject and `O` for the object. */
function patternFor(predicate: string): string {
  if (/^(type|occupation)$/.test(predicate)) return 'S is a O';
  if (/^(influenced|succeeded|preceded|founded|created|won|owned)$/.test(predicate)) return `S ${predicate} O`;
  const isVerb = VERB.test(predicate) && (PREPOSITION.test(predicate) || !predicate.includes(' '));
  if (isVerb) return `S ${predicate.replace(/^born/, 'was born')} O`;
  if (PREPOSITION.test(predicate)) return `S is ${predicate.replace(/^(member|part|instance|subclass) /, 'a $1 ')} O`;
  return `the ${predicate.replace(/^(has|is) /, '') || 'value'} of S is O`;
}

/** As tokens, which are filled as the model's are. `terms` are in the order of their slots. */
function plainTokens(propositions: readonly Proposition[], terms: readonly Term[]): string[] {
  return propositions.flatMap(({ subject, predicate, object }) => {
    const ends: Record<string, Term> = { S: subject, O: object };
    const pattern = patternFor(predicate).replace(/^S is /, subject.isPast ? 'S was ' : '$&');
    const words = pattern.split(' ').flatMap((word) => {
      const end = /^[SO]$/.test(word) ? ends[word] : undefined;
      const isNation = end === object && predicate === 'nationality' && formOf(object, DEMONYM);
      return end ? [...(isNation ? [DEMONYM] : []), SLOTS[terms.indexOf(end)] ?? ''] : [SPACE + word];
    });
    return [...words, '.'];
  });
}

/** Every proposition in the plain pattern, with each term named in full. */
export function premiseOf(propositions: readonly Proposition[]): string {
  const sentences = propositions.map((proposition) => {
    const terms = [proposition.subject, proposition.object];
    const named = terms.map((term) => ({ ...term, isTopic: false }));
    return toSpans(substitute(plainTokens([proposition], terms), named, [])).map(({ text }) => text);
  });
  return sentences.map((spans) => spans.join('')).join(' ');
}
