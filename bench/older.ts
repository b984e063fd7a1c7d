// Whole leads on WASM, here and in a checkout of an older commit: the bundled examples, at each one's defaults, with
// each one's own Writer. They take turns in one process.

import { existsSync } from 'node:fs';
import { resolve as absolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { spreadOf } from '../src/runtime/timing.ts';
import type { Leads } from './results.ts';

/** The first leads are written twice, and count the second time. */
const WARM_UP = 10;

/** Gives a function that writes the lead of one of `entities`. */
async function writerIn(root: string, entities: string[]): Promise<(at: number) => Promise<unknown>> {
  const load = (path: string) => import(pathToFileURL(absolute(root, 'src', path)).href);
  const { openModel } = await load('runtime/node.ts');
  const { openFiles } = await load('cli/io.ts');
  const isFirstLayout = existsSync(absolute(root, 'src/summary'));
  const [sources, pipeline] = isFirstLayout ? ['graph', 'summary'] : ['sources', 'pipeline'];
  const { fileSource } = await load(`${sources}/files.ts`);
  const { resolve } = await load(`${sources}/source.ts`);
  const { summarise } = await load(`${pipeline}/summarise.ts`);
  const model = await openModel('writer');
  const source = await fileSource(await openFiles(['public/examples/examples.ttl']));
  const found = await Promise.all(entities.map((entity) => resolve(entity, source)));
  return (at) => summarise(found[at].description, model);
}

export async function measureLeads(checkout: string, entities: string[]): Promise<Record<'ours' | 'older', Leads>> {
  const timed = async (root: string) => ({ write: await writerIn(root, entities), times: [] as number[], cpu: 0 });
  const ours = await timed('.');
  const older = await timed(checkout);
  for (const at of entities.slice(0, WARM_UP).keys()) for (const { write } of [ours, older]) await write(at);
  for (const at of entities.keys()) {
    for (const own of [ours, older]) {
      const used = process.cpuUsage();
      const since = performance.now();
      await own.write(at);
      own.times.push(performance.now() - since);
      const { user, system } = process.cpuUsage(used);
      own.cpu += (user + system) / 1000 / entities.length;
    }
  }
  return { ours: { ...spreadOf(ours.times), cpu: ours.cpu }, older: { ...spreadOf(older.times), cpu: older.cpu } };
}
