import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative URLs let the site live under any path.
  base: './',
  // Without the single-page fallback, a missing model file is a 404 and not the page again.
  appType: 'mpa',
  plugins: [react()],
  worker: { format: 'es' },
  // Only the workers import these, so the dev server would find them late and reload the page.
  optimizeDeps: { entries: ['index.html', 'src/*/worker.ts'] },
  server: { watch: { ignored: ['**/training/**', '**/work/**/*.json*'] } },
  build: { chunkSizeWarningLimit: 1500 },
});
