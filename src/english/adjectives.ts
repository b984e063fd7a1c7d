// Whether a word of a label is an adjective. The list is model-written, and adds to the dictionary.

import { ADJECTIVES } from './dictionary.ts';
import { words } from './word-classes.ts';

const ALSO_ADJECTIVES = words(`akin close concurrent content downstream due east endemic equal equivalent fertile fit
  fragile halal home indoor inferior intolerant kind kosher mandatory married motile native nocturnal north northeast
  northwest obsolete offline online open opposite optional outdoor overdue parallel perpendicular portable present
  proficient public smart south southeast southwest sterile subject subordinate superior unsafe upstream vegan
  vegetarian void volatile west worth`);
const ADJECTIVE_ENDING =
  /..(ous|[ai]ble|ful|less|[gxmtln]ic|ical|[st]ive|proof|-free|-friendly|-safe|-resistant|-only)$/;
const NOUN_IN_ADJECTIVE_ENDING =
  /(table|cable|variable|deliverable|mechanic|clinic|critic|public|characteristic|statistic|relative|executive|representative|objective|alternative|initiative|motive|detective|derivative|incentive|collective|cooperative|chemical|musical|periodical|topic|fabric|logic|traffic|antibiotic|archive|adhesive|additive|handful|bible)$/;

export function isAdjective(word: string): boolean {
  const isNoun = NOUN_IN_ADJECTIVE_ENDING.test(word) && !/(sui|por|coun|accep|s|adjus|edi|wri|prin)table$/.test(word);
  return ADJECTIVES.has(word) || ALSO_ADJECTIVES.has(word) || (ADJECTIVE_ENDING.test(word) && !isNoun);
}
