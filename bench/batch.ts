// Times a batch of an RDF file's entities that have a class, and measures its peak memory: on one thread, on all, and
// with an older checkout of this project. Each rate is the command's own, which leaves start-up out.
// Usage, from the root, after `npm run prepare`: npx tsx bench/batch.ts FILE [--against CHECKOUT]

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { note, openFiles, wholeNumber } from '../src/cli/io.ts';
import { table } from '../src/lab/evaluation/tables.ts';
import { TYPE } from '../src/rdf/terms.ts';
import { readFiles } from '../src/sources/files.ts';

const command = new Command('batch')
  .argument('<file>', 'the RDF')
  .option('--against <checkout>', 'a folder with an older commit and its node_modules')
  .option('--every <n>', 'give the older commit only every Nth entity, to save time', wholeNumber(1), 1)
  .parse();
const { against, every } = command.opts<{ against?: string; every: number }>();
const file = resolve(command.args[0] as string);

/** It is loaded in worker threads too. */
const USAGE = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => console.error('Usage:', JSON.stringify(process.resourceUsage())));`;

interface Run {
  name: string;
  root: string;
  model: string;
  entities: string[];
  options?: string[];
}

const folder = mkdtempSync(join(tmpdir(), 'batch-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

function measure({ name, root, model, entities, options = [] }: Run) {
  note(`${name}: ${model}`);
  const list = join(folder, 'list.txt');
  writeFileSync(list, entities.join('\n'));
  const main = root === '.' ? ['lib/cli/main.js'] : ['--import', 'tsx', 'src/cli/main.ts'];
  const usage = ['--import', `data:text/javascript,${encodeURIComponent(USAGE)}`];
  const args = ['summarise', '--batch', list, '--model', model, '--json', ...options, '--file', file];
  const started = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, [...usage, ...main, ...args], {
    cwd: root,
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
  const seconds = (performance.now() - started) / 1000;
  const [, count, rate] = /^(\d+) entities in .*: ([\d.]+) a second/m.exec(stderr) ?? [];
  if (!rate) throw new Error(`The run failed.\n${stderr}`);
  const used: NodeJS.ResourceUsage = JSON.parse(stderr.slice(stderr.lastIndexOf('Usage:') + 'Usage:'.length));
  const cpu = (used.userCPUTime + used.systemCPUTime) / 1e6;
  return { name, model, stdout, count, rate: Number(rate), seconds, cpu, megabytes: used.maxRSS / 1000 };
}

const { triples } = await readFiles(await openFiles([file]));
const entities = [...new Set(triples.flatMap(({ subject, predicate }) => (predicate === TYPE ? subject : [])))];
const results = ['writer', 'plain'].flatMap((model) => {
  const one = measure({ name: 'One job', root: '.', model, entities, options: ['--jobs', '1'] });
  const all = measure({ name: 'Default', root: '.', model, entities });
  if (one.stdout !== all.stdout) throw new Error(`With ${model}, the output depends on the number of jobs.`);
  return [one, all];
});
const some = entities.filter((_, at) => at % every === 0);
const older = against ? measure({ name: 'Older', root: against, model: 'writer', entities: some }) : undefined;

const rows = [...(older ? [older] : []), ...results].map(({ name, model, count, rate, seconds, cpu, megabytes }) => [
  name,
  model,
  `${count}`,
  rate.toFixed(1),
  older ? `${(rate / older.rate).toFixed(1)}×` : '',
  seconds.toFixed(1),
  cpu.toFixed(1),
  megabytes.toFixed(0),
]);
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, Node ${process.versions.node}\n`);
console.log(
  table(
    ['Run', 'Model', 'Entities', 'A second', 'Against the older', 'Seconds in all', 'CPU seconds', 'Peak MB'],
    rows,
  ),
);
