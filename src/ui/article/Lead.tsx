// The lead: the plain one while the model arrives, a draft while it writes, and then its text, with the other wordings
// on offer where they part from it.

import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { sayOrdinal } from '../../english/format.ts';
import type { Span } from '../../generators/spans.ts';
import type { Shown } from '../../pipeline/shown.ts';
import type { Hypothesis } from '../../pipeline/summarise.ts';
import type { Description } from '../../rdf/types.ts';
import { go } from '../state/page.tsx';
import { Callout } from './Callout.tsx';
import { toWording } from './choices.ts';
import { EntityLink } from './EntityLink.tsx';
import { type Fork, forksOf } from './forks.ts';
import { Text } from './Text.tsx';
import { propertyText, valueText } from './wording.ts';

interface Props {
  description: Description;
  /** The finished text, and its passages. */
  shown: Hypothesis | undefined;
  parts: Shown[];
  /** It is still given once the model's text has replaced it, which then keeps its room. */
  plain: Hypothesis | undefined;
  /** Undefined if the writing has failed. */
  draft: string | undefined;
}

type Opened = { anchor: HTMLElement; of: Span[] } & ({ fork: Fork } | { span: Span });

export function Lead({ description, shown, parts, plain, draft }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const isPlain = plain !== undefined && !shown;
  // The model's text can be a line longer than the plain lead.
  useLayoutEffect(() => {
    const lead = box.current;
    if (!plain) lead?.style.removeProperty('min-height');
    const text = lead?.firstElementChild as HTMLElement | null;
    if (!isPlain || !lead || !text) return;
    const keepRoom = (): void => lead.style.setProperty('min-height', `calc(${text.offsetHeight}px + 1lh)`);
    keepRoom();
    // It widens when a picture fails to come.
    const observer = new ResizeObserver(keepRoom);
    observer.observe(text);
    return () => observer.disconnect();
  }, [plain, isPlain]);

  const { spans } = shown ?? plain ?? {};
  const [opened, setOpened] = useState<Opened>();
  const open = opened?.of === spans ? opened : undefined;
  const close = (): void => setOpened(undefined);
  const forks = forksOf(parts);
  const marks = forks.map((fork) => {
    const isOpen = open !== undefined && 'fork' in open && open.fork.offset === fork.offset;
    const count = fork.alternatives.length;
    const mark = (
      <span key={`fork ${fork.offset}`} className="joined">
        <button
          type="button"
          className="fork"
          aria-label={count > 1 ? `${count} other wordings` : 'Another wording'}
          aria-haspopup="dialog"
          aria-expanded={isOpen}
          onClick={({ currentTarget: anchor }) => (isOpen || !spans ? close() : setOpened({ anchor, of: spans, fork }))}
        />
      </span>
    );
    return { offset: fork.offset, mark };
  });

  return (
    <>
      <p className="note lead-label" data-testid="lead-label">
        {isPlain && (
          <>
            <b>Plain lead</b>, by rule, until the model has written
          </>
        )}
        {forks.length > 0 && (
          <>
            <span className="fork" /> marks where the model had other wordings
          </>
        )}
      </p>
      <div className="lead-box">
        <div className="lead" ref={box} aria-live="polite" aria-busy={!spans && draft !== undefined}>
          {spans ? (
            <Text
              spans={spans}
              testId={isPlain ? 'plain-lead' : 'summary'}
              marks={marks}
              onTap={(span, anchor) => setOpened({ anchor, of: spans, span })}
            />
          ) : (
            draft !== undefined && <p className="draft">{draft}</p>
          )}
        </div>
        {open && 'span' in open && (
          <Callout key={open.span.text} anchor={open.anchor} label="The facts of this phrase" onClose={close}>
            <PhraseFacts span={open.span} description={description} />
          </Callout>
        )}
        {open && 'fork' in open && (
          <Callout key={open.fork.offset} anchor={open.anchor} label="Other wordings" onClose={close}>
            {open.fork.alternatives.map(({ rank, before, added, removed, after }) => (
              <button
                key={rank}
                type="button"
                onClick={() => {
                  open.anchor.focus();
                  close();
                  go(toWording(parts, open.fork.passage, rank));
                }}
              >
                <span className="prose">
                  {before}
                  {added ? <ins>{added}</ins> : <s>{removed}</s>}
                  {after}
                </span>{' '}
                <small>{sayOrdinal(rank)}</small>
              </button>
            ))}
          </Callout>
        )}
      </div>
    </>
  );
}

function PhraseFacts({ span, description }: { span: Span; description: Description }): ReactNode {
  return (
    <>
      <dl>
        {span.facts.map((fact) => {
          const triple = description.facts[fact];
          return (
            triple && (
              <div key={fact}>
                <dt>{propertyText(triple, description)}</dt>
                <dd>{valueText(triple, description)}</dd>
              </div>
            )
          );
        })}
      </dl>
      {span.entity && <EntityLink entity={span.entity}>Read about {span.text} →</EntityLink>}
    </>
  );
}
