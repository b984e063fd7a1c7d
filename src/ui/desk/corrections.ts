// A row's corrections: the reader's whole Steering, with enough about its facts to find them in a later file.

import { factKey } from '../../facts/edits.ts';
import { propertyText, valueText } from '../../pipeline/fact-words.ts';
import type { Steering } from '../../pipeline/steering.ts';
import type { Description, Triple } from '../../rdf/types.ts';
import { UNSTEERED } from '../state/url.ts';
import type { Correction } from './types.ts';

/** Only the fields of a Steering, in one order. One that an earlier release did not store has its default. */
export function steeringIn(given: Partial<Steering> = {}): Steering {
  const names = Object.keys(UNSTEERED) as (keyof Steering)[];
  return { ...UNSTEERED, ...Object.fromEntries(names.map((name) => [name, given[name] ?? UNSTEERED[name]])) };
}

const withoutPassage = (steering: Steering): string => JSON.stringify({ ...steering, passage: undefined });

/** Empty where nothing is steered. To look at a passage changes no text. */
export function steeringKey(correction: Correction | undefined): string {
  const steering = correction?.steering && steeringIn(correction.steering);
  return steering && withoutPassage(steering) !== withoutPassage(UNSTEERED) ? JSON.stringify(steering) : '';
}

export function typedText(correction: Correction | undefined): string | undefined {
  return correction?.typed?.text.trim() || undefined;
}

export function isCorrected(correction: Correction | undefined): boolean {
  return Boolean(typedText(correction) || steeringKey(correction));
}

/** Whether there is anything in it to lose. */
export function isWork(correction: Correction | undefined): boolean {
  return isCorrected(correction) || correction?.checked !== undefined;
}

const keysIn = ({ off, pin, edits }: Steering): string[] => [...off, ...pin, ...edits.map(({ key }) => key)];

const wordsOf = (triple: Triple, description: Description): string =>
  `${propertyText(triple, description)}: ${valueText(triple, description)}`;

/** `old` has the words of any fact that the record no longer holds. */
export function correctionOf(steering: Steering, description: Description, old: Correction | undefined): Correction {
  const facts = keysIn(steering).flatMap((key) => {
    const triple = description.facts.find((one) => factKey(one) === key);
    const words = triple ? wordsOf(triple, description) : old?.facts?.[key];
    return words ? [[key, words]] : [];
  });
  return { steering, facts: Object.fromEntries(facts) };
}

/**
 * A fact's key is made of its nodes, and a parser labels blank nodes by their place in the file. So once the file has
 * been edited, a fact is known by its words. `lost` has those that are not found at all.
 */
export function fitted(
  correction: Correction | undefined,
  description: Description,
): { steering: Steering; lost: string[] } {
  const steering = steeringIn(correction?.steering);
  if (keysIn(steering).length === 0) return { steering, lost: [] };
  const facts = description.facts.map((triple) => ({ key: factKey(triple), words: wordsOf(triple, description) }));
  const lost = new Set<string>();
  const fit = (key: string): string => {
    const words = correction?.facts?.[key];
    const alike = facts.filter((fact) => fact.words === words);
    const same = (fact: { key: string }): boolean => fact.key === key;
    const fact = alike.find(same) ?? alike[0] ?? facts.find(same);
    if (!fact && words) lost.add(words);
    return fact?.key ?? key;
  };
  const { off, pin, edits } = steering;
  return {
    steering: {
      ...steering,
      off: off.map(fit),
      pin: pin.map(fit),
      edits: edits.map((edit) => ({ ...edit, key: fit(edit.key) })),
    },
    lost: [...lost],
  };
}
