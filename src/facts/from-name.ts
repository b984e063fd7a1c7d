// Apart from fact.ts, so that the page's first screen can ask this without fetching the lexicon's meanings.

/** Whether a property is one that a recurrent model reads off the entity's title, and not off a fact about it. */
export function isFromName(property: string): boolean {
  return /^name[A-Z]/.test(property);
}
