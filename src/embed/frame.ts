// The page for an iframe: one element, whose attributes are the address's parameters.

import { ATTRIBUTES, defineElement, TAG } from './element.ts';
import './frame.css';

defineElement(new URL('.', document.baseURI).href);
const parameters = new URLSearchParams(location.search);
const element = document.createElement(TAG);
for (const name of ATTRIBUTES) {
  const value = parameters.get(name);
  if (value) element.setAttribute(name, value);
}
document.documentElement.dataset.theme = parameters.get('theme') ?? '';
document.querySelector('main')?.append(element);
