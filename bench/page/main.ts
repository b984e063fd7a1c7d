// Runs the contenders in turn, round after round, so that a change in the machine's speed falls on all alike.

import { loadModel } from '../../src/networks/load.ts';
import { adapterName, webGpuAdapter } from '../../src/runtime/browser.ts';
import { shippedFolder } from '../../src/runtime/cache.ts';
import { spreadOf, type Trial, timeSteps, timeSummary, USUAL_TRIAL } from '../../src/runtime/timing.ts';
import { loadSelector, SELECTOR } from '../../src/selection/selector.ts';
import { fileSource } from '../../src/sources/files.ts';
import { resolve } from '../../src/sources/source.ts';
import type { Measured, ModelResults, Plan, Row } from '../results.ts';
import { type Entrant, enter } from './contenders.ts';
import { bytesOf, type Counts, counts } from './meter.ts';

const GROWTH: Trial[] = [
  { width: 1, length: 24, steps: 3 },
  { width: 8, length: 24, steps: 3 },
  { width: 4, length: 72, steps: 3 },
];

/** Gives each entrant `rounds` turns, or fewer once it has used its patience. */
async function inTurn<T>(
  entrants: Entrant[],
  { rounds, patience }: Plan,
  turn: (entrant: Entrant) => Promise<T>,
): Promise<T[][]> {
  const results = entrants.map(() => ({ turns: [] as T[], spent: 0 }));
  for (let round = 0; round < rounds; round++) {
    for (const [at, entrant] of entrants.entries()) {
      const own = results[at] as (typeof results)[number];
      if (own.spent > 1000 * patience) continue;
      await entrant.activate();
      const since = performance.now();
      own.turns.push(await turn(entrant));
      own.spent += performance.now() - since;
    }
  }
  return results.map(({ turns }) => turns);
}

async function measure(entrants: Entrant[], trial: Trial, plan: Plan): Promise<Measured[]> {
  console.log(`beam ${trial.width}, ${trial.length} tokens`);
  await inTurn(entrants, { ...plan, rounds: 1 }, ({ model }) => timeSteps(model, { ...trial, steps: 1 }));
  const all = await inTurn(entrants, plan, async ({ model }) => {
    const seen: Counts[] = [];
    return { ...(await timeSteps(model, trial, () => seen.push({ ...counts }))), seen };
  });
  return all.map((turns, at) => {
    const [before, last] = (turns.at(-1)?.seen ?? []).slice(-2) as [Counts, Counts];
    const [dispatches = 0, submissions = 0, bytesRead = 0, creations = 0] = (
      Object.keys(counts) as (keyof Counts)[]
    ).map((name) => last[name] - before[name]);
    return {
      ...trial,
      firstToken: spreadOf(turns.map(({ milliseconds }) => milliseconds[0] ?? 0)),
      step: spreadOf(turns.flatMap(({ milliseconds }) => milliseconds.slice(1))),
      ...{ dispatches, submissions, bytesRead, creations },
      gpuBytes: bytesOf(`${entrants[at]?.model.id} ${entrants[at]?.name}`),
      tokens: turns[0]?.tokens ?? [],
    };
  });
}

async function benchmark(id: string, plan: Plan): Promise<ModelResults> {
  const data = {
    ...(await loadModel(id, shippedFolder(id))),
    selector: await loadSelector(SELECTOR, shippedFolder(SELECTOR)),
  };
  const entrants = [await enter('wasm', data, [])];
  const expected = (await timeSteps((entrants[0] as Entrant).model, USUAL_TRIAL)).tokens;
  for (const name of plan.contenders.filter((other) => other !== 'wasm')) {
    console.log(`${id}: starting ${name}`);
    entrants.push(await enter(name, data, expected));
  }
  const usual = await measure(entrants, USUAL_TRIAL, plan);
  const rows = entrants.map(({ name, forms }, at): Row => {
    const own = usual[at] as Measured;
    return { name, forms, usual: own, isSame: own.tokens.join() === expected.join(), growth: [] };
  });

  if (plan.isFull) {
    const content = await (await fetch('examples/examples.ttl')).blob();
    const found = await resolve('Ada Lovelace', await fileSource([{ name: 'examples.ttl', content }]));
    if (found.kind !== 'entity') throw new Error('The examples lack Ada Lovelace.');
    console.log('whole summaries');
    const summaries = await inTurn(entrants, plan, ({ model }) => timeSummary(model, found.description));
    for (const [at, row] of rows.entries()) {
      const own = summaries[at] ?? [];
      row.summary = { ...spreadOf(own.map(({ milliseconds }) => milliseconds)), text: own[0]?.text ?? '' };
    }
    for (const trial of GROWTH) {
      const measured = await measure(entrants, trial, { ...plan, patience: plan.patience / 6 });
      for (const [at, one] of measured.entries()) rows[at]?.growth.push(one);
    }
  }
  for (const entrant of entrants) await entrant.activate().then(entrant.dispose);
  return { model: id, adapter: adapterName(await webGpuAdapter(true)), rows };
}

Object.assign(window, { benchmark });
