// The `serve` command: serves the built site on loopback.

import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { wholeNumber } from './io.ts';
import { listen } from './listen.ts';
import { siteServer } from './site-server.ts';

const SITE = fileURLToPath(new URL('../../dist/', import.meta.url));

export const serveCommand = new Command('serve')
  .description('serve the built app on this machine')
  .argument('[folder]', 'your own copy of it')
  .option('--port <n>', '0 takes any free port', wholeNumber(0, 65535), 4173)
  .action(async (folder: string | undefined, { port }: { port: number }) => {
    if (!existsSync(`${folder ?? SITE}/embed.js`))
      throw new Error(
        folder ? `${folder} holds no copy of the app.` : 'The app is not built yet. Run “npm run build” first.',
      );
    const { url } = await listen(siteServer(folder ?? SITE), port, '/');
    console.log(url);
  });
