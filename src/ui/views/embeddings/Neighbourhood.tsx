// The nearest neighbours of one embedding, beside a map of all that are of its kind.

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { type Embedding, NEIGHBOURS, neighboursOf } from '../../../embeddings/neighbours.ts';
import { toTsv } from '../../../embeddings/tsv.ts';
import { Alert } from '../../Alert.tsx';
import { save } from '../../save.ts';
import { go, Link, usePage } from '../../state/page.tsx';
import { type PageState, WHOLE_MAP } from '../../state/url.ts';
import { EmbeddingMap } from './EmbeddingMap.tsx';
import { inWorker } from './in-worker.ts';

interface Props {
  all: Embedding[];
  target: Embedding | undefined;
  model: string;
  /** Where a neighbour leads. */
  linkTo(token: string): Partial<PageState>;
  /** A note below the list. */
  children: ReactNode;
}

const ISOLATED = 25;

export function Neighbourhood({ all, target, model, linkTo, children }: Props): ReactNode {
  const { isolate } = usePage().state;
  const near = useMemo(() => (target ? neighboursOf(target, all, ISOLATED) : []), [target, all]);
  const usual = all[0]?.kind === 'word' ? 'word' : 'entity';
  const kind = !target || target.kind === 'special' ? usual : target.kind;
  const ofKind = useMemo(() => all.filter((embedding) => embedding.kind === kind), [all, kind]);
  const isIsolated = isolate && target !== undefined;
  // A neighbourhood gets a layout of its own, in which it fills the map.
  const members = useMemo(
    () =>
      isIsolated ? [target, ...ofKind.filter(({ token }) => near.some((other) => other.token === token))] : ofKind,
    [isIsolated, target, ofKind, near],
  );
  const map = useQuery({
    queryKey: ['map', model, kind, isIsolated && members.map(({ token }) => token)],
    queryFn: () => inWorker((worker) => worker.project(members)),
  });
  const listed = near.slice(0, NEIGHBOURS);

  return (
    <div className="neighbourhood">
      <div>
        {target && <h3>Nearest to {target.label}, by cosine</h3>}
        <ol className="neighbours" aria-label="Nearest neighbours">
          {listed.map(({ token, label, cosine, class: name }) => (
            <li key={token}>
              <span>
                <Link to={linkTo(token)}>{label}</Link> <small>{name}</small>
              </span>
              <meter value={cosine} aria-label="cosine" />
              <small>{cosine.toFixed(2)}</small>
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
            disabled={!map.data}
            onClick={() => save(`${model}-embeddings.tsv`, 'text/tab-separated-values', toTsv(map.data ?? [], members))}
          >
            Export the map as TSV
          </button>
        </div>
      </div>
      {map.data && (
        <EmbeddingMap points={map.data} all={members} target={target?.token} neighbours={listed} linkTo={linkTo} />
      )}
      {map.isPending && <p role="status">Drawing the map…</p>}
      {map.error && <Alert message={map.error.message} onRetry={() => void map.refetch()} />}
    </div>
  );
}
