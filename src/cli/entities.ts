// The entities that a command is given, and the walk through them in which one failure stops no other.

import { note, readList } from './io.ts';

export async function entitiesOf(named: readonly string[], batch: string | undefined): Promise<string[]> {
  const entities = [...named, ...(batch ? await readList(batch) : [])];
  if (entities.length === 0)
    throw new Error(batch ? `${batch} lists no entity.` : 'Name an entity, before --file if you give one.');
  return entities;
}

/** Prints what `work` gives for each, in their order. It is begun for `atOnce` of them together. */
export async function forEachEntity(
  entities: readonly string[],
  json: boolean | undefined,
  work: (entity: string) => Promise<string>,
  atOnce = 1,
): Promise<void> {
  for (let first = 0; first < entities.length; first += atOnce) {
    const some = entities.slice(first, first + atOnce);
    for (const [at, result] of (await Promise.allSettled(some.map(work))).entries()) {
      if (result.status === 'fulfilled') {
        console.log(result.value);
        continue;
      }
      const { message } = result.reason as Error;
      process.exitCode = 1;
      note(`error: ${message}`);
      // The lines of the output stay level with the entities.
      if (json) console.log(JSON.stringify({ entity: some[at], error: message }));
      else if (entities.length > 1) console.log();
    }
  }
}
