// The `serve` command: serves the built site on loopback.

import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import sirv from 'sirv';
import { wholeNumber } from './io.ts';
import { listen } from './listen.ts';

const SITE = fileURLToPath(new URL('../../dist/', import.meta.url));

export const serveCommand = new Command('serve')
  .description('serve the built app on this machine')
  .option('--port <n>', '0 takes any free port', wholeNumber(0, 65535), 4173)
  .action(async ({ port }: { port: number }) => {
    if (!existsSync(SITE)) throw new Error('The app is not built yet. Run “npm run build” first.');
    const { url } = await listen(createServer(sirv(SITE, { dev: true })), port, '/');
    console.log(url);
  });
