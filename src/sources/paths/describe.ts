// Cuts an entity's Description out of anyone's graph. Each value that a path reaches becomes one triple of the entity,
// and the glossary says how the lexicons read it.

import { languageRank, MAX_LITERAL_LENGTH } from '../../lexicon/nodes.ts';
import { propertyName } from '../../lexicon/properties.ts';
import { entryOf } from '../../lexicon/vocabularies.ts';
import { isBlank, LABEL, LANG_STRING, TYPE, XSD } from '../../rdf/terms.ts';
import type { Description, Qualifiers, Term, Triple } from '../../rdf/types.ts';
import { longValueWarning, MAX_OWN_FACTS } from '../describe.ts';
import { type Claim, claimsByEntry, claimsOfTheRest, MAX_INCOMING } from './claims.ts';
import { GlossaryMaker, predicateOf } from './glossary.ts';
import { nameOf } from './names.ts';
import { classEntryOf, classWords, infoOf } from './nodes.ts';
import { periodAt, structureAt } from './structures.ts';
import type { Step, Walker } from './walker.ts';

/** For one predicate, so that a long list pushes out no other fact. */
export const MAX_VALUES = 50;
/** An unnamed node with more fields than this is a record of its own. */
const MAX_FIELDS = 3;

/** `isOrdered` says that the graph has its blank nodes in the order of a document. */
export function describeByPaths(walker: Walker, entity: string, isOrdered: boolean): Description {
  const claims = claimsByEntry(walker, entity, walker.lexicon.entries);
  const naming = nameOf(walker, entity)?.sources ?? [];
  const rest = claimsOfTheRest(walker, entity, [...claims.map(({ reached }) => reached), ...naming]);
  const record = new RecordMaker(walker, {
    entity,
    facts: [],
    nodes: { [entity]: infoOf(walker, entity, entity) },
    warnings: [],
  });
  const { label, language } = record.description.nodes[entity] ?? {};
  if (label && (naming.length > 0 || walker.lexicon.names.has(entity))) {
    const [source] = naming;
    const isPlain = naming.length === 1 && source?.route.length === 1 && source.literal;
    const datatype = language ? LANG_STRING : `${XSD}string`;
    const triple = isPlain || { predicate: LABEL, object: label, datatype, ...(language && { language }) };
    record.name({ ...triple, subject: entity });
  }
  const noun = walker.lexicon.nouns.find(({ when }) => walker.holds(when, entity))?.noun;
  if (noun) record.noun(noun);
  record.add([...claims, ...rest.flatMap((claim) => throughFields(walker, claim))], isOrdered);
  return record.description;
}

/** DBpedia's or Wikidata's description, with a user's entries. `walker` must have its facts as the entity's triples. */
export function withOwnEntries(walker: Walker, description: Description): Description {
  const { entity, facts } = description;
  const claims = claimsByEntry(
    walker,
    entity,
    walker.lexicon.entries.filter(({ by }) => by === 'user'),
  );
  const record = new RecordMaker(walker, {
    ...description,
    facts: [],
    nodes: { ...description.nodes },
    warnings: [...description.warnings],
  });
  // DBpedia has most facts twice, as a curated property and as an infobox's field.
  const keyOf = ({ predicate, subject }: Triple): string =>
    `${subject === entity} ${propertyName(predicate)} ${entryOf(predicate, subject !== entity)?.meaning ?? predicate}`;
  const direct = claims.flatMap(({ reached: { route } }) => (route.length === 1 ? (route[0] as Step).triple : []));
  const taken = new Set(direct.map(keyOf));
  for (const triple of facts.filter((one) => !taken.has(keyOf(one)))) record.keep(triple);
  record.add(claims, false);
  const { nodes } = record.description;
  for (const [node, label] of walker.lexicon.names) if (nodes[node]) nodes[node] = { ...nodes[node], label };
  return record.description;
}

