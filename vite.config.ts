import react from '@vitejs/plugin-react';
import { build, defineConfig, mergeConfig, type Plugin, type UserConfig } from 'vite';
import { writeServiceWorker } from './scripts/offline.ts';
import { openingExample } from './scripts/opening-example.ts';

const shared: UserConfig = {
  // Relative URLs let the site live under any path.
  base: './',
  worker: { format: 'es' },
  // A strict Content-Security-Policy allows no data: address.
  build: { chunkSizeWarningLimit: 4000, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
};

/** The element is built apart. Sharing modules with it would cut the page into small files, which compress badly. */
const afterPage: Plugin = {
  name: 'element-and-offline',
  async writeBundle({ dir = 'dist' }) {
    const rolldownOptions = {
      input: { frame: 'embed.html', embed: 'src/embed/main.ts' },
      output: {
        entryFileNames: ({ name }: { name: string }) => (name === 'embed' ? 'embed.js' : 'assets/[name]-[hash].js'),
      },
    };
    const own = { outDir: dir, emptyOutDir: false, copyPublicDir: false, rolldownOptions };
    await build(mergeConfig(shared, { configFile: false, logLevel: 'warn', build: own }));
    await writeServiceWorker(dir);
  },
};

export default defineConfig(
  mergeConfig(shared, {
    // Without the single-page fallback, a missing model file is a 404 and not the page again.
    appType: 'mpa',
    plugins: [react(), openingExample, afterPage],
    // Only the workers import these, so the dev server would find them late and reload the page.
    optimizeDeps: { entries: ['*.html', 'src/**/worker.ts'] },
    server: { watch: { ignored: ['**/training/**', '**/work/**/*.json*'] } },
    build: { rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'first', tags: ['$initial'] }] } } } },
  } satisfies UserConfig),
);
