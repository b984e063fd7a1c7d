// What a Description says of a node of anyone's graph: its name, and what sort of thing it is.

import { isListed, kindOfClass, kindOfNoun, withParents } from '../../lexicon/kinds.ts';
import { nodeInfo } from '../../lexicon/nodes.ts';
import type { ClassEntry } from '../../lexicon/schema.ts';
import { CLASSES, sourceOf } from '../../lexicon/vocabularies.ts';
import { inNaturalOrder, nameInIri, withoutCardMarks } from '../../rdf/headings.ts';
import { camelWords } from '../../rdf/names.ts';
import { capitalise } from '../../rdf/strings.ts';
import { DBO, localName, TYPE } from '../../rdf/terms.ts';
import type { NodeInfo } from '../../rdf/types.ts';
import { nameOf } from './names.ts';
import type { Walker } from './walker.ts';

export function classesOf(walker: Walker, node: string): string[] {
  return walker.graph
    .outgoing(node)
    .flatMap(({ predicate, object, datatype }) => (predicate === TYPE && !datatype ? object : []));
}

/** A class in words: "reverb plugin" for `lv2:ReverbPlugin`. Undefined for one that has only a number. */
export function classWords(walker: Walker, iri: string): string | undefined {
  const name = localName(iri).replace(/^E\d+_(E\d+_)?/, '');
  const label = walker.labelOf(iri);
  return label?.includes(' ') ? label : label || !/\d\d|^\p{L}?\d|^\W*$/u.test(name) ? spelt(label ?? name) : undefined;
}

/** The words of a term's name. An abbreviation keeps its capitals: "EQ plugin". */
export function spelt(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll})/gu, '$1$3 $2$4')
    .replaceAll('_', ' ')
    .replace(/\p{Lu}(?=\p{Ll})/gu, (letter) => letter.toLowerCase());
}

/** A class's own entry, and the kind of the nearest class above it that has one. */
export function classEntryOf(walker: Walker, iri: string): ClassEntry {
  const line = walker.lineOf(iri);
  const entries = line.map((one) => walker.lexicon.classes.get(one) ?? CLASSES.get(one) ?? miscased(walker, one));
  const kind = line.map((one, at) => entries[at]?.kind ?? kindOfClass(one)).find(Boolean);
  const words = classWords(walker, iri);
  // A class with only a number is called by the one above it.
  const above = words
    ? undefined
    : line
        .slice(1)
        .map((one, at) => entries[at + 1]?.noun ?? classWords(walker, one))
        .find(Boolean);
  const { noun = above, vague } = entries[0] ?? {};
  return { ...(kind && { kind }), ...(noun && { noun }), ...((vague || !(noun ?? words)) && { vague: true }) };
}

/** Sites write "localbusiness" for `schema:LocalBusiness`. */
function miscased({ lexicon }: Walker, iri: string): ClassEntry | undefined {
  if (!/[/#](\p{Ll}\p{L}+|\p{Lu}\p{Ll}{9,})$/u.test(iri)) return undefined;
  return [...lexicon.classes].find(([key]) => key.toLowerCase() === iri.toLowerCase())?.[1];
}

export function kindsOf(walker: Walker, node: string): string[] {
  return classesOf(walker, node).flatMap((iri) => {
    const { kind, vague } = classEntryOf(walker, iri);
    const words = camelWords(classWords(walker, iri) ?? '');
    return withParents(kind ?? (vague || isListed('personOrThing', words) ? undefined : kindOfNoun(words)));
  });
}

/** `home` is the entity that the Description is of. */
export function infoOf(walker: Walker, node: string, home: string): NodeInfo {
  const known = nodeInfo(walker.graph.outgoing(node), node);
  if (sourceOf(node)) return known;
  const kinds = kindsOf(walker, node);
  const name = nameOf(walker, node);
  const heading = name ? withoutCardMarks(name.text) : nameInIri(node, home);
  const label = heading && kinds.includes('person') ? inNaturalOrder(heading) : heading;
  const { canonical, english, classes } = walker.lexicon;
  const language =
    name?.language ?? (english.some((namespace) => canonical(node).startsWith(namespace)) ? 'en' : undefined);
  // Later stages know the sorts of values as DBpedia's classes.
  const sort = kinds.map(capitalise).find((one) => CLASSES.get(DBO + one)?.kind === one.toLowerCase());
  const asClass = classes.get(canonical(node));
  return {
    ...(label ? { label } : { isNameless: true }),
    classes: known.classes.length > 0 || !sort ? known.classes : [sort],
    ...(label && language && { language }),
    ...(asClass && { asClass }),
  };
}

/** As a text has it, and then as the graph does. */
export function namesOf(walker: Walker, node: string): string[] {
  return [...new Set([infoOf(walker, node, node).label ?? [], nameOf(walker, node)?.text ?? []].flat())];
}
