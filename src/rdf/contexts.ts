// Finds the JSON-LD context behind an address: one that the user gave, or one that is built in. None is ever fetched.

import { isObject, type JsonObject } from './json.ts';
import { percentDecode } from './names.ts';
import { isSchemaOrg, SCHEMA_ORG_CONTEXT } from './schema-org.ts';

/** Its own address, and the Getty's copies. */
const LINKED_ART =
  /^https?:\/\/(www\.|static\.getty\.edu\/contexts\/)?linked\.art\/ns\/v1[\d.]*\/linked-art\.json(ld)?$/;

export interface ContextFile {
  name: string;
  document: JsonObject;
}

/** It has a context and no data. Its `@id`, if it has one, is the address that it stands for. */
export function isContextDocument(json: unknown): json is JsonObject {
  const isOwnKey = (key: string): boolean => key === '@context' || key === '@id';
  return isObject(json) && typeof json['@context'] === 'object' && Object.keys(json).every(isOwnKey);
}

export class Contexts {
  /** The address that each file has been taken for. */
  readonly #used = new Map<ContextFile, string>();
  readonly #guesses: string[] = [];

  /** `given` maps an address to a context, with or without the `@context` key round it. */
  constructor(
    readonly given: Readonly<Record<string, object>>,
    readonly files: readonly ContextFile[],
  ) {}

  async at(address: string): Promise<object> {
    const given = Object.entries(this.given).find(([other]) => isSame(other, address))?.[1];
    if (given) return '@context' in given ? given : { '@context': given };
    const stated = this.files.filter(({ document }) => isSame(String(document['@id']), address));
    if (stated.length > 0) return this.#take(stated, address);
    if (isSchemaOrg(address)) return SCHEMA_ORG_CONTEXT;
    if (LINKED_ART.test(address)) return (await import('./linked-art.ts')).LINKED_ART_CONTEXT;

    const unstated = this.files.filter(({ document }) => !document['@id']);
    const named = unstated.filter(({ name }) => stem(name) === stem(lastStep(address)));
    if (named.length > 0) return this.#take(named, address);
    const [only] = unstated;
    if (!only || this.files.length > 1) throw missing(address);
    if (!this.#used.has(only)) this.#guesses.push(`${only.name} was taken for the context ${address}.`);
    return this.#take([only], address);
  }

  warnings(): string[] {
    const unused = this.files.filter((file) => !this.#used.has(file));
    return [...this.#guesses, ...unused.map(({ name }) => `${name} is a JSON-LD context that no file needed.`)];
  }

  #take(candidates: readonly ContextFile[], address: string): object {
    const [file, rival] = candidates as [ContextFile, ContextFile?];
    const other = this.#used.get(file) ?? address;
    const advice = 'Open a file for each context, with its address beside "@context", as "@id".';
    if (rival) throw new Error(`Its context ${address} could be ${file.name} or ${rival.name}. ${advice}`);
    if (!isSame(other, address))
      throw new Error(`${file.name} could be the context ${other} or ${address}, and neither is fetched. ${advice}`);
    this.#used.set(file, address);
    return file.document;
  }
}

function missing(address: string): Error {
  const name = `${stem(lastStep(address))}.jsonld`;
  return new Error(
    `Its context ${address.replace(/^file:\/+/, '')} is not fetched. Save that context as ${name} and open it together with the data, or give it under "contexts" in your lexicon.`,
  );
}

function isSame(one: string, other: string): boolean {
  const key = (address: string): string => address.replace(/^(https?|file):\/+|^\.\/|[/#]+$/g, '');
  return key(one) === key(other);
}

function lastStep(address: string): string {
  return percentDecode(
    address
      .replace(/[?#].*/, '')
      .split('/')
      .findLast(Boolean) ?? '',
  );
}

function stem(name: string): string {
  return name.toLowerCase().replace(/(\.json(-?ld)?)?(\.gz)?$/, '');
}
