// Builds the Writer's own training sentences from dumps: real leads cut down, and sentences composed for the groups
// of facts that the selector chooses.

import type { Fact } from '../../../facts/fact.ts';
import { understand } from '../../../facts/understand.ts';
import { arrange } from '../../../generators/transformer/arrange.ts';
import { propositionsFor, topicOf } from '../../../generators/transformer/facts.ts';
import { sayables } from '../../../generators/transformer/sayable.ts';
import { DEMONYM } from '../../../generators/transformer/slots.ts';
import type { Proposition, Term } from '../../../generators/transformer/terms.ts';
import { isEntity, keyOf, type Part, valueIn } from '../../../generators/writer/frames.ts';
import { ITEM } from '../../../networks/tokens.ts';
import { candidates } from '../../../selection/candidates.ts';
import { worthSaying } from '../../../selection/narrow.ts';
import { judgeFacts, type Selector } from '../../../selection/selector.ts';
import { draw, shuffled } from '../../random.ts';
import { align } from '../align.ts';
import type { CorpusRecord } from '../build.ts';
import { cleanLead } from '../lead.ts';
import { composed, phrasesFor } from './compose.ts';
import { type Cut, cut } from './cut.ts';
import { type Draft, draftOf } from './draft.ts';
import { PHRASES } from './phrasebook.ts';

/** A wording that leads use for a predicate fewer times than this is more likely a slip of the alignment. */
const MIN_WORDING = 12;
/** With slots, many sentences are the same pair. */
const MAX_COPIES = 5;
/** About how many sentences each key gets, of each kind. Few are needed to learn one phrase. */
const QUOTAS = { cut: 300, composed: 24, opening: 260, other: 6 };

export function draftsFrom(
  records: Iterable<CorpusRecord>,
  selector: Selector,
  common: ReadonlySet<string>,
  seed: number,
): { cut: Draft[]; composed: Draft[] } {
  const isCommon = (word: string): boolean => common.has(word) || /^s?he$/.test(word);
  const cuts: Draft[] = [];
  const groups: Proposition[][] = [];
  for (const { description, sentences } of records) {
    const record = understand(description);
    const known = candidates(record);
    const topic = topicOf(record.profile);
    const statements = sayables(record, known);
    for (const [at, sentence] of (cleanLead(sentences, known) ?? []).entries()) {
      const found = cut(align([sentence], { ...known, statements }, isCommon), statements, at === 0);
      const draft = found && fromCut(found, topic, at === 0);
      if (draft) cuts.push(draft);
    }
    const length = 3 + Math.floor(14 * draw(seed, 'length', description.entity));
    const chosen = worthSaying(statements, judgeFacts(description, selector), { length });
    // The dumps tell of few things that they have ended.
    const isPast = topic.isPast || draw(seed, 'past', description.entity) < 0.1;
    groups.push(
      ...arrange(chosen, record.profile.isPerson).map((facts, at) =>
        propositionsFor(facts, { ...topic, isPast, isTopic: at > 0 }),
      ),
    );
  }

  const real = shuffled(groups, seed);
  const drafts = [...real, ...standIns(real, seed)].flatMap((group) => {
    const parts = composed(group);
    const draft = parts && draftOf(group, parts);
    const topic = group.flatMap(({ subject, object }) => [subject, object]).find(isEntity);
    if (!draft || !topic) return [];
    const isPhrase = (key: string): boolean => /^(type|occupation)$/.test(key) || phrasesFor(topic).has(key);
    return { ...draft, said: draft.said.map((one) => (isPhrase(one.key) ? one : { ...one, isOwnWords: true })) };
  });
  const isPhrased = (key: string): boolean => PHRASES.person.has(key) || PHRASES.thing.has(key);
  const quota = ({ said }: Draft, key: string): number =>
    said.some((other) => /^(type|occupation)$/.test(other.key))
      ? QUOTAS.opening
      : isPhrased(key)
        ? QUOTAS.composed
        : QUOTAS.other;
  return {
    cut: spread(usual(shuffled(cuts, seed)), () => QUOTAS.cut),
    composed: spread(drafts, quota),
  };
}

