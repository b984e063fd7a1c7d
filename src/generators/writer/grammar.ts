// The ways in which clauses can be joined so that each stays about the subject, with its own verb, voice, preposition
// and tense. It is a grammar and not a list of phrases: the order, the forms and the sentence breaks are left open.
//
// A `Place` is a point between two clauses. A `Move` is the words of one more clause, with those that link it.

import { type Brief, endingOf, isPerson, NAME, NOUN, personalised, pronounOf } from './brief.ts';
import { canHang, type Forms, formsOf, leaningOn, type Modifier, withAlso, withOf } from './forms.ts';

export type Place = { unsaid: readonly Forms[] } & (
  | { at: 'start' }
  /** After modifiers that wait for their verb: "Born in <3>". */
  | { at: 'front'; waiting: Forms[] }
  | { at: 'subject'; waiting: Forms[]; isName: boolean }
  /** After `last`, which is `verb` itself or hangs on it. With `needsAnd`, a list is open. */
  | { at: 'verb'; verb: Forms; last: Forms; needsAnd?: boolean }
  /** After a modifier of the defining phrase. */
  | { at: 'modifier'; verb: Forms; last: Forms; kind: Modifier['kind']; needsAnd?: boolean }
);

export interface Move {
  words: string[];
  next: Place;
}

type At<T extends Place['at']> = Extract<Place, { at: T }>;

const LINKING_WORDS = [NAME, NOUN, ...". , ; 's and also who whose which that the of".split(' ')];
const AND = [['and'], [',', 'and']];

export class Grammar {
  readonly start: Place;
  readonly #all: Forms[];

  /** With `allows`, it is the part of the grammar whose moves that allows. */
  constructor(
    readonly brief: Brief,
    readonly allows: (place: Place, move: Move) => boolean = () => true,
  ) {
    this.#all = brief.clauses.map((clause, index) => formsOf(clause, index, brief));
    this.start = { at: 'start', unsaid: this.#all };
  }

  /** Every word that a text can have. */
  get words(): string[] {
    const own = this.#all.flatMap(({ words, modifiers }) => [words, ...modifiers.map((modifier) => modifier.words)]);
    return [
      ...new Set([
        ...LINKING_WORDS,
        ...personalised(['it', 'its', ...own.flat()], this.brief),
        pronounOf(this.brief) ?? NAME,
      ]),
    ];
  }

  isEnd({ at, unsaid }: Place): boolean {
    return at === 'start' && unsaid.length === 0;
  }

  /** Only those after which the text can still be finished. */
  moves(place: Place): Move[] {
    return this.#moves(place).filter((move) => this.#leadsOn(place, move));
  }

  #leadsOn(place: Place, move: Move): boolean {
    return this.allows(place, move) && this.#canFinish(move.next);
  }

