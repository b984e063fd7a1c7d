import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { offline } from './scripts/offline.ts';

export default defineConfig({
  // Relative URLs let the site live under any path.
  base: './',
  // Without the single-page fallback, a missing model file is a 404 and not the page again.
  appType: 'mpa',
  plugins: [react(), offline()],
  worker: { format: 'es' },
  // Only the workers import these, so the dev server would find them late and reload the page.
  optimizeDeps: { entries: ['*.html', 'src/**/worker.ts'] },
  server: { watch: { ignored: ['**/training/**', '**/work/**/*.json*'] } },
  build: {
    chunkSizeWarningLimit: 4000,
    // A strict Content-Security-Policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: 'index.html', frame: 'embed.html', embed: 'src/embed/main.ts' },
      output: { entryFileNames: ({ name }) => (name === 'embed' ? 'embed.js' : 'assets/[name]-[hash].js') },
    },
  },
});
