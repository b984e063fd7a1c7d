// Writes claims as the statements of Wikidata's RDF: the reverse of rdf.ts.

import { WD, WDT, XSD } from '../../rdf/terms.ts';
import type { Triple } from '../../rdf/types.ts';
import { type Claim, type ClaimValue, PRECISION, type Snak, type Time } from './claims.ts';
import { DERIVED_FROM, PROP, WIKIBASE } from './rdf.ts';

type Term = Pick<Triple, 'object' | 'datatype'>;

const RANKS = { preferred: 'PreferredRank', normal: 'NormalRank', deprecated: 'DeprecatedRank' };
/** Stands for a value that no text says, such as a position. As a qualifier, it may still narrow a figure. */
const UNREAD_VALUE: Term = { object: `${WIKIBASE}Value` };

export class StatementWriter {
  readonly triples: Triple[] = [];
  #nodes = 0;

  /** `scope` keeps the statements of one file apart from another's. */
  constructor(readonly scope: string) {}

  add(item: string, claims: readonly Claim[]): void {
    const ranked = new Set(claims.flatMap(({ rank, property }) => (rank === 'preferred' ? property : [])));
    for (const { property, rank, value, qualifiers, references = [] } of claims) {
      const statement = this.#node('entity/statement');
      this.#add(item, PROP + property, { object: statement });
      this.#add(statement, `${WIKIBASE}rank`, { object: WIKIBASE + RANKS[rank] });
      const term = value && this.#snak(statement, 'statement', { property, value });
      if (term && rank === (ranked.has(property) ? 'preferred' : 'normal')) this.#add(item, WDT + property, term);
      for (const snak of qualifiers) this.#snak(statement, 'qualifier', snak);
      for (const snaks of references) {
        const reference = this.#node('reference');
        this.#add(statement, DERIVED_FROM, { object: reference });
        for (const snak of snaks) if (snak.value) this.#snak(reference, 'reference', snak);
      }
    }
  }

  /** Gives the simple value. A date's precision and a quantity's unit go on a value node. */
  #snak(subject: string, role: string, { property, value }: Snak): Term {
    const term = this.#simple(value);
    this.#add(subject, `${PROP}${role}/${property}`, term);
    if (term === UNREAD_VALUE || (value?.kind !== 'time' && value?.kind !== 'quantity')) return term;
    const node = this.#node('value');
    this.#add(subject, `${PROP}${role}/value/${property}`, { object: node });
    if (value.kind === 'time') {
      this.#add(node, `${WIKIBASE}timeValue`, term);
      this.#add(node, `${WIKIBASE}timePrecision`, { object: String(value.precision), datatype: `${XSD}integer` });
    } else {
      this.#add(node, `${WIKIBASE}quantityAmount`, term);
      if (value.unit) this.#add(node, `${WIKIBASE}quantityUnit`, { object: WD + value.unit });
    }
    return term;
  }

  #simple(value: ClaimValue | undefined): Term {
    switch (value?.kind) {
      case 'item':
        return { object: WD + value.id };
      case 'unknown':
        return { object: this.#node('.well-known/genid') };
      case 'string':
        return { object: value.text, datatype: `${XSD}string` };
      case 'quantity':
        return { object: String(value.amount), datatype: `${XSD}decimal` };
      case 'time':
        return value.year ? { object: timestamp(value), datatype: `${XSD}dateTime` } : UNREAD_VALUE;
      default:
        return UNREAD_VALUE;
    }
  }

  #node(kind: string): string {
    return `http://www.wikidata.org/${kind}/${this.scope}${this.#nodes++}`;
  }

  #add(subject: string, predicate: string, term: Term): void {
    this.triples.push({ subject, predicate, ...term });
  }
}

/** From a year's precision up, the RDF writes 1 BC as year 0. No calendar is given, so a Julian day stays as it is. */
function timestamp({ year, month, day, precision }: Time): string {
  const written = year < 0 && precision >= PRECISION.year ? year + 1 : year;
  const padded = (number: number, digits: number): string => String(Math.abs(number)).padStart(digits, '0');
  return `${written < 0 ? '-' : ''}${padded(written, 4)}-${padded(month, 2)}-${padded(day, 2)}T00:00:00Z`;
}
