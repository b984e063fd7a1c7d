// The finished text, each phrase tied to the facts that it says.

import type { ReactNode } from 'react';
import type { Span } from '../../generators/spans.ts';
import { useTie } from '../state/highlight.tsx';
import { EntityLink } from './EntityLink.tsx';

export function Text({ spans }: { spans: Span[] }): ReactNode {
  return (
    <p data-testid="summary">
      {spans.map((span, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a span is nothing but its place in the text
        <Marked key={at} span={span} isLast={!spans[at + 1]?.fallback} />
      ))}
    </p>
  );
}

/** The style sheet puts a dagger after the last span of a sentence that was written by rule. */
function Marked({ span, isLast }: { span: Span; isLast: boolean }): ReactNode {
  if (!span.fallback) return <Phrase span={span} />;
  return (
    <span data-fallback={isLast ? 'last' : ''} title="Written by rule, not by the model">
      <Phrase span={span} />
    </span>
  );
}

function Phrase({ span: { text, support, facts, entity } }: { span: Span }): ReactNode {
  const tie = useTie();
  if (support === 'wording') return text;
  if (support === 'unsupported') {
    return (
      <mark data-support="unsupported" title="No fact supports this">
        {text}
      </mark>
    );
  }
  const attributes = { 'data-support': support, tabIndex: 0, ...tie(facts) };
  return entity ? (
    <EntityLink entity={entity} {...attributes}>
      {text}
    </EntityLink>
  ) : (
    <span {...attributes}>{text}</span>
  );
}