/** `ex:engine [ ex:power 200 ]` is the engine's power. */
function throughFields(walker: Walker, claim: Claim): Claim[] {
  const { value, literal, route } = claim.reached;
  const step = route[0] as Step;
  if (claim.by !== 'guess' || literal || step.isInverse || !isBlank(value)) return [claim];
  if (nameOf(walker, value) || structureAt(walker, value, false)) return [claim];
  const isAlone =
    walker.graph.outgoing(step.triple.subject).filter((t) => t.predicate === step.triple.predicate).length === 1;
  const own = walker.graph.outgoing(value).filter(({ predicate }) => predicate !== TYPE);
  if (!isAlone || own.length === 0 || own.length > MAX_FIELDS || claim.reached.position !== undefined) return [claim];
  return own.flatMap((triple) =>
    walker.across(triple, false, route).map((reached): Claim => ({ reached, by: 'guess' })),
  );
}

interface Found {
  triple: Triple;
  /** What it is sorted by, and told from the other values by. */
  order: string;
  identity: string;
}

class RecordMaker {
  readonly #maker: GlossaryMaker;

  constructor(
    readonly walker: Walker,
    readonly description: Description,
  ) {
    this.#maker = new GlossaryMaker(walker, description.entity);
    description.glossary = this.#maker.glossary;
  }

  name(triple: Triple): void {
    const term = 'name';
    this.#maker.glossary.terms[term] = { path: `<${triple.predicate}>`, label: 'name', by: 'unsaid', isName: true };
    this.description.facts.push({ ...triple, term });
  }

  noun(object: string): void {
    const term = 'noun';
    this.#maker.glossary.terms[term] = { path: 'a', label: 'type', by: 'vocabulary', meaning: 'type' };
    this.description.facts.push({
      subject: this.description.entity,
      predicate: TYPE,
      object,
      datatype: LANG_STRING,
      language: 'en',
      term,
    });
  }

