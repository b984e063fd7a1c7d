// Looks up the first bundled example, and writes its plain lead, when the site is built. The first screen then
// fetches that one file, and waits neither for the other examples, nor for a parser, nor for the model's worker.

import { existsSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { PLAIN } from '../src/generators/catalogue.ts';
import { summarise } from '../src/pipeline/summarise.ts';
import { fileSource } from '../src/sources/files.ts';
import { NotFoundError, resolve } from '../src/sources/source.ts';

const ID = 'virtual:opening-example';
const FILE = 'public/examples/examples.ttl';

/** An owner may delete the examples, or put others in their place. */
async function lookUp(): Promise<string | undefined> {
  if (!existsSync(FILE)) return undefined;
  const [entity = ''] = readFileSync('src/site/examples.txt', 'utf8').split(/\s/);
  const source = await fileSource([{ name: FILE, content: new Blob([readFileSync(FILE)]) }]);
  try {
    const resolution = await resolve(entity, source);
    if (resolution.kind !== 'entity') return undefined;
    return JSON.stringify({ resolution, plain: await summarise(resolution.description, { id: PLAIN }) });
  } catch (error) {
    if (error instanceof NotFoundError) return undefined;
    throw error;
  }
}

export const openingExample: Plugin = {
  name: 'opening-example',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  async load(id) {
    if (id !== `\0${ID}`) return undefined;
    // The dev server emits no files, so there the page looks the example up like any other.
    const source = this.environment.mode === 'build' && (await lookUp());
    if (!source) return 'export default undefined';
    const file = this.emitFile({ type: 'asset', name: 'opening-example.json', source });
    return `export default import.meta.ROLLUP_FILE_URL_${file}`;
  },
};