function fromCut({ kept, isPast }: Cut, subjectTerm: Term, isFirst: boolean): Draft | undefined {
  const facts = kept.flatMap((part): Fact[] => (typeof part === 'string' ? [] : [part.fact]));
  // The tense of the lead is shown to the model as the facts' would be, so that it learns to follow it.
  const topic = { ...subjectTerm, isPast: isPast ?? subjectTerm.isPast };
  const propositions = propositionsFor(facts, topic);
  const subject = propositions[0]?.subject;
  const isPresent = kept.some((part) => /^(is|has|plays|serves|competes)$/.test(String(part)));
  const isClear = new Set(propositions.map(({ object }) => object)).size === facts.length;
  if (!subject || !isClear || (topic.isPast && isPresent) || (!isFirst && facts.length > 3)) return undefined;
  const parts = kept.map((part): Part => {
    if (typeof part === 'string') return part === ITEM ? { term: subject } : part;
    const term = propositions[facts.indexOf(part.fact)]?.object ?? subject;
    return part.isDemonym ? { term, modifier: DEMONYM } : { term };
  });
  return draftOf(propositions, parts);
}

function usual(drafts: readonly Draft[]): Draft[] {
  const counts = new Map<string, number>();
  const wordings = ({ said }: Draft): string[] => said.map(({ key, frame }) => `${key}: ${frame}`);
  for (const wording of drafts.flatMap(wordings)) counts.set(wording, (counts.get(wording) ?? 0) + 1);
  return drafts.filter((draft) => wordings(draft).every((wording) => (counts.get(wording) ?? 0) >= MIN_WORDING));
}

/** Keeps a sentence while one of its keys is short of examples, in its tense and with as many values. */
function spread(drafts: readonly Draft[], quota: (draft: Draft, key: string) => number): Draft[] {
  const counts = new Map<string, number>();
  return drafts.filter((draft) => {
    const keys = draft.said.map(({ key }) => key);
    const needs = keys.map((key) => {
      const most = quota(draft, key);
      const isRare = keys.indexOf(key) !== keys.lastIndexOf(key) || draft.source.includes(' late ');
      return { name: [most, draft.source.includes('<1> person'), isRare, key].join(), most: most / (isRare ? 3 : 1.5) };
    });
    const pair = draft.source + draft.target;
    if ((counts.get(pair) ?? 0) >= MAX_COPIES || needs.every(({ name, most }) => (counts.get(name) ?? 0) >= most))
      return false;
    for (const name of new Set([pair, ...needs.map((need) => need.name)]))
      counts.set(name, (counts.get(name) ?? 0) + 1);
    return true;
  });
}

const STAND_INS = 16;

/** Real groups with one predicate changed, for the phrases whose predicates the dumps seldom have. */
function standIns(groups: readonly Proposition[][], seed: number): Proposition[][] {
  const shape = (key: string, phrase = ''): string =>
    key.startsWith('^') ? 'incoming' : /@|since|until/.test(phrase) ? 'date' : 'name';
  const hosts = new Map<string, Proposition[][]>();
  for (const group of groups) {
    const last = group.at(-1);
    const topic = last && [last.subject, last.object].find(({ isTopic }) => isTopic);
    const phrase = topic && phrasesFor(topic).get(keyOf(last));
    if (!phrase) continue;
    const value = valueIn(last);
    const isMeasure = /^(number|quantity|decimal)$/.test(value.kind);
    const kind = `${topic.isPerson ? 'person' : 'thing'} ${isMeasure ? 'measure' : shape(keyOf(last), phrase)}`;
    if (!hosts.has(kind)) hosts.set(kind, []);
    hosts.get(kind)?.push(group);
  }
  return Object.entries(PHRASES).flatMap(([subject, phrases]) =>
    [...phrases].flatMap(([key, phrase]) => {
      const isMeasure =
        /^has an? .* of _$|(has|is|won) _ \w|^(weighs|grossed|runs for|covers)/.test(phrase) && key[0] !== '^';
      const own = isMeasure ? 'measure' : shape(key, phrase);
      const some = key.includes(' + ') ? [] : (hosts.get(`${subject} ${own}`) ?? []);
      return some.slice(0, STAND_INS).map((_, at) => {
        const group = some[Math.floor(some.length * draw(seed, subject, key, at))] ?? [];
        const old = group.at(-1)?.predicate ?? '';
        const predicate = key.replace('^', '').replace(/ date$/, old.endsWith(' year') ? ' year' : ' date');
        const changed = group.flatMap((one) => (one.predicate === old ? [{ ...one, predicate }] : []));
        const others = group.filter((one) => one.predicate !== old);
        return at % 2 === 0 ? [...others, ...changed] : [...changed, ...(at % 4 === 1 ? others : [])];
      });
    }),
  );
}