  #canFinish(place: Place): boolean {
    if (place.at === 'start' || ('verb' in place && !place.needsAnd)) return true;
    return this.#moves(place).some((move) => this.#leadsOn(place, move));
  }

  #moves(place: Place): Move[] {
    if (place.at === 'start') return this.#opening(place);
    if (place.at === 'front') return this.#afterFront(place);
    if (place.at === 'subject') return this.#afterSubject(place);
    const stop: Move[] = place.needsAnd ? [] : [{ words: ['.'], next: { at: 'start', unsaid: place.unsaid } }];
    return [...stop, ...(place.at === 'verb' ? this.#afterVerb(place) : this.#afterModifier(place))];
  }

  #opening(place: At<'start'>): Move[] {
    const { unsaid } = place;
    if (unsaid.length === 0) return [];
    const subjects = this.#subjects(place, []);
    if (this.#definitionIn(unsaid)) return subjects;
    const fronted = this.#modifiers(place).map(
      ([forms, { words }]): Move => ({
        words,
        next: { at: 'front', waiting: [forms], unsaid: without(unsaid, forms) },
      }),
    );
    return [...subjects, ...fronted, ...this.#withOwnSubject(place)];
  }

  #afterFront(place: At<'front'>): Move[] {
    const { waiting, unsaid } = place;
    const more = (waiting.length < 2 ? this.#modifiers(place) : [])
      .filter(([, { kind }]) => kind !== 'place')
      .map(
        ([forms, { words }]): Move => ({
          words,
          next: { at: 'front', waiting: [...waiting, forms], unsaid: without(unsaid, forms) },
        }),
      );
    const isNamed = this.#isNamed([...waiting, ...unsaid]);
    return [...linked(AND, more), ...linked([[',']], this.#subjects(place, waiting, isNamed))];
  }

  #afterSubject(place: At<'subject'>): Move[] {
    const { waiting, unsaid, isName } = place;
    const definition = this.#definitionIn(unsaid);
    const verbs = this.#verbs(place).filter(
      ({ next }) => (!definition || next.verb === definition) && waiting.every((forms) => canHang(forms, next.verb)),
    );
    if (!isName || waiting.length > 0) return verbs;

    // An aside between the name and its verb.
    const aside = (words: string[], forms: Forms, waits: boolean): Move => ({
      words: [',', ...words, ','],
      next: { at: 'subject', isName: false, waiting: waits ? [forms] : [], unsaid: without(unsaid, forms) },
    });
    const relatives = linked(this.#relatives(true), this.#verbs(place)).concat(this.#whose(place));
    return [
      ...verbs,
      ...this.#modifiers(place).map(([forms, { words }]) => aside(words, forms, true)),
      ...relatives.flatMap(({ words, next }) =>
        'verb' in next && next.verb !== definition ? aside(words, next.verb, false) : [],
      ),
    ];
  }

  #afterVerb(place: At<'verb'>): Move[] {
    const { verb, last, needsAnd } = place;
    const hasOwnSubject = verb.kind === 'own' || verb.kind === 'inverse';
    const coordinated = hasOwnSubject ? [] : this.#coordinated(place);
    const listed = [...coordinated, ...(hasOwnSubject ? this.#withOwnSubject(place) : [])].map(
      ({ words, next }): Move => ({ words: [',', ...words], next: { ...next, needsAnd: true } }),
    );
    const joined = [...linked(AND, coordinated), ...listed, ...this.#newClauses(place)];
    if (needsAnd || last !== verb) return joined;
    if (this.brief.clauses[verb.index]?.defines)
      return endingOf(this.brief) === 'closed' ? joined : [...joined, ...this.#attached(place, [[], [',']])];

    // "It flows into <4>, draining <5>". Of a person this would claim that both happened at once.
    const trailing = (hasOwnSubject || last.endsInOther ? [] : this.#modifiers(place, verb))
      .filter(([, { kind }]) => kind === 'with' || (kind === 'ing' && !isPerson(this.brief)))
      .map(
        ([forms, { words }]): Move => ({
          words,
          next: { ...place, last: forms, unsaid: without(place.unsaid, forms) },
        }),
      );
    return [...joined, ...linked([[',']], trailing)];
  }

  #afterModifier(place: At<'modifier'>): Move[] {
    const { last, kind, needsAnd } = place;
    const modifiers = this.#modifiersOfDefinition(place);
    // "With a population of <3> and an area of <4>".
    const underOneWith = modifiers
      .filter(({ next }) => kind === 'with' && next.kind === 'with')
      .map(({ words, next }) => ({ words: words.slice(1), next }));
    const joined = linked(AND, [...modifiers, ...underOneWith]);
    const listed = modifiers.map(
      ({ words, next }): Move => ({ words: [',', ...words], next: { ...next, needsAnd: true } }),
    );
    if (needsAnd) return [...joined, ...listed];
    const others = [...joined, ...listed, ...linked(AND, this.#verbs(place)), ...this.#newClauses(place)];
    if (last.endsInOther) return others;
    const isPlace = kind === 'place' || /^(in|at|on|from)$/.test(last.words.at(-2) ?? '');
    // In "known for the Pauli effect, whose honours", they could be the effect's.
    const attached = this.#attached(place, isPlace ? [[], [',']] : [[',']]);
    return [...others, ...attached.filter(({ words }) => isPlace || !words.includes('whose'))];
  }

  /** What can follow the defining phrase and be about it. */
  #attached(place: At<'verb' | 'modifier'>, links: string[][]): Move[] {
    const modifiers = this.#modifiersOfDefinition(place);
    const isNoun = ({ words, next }: Move): boolean =>
      'kind' in next && next.kind === 'noun' && /^(an?|the|one)$/.test(words[0] ?? '');
    return links.flatMap((link) => {
      const relatives = [...linked(this.#relatives(link.length > 0), this.#verbs(place)), ...this.#whose(place)];
      return linked([link], [...modifiers.filter((move) => link.length > 0 || !isNoun(move)), ...relatives]);
    });
  }

  /** In "founded in <3> in <4>" the place would be the founding's, so a bare place follows no other verb. */
  #modifiersOfDefinition(place: At<'verb' | 'modifier'>): (Move & { next: At<'modifier'> })[] {
    const { verb, unsaid } = place;
    const takesPlace = place.at === 'verb' || place.kind === 'place';
    const modifiers = this.#modifiers(place, verb).filter(([, { kind }]) => takesPlace || kind !== 'place');
    return modifiers.map(([last, { words, kind }]) => ({
      words,
      next: { at: 'modifier', verb, last, kind, unsaid: without(unsaid, last) },
    }));
  }

  /** A further verb for the same subject. */
  #coordinated(place: At<'verb'>): (Move & { next: At<'verb'> })[] {
    const shared = this.#open(place).flatMap((forms) => {
      const words = place.last === place.verb && leaningOn(place.verb, forms);
      return words ? { words: personalised(words, this.brief), next: after(forms, place) } : [];
    });
    return [...this.#verbs(place), ...shared];
  }

  /** A further clause with a subject of its own, in the same sentence. */
  #newClauses(place: At<'verb' | 'modifier'>): Move[] {
    const clauses = [...this.#withOwnSubject(place), ...(place.needsAnd ? [] : this.#subjects(place, []))];
    return linked(place.needsAnd ? AND : [...AND, [';']], clauses);
  }

  #subjects({ unsaid }: Place, waiting: Forms[], isNamed = this.#isNamed(unsaid)): Move[] {
    const others = isNamed ? [pronounOf(this.brief), this.brief.noun && NOUN].flatMap((word) => word || []) : [];
    return [NAME, ...others].map((word) => ({
      words: [word],
      next: { at: 'subject', waiting, isName: word === NAME || word === NOUN, unsaid },
    }));
  }

  #verbs(place: Place): (Move & { next: At<'verb'> })[] {
    const mayAddAlso = this.#all.length - place.unsaid.length > 1;
    return this.#open(place)
      .filter(({ kind }) => kind !== 'own' && kind !== 'inverse')
      .flatMap((forms) =>
        [forms.words, (mayAddAlso && withAlso(forms)) || []]
          .filter(({ length }) => length > 0)
          .map((words) => ({ words: personalised(words, this.brief), next: after(forms, place) })),
      );
  }

  #withOwnSubject(place: Place): (Move & { next: At<'verb'> })[] {
    const mayUsePronoun = this.#isNamed(place.unsaid) && pronounOf(this.brief);
    return this.#open(place)
      .filter(({ kind }) => kind === 'own' || kind === 'inverse')
      .flatMap((forms) => {
        const named = personalised(forms.words, this.brief, true);
        const byNoun = mayUsePronoun && this.brief.noun && named.map((word) => (word === NAME ? NOUN : word));
        const all = [named, mayUsePronoun && personalised(forms.words, this.brief), byNoun, withOf(forms)];
        return all.flatMap((words) => (words ? { words, next: after(forms, place) } : []));
      });
  }

  #whose(place: Place): Move[] {
    return this.#open(place)
      .filter(({ kind }) => kind === 'own')
      .map((forms) => ({ words: ['whose', ...forms.words.slice(1)], next: after(forms, place) }));
  }

  #relatives(afterComma: boolean): string[][] {
    const { reference } = this.brief;
    if (isPerson(this.brief)) return [['who']];
    if (reference === 'name') return afterComma ? [] : [['that']];
    return [[afterComma ? 'which' : 'that'], ...(reference === 'they' ? [['who']] : [])];
  }

  #modifiers(place: Place, host?: Forms): [Forms, Modifier][] {
    return this.#open(place)
      .filter((forms) => !host || canHang(forms, host))
      .flatMap((forms) => forms.modifiers.map((modifier): [Forms, Modifier] => [forms, modifier]));
  }

  /** "Also served as" waits for the clause that it adds to. */
  #open({ unsaid }: Place): readonly Forms[] {
    const verbOf = ({ words }: Forms): string => words.slice(-3, -1).join();
    return unsaid.filter(
      (forms) =>
        !forms.words.includes('also') ||
        !unsaid.some((other) => other.index < forms.index && verbOf(other) === verbOf(forms)),
    );
  }

  #definitionIn(unsaid: readonly Forms[]): Forms | undefined {
    return unsaid.find(({ index }) => this.brief.clauses[index]?.defines);
  }

  #isNamed(unsaid: readonly Forms[]): boolean {
    return Boolean(this.brief.isContinued) || unsaid.length < this.#all.length;
  }
}

function without(unsaid: readonly Forms[], forms: Forms): Forms[] {
  return unsaid.filter((other) => other !== forms);
}

function after(verb: Forms, { unsaid }: Place): At<'verb'> {
  return { at: 'verb', verb, last: verb, unsaid: without(unsaid, verb) };
}

function linked(links: readonly string[][], moves: readonly Move[]): Move[] {
  return links.flatMap((link) => moves.map(({ words, next }) => ({ words: [...link, ...words], next })));
}
