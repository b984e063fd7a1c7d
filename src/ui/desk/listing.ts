// The desk's list as React state. The names come first, and what tells namesakes apart follows, for the rows in view
// before the others.

import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useRef, useState } from 'react';
import { hash } from '../../pipeline/blank-nodes.ts';
import { titleFromIri } from '../../rdf/names.ts';
import { graphOf } from '../state/ask.ts';
import { baseLexicon, type Lexicons } from '../state/lexicon.ts';
import { useOrigin } from '../state/sources.ts';
import type { PageState } from '../state/url.ts';
import { MAX_MEMBERS, membersAt, namesAt, needsName } from './list-endpoint.ts';
import { rowsOf } from './rows.ts';
import type { Details, Listed, Row } from './types.ts';
import { figure } from './words.ts';

export interface Listing extends Partial<Listed> {
  /** By node. A new map whenever there are more. */
  details: ReadonlyMap<string, Details>;
  /** Whether details or names are still to come. */
  isFilling: boolean;
  error?: Error | null;
  retry(): void;
  /** Says which rows are in view. */
  prefer(rows: readonly Row[]): void;
}

const CUT = `The class has more than ${figure(MAX_MEMBERS)} members, and only that many are listed. The command line writes a class of any size.`;
const DETAILS_AT_ONCE = 100;
const REDRAW_MS = 700;
const NONE = new Map<string, never>();

/** What has been found of each list, so that it outlasts a visit to another page. */
const found = new WeakMap<Row[], { details: Map<string, Details>; names: Map<string, string> }>();

/** `inUse` is undefined until the lexicon has been read. */
export function useListing(state: PageState, inUse: Lexicons | undefined): Listing {
  const { source, endpoint } = state;
  const { file, key } = useOrigin(state);
  const kind = source === 'endpoint' ? state.class : undefined;
  const naming = useMemo(() => source !== 'endpoint' && hash(inUse?.base ?? null), [source, inUse]);
  const { data, error, refetch } = useQuery({
    queryKey: ['rows', key, kind, naming],
    async queryFn({ signal }): Promise<Listed> {
      if (!kind) return (await graphOf(source, file)).graph.list(await baseLexicon());
      const members = await membersAt(endpoint, kind, signal);
      const named = members.slice(0, MAX_MEMBERS).map((id) => ({ id, node: id, name: titleFromIri(id) }));
      return { rows: rowsOf(named), digest: '', warnings: members.length > MAX_MEMBERS ? [CUT] : [] };
    },
    enabled: inUse !== undefined,
    structuralSharing: false,
    staleTime: Infinity,
    retry: false,
  });

  const listed = data?.rows;
  const inView = useRef<readonly Row[]>([]);
  const [attempt, setAttempt] = useState(0);
  const [filled, setFilled] = useState<{
    listed: Row[];
    details: Map<string, Details>;
    names: Map<string, string>;
    isDone: boolean;
    error?: Error;
  }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a list is of one source, and `attempt` asks again
  useEffect(() => {
    if (!listed) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const { details, names } = found.get(listed) ?? { details: new Map(), names: new Map() };
    found.set(listed, { details, names });
    let drawn = 0;
    const draw = (isDone: boolean, error?: Error): void => {
      drawn = Date.now();
      if (!signal.aborted) setFilled({ listed, details: new Map(details), names: new Map(names), isDone, error });
    };
    const fillNames = async (): Promise<void> => {
      const nameless = listed.map(({ node }) => node).filter((node) => needsName(node) && !names.has(node));
      for await (const some of namesAt(endpoint, nameless, signal)) {
        for (const [node, name] of some) names.set(node, name);
        if (Date.now() > drawn + REDRAW_MS) draw(false);
      }
    };
    const fillDetails = async (): Promise<void> => {
      const base = await baseLexicon();
      const lacking = (rows: readonly Row[]): string[] => rows.flatMap(({ node }) => (details.has(node) ? [] : node));
      for (let at = 0; at < listed.length && !signal.aborted; ) {
        const urgent = lacking(inView.current);
        const nodes = urgent.length > 0 ? urgent : lacking(listed.slice(at, at + DETAILS_AT_ONCE));
        if (urgent.length === 0) at += DETAILS_AT_ONCE;
        if (nodes.length === 0) continue;
        const answers = await (await graphOf(source, file)).graph.details(nodes, base);
        for (const [place, node] of nodes.entries()) details.set(node, answers[place]);
        if (urgent.length > 0 || Date.now() > drawn + REDRAW_MS) draw(false);
      }
    };
    inView.current = [];
    draw(false);
    drawn = 0;
    (kind ? fillNames() : fillDetails()).then(
      () => draw(true),
      (cause: Error) => draw(true, cause),
    );
    return () => leaving.abort();
  }, [listed, attempt]);

  const own = filled?.listed === listed ? filled : undefined;
  const names = own?.names.size ? own.names : undefined;
  // Rows would move from under the pointer if they were sorted at each reply.
  const isSorted = names !== undefined && own?.isDone;
  const rows = useMemo(() => {
    if (!listed || !names) return listed;
    const named = rowsOf(listed.map((row) => ({ ...row, name: names.get(row.node) ?? row.name })));
    const byId = new Map(named.map((row) => [row.id, row]));
    return isSorted ? named : listed.map(({ id }) => byId.get(id) as Row);
  }, [listed, names, isSorted]);

  return {
    rows,
    digest: data?.digest,
    warnings: data?.warnings,
    details: own?.details ?? NONE,
    isFilling: listed !== undefined && !own?.isDone,
    error: error ?? own?.error,
    retry: () => (error ? void refetch() : setAttempt(attempt + 1)),
    prefer(visible) {
      inView.current = visible;
    },
  };
}
