// The entity's triples, as an infobox in which each can be switched off or edited.

import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { factKey, farEnd } from '../../facts/edits.ts';
import { twinsOf } from '../../facts/twins.ts';
import { termOf } from '../../lexicon/nodes.ts';
import { selectedFacts } from '../../pipeline/json.ts';
import type { Hypothesis, Summary } from '../../pipeline/summarise.ts';
import { type Unsaid, whyUnsaid } from '../../pipeline/unsaid.ts';
import { CATEGORY, compact, DBR, isHelper, LABEL, TYPE, UNKNOWN_VALUE } from '../../rdf/terms.ts';
import type { Description, Triple } from '../../rdf/types.ts';
import { onDemand } from '../on-demand.tsx';
import { useTie } from '../state/highlight.tsx';
import { usePage } from '../state/page.tsx';
import { useScores } from '../state/selector.ts';
import type { Change } from '../state/wording.ts';
import { EntityLink } from './EntityLink.tsx';
import { PinButton, UseBox } from './Wishes.tsx';
import { propertyText, qualifierText, valueText } from './wording.ts';

const FactEditor = onDemand(async () => (await import('./FactEditor.tsx')).FactEditor);
const WordingEditor = onDemand(async () => (await import('../wording/WordingEditor.tsx')).WordingEditor);
const LastChange = onDemand(async () => (await import('../wording/Changes.tsx')).LastChange);

interface Props {
  original: Description;
  /** The same facts, after the reader's edits. */
  description: Description;
  summary: Summary | undefined;
  shown: Hypothesis | undefined;
  /** Whether the model has written its text. Until then the selector is not fetched, and the weights have the line. */
  isWritten: boolean;
}

export function Facts({ original, description, summary, shown, isWritten }: Props): ReactNode {
  // The first text's facts go to the top, then the refused ones. They stay there, so that no row moves from under
  // the pointer.
  const [first, setFirst] = useState<{ original: Description; top: number[] }>();
  const top = first?.original === original ? first.top : undefined;
  const selected = summary && selectedFacts(summary);
  if (selected && !top) setFirst({ original, top: [...selected, ...summary.omitted.map(({ fact }) => fact)] });
  const said = new Set(shown?.spans.flatMap(({ facts }) => facts));
  const judged = useScores(description, isWritten).scores?.judged;
  const reasons = new Map(summary?.omitted.map(({ fact, reason }) => [fact, reason]));
  const isMixed = original.facts.some(({ origin }) => origin);
  const order = [...new Set([...(top ?? []), ...original.facts.keys()])];
  // Another wording may move a fact, and its row must stay with it.
  const keys = useMemo(() => original.facts.map(factKey), [original]);
  const [change, setChange] = useState<Change>();
  const { pin, edits } = usePage().state;
  const wanted = new Set([...pin, ...edits.map(({ key }) => key)]);
  const noteOn = (fact: number): string | undefined => {
    const isWanted = summary && shown && wanted.has(keys[fact] as string);
    const { reason, isPart }: Partial<Unsaid> =
      (isWanted ? whyUnsaid(summary, shown, fact) : { reason: reasons.get(fact) }) ?? {};
    return isPart ? reason : reason && `Left out: ${reason}`;
  };

  return (
    <aside className="facts" aria-labelledby="facts">
      <h2 id="facts" tabIndex={-1}>
        Facts
      </h2>
      <p className="note">
        {selected
          ? `The model read ${selected.size} of these ${order.length} triples; the others are grey.`
          : `${order.length} triples.`}{' '}
        Each has its score. Switch one off, pin it or edit it, and it writes again. Click a property to reword it for
        every entity.
      </p>
      <ul>
        {order.map((fact) => {
          const [before, triple] = [original.facts[fact], description.facts[fact]];
          const use = said.has(fact) ? 'said' : selected?.has(fact) === false ? 'unread' : 'read';
          return (
            before &&
            triple && (
              <Fact
                key={keys.indexOf(factKey(before)) === fact ? factKey(before) : `#${fact}`}
                {...{ fact, triple, original, description, use, isMixed }}
                twins={() => twinsOf(description, fact).map((twin) => keys[twin] as string)}
                id={factKey(before)}
                score={judged?.[fact]?.score}
                note={noteOn(fact)}
                onReword={setChange}
              />
            )
          );
        })}
      </ul>
      {change && <LastChange change={change} />}
    </aside>
  );
}

interface FactProps {
  fact: number;
  id: string;
  triple: Triple;
  original: Description;
  description: Description;
  use: string;
  score: number | undefined;
  /** Why vetting refused it, or why the text does not say it though it is pinned or edited. */
  note: string | undefined;
  twins(): string[];
  /** Whether the list has more than one source. */
  isMixed: boolean;
  onReword(change: Change): void;
}

function Fact(props: FactProps): ReactNode {
  const { fact, id, triple, original, description, use, score, note, twins, isMixed, onReword } = props;
  const { off, edits } = usePage().state;
  const [isEditing, setEditing] = useState(false);
  const [isWording, setWording] = useState(false);
  const rewording = useRef<HTMLButtonElement>(null);
  const editing = useRef<HTMLButtonElement>(null);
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
  const term = termOf(triple, description);
  const isNaming = term ? term.isName || term.path === 'a' : triple.predicate === LABEL;
  const isLink =
    !triple.datatype && ![TYPE, CATEGORY].includes(triple.predicate) && !isHelper(node) && node !== UNKNOWN_VALUE;

  return (
    <li ref={row} data-use={isOff ? 'off' : use} {...tie}>
      <UseBox id={id} twins={twins} words={`${property}: ${value}`} />
      <span className="property" title={compact(triple.predicate)}>
        {isNaming ? (
          property
        ) : (
          <button
            ref={rewording}
            type="button"
            aria-label={`Reword ${property}`}
            aria-expanded={isWording}
            onClick={() => setWording(!isWording)}
          >
            {property}
          </button>
        )}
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
      <PinButton id={id} twins={twins} words={`${property}: ${value}`} />
      <button
        ref={editing}
        type="button"
        className="quiet"
        aria-label={`Edit ${property}: ${value}`}
        aria-expanded={isEditing}
        onClick={() => setEditing(!isEditing)}
        onKeyDown={({ key }) => key === 'Escape' && setEditing(false)}
      >
        Edit
      </button>
      {note && !isOff && (
        <small className="omitted" data-testid="omitted">
          {note}
        </small>
      )}
      {isEditing && (
        <FactEditor
          {...{ fact, original, description }}
          onDone={() => {
            setEditing(false);
            editing.current?.focus();
          }}
        />
      )}
      {isWording && (
        <WordingEditor
          {...{ description, fact }}
          onDone={(change) => {
            setWording(false);
            if (change) onReword(change);
            else rewording.current?.focus();
          }}
        />
      )}
    </li>
  );
}
