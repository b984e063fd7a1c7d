// Joins that are true to the clauses and still read badly. The network cannot see a slot's text or what a clause is
// about, so it makes these too readily. The search charges for them, and the check does not refuse them.

import { type Brief, type BriefClause, endingOf, pronounOf, slotText } from './brief.ts';
import type { Forms } from './forms.ts';
import type { Move, Place } from './grammar.ts';

/** One step of a text: from a place, by a move that may say a clause. */
interface Join extends Move {
  place: Place;
  said?: Forms;
  brief: Brief;
  of(forms: Forms): BriefClause;
}

/** Clauses that the lexicon does not know are taken to be related. */
function areRelated({ of }: Join, a: Forms, b: Forms): boolean {
  return !of(a).topic || !of(b).topic || of(a).topic === of(b).topic;
}

/** The verbless phrases that this step hangs on a verb. */
function hung({ place, next, said }: Join): Forms[] {
  if (!said || !('verb' in next)) return [];
  return place.at === 'subject' ? place.waiting : said === next.verb ? [] : [said];
}

const FAULTS: Record<string, (join: Join) => boolean> = {
  /** "Covering 5 km², it had". Only an event ("founded in") sits well on a verb of another tense. */
  clashOfTenses: (join) =>
    hung(join).some(
      ({ isPast, kind }) => 'verb' in join.next && isPast !== join.next.verb.isPast && !(isPast && kind === 'passive'),
    ),

  /** "Part of the Alps, it was first climbed", and "Born in Ulm, he received". */
  unrelatedOpening: (join) => {
    const { place, said, of } = join;
    if (place.at !== 'subject' || !said) return false;
    return place.waiting.some(
      (one) => !areRelated(join, one, said) && (!of(one).fronts || of(said).topic === 'honours'),
    );
  },

  /** "It covers 5 km², and its capital is", and a list that is followed by something else. */
  unrelatedAnd: (join) => {
    const { place, next, said, words, brief, of } = join;
    if (!('last' in place) || words[0] === '.' || of(place.last).defines) return false;
    if (!said) return Boolean(of(place.last).topic);
    const hasOwnSubject = said.kind === 'own' && !words.includes('whose') && 'verb' in next && next.verb === said;
    const followsList = words.includes('and') && / and /.test(slotText(brief, place.last.words.at(-1) ?? ''));
    return (hasOwnSubject || followsList) && !areRelated(join, place.last, said);
  },

  /** In "a town in Idaho, founded in 1864", Idaho may seem to have been. */
  originOfThePlace: ({ place, next, said, brief, of }) =>
    place.at === 'verb' &&
    next.at === 'modifier' &&
    Boolean(said && of(said).fronts) &&
    endingOf(brief) === 'phrase' &&
    !/ from /.test(brief.slots[1] ?? ''),

  /** "With an area of 5 km². It had a population" parts what belongs together. */
  halfATopic: ({ place, words, of }) =>
    words[0] === '.' &&
    place.at === 'modifier' &&
    place.kind === 'with' &&
    place.unsaid.some((forms) => of(forms).topic !== undefined && of(forms).topic === of(place.last).topic),

  /** "Thorne, whose honours include A, is the author" is for a subject that has no pronoun. */
  needlessAside: ({ place, next, brief }) =>
    place.at === 'subject' && next.at === 'subject' && Boolean(pronounOf(brief)),

  /** What the plan puts in the first sentence is what the subject is known for. */
  weakFirstSentence: ({ place, words, of }) => words[0] === '.' && place.unsaid.some((forms) => of(forms).opens),

  /** "Also served as" comes straight after the office that it adds to. */
  strandedAlso: ({ place, said, of }) =>
    said !== undefined &&
    place.unsaid.some(
      (also) =>
        also !== said &&
        also.words.includes('also') &&
        of(also).topic !== undefined &&
        !of(said).defines &&
        !place.unsaid.some((other) => other !== also && of(other).opens),
    ),
};

export function readsWell(brief: Brief, place: Place, { words, next }: Move): boolean {
  const said = place.unsaid.find((forms) => !next.unsaid.includes(forms));
  const join = { words, next, place, said, brief, of: ({ index }: Forms) => brief.clauses[index] as BriefClause };
  return !Object.values(FAULTS).some((isFault) => isFault(join));
}
