// The entities that a command is given, and the walk through them in which one failure stops no other.

import { note, readList } from './io.ts';

export async function entitiesOf(named: readonly string[], batch: string | undefined): Promise<string[]> {
  const entities = [...named, ...(batch ? await readList(batch) : [])];
  if (entities.length === 0)
    throw new Error(batch ? `${batch} lists no entity.` : 'Name an entity, before --file if you give one.');
  return entities;
}

/** Prints what `work` gives for each. */
export async function forEachEntity(
  entities: readonly string[],
  json: boolean | undefined,
  work: (entity: string) => Promise<string>,
): Promise<void> {
  for (const entity of entities) {
    try {
      console.log(await work(entity));
    } catch (error) {
      const { message } = error as Error;
      process.exitCode = 1;
      note(`error: ${message}`);
      // The lines of the output stay level with the entities.
      if (json) console.log(JSON.stringify({ entity, error: message }));
      else if (entities.length > 1) console.log();
    }
  }
}