  /** A triple that no entry of the user's reads. */
  keep(triple: Triple): void {
    const isInverse = triple.subject !== this.description.entity;
    const reached = { value: triple.object, route: [{ triple, isInverse }] };
    const inherited = entryOf(triple.predicate, isInverse)?.meaning;
    if (this.#isLeftOut({ reached, inherited, by: 'vocabulary' })) return;
    this.#maker.place(triple.predicate, reached, inherited);
    this.description.facts.push(triple);
  }

  add(claims: readonly Claim[], isOrdered: boolean): void {
    const { facts, warnings } = this.description;
    const byTerm = new Map<string, Claim[]>();
    for (const claim of claims.filter((one) => !this.#isLeftOut(one))) {
      const key = this.#maker.add(claim);
      const list = byTerm.get(key) ?? [];
      byTerm.set(key, list);
      list.push(claim);
    }
    const { terms } = this.#maker.glossary;
    const rank = (key: string): string =>
      byTerm.get(key)?.[0]?.entry ? '' : `${Number(terms[key]?.by === 'unsaid')}${key}`;
    for (const key of [...byTerm.keys()].sort((a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)))) {
      const term = terms[key] as Term;
      const own = inOneLanguage(byTerm.get(key) ?? []);
      const isInverse = term.path.startsWith('^<');
      const most = Math.min(isInverse ? MAX_INCOMING : MAX_VALUES, MAX_OWN_FACTS - facts.length);
      const found = own.flatMap((claim) => this.#found(claim, key, isOrdered) ?? []);
      found.sort((a, b) => a.order.localeCompare(b.order, 'en', { numeric: true }));
      const distinct = [...new Map(found.toReversed().map((one) => [one.identity, one])).values()];
      const kept = found.filter((one) => distinct.includes(one)).slice(0, most);
      facts.push(...kept.map(({ triple }) => triple));
      if (kept.length === 0) delete terms[key];
      if (distinct.length <= most) continue;
      term.isPart = true;
      if (!isInverse && term.by !== 'unsaid') warnings.push(`Only ${most} of the values of “${term.label}” were read.`);
    }
    this.#forgetUnused();
  }

  #isLeftOut({ reached, entry, inherited, by }: Claim): boolean {
    if (entry?.given === false) return true;
    if (by === 'user') return false;
    const { leftOut, leftOutMeanings, canonical } = this.walker.lexicon;
    const predicate = canonical((reached.route[0] as Step).triple.predicate);
    return (
      leftOut.some((namespace) => predicate.startsWith(namespace)) ||
      leftOutMeanings.includes(entry?.given?.meaning ?? inherited ?? '')
    );
  }

  #found(claim: Claim, key: string, isOrdered: boolean): Found | undefined {
    const { walker } = this;
    const { entity, nodes, warnings } = this.description;
    const { value, literal, route, position } = claim.reached;
    const term = this.#maker.glossary.terms[key] as Term;
    const [first] = route as [Step];
    const isDirect = route.length === 1;
    if (literal && value.length > MAX_LITERAL_LENGTH) {
      if (term.by !== 'unsaid' && !warnings.includes(longValueWarning)) warnings.push(longValueWarning);
      return undefined;
    }
    if (literal && term.by === 'unsaid' && languageRank(literal) < 0) return undefined;
    const isClass = !literal && route.at(-1)?.triple.predicate === TYPE;
    const isIncoming = isDirect && first.isInverse;
    const type = this.#maker.meaning(term.meaning)?.value;
    const lexical =
      literal ?? (isClass || isIncoming || nodes[value] ? undefined : structureAt(walker, value, type === 'date'));
    if (isClass)
      nodes[value] ??= { label: classWords(walker, value), classes: [], asClass: classEntryOf(walker, value) };
    else if (!lexical) nodes[value] ??= infoOf(walker, value, entity);
    const info = lexical ? undefined : nodes[value];
    // Nobody would pin a node that has no name, and the curator need not hear of it.
    if (info?.isNameless && (term.by === 'unsaid' || (isIncoming && isBlank(value)))) return undefined;

    const qualifiers = this.#qualifiersOf(claim);
    const { object = value, datatype, language } = lexical ?? {};
    const triple: Triple = {
      ...(isDirect && first.triple),
      subject: isIncoming ? value : entity,
      predicate: predicateOf(claim.reached),
      object: isIncoming ? entity : object,
      ...(datatype && { datatype }),
      ...(language && { language }),
      ...(qualifiers && { qualifiers }),
      term: key,
    };
    const words = info?.label ?? object;
    // Authors and actors are listed in an order that means something. Other values are sorted, as an endpoint's must be.
    const blank =
      isOrdered && (type === 'agent' || type === 'person')
        ? route.map((step) => step.triple.object).find(isBlank)
        : undefined;
    return {
      triple,
      order: `${position ?? ''} ${blank ?? ''} ${words}`,
      identity: `${isBlank(object) ? words : object} ${JSON.stringify(qualifiers)}`,
    };
  }

  #qualifiersOf({ reached: { role, route }, entry }: Claim): Qualifiers | undefined {
    const { walker } = this;
    const is = entry?.given ? entry.given.is : undefined;
    const { triple, isInverse } = route[0] as Step;
    const ofRole = role === undefined ? undefined : walker.lexicon.roles.find(({ when }) => walker.holds(when, role));
    const own =
      entry && route.length > 1 ? periodAt(walker, isInverse ? triple.subject : triple.object, entry) : undefined;
    const period = own ?? (role && ofRole && periodAt(walker, role, ofRole));
    const periods = is === 'ended' ? [{ ...period, hasEnded: true as const }] : period && [period];
    return periods || is ? { ...(periods && { periods }), ...(is && is !== 'ended' && { [is]: true }) } : undefined;
  }

  #forgetUnused(): void {
    const { entity, facts, nodes } = this.description;
    const used = new Set([entity, ...facts.flatMap(({ subject, predicate, object }) => [subject, predicate, object])]);
    for (const node of Object.keys(nodes)) if (!used.has(node)) delete nodes[node];
  }
}

/** The texts in English, if there are any, and otherwise those in one other language. */
function inOneLanguage(claims: readonly Claim[]): Claim[] {
  const isForeign = ({ reached: { literal } }: Claim): boolean => literal !== undefined && languageRank(literal) < 0;
  const readable = claims.filter((claim) => !isForeign(claim));
  const [language] = claims.map(({ reached }) => reached.literal?.language).sort();
  return readable.length > 0 ? readable : claims.filter(({ reached }) => reached.literal?.language === language);
}
