// Small graphs that test whether a relation is said the right way round.

import { DBO, LABEL, XSD } from '../../rdf/terms.ts';
import type { Description } from '../../rdf/types.ts';

const OTHER = 'https://example.org/';

/** The first of each list are DBpedia's, which the lexicon and the Transformer's corpus hold. Neither has the others. */
const RELATIONS = {
  Person: {
    trained: 'parent child predecessor successor doctoralAdvisor doctoralStudent influencedBy influenced',
    unseen: 'mentor apprentice guardian heir godparent landlord taughtBy reportsTo',
  },
  Company: {
    trained: 'owner owningCompany parentCompany subsidiary predecessor successor operator ownedBy',
    unseen: 'supplier customer creditor auditor acquiredBy spinOff insurer sellsTo',
  },
};
const NAMES = {
  Person: [
    ['Maria Olsen', 'Peter Brandt'],
    ['Tomas Varga', 'Helen Price'],
  ],
  Company: [
    ['Norvik', 'Altamar'],
    ['Brightwell', 'Kestrel Media'],
  ],
};

export interface DirectionCase {
  set: string;
  description: Description;
  /** The two names, which a swapped sentence exchanges. */
  names: string[];
}

/** Each relation from the side of its subject, and from that of its object. The names are made up. */
export function directionCases(): DirectionCase[] {
  return (['Person', 'Company'] as const).flatMap((kind) =>
    Object.entries(RELATIONS[kind]).flatMap(([set, predicates]) =>
      predicates.split(' ').flatMap((name) =>
        NAMES[kind].flatMap((names) => {
          const [subject = '', object = ''] = names.map((label) => OTHER + label.replace(' ', '_'));
          const nodes = {
            [subject]: { label: names[0], classes: [kind] },
            [object]: { label: names[1], classes: [kind] },
          };
          const relation = { subject, predicate: (set === 'trained' ? DBO : OTHER) + name, object };
          return [subject, object].map((entity, side) => {
            const label = { subject: entity, predicate: LABEL, object: names[side] ?? '', datatype: `${XSD}string` };
            return { set, names, description: { entity, facts: [label, relation], nodes, warnings: [] } };
          });
        }),
      ),
    ),
  );
}

export function swapped(text: string, [one = '', other = '']: readonly string[]): string {
  return text.replace(new RegExp(`${one}|${other}`, 'g'), (name) => (name === one ? other : one));
}
