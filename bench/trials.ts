// Runs the contenders in turn, round after round, so that a change in the machine's speed falls on all alike.

import { loadModel } from '../src/networks/load.ts';
import { listing } from '../src/networks/lockstep.ts';
import type { Description } from '../src/rdf/types.ts';
import { adapterName } from '../src/runtime/browser.ts';
import type { WasmOperations } from '../src/runtime/kernels/wasm.ts';
import { spreadOf, type Trial, timeSteps, timeSummary, USUAL_TRIAL } from '../src/runtime/timing.ts';
import { loadSelector, SELECTOR } from '../src/selection/selector.ts';
import { fileSource } from '../src/sources/files.ts';
import { resolve } from '../src/sources/source.ts';
import { measureBandwidth } from './bandwidth.ts';
import { adapter, type Entrant, enter, isSoftware, type Platform } from './contenders.ts';
import { bytesOf, type Counts, counts } from './meter.ts';
import type { Contender, Measured, ModelResults, Plan, Row } from './results.ts';

const GROWTH: Trial[] = [
  { width: 1, length: 24, steps: 3 },
  { width: 8, length: 24, steps: 3 },
  { width: 4, length: 72, steps: 3 },
];

const ON_CPU: Contender[] = ['wasm', 'stockWasm', 'onnxWasm'];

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
  console.warn(`beam ${trial.width}, ${trial.length} tokens`);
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

/** One lead for each, at the default length and width. The first entrant's texts are the ones to match. */
async function measureExamples(entrants: Entrant[], descriptions: Description[]): Promise<Row['examples'][]> {
  const all = entrants.map(() => ({ times: [] as number[], same: 0 }));
  for (const description of descriptions) {
    let expected: string | undefined;
    for (const [at, { model, activate }] of entrants.entries()) {
      await activate();
      const { milliseconds, text } = await timeSummary(model, description, {});
      const own = all[at] as (typeof all)[number];
      expected ??= text;
      own.times.push(milliseconds);
      if (text === expected) own.same++;
    }
  }
  return all.map(({ times, same }) => ({ ...spreadOf(times), same }));
}

/** The other runtimes on the CPU get our softmax and shortlist too, so that only the networks are compared. */
function withShortlists(entrant: Entrant, ops: WasmOperations): Entrant {
  const { model } = entrant;
  const encode: typeof model.network.encode = (input, rows) => {
    const decoding = model.network.encode(input, rows);
    return { ...decoding, shortlist: listing(decoding.advance, ops.listed.bind(ops)) };
  };
  return { ...entrant, model: { ...model, network: { encode } } };
}

export async function benchmark(id: string, plan: Plan, platform: Platform): Promise<ModelResults> {
  const data = {
    ...(await loadModel(id, platform.folder(id))),
    selector: await loadSelector(SELECTOR, platform.folder(SELECTOR)),
  };
  const wasm = (await platform.wasm()) as WasmOperations;
  const entrants = [await enter('wasm', data, [], platform)];
  const expected = (await timeSteps((entrants[0] as Entrant).model, USUAL_TRIAL)).tokens;
  for (const name of plan.contenders.filter((other) => other !== 'wasm')) {
    console.warn(`${id}: starting ${name}`);
    const entrant = await enter(name, data, expected, platform);
    entrants.push(ON_CPU.includes(name) ? withShortlists(entrant, wasm) : entrant);
  }
  const usual = await measure(entrants, USUAL_TRIAL, plan);
  const rows = entrants.map(({ name, forms }, at): Row => {
    const own = usual[at] as Measured;
    return { name, forms, usual: own, isSame: own.tokens.join() === expected.join(), growth: [] };
  });

  // A software adapter takes many seconds over one lead.
  const isQuick = plan.contenders.every((name) => ON_CPU.includes(name)) || !isSoftware(await adapter());
  const source = await fileSource([{ name: 'examples.ttl', content: await platform.examples() }]);
  const described = async (entity: string): Promise<Description> => {
    const found = await resolve(entity, source);
    if (found.kind !== 'entity') throw new Error(`The examples lack ${entity}.`);
    return found.description;
  };
  if (plan.isFull || isQuick) {
    console.warn('whole leads');
    const description = await described('Ada Lovelace');
    const summaries = await inTurn(entrants, plan, ({ model }) => timeSummary(model, description));
    for (const [at, row] of rows.entries()) {
      const own = summaries[at] ?? [];
      row.summary = { ...spreadOf(own.map(({ milliseconds }) => milliseconds)), text: own[0]?.text ?? '' };
    }
  }
  if (isQuick && id === 'writer') {
    const measured = await measureExamples(entrants, await Promise.all(plan.examples.map(described)));
    for (const [at, row] of rows.entries()) row.examples = measured[at];
  }
  for (const trial of plan.isFull ? GROWTH : []) {
    const measured = await measure(entrants, trial, { ...plan, patience: plan.patience / 6 });
    for (const [at, one] of measured.entries()) rows[at]?.growth.push(one);
  }
  for (const entrant of entrants) await entrant.activate().then(entrant.dispose);
  const bandwidth = await measureBandwidth(data, wasm, plan.rounds);
  return { model: id, adapter: adapterName(await adapter()), rows, bandwidth };
}
