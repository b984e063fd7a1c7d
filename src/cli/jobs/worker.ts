// A worker thread. It says when its model is open, and then answers each list of tasks in turn.

import { on } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { doerOf } from './works.ts';

const port = parentPort as MessagePort;
const doAll = await doerOf(workerData);
port.postMessage('ready');
for await (const [tasks] of on(port, 'message')) port.postMessage(await doAll(tasks));
