// The clause that a predicate's own label makes, for a predicate that the lexicon does not know. The label is used as
// the noun, verb or adjective that it seems to be.

import { isParticiple, isPastTense, isPlural, isVerb, singular } from './inflection.ts';
import { PREPOSITION } from './noun-phrases.ts';

const ADJECTIVE = /(ic|al|ble|ive|ous|ent|ant|ar|ful)$|^(next|close|part|open|due|home|known)$/;
/** Participles of what stays so, which take "is" where an event takes "was". */
const STATE =
  /^(located|made|based|owned|related|used|known|held|named|derived|connected|situated|housed|affiliated|associated|composed|married|operated|managed|kept)$/;
const INTRANSITIVE =
  /^(died|lived|worked|studied|played|served|graduated|opened|closed|retired|appeared|competed|started|ended|moved|arrived|participated|performed|starred|happened|occurred)$/;

/** `label` is in lower-case words. The clause is in the lexicon's form. Read backwards, "it" stands for the subject. */
export function clauseOfLabel(label: string, { incoming = false, isDate = false, isCount = false } = {}): string {
  const verb = verbOf(label, isDate);
  if (verb) return incoming ? `_ ${verb} it` : `${verb} _`;
  const noun = label.replace(/^(has|is) (an? )?/, '');
  if (incoming) return noun === singular(noun) ? `is the ${noun} of _` : `is one of the ${noun} of _`;
  if (isCount && noun.startsWith('number of ')) return `has _ ${noun.slice('number of '.length)}`;
  if (isPlural(noun.split(' ').at(-1) ?? '')) return isCount ? `has _ ${noun}` : `its ${noun} include _`;
  return `its ${noun} is _`;
}

/** Undefined for a noun. */
function verbOf(label: string, isDate: boolean): string | undefined {
  const words = label.split(' ');
  const [first = '', second = ''] = words;
  const endsInPreposition = words.length > 1 && PREPOSITION.test(words.at(-1) ?? '');
  if (/^(was|were)$/.test(first) || isVerb(first) || (first === 'has' && endsInPreposition)) return label;
  if (first === 'is' && endsInPreposition) return words.length > 2 ? verbOf(words.slice(1).join(' '), isDate) : label;
  if (words.length === 1 && (isPastTense(first) || isParticiple(first))) {
    if (!isDate) return isPastTense(first) ? label : undefined;
    return isParticiple(first) && !INTRANSITIVE.test(first) ? `was ${first} in` : `${first} in`;
  }
  if (!endsInPreposition) return undefined;
  if (isPastTense(first) && second === 'by') return `${STATE.test(first) && !isDate ? 'is' : 'was'} ${label}`;
  if (INTRANSITIVE.test(first) || (isPastTense(first) && !isParticiple(first))) return label;
  if (isParticiple(first) || isParticiple(second)) return `${STATE.test(first) && !isDate ? 'is' : 'was'} ${label}`;
  if (words.length === 2 && second !== 'of' && /[^su]s$/.test(first)) return label;
  // "Spin off" and "follow up" are nouns.
  if (/^(off|up|out|over|down)$/.test(second)) return undefined;
  return first === 'part' || (second !== 'of' && words.length === 2 && ADJECTIVE.test(first))
    ? `is ${label}`
    : `is a ${label}`;
}
