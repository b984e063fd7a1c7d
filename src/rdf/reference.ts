// Turns what a person types or pastes into the IRIs and names that it could mean.

import { percentDecode } from './names.ts';
import { capitalise } from './strings.ts';
import { DBR, WD } from './terms.ts';

export const MAX_REFERENCE_LENGTH = 500;

export interface Reference {
  /** As typed, without the spaces round it. */
  text: string;
  /** The IRI that it is as it stands, which a graph of one's own may use whatever else it could mean. */
  exact?: string;
  /** Why it can mean nothing else. */
  fault?: Error;
  /** The likeliest first. */
  iris: string[];
  /** Spellings to look for among labels. An IRI has none. */
  names: string[];
}

const DBPEDIA_URL = /^(?:https?:\/\/)?(?:www\.)?dbpedia\.org\/(?:resource|page)\/([^#]+)/i;
const WIKIPEDIA_URL =
  /^(?:https?:\/\/)?(?:([a-z-]+)\.)?(?:m\.)?wikipedia\.org\/(?:wiki\/([^#?]+)|w\/index\.php\?(?:.*&)?title=([^&#]+))/i;
const WIKIDATA_ITEM =
  /^(?:wd:|(?:https?:\/\/)?(?:www\.|m\.)?wikidata\.org\/(?:entity|wiki(?:\/Special:Entity(?:Data|Page))?)\/)?(Q[1-9]\d*)(?:\/|\.[a-z]+)?(?:[?#].*)?$/i;
const SMALL_WORDS = /^(a|an|and|at|by|da|de|der|for|in|of|on|the|to|van|von)$/;

/** With `exact`. A reference that is an IRI is never refused before the source has been asked. */
export function referenceTo(input: string): Reference {
  const exact = /^<?([a-z][a-z\d+.-]*:[^\s<>]+|_:\S+)>?$/i.exec(input.trim())?.[1];
  try {
    return { ...parseReference(input), ...(exact && { exact }) };
  } catch (fault) {
    if (!exact || exact.length > MAX_REFERENCE_LENGTH) throw fault;
    return { text: exact, exact, iris: [], names: [], fault: fault as Error };
  }
}

export function parseReference(input: string): Reference {
  const text = input.trim().normalize();
  if (!text) throw new Error('Name an entity.');
  if (text.length > MAX_REFERENCE_LENGTH) {
    throw new Error(`An entity's name or IRI can have at most ${MAX_REFERENCE_LENGTH} characters.`);
  }
  const bare = /^<(.+)>$/.exec(text)?.[1]?.trim() ?? text;
  const url = /^https?%3A/i.test(bare) ? percentDecode(bare) : bare;

  const id = WIKIDATA_ITEM.exec(url)?.[1]?.toUpperCase();
  // A bare "Q7" may also be a name, in a graph that has no such item.
  if (id && url.toUpperCase() === id) return { text, iris: [WD + id, DBR + id], names: [id] };
  if (id) return { text, iris: [WD + id], names: [] };

  const [, language = 'en', path, query] = WIKIPEDIA_URL.exec(url) ?? [];
  if (!/^(en|www|m)$/i.test(language)) {
    throw new Error(`That is a page of the “${language}” Wikipedia. DBpedia follows the English one: give its page.`);
  }
  const title = path ?? query ?? DBPEDIA_URL.exec(url)?.[1] ?? /^dbr:(.+)/i.exec(url)?.[1];
  if (title) {
    const decoded = percentDecode(title).normalize();
    // Older dumps percent-encode accents too, so the title is also tried as it was given.
    return { text, iris: unique([resourceIri(decoded), resourceIri(capitalise(decoded)), DBR + title]), names: [] };
  }
  if (/^(?:[a-z][a-z+.-]*:\/\/|urn:|tag:|mailto:|_:)\S+$/i.test(url)) return { text, iris: [url], names: [] };

  const name = percentDecode(url)
    .normalize()
    .replace(/[_\s]+/g, ' ')
    .trim();
  const names = spellings(name);
  return { text, iris: unique([...names.map(resourceIri), ...(/^[a-z]+:\S+$/.test(url) ? [url] : [])]), names };
}

/** "isaac newton" as typed, as a sentence, and as a title with and without its small words capitalised. */
export function spellings(name: string): string[] {
  const lower = name.toLowerCase();
  const titled = (keepSmall: boolean): string =>
    lower.replace(/(?<![\p{L}'(])\p{L}+/gu, (word, at) =>
      keepSmall && at > 0 && SMALL_WORDS.test(word) ? word : capitalise(word),
    );
  return unique([name, capitalise(name), titled(true), titled(false), capitalise(lower), name.toUpperCase()]);
}

/** DBpedia percent-encodes only the characters that an IRI forbids, and `?`. */
export function resourceIri(title: string): string {
  const spaced = title.trim().replace(/\s+/g, '_');
  return DBR + spaced.replace(/["#%<>?[\\\]^`{|}]/g, (character) => encodeURIComponent(character));
}

function unique(values: string[]): string[] {
  return [...new Set(values)];
}
