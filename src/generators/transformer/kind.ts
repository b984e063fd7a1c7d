// Whether an entity is a person, for the models that choose their words by it.

import { isA } from '../../lexicon/ontology.ts';
import type { Description } from '../../rdf/types.ts';
import type { Selection } from '../../selection/select.ts';

const PERSONAL = /^((birth|death)(Date|Place)|spouse|almaMater|nationality|gender)$/;

/** A city sometimes carries the birth date of its mayor, and a person sometimes has no class. */
export function withKindSettled(known: Selection, { entity, nodes }: Description): Selection {
  const classes = nodes[entity]?.classes ?? [];
  const isPersonal = ({ property, incoming }: Selection['statements'][number]): boolean =>
    !incoming && PERSONAL.test(property);
  if (isA(classes, 'Band') || (!isA(classes, 'Person') && (isA(classes, 'Place') || isA(classes, 'Organisation'))))
    return {
      subject: { ...known.subject, isPerson: false },
      statements: known.statements.filter(({ property, incoming }) => incoming || !/^(birth|death)/.test(property)),
    };
  const isPerson =
    known.subject.isPerson ||
    isA(classes, 'FictionalCharacter') ||
    (classes.length === 0 && known.statements.some(isPersonal));
  return { ...known, subject: { ...known.subject, isPerson } };
}
