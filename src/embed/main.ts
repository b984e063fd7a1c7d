// The script that a page includes, `embed.js`. The site is wherever it is.

import { defineElement } from './element.ts';
import { fitFrames } from './fit.ts';

const script = import.meta.url;
defineElement(new URL(import.meta.env.DEV ? '/' : '.', script).href);
fitFrames();
