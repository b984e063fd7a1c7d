// The HTML that puts a summary on another page.

import { FORMATS } from '../pipeline/export.ts';
import type { Attributes } from './element.ts';

const { escape: escaped } = FORMATS.html;

export function snippets(site: string, given: Attributes, title: string): Record<'element' | 'iframe', string> {
  const pairs = Object.entries(given).filter(([, value]) => value);
  const attributes = pairs.map(([name, value]) => ` ${name}="${escaped(value)}"`).join('');
  const frame = `${new URL('embed.html', site)}?${new URLSearchParams(pairs)}`;
  return {
    element: `<script type="module" src="${escaped(new URL('embed.js', site).href)}"></script>\n<neural-wikipedian${attributes}></neural-wikipedian>`,
    iframe: `<iframe src="${escaped(frame)}" title="${escaped(title)}" width="100%" height="240" loading="lazy" frameborder="0"></iframe>`,
  };
}
