// Reads dumps into what the entity vectors are fitted on and chosen from: features, the words of a lead, and fame.

import { type Featured, type FeatureGroup, featuresOf, wordsIn } from '../../../embeddings/features.ts';
import { groupOf } from '../../../facts/kind.ts';
import type { Graph } from '../../../rdf/graph.ts';
import { splitTitle } from '../../../rdf/names.ts';
import { countsOf, entry } from '../../../rdf/strings.ts';
import { DBR, isHelper, isItem } from '../../../rdf/terms.ts';
import { describeEntity } from '../../../sources/describe.ts';
import { articleOf } from '../../../sources/wikidata/articles.ts';
import { splitOf } from '../../random.ts';

export interface VectorRecord extends Featured {
  /** Empty for an entity with no lead. */
  lead: FeatureGroup;
  /** Its most specific class in DBpedia's ontology. */
  stated?: string;
  fame: number;
  /** Whether the fitting leaves it out. */
  isHeld: boolean;
}

/** That of the recurrent models' corpus, so that `gru` has not seen the held entities either. */
const SEED = 1;
/** What a whole record adds to an entity's fame. Only the well known were collected whole. */
const WHOLE = 3;

export function isHeld(entity: string): boolean {
  return splitOf(SEED, entity) === 'test';
}

/** `whole` are the entities with whole records. An item stands in for DBpedia's entity of the same article. */
export function recordsOf(
  graph: Graph,
  leads: ReadonlyMap<string, string>,
  whole: ReadonlySet<string>,
): VectorRecord[] {
  const twins = new Map(
    [...whole].filter(isItem).flatMap((item) => {
      const { article } = articleOf(graph, item) ?? {};
      return article ? [[DBR + article.replaceAll(' ', '_'), item] as const] : [];
    }),
  );
  const mentions = countsOf([...leads.values()].flatMap(namesIn));
  const resources = [...leads.keys(), ...whole].filter((entity) => entity.startsWith(DBR) && !isHelper(entity));
  return [...new Set([...resources, ...twins.keys()])].sort().map((resource) => {
    const entity = twins.get(resource) ?? resource;
    const description = describeEntity(graph, entity);
    const featured = featuresOf(description);
    const lead = leads.get(resource) ?? '';
    const linking = new Set(graph.incoming(resource).map(({ subject }) => subject)).size;
    // Its own lead names it once. A single word, or a title that needs a bracket, mostly means something else.
    const isPlain = featured.label.includes(' ') && !splitTitle(featured.label, resource).qualifier;
    const named = isPlain ? Math.max(0, (mentions.get(featured.label) ?? 0) - 1) : linking / 2;
    const fame = Math.log1p(linking) + Math.log1p(named) + lead.length / 500 + (whole.has(entity) ? WHOLE : 0);
    const stated = description.nodes[entity]?.classes[0];
    return { ...featured, stated, lead: wordsIn(lead), fame, isHeld: isHeld(resource) };
  });
}

const NAME = /\p{Lu}[\p{L}-]*\.?(?: (?:(?:of|the|de|da|van|von) )*\p{Lu}(?:\.|[\p{L}-]*))+/gu;

/** The runs of capitalised words in a text, each once. */
function namesIn(text: string): string[] {
  return [...new Set(text.match(NAME))];
}

/** Every resident links to a town, and little links to a person or a work, however famous. */
const HEAD_STARTS = { person: 1.2, work: 1.8 };

type Ranked = Pick<VectorRecord, 'class' | 'stated' | 'fame'>;

/**
 * The best known, the first first. Each kind and each stated class is sure of its best few, so that a school finds
 * schools and not only universities. No kind has over `ceiling` besides.
 */
export function bestKnown<T extends Ranked>(
  records: readonly T[],
  { count, perKind, perClass, ceiling }: Record<'count' | 'perKind' | 'perClass' | 'ceiling', number>,
): T[] {
  const fameOf = ({ fame, class: kind }: T): number => fame + (entry(HEAD_STARTS, groupOf(kind)) ?? 0);
  const byFame = (a: T, b: T): number => fameOf(b) - fameOf(a);
  const ranks = new Map<string, number>();
  const nextIn = (group: string): number => ranks.set(group, (ranks.get(group) ?? 0) + 1).get(group) as number;
  const sure: T[] = [];
  const others: T[] = [];
  for (const record of records.toSorted(byFame)) {
    const rank = nextIn(record.class);
    const rankInClass = record.stated ? nextIn(record.stated) : Infinity;
    if (rank <= perKind || rankInClass <= perClass) sure.push(record);
    else if (rank <= ceiling) others.push(record);
  }
  return [...sure, ...others].slice(0, count).sort(byFame);
}
