// The page for an iframe: one element, whose attributes are the address's parameters.

import { ATTRIBUTES, defineElement, TAG } from './element.ts';
import { reportHeight } from './fit.ts';
import './frame.css';

const isFramed = parent !== window;
defineElement(new URL('.', document.baseURI).href, isFramed ? document.referrer : undefined);
const parameters = new URLSearchParams(location.search + location.hash.replace('#', '&'));
const element = document.createElement(TAG);
for (const name of ATTRIBUTES) {
  const value = name === 'edit' ? parameters.getAll(name).join('\n') : parameters.get(name);
  if (value) element.setAttribute(name, value);
}
document.documentElement.dataset.theme = parameters.get('theme') ?? '';
document.querySelector('main')?.append(element);
if (isFramed) reportHeight();
