// The nearest neighbours of one embedding, beside a map of all that it was compared with.

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { type Embedding, NEIGHBOURS, neighboursOf } from '../../../embeddings/neighbours.ts';
import { type MapPoint, placeAmong } from '../../../embeddings/placing.ts';
import { toTsv } from '../../../embeddings/tsv.ts';
import { camelWords } from '../../../rdf/names.ts';
import { Alert } from '../../Alert.tsx';
import { save } from '../../save.ts';
import { go, Link, usePage } from '../../state/page.tsx';
import { WHOLE_MAP } from '../../state/url.ts';
import { colouringOf } from './colours.ts';
import { EmbeddingMap } from './EmbeddingMap.tsx';
import { inWorker } from './in-worker.ts';
import type { LinkTo } from './links.ts';

interface Props {
  /** Names `all`, in the cache of maps. */
  id: string;
  /** Of the model whose vectors they are. */
  name: string;
  /** All of one kind. The first are the first to be drawn and labelled. */
  all: Embedding[];
  /** Those that may be neighbours, where that is not all. */
  others?: Embedding[];
  /** The places of `all`, if they are known beforehand. */
  laidOut?: MapPoint[];
  target: Embedding | undefined;
  linkTo: LinkTo;
  /** Whether a link opens an entity's lead. */
  opens?: boolean;
  /** A note below the list. */
  children: ReactNode;
}

const ISOLATED = 25;

export function Neighbourhood(props: Props): ReactNode {
  const { id, name, all, others = all, laidOut, target, linkTo, opens, children } = props;
  const { isolate } = usePage().state;
  const near = useMemo(
    () => (target ? neighboursOf({ ...target, kind: all[0]?.kind ?? target.kind }, others, ISOLATED) : []),
    [target, all, others],
  );
  const listed = useMemo(() => near.slice(0, NEIGHBOURS), [near]);
  const colouring = useMemo(() => colouringOf(all), [all]);
  const isIsolated = isolate && target !== undefined;
  // A neighbourhood gets a layout of its own, in which it fills the map.
  const members = useMemo(
    () => (isIsolated ? [target, ...all.filter(({ token }) => near.some((other) => other.token === token))] : all),
    [isIsolated, target, all, near],
  );
  const known = isIsolated ? undefined : laidOut;
  const layout = useQuery({
    queryKey: ['map', id, isIsolated && members.map(({ token }) => token)],
    queryFn: ({ signal }) => inWorker((worker) => worker.project(members), signal),
    enabled: !known,
    structuralSharing: false,
  });
  const places = known ?? layout.data;
  const map = useMemo(() => {
    if (!places) return undefined;
    // The target's record may say more than the one that the map was made from, so the shipped map places it afresh.
    const isPlaced =
      !target || (known ? members.includes(target) : members.some(({ token }) => token === target.token));
    if (isPlaced) return { members, points: places };
    const isOther = ({ token }: { token: string }): boolean => token !== target.token;
    const [rest, points] = [members.filter(isOther), places.filter(isOther)];
    return { members: [target, ...rest], points: [placeAmong(target, rest, points), ...points] };
  }, [places, known, members, target]);

  return (
    <div className="neighbourhood">
      <div>
        {target && <h3>Nearest to {target.label}, by cosine</h3>}
        {target && listed.length === 0 && <p>There is no other to compare it with.</p>}
        <ol className="neighbours" aria-label="Nearest neighbours" data-testid="neighbours">
          {listed.map((neighbour) => (
            <li key={neighbour.token}>
              <i className="swatch" style={{ background: colouring.colourOf(neighbour) }} />
              <span>
                <Link to={linkTo(neighbour.token)}>{neighbour.label}</Link>{' '}
                <small>{camelWords(neighbour.class ?? '')}</small>
              </span>
              <meter value={neighbour.cosine} aria-label="cosine" />
              <small>{neighbour.cosine.toFixed(2)}</small>
            </li>
          ))}
        </ol>
        <p className="note">{children}</p>
        <div className="controls">
          <label>
            <input
              type="checkbox"
              checked={isIsolated}
              disabled={!target}
              onChange={({ target: box }) => go({ ...WHOLE_MAP, isolate: box.checked })}
            />{' '}
            Isolate its {ISOLATED} nearest
          </label>
          <button
            type="button"
            disabled={!map}
            onClick={() =>
              map && save(`${name}-embeddings.tsv`, 'text/tab-separated-values', toTsv(map.points, map.members))
            }
          >
            Export the map as TSV
          </button>
        </div>
      </div>
      {map && <EmbeddingMap {...map} {...{ colouring, linkTo, opens }} target={target?.token} neighbours={listed} />}
      {!map && layout.isPending && <p role="status">Drawing the map…</p>}
      {layout.error && <Alert message={layout.error.message} onRetry={() => void layout.refetch()} />}
    </div>
  );
}
