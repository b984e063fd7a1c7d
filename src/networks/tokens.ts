// The spelling of tokens, shared by the corpus builder and the decoder.

export const PAD = '<pad>';
export const START = '<start>';
export const END = '<end>';
export const ITEM = '<item>';
export const RARE = '<rare>';
export const YEAR = '<year>';
export const NUMBER = '0';
export const UNKNOWN = '<unknown>';
/** A person's surname, and the pronouns, which are filled from the gender triple. */
export const SURNAME = '<surname>';
export const THEY = '<they>';
export const THEIR = '<their>';
export const THEM = '<them>';

/** The first entries of every output vocabulary. */
export const SPECIAL_WORDS = [PAD, START, END, RARE, YEAR, NUMBER, ITEM, SURNAME, THEY, THEIR, THEM];

/** Stand-ins for what a training text said and its triples did not. Nothing can fill them. */
export const UNFILLABLE = [PAD, START, RARE, YEAR, NUMBER];

/** A surface-form tuple, `dbr:United_States#American`. A DBpedia IRI never holds a raw `#`. */
export function tupleToken(entity: string, surface: string): string {
  return `${entity}#${wordToken(surface)}`;
}

/** A name of several words is one token, `World_War_II`. */
export function wordToken(surface: string): string {
  return surface.replaceAll(' ', '_');
}

/** Whether a token is a frequent entity: a tuple, or in the URI set-up the entity alone. */
export function isEntityToken(token: string): boolean {
  return /^(db[or]|wd):./.test(token);
}

/** The text of a word, name or tuple. That of a bare entity is the vocabulary's to give. */
export function surfaceOf(token: string): string {
  return (isEntityToken(token) ? token.slice(token.indexOf('#') + 1) : token).replaceAll('_', ' ');
}

export function isPlaceholder(token: string): boolean {
  return /__(obj|sub)__/.test(token);
}
