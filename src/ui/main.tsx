// Mounts the page.

import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createQueryClient } from '../sources/client.ts';
import { App } from './App.tsx';
import './styles/base.css';
import './styles/search.css';
import './styles/article.css';
import './styles/wording.css';
import './styles/desk.css';
import './styles/views.css';
import './styles/beam.css';
import './styles/embeddings.css';
import './styles/evaluation.css';
import './styles/playground.css';
import './styles/selection.css';

createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={createQueryClient()}>
    <App />
  </QueryClientProvider>,
);

// What it fetches for offline use waits for the first screen. Where it is refused, the site works online all the same.
if (import.meta.env.PROD) setTimeout(() => navigator.serviceWorker?.register('offline.js').catch(() => {}), 2000);
