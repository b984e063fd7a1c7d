// `npx tsx bench/batch.ts [OPTIONS OF summarise]`: the time and the peak memory of a batch of 1,000 and of 10,000 entities.

import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { serveSparql, storeOf } from '../src/cli/sparql-server.ts';
import { table } from '../src/lab/evaluation/tables.ts';
import { DBO, DBR, LABEL, TYPE, XSD } from '../src/rdf/terms.ts';
import type { Triple } from '../src/rdf/types.ts';

const PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

function town(at: number): Triple[] {
  const subject = `https://example.org/town/${at}`;
  return [
    { subject, predicate: LABEL, object: `Town ${at}`, datatype: `${XSD}string` },
    { subject, predicate: TYPE, object: `${DBO}Town` },
    { subject, predicate: `${DBO}country`, object: DBR + ['Norway', 'Chile', 'Kenya'][at % 3] },
  ];
}

const folder = mkdtempSync(join(tmpdir(), 'batch-'));
const rows: string[][] = [];
for (const count of [1000, 10_000]) {
  const { url, server } = await serveSparql(storeOf(Array.from({ length: count }, (_, at) => town(at)).flat()), 0);
  const out = join(folder, `${count}.jsonl`);
  const command = ['summarise', '--class', 'Town', '--endpoint', url, '--out', out, ...process.argv.slice(2)];
  const started = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', PEAK, 'lib/cli/main.js', ...command]);
  const seconds = (performance.now() - started) / 1000;
  const written = readFileSync(out, 'utf8').trim().split('\n').length;
  rows.push([written, seconds, written / seconds, Number(stdout) / 1000].map((figure) => figure.toFixed(0)));
  server.close().closeAllConnections();
}
rmSync(folder, { recursive: true });
console.log(table(['Entities', 'Seconds', 'A second', 'Peak memory (MB)'], rows));
