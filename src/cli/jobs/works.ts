// The kinds of work that threads can share. Settings, tasks and results are plain data, which can cross to a thread.

import { summariser } from './summarise.ts';
import { verbaliser } from './verbalise.ts';

/** `atOnce` tasks are begun together, and so share each step of the network. */
export const WORKS = {
  summarise: { open: summariser, atOnce: 8 },
  verbalise: { open: verbaliser, atOnce: 1 },
};

export type WorkName = keyof typeof WORKS;
export type SettingsOf<Name extends WorkName> = Parameters<(typeof WORKS)[Name]['open']>[0];
type DoerOf<Name extends WorkName> = Awaited<ReturnType<(typeof WORKS)[Name]['open']>>;
export type TaskOf<Name extends WorkName> = Parameters<DoerOf<Name>>[0];
export type ResultOf<Name extends WorkName> = Awaited<ReturnType<DoerOf<Name>>>;

export interface Work {
  name: WorkName;
  settings: unknown;
}

export type Results = PromiseSettledResult<unknown>[];
export type Doer = (tasks: unknown[]) => Promise<Results>;

/** Opens the model. */
export async function doerOf({ name, settings }: Work): Promise<Doer> {
  const doOne = await WORKS[name].open(settings as never);
  return (tasks) => Promise.allSettled(tasks.map((task) => doOne(task as never)));
}
