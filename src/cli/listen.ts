// Starts a server on loopback, and nowhere else.

import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Listening {
  url: string;
  server: Server;
}

export function listen(server: Server, port: number, path: string): Promise<Listening> {
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', () => {
      resolve({ server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}` });
    });
  });
}
