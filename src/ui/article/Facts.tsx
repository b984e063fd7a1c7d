// The entity's triples, as an infobox in which each can be switched off or edited.

import { type ReactNode, useEffect, useRef, useState } from 'react';
import { factKey, farEnd } from '../../facts/edits.ts';
import { selectedFacts } from '../../pipeline/json.ts';
import type { Hypothesis, Summary } from '../../pipeline/summarise.ts';
import { CATEGORY, compact, DBR, isHelper, TYPE, UNKNOWN_VALUE } from '../../rdf/terms.ts';
import type { Description, Triple } from '../../rdf/types.ts';
import { useTie } from '../state/highlight.tsx';
import { usePage } from '../state/page.tsx';
import { useScores } from '../state/selector.ts';
import { EntityLink } from './EntityLink.tsx';
import { FactEditor } from './FactEditor.tsx';
import { PinButton, UseBox } from './Wishes.tsx';
import { propertyText, qualifierText, valueText } from './wording.ts';

interface Props {
  original: Description;
  /** The same facts, after the reader's edits. */
  description: Description;
  summary: Summary | undefined;
  shown: Hypothesis | undefined;
}

export function Facts({ original, description, summary, shown }: Props): ReactNode {
  // The first text's facts go to the top, then the refused ones. They stay there, so that no row moves from under
  // the pointer.
  const [top, setTop] = useState<number[]>();
  const selected = summary && selectedFacts(summary);
  if (selected && !top) setTop([...selected, ...summary.omitted.map(({ fact }) => fact)]);
  const said = new Set(shown?.spans.flatMap(({ facts }) => facts));
  const judged = useScores(description, summary !== undefined).scores?.judged;
  const reasons = new Map(summary?.omitted.map(({ fact, reason }) => [fact, reason]));
  const isMixed = original.facts.some(({ origin }) => origin);
  const order = [...new Set([...(top ?? []), ...original.facts.keys()])];

  return (
    <aside className="facts" aria-labelledby="facts">
      <h2 id="facts">Facts</h2>
      <p className="note">
        {selected
          ? `The model read ${selected.size} of these ${order.length} triples; the others are grey.`
          : `${order.length} triples.`}{' '}
        Each has its score. Switch one off, pin it or edit it, and it writes again.
      </p>
      <ul>
        {order.map((fact) => {
          const [before, triple] = [original.facts[fact], description.facts[fact]];
          const use = said.has(fact) ? 'said' : selected?.has(fact) === false ? 'unread' : 'read';
          return (
            before &&
            triple && (
              <Fact
                key={fact}
                {...{ fact, triple, description, use, isMixed }}
                id={factKey(before)}
                score={judged?.[fact]?.score}
                reason={reasons.get(fact)}
              />
            )
          );
        })}
      </ul>
    </aside>
  );
}

interface FactProps {
  fact: number;
  id: string;
  triple: Triple;
  description: Description;
  use: string;
  score: number | undefined;
  /** Why vetting refused it. */
  reason: string | undefined;
  /** Whether the list has more than one source. */
  isMixed: boolean;
}

function Fact({ fact, id, triple, description, use, score, reason, isMixed }: FactProps): ReactNode {
  const { off, edits } = usePage().state;
  const [isEditing, setEditing] = useState(false);
  const row = useRef<HTMLLIElement>(null);
  const tie = useTie()([fact]);
  const isLit = tie['data-lit'];
  // Only the list scrolls to a lit row. Scrolling the page would move the phrase being pointed at.
  useEffect(() => {
    const [item, list] = [row.current, row.current?.parentElement];
    if (!isLit || !item || !list || list.matches(':hover')) return;
    list.scrollTop = Math.min(
      item.offsetTop,
      Math.max(list.scrollTop, item.offsetTop + item.offsetHeight - list.clientHeight),
    );
  }, [isLit]);

  const property = propertyText(triple, description);
  const node = farEnd(triple, description.entity);
  const value = valueText(triple, description);
  const isOff = off.includes(id);
  const isLink =
    !triple.datatype && ![TYPE, CATEGORY].includes(triple.predicate) && !isHelper(node) && node !== UNKNOWN_VALUE;

  return (
    <li ref={row} data-use={isOff ? 'off' : use} {...tie}>
      <UseBox id={id} words={`${property}: ${value}`} />
      <span className="property" title={compact(triple.predicate)}>
        {property}
      </span>
      <span className="value" title={compact(node)}>
        {isLink ? <EntityLink entity={node}>{value}</EntityLink> : value}
        {triple.qualifiers && <small> {qualifierText(triple.qualifiers)}</small>}
        {edits.some(({ key }) => key === id) && <small> (edited)</small>}
        {isMixed && (
          <small className="origin" title={triple.origin}>
            {triple.origin ? 'Wikidata' : description.entity.startsWith(DBR) ? 'DBpedia' : 'your source'}
          </small>
        )}
      </span>
      <small title="The selector's score">{score?.toFixed(2)}</small>
      <PinButton id={id} words={`${property}: ${value}`} />
      <button
        type="button"
        className="quiet"
        aria-label={`Edit ${property}: ${value}`}
        aria-expanded={isEditing}
        onClick={() => setEditing(!isEditing)}
      >
        Edit
      </button>
      {reason && !isOff && (
        <small className="omitted" data-testid="omitted">
          Left out: {reason}
        </small>
      )}
      {isEditing && <FactEditor id={id} triple={triple} entity={description.entity} onDone={() => setEditing(false)} />}
    </li>
  );
}
