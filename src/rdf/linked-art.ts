// Linked Art's JSON-LD context, in a module of its own so that it is loaded only for records that name it.

import published from './linked-art-context.json' with { type: 'json' };

const terms = published['@context'];

/** Museums still serve records with the terms of its drafts, which had the same address. */
const FORMER_TERMS = {
  label: terms._label,
  ManMadeObject: terms.HumanMadeObject,
  consists_of: terms.made_of,
  current_keeper: terms.current_custodian,
  ends_before_the_start_of: terms.before,
  starts_after_the_end_of: terms.after,
  exact_match: { '@id': 'skos:exactMatch', '@type': '@id' },
  close_match: { '@id': 'skos:closeMatch', '@type': '@id' },
};

export const LINKED_ART_CONTEXT: object = { '@context': { ...FORMER_TERMS, ...terms } };
