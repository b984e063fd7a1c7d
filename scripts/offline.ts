// Writes the service worker into the built site, with the list of the release's files.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { build } from 'vite';

/** The owner edits the config in place, only editors read the schema, and a model that writes is kept only once it is used. */
const LEFT_OUT = /^(config|lexicon\.schema)\.json$|^models\/(?!selector\/|abstractor\/)|README\.md$/;

export async function writeServiceWorker(dir: string): Promise<void> {
  const files = (readdirSync(dir, { recursive: true }) as string[])
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => statSync(join(dir, file)).isFile() && !LEFT_OUT.test(file))
    .sort();
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(dir, file)));
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { RELEASE: JSON.stringify({ id: hash.digest('hex').slice(0, 16), files }) },
    build: {
      outDir: resolve(dir),
      emptyOutDir: false,
      rolldownOptions: { input: 'src/site/offline.ts', output: { format: 'iife', entryFileNames: 'offline.js' } },
    },
  });
}
