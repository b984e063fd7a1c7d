// What the Writer is given: a plan's clauses, with a numbered slot for every name and value. The network sees the
// words and a few hints, and never a slot's text. Training pairs and real plans both come through this one form.

export const NAME = '<1>';
/** Stands for the subject by its kind: "the city". */
export const NOUN = '<noun>';
export const MAX_SLOTS = 20;
export const SLOTS = Array.from({ length: MAX_SLOTS }, (_, at) => `<${at + 1}>`);

/** After the first mention. `surname` is a person of unknown gender, and `name` may not be a person at all. */
export const REFERENCES = ['he', 'she', 'it', 'they', 'surname', 'name'] as const;
export type Reference = (typeof REFERENCES)[number];

export interface BriefClause {
  /** In lower case. It starts with its verb, with "its", or with a slot where the subject is its object, "it". */
  text: string;
  /** Whether it says what the subject is. Only the first clause can. */
  defines?: boolean;
  /** Whether it no longer holds, of a subject that still exists. */
  hasEnded?: boolean;
  /** For the style, and unseen by the network: what it is about, and whether it may lead a sentence or belongs in the first. */
  topic?: string;
  fronts?: boolean;
  opens?: boolean;
}

export interface Brief {
  reference: Reference;
  /** The text of `<noun>`, if there is one. */
  noun?: string;
  /** Whether the subject is dead or gone. */
  isPast?: boolean;
  /** Whether an earlier part has named the subject. */
  isContinued?: boolean;
  clauses: BriefClause[];
  /** The text of each slot, from `<1>`, which is the subject's name. */
  slots: string[];
}

export function isSlot(word: string): boolean {
  return /^<\d+>$/.test(word);
}

export function slotText({ slots }: Brief, slot: string): string {
  return slots[SLOTS.indexOf(slot)] ?? slot;
}

/** Slots, words, "'s" after a slot, and marks. */
export function wordsIn(text: string): string[] {
  return text.match(/<\w+>|'s\b|[\p{L}\p{M}\p{N}]+(?:['-][\p{L}\p{M}\p{N}]+)*|\S/gu) ?? [];
}

/** A word as the tokenizer is given it. A slot brings its own space when it is filled. */
export function spelling(word: string): string {
  return /^(<\w+>|'s|[.,;])$/.test(word) ? word : ` ${word}`;
}

const POSSESSIVES = { he: 'his', she: 'her', it: 'its', they: 'their' };
const OBJECTS = { he: 'him', she: 'her', it: 'it', they: 'them' };

export function pronounOf({ reference }: Brief): keyof typeof POSSESSIVES | undefined {
  return reference === 'surname' || reference === 'name' ? undefined : reference;
}

/** The words with "its" and "it" as they are said of this subject. With `byName`, no pronoun is used. */
export function personalised(words: readonly string[], brief: Brief, byName = false): string[] {
  if (!words.includes('it') && !words.includes('its')) return [...words];
  const pronoun = byName ? undefined : pronounOf(brief);
  return words.flatMap((word) => {
    if (word === 'its') return pronoun ? POSSESSIVES[pronoun] : [NAME, "'s"];
    return word === 'it' ? (pronoun ? OBJECTS[pronoun] : NAME) : word;
  });
}

export function isPerson({ reference }: Brief): boolean {
  return reference === 'he' || reference === 'she' || reference === 'surname';
}

/**
 * What a defining phrase ends in. After "a town in Kent" a further phrase is still read as being about the town. After
 * "a novel by A", "a son of B" or "a tool that cuts" it might not be, so nothing may be attached.
 */
export function endingOf(brief: Brief): 'noun' | 'phrase' | 'closed' {
  const definition = slotText(brief, wordsIn(brief.clauses[0]?.text ?? '').at(-1) ?? '');
  const tail = / (?:of|in|from|by|for|with|at|on|near|between|to|that|which|who|whose|where) .*/.exec(definition)?.[0];
  if (!tail) return 'noun';
  const isAboutAnother = / (by|with|including|that|which|who|whose|where) /.test(tail);
  return isAboutAnother || (isPerson(brief) && !/^ (in|from) \D+$/.test(tail)) ? 'closed' : 'phrase';
}

/** In characters. */
const LONG_VALUE = 45;

export const HINTS = ['<more>', '<defines>', '<phrase>', '<closed>', '<ended>', '<list>', '<long>'];

/** The encoder's input: a line for the subject, and one for each clause. */
export function linesOf(brief: Brief): string[] {
  const subject = [brief.reference, brief.noun ? NOUN : [], brief.isContinued ? '<more>' : [], ':'].flat();
  const clauses = brief.clauses.map(({ text, defines, hasEnded }) => {
    const words = wordsIn(text);
    const values = words.filter(isSlot).map((slot) => slotText(brief, slot));
    const ending = defines && endingOf(brief);
    const hints = [
      ending && (ending === 'noun' ? '<defines>' : `<${ending}>`),
      hasEnded && '<ended>',
      !defines && values.some((value) => / and |, among /.test(value)) && '<list>',
      values.join(' ').length > LONG_VALUE && '<long>',
    ];
    return [...personalised(words, brief), ...hints.flatMap((hint) => hint || []), ';'];
  });
  return [subject, ...clauses].map((words) => words.map(spelling).join(''));
}
