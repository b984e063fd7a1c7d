// A text, each phrase tied to the facts that it says.

import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import type { Span } from '../../generators/spans.ts';
import { useTie } from '../state/highlight.tsx';
import { EntityLink } from './EntityLink.tsx';

interface Props {
  spans: Span[];
  testId?: string;
  /** What stands at some places of the text, in their order. None may be inside a phrase. */
  marks?: { offset: number; mark: ReactNode }[];
  /** Shows a phrase's facts, where the list of them is out of sight or nothing can be pointed at. */
  onTap?(span: Span, phrase: HTMLElement): void;
}

export function Text({ spans, testId = 'summary', marks = [], onTap }: Props): ReactNode {
  let end = 0;
  const nodes = spans.flatMap((span, at) => {
    const start = end;
    end += span.text.length;
    const inside = marks.filter(({ offset }) => offset >= start && (offset < end || at === spans.length - 1));
    const cuts = [start, ...inside.map(({ offset }) => offset), end];
    return cuts.slice(1).flatMap((cut, place) => {
      const text = span.text.slice((cuts[place] as number) - start, cut - start);
      const isLast = cut === end && !spans[at + 1]?.fallback;
      const own = text && <Marked key={cuts[place]} span={{ ...span, text }} isLast={isLast} onTap={onTap} />;
      return [own, inside[place]?.mark];
    });
  });
  return <p data-testid={testId}>{nodes}</p>;
}

type PhraseProps = Pick<Props, 'onTap'> & { span: Span };

/** The style sheet puts a dagger after the last span of a sentence that was written by rule. */
function Marked({ isLast, ...phrase }: PhraseProps & { isLast: boolean }): ReactNode {
  if (!phrase.span.fallback) return <Phrase {...phrase} />;
  return (
    <span data-fallback={isLast ? 'last' : ''} title="Written by rule, not by the model">
      <Phrase {...phrase} />
    </span>
  );
}

/** The width is that at which article.css puts the facts below the text. */
const CANNOT_POINT = '(width < 58rem), (hover: none)';

function Phrase({ span, onTap }: PhraseProps): ReactNode {
  const { text, support, facts, entity } = span;
  const tie = useTie();
  if (support === 'wording') return text;
  if (support === 'unsupported') {
    return (
      <mark data-support="unsupported" title="No fact supports this">
        {text}
      </mark>
    );
  }
  const tap = (event: MouseEvent<HTMLElement> | KeyboardEvent<HTMLElement>): void => {
    const isTouch = (event.nativeEvent as PointerEvent).pointerType === 'touch';
    if (!onTap || event.metaKey || event.ctrlKey || !(isTouch || matchMedia(CANNOT_POINT).matches)) return;
    event.preventDefault();
    event.stopPropagation();
    onTap(span, event.currentTarget);
  };
  const attributes = {
    'data-support': support,
    tabIndex: 0,
    onClickCapture: tap,
    onKeyDown: (event: KeyboardEvent<HTMLElement>) => event.key === 'Enter' && tap(event),
    ...tie(facts),
  };
  return entity ? (
    <EntityLink entity={entity} {...attributes}>
      {text}
    </EntityLink>
  ) : (
    <span {...attributes}>{text}</span>
  );
}
