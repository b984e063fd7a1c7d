// How the Writer's code, and not its network, words an entity and its values: case, articles, tense and short names.

import { sayNumber } from '../../english/format.ts';
import { classNoun, followsThe, inRunningCase } from '../../english/nouns.ts';
import { isA } from '../../lexicon/ontology.ts';
import type { Description } from '../../rdf/types.ts';
import type { Selection } from '../../selection/select.ts';
import { isDead, isLongAgo } from '../recurrent/person.ts';
import { type Diction, termFor, topicOf } from '../transformer/facts.ts';
import type { Sayable } from '../transformer/sayable.ts';
import type { Term } from '../transformer/terms.ts';
import { isKind } from './outline.ts';
import { isCountry, nameOf, VENUE } from './writable.ts';

/** The values of these are kinds of things. */
const KINDS =
  /^(field|discipline|instrument|industry|\w*[gG]enre|product|service|sport|ideology|position|deathCause|causeOfDeath|governmentType|programmeFormat|format|\w+Surface|\w*[mM]aterial|\w*[fF]uelType\w*|powerType|ingredient|mainInterest|frequencyOfPublication|campus|status|\w+Side)$/;
/** These take a comma however small, where another number may be a year or a code. */
const COUNTS = /[pP]opulation|[cC]apacity|^numberOf|^numberBuilt|Count$/;
/** The words of a title that a sentence does without. */
const IMPLIED: [property: RegExp, words: RegExp][] = [
  [/./, /(?<=^\p{Lu}\S*) language$/u],
  [/^languageFamily$/, / languages$/],
  [/Style$/, / architecture$/],
  [/^genre$/, /(?<!al|ic|ld|ce|ry|ar) music$/],
  [/[tT]eam$/, /^History of (the )?/],
];
/** These have the family name first, or none. */
const WHOLE_NAMES = /\b(China|Taiwan|Korea|Vietnam|Cambodia|Iceland|Ethiopia|Myanmar|Mongolia|Hong Kong|dynasty)\b/;
const TITLED = ['Royalty', 'Monarch', 'Noble', 'Saint', 'Pope', 'FictionalCharacter'];
const ENDED = /^(dissolution|dissolved|closing|extinction|decommissioning|demolition|destruction|defunct)(Date)?$/;
const BURIED = /^(restingPlace|placeOfBurial|deathCause|causeOfDeath|killedBy)$/;

export function dictionFor(description: Description, known: Selection, common: ReadonlySet<string>): Diction {
  const classes = description.nodes[description.entity]?.classes ?? [];
  const topic = topicOf(known);
  const own = known.statements.filter(({ incoming }) => !incoming);
  const has = (pattern: RegExp): boolean => own.some(({ property }) => pattern.test(property));
  const isOngoing = description.facts.some(({ datatype, object }) => datatype && /\bongoing\b/i.test(object));
  const isPast = topic.isPerson
    ? isDead(own) || has(BURIED) || own.some(({ value }) => value.kind === 'date' && isLongAgo(value.year))
    : has(ENDED) || (isA(classes, 'MilitaryConflict') && !isOngoing);
  const keepsName =
    TITLED.some((kind) => isA(classes, kind)) ||
    /^(Lady|Pope|Saint|Mother|Queen|King|Princess|Prince|DJ|Lil|The) /.test(topic.text) ||
    own.some(
      ({ property, value }) =>
        /^(nationality|birthPlace)$/.test(property) && value.kind === 'entity' && WHOLE_NAMES.test(value.name),
    );
  return {
    topic: {
      ...topic,
      isPast,
      takesThe: !topic.isPerson && followsThe(topic.text, classes),
      ...(keepsName && { surname: topic.text }),
    },
    termFor: (fact) => worded(fact, common),
  };
}

/** "The Chicago Bears", but "Blackburn Rovers". */
function isPluralTeam(name: string): boolean {
  return (
    / (\p{L}+[^su]s|Sox|49ers|76ers)$|national .*team$/u.test(name) &&
    !/^The |(Rovers|Wanderers|Park Rangers|Juniors|Boys)$/.test(name)
  );
}

function worded(fact: Sayable, common: ReadonlySet<string>): Term {
  const { value, property, incoming } = fact;
  const term = termFor(fact);
  const name = nameOf(fact);
  if (value.kind === 'number' && COUNTS.test(property))
    return { ...term, text: sayNumber(value), kind: value.unit ? 'quantity' : 'number' };
  if (name === undefined) return term;
  const classes = value.kind === 'entity' ? value.classes : [];
  const isSort = isKind(fact) || (!incoming && KINDS.test(property));
  // A title or a motto is quoted as it is.
  const isTitle = incoming || /Work$|^(series|album|motto|slogan|basedOn|starring)$|Name$/.test(property);
  const cased = isTitle || (value.kind === 'text' && !isSort) ? name : inRunningCase(name, classes, isSort, common);
  const text = isKind(fact)
    ? classNoun(cased)
    : IMPLIED.reduce(
        (own, [where, words]) => (where.test(property) && !incoming ? own.replace(words, '') : own),
        cased,
      );
  if (value.kind === 'text') return isSort ? { ...term, text } : { ...term, takesThe: false };
  return {
    ...term,
    text: text.replace(/\s+/g, ' '),
    kind: isSort ? 'phrase' : 'name',
    isArea: isCountry(fact) || isA(classes, 'PopulatedPlace') || (property === 'ground' && !VENUE.test(text)),
    takesThe: !isSort && (followsThe(text, classes) || (/[tT]eam$/.test(property) && !incoming && isPluralTeam(text))),
  };
}
