// A finished summary as the element shows it.

import type { Span } from '../generators/spans.ts';
import { webAddress } from '../pipeline/markup.ts';
import type { Shown } from '../pipeline/shown.ts';
import { html } from './element.ts';

const BY_RULE = 'Written by rule, not by the model';

function phrase({ text, support, entity, fallback }: Span): Node | string {
  const href = webAddress(entity);
  const linked = href ? html('a', { part: 'link', href, target: '_top' }, text) : text;
  if (support === 'unsupported') return html('mark', { title: 'No fact supports this' }, text);
  return fallback ? html('span', { title: BY_RULE }, linked) : linked;
}

export function viewOf({ summary, shown: { spans } }: Shown, credit: string): Node[] {
  const byRule = spans.some(({ fallback }) => fallback) ? ' Some sentences are written by rule.' : '';
  return [
    html('p', { part: 'text', 'data-testid': 'summary' }, ...spans.map(phrase)),
    html('p', { part: 'note credit' }, credit + byRule),
    ...summary.warnings.map((warning) => html('p', { part: 'note warning' }, warning)),
  ];
}
