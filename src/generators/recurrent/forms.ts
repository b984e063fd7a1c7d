// The ways in which a statement's value can be written, and the placeholders that stand for them.

import { countryOf } from '../../english/demonyms.ts';
import { sayDate, sayNumber, sayOrdinal } from '../../english/format.ts';
import { splitPlace } from '../../english/names.ts';
import type { EntityValue, Fact, Value } from '../../facts/fact.ts';
import { mayBeCommon } from '../../facts/fact.ts';
import { isA, lineage } from '../../lexicon/ontology.ts';

export type FormName = 'name' | 'short' | 'lower' | 'demonym' | 'dmy' | 'mdy' | 'month' | 'year' | 'number' | 'ordinal';

export interface Form {
  form: FormName;
  text: string;
}

export function formsOf(value: Value): Form[] {
  const forms: Partial<Record<FormName, string | false>> = {};
  if (value.kind === 'entity') Object.assign(forms, entityForms(value));
  if (value.kind === 'date') {
    forms.dmy = Boolean(value.day) && sayDate(value, 'dmy');
    forms.mdy = Boolean(value.day) && sayDate(value, 'mdy');
    forms.month = Boolean(value.month) && sayDate({ ...value, day: undefined });
    forms.year = sayDate({ ...value, month: undefined });
  }
  if (value.kind === 'number') {
    forms.number = sayNumber(value);
    forms.ordinal = !value.unit && Number.isInteger(value.amount) && value.amount > 0 && sayOrdinal(value.amount);
  }
  return Object.entries(forms).flatMap(([form, text]) => (text ? [{ form: form as FormName, text }] : []));
}

function entityForms(value: EntityValue): Partial<Record<FormName, string | false>> {
  const { name, classes, demonym } = value;
  const mayBePlace = classes.length === 0 || isA(classes, 'Place') || isA(classes, 'EducationalInstitution');
  const lower = countryOf(name.split(' ')[0] ?? '') ? name : name.toLowerCase();
  return {
    name,
    short: (mayBePlace && splitPlace(name)?.head) || /^(\p{Lu}.*) language$/u.exec(name)?.[1],
    lower: mayBeCommon(value) && lower.replace(/(?<=.) (music|film|novel)$/, ''),
    demonym,
  };
}

/**
 * The placeholders that could stand for one form of a statement, the most specific first:
 * `birthPlace__obj__Town`, `birthPlace__obj__Settlement`, and so on up to `birthPlace__obj__Thing`.
 */
export function placeholdersFor({ property, incoming, value }: Fact, form: FormName): string[] {
  const stem = `${property}__${incoming ? 'sub' : 'obj'}__`;
  if (value.kind !== 'entity') return [stem + form];
  const ending = form === 'name' ? '' : `__${form}`;
  const classes = form === 'name' || form === 'short' ? lineage(value.classes[0]) : [];
  return [...classes, 'Thing'].map((name) => stem + name + ending);
}
