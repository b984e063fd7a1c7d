// A finished summary as the element shows it.

import type { Span } from '../generators/spans.ts';
import { creditsOf, webAddress } from '../pipeline/export.ts';
import type { SummaryJson } from '../pipeline/json.ts';
import { html } from './element.ts';

const BY_RULE = 'Written by rule, not by the model';

function phrase({ text, support, entity, fallback }: Span): Node | string {
  const href = webAddress(entity);
  const linked = href ? html('a', { part: 'link', href, target: '_top' }, text) : text;
  if (support === 'unsupported') return html('mark', { title: 'No fact supports this' }, text);
  return fallback ? html('span', { title: BY_RULE }, linked) : linked;
}

/** `source` is where the facts came from, in words. */
export function viewOf({ entity, model, spans, warnings }: SummaryJson, source: string): Node[] {
  const hasGuess = spans.some(({ support }) => support === 'unsupported');
  const notes = [
    creditsOf(entity, source, model),
    ...(hasGuess ? ['No fact supports the marked words.'] : []),
    ...(spans.some(({ fallback }) => fallback) ? ['Some sentences are written by rule.'] : []),
  ];
  return [
    html('p', { part: 'text', 'data-testid': 'summary' }, ...spans.map(phrase)),
    html('p', { part: 'note credit' }, notes.join(' ')),
    ...warnings.map((warning) => html('p', { part: 'note warning' }, warning)),
  ];
}
