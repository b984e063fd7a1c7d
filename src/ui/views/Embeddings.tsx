// The nearest neighbours of anything that the encoder knows, beside a map of them all.

import { useQuery } from '@tanstack/react-query';
import { type Remote, wrap } from 'comlink';
import { type ReactNode, useMemo, useState } from 'react';
import {
  type Embedding,
  embeddingsFor,
  findEmbedding,
  labelOf,
  NEIGHBOURS,
  neighboursOf,
} from '../../embeddings/neighbours.ts';
import type { EmbeddingWorker } from '../../embeddings/worker.ts';
import { MAX_REFERENCE_LENGTH } from '../../graph/reference.ts';
import type { Description } from '../../graph/types.ts';
import type { MaskedInput } from '../../placeholders/mask.ts';
import type { Engine } from '../../runtime/engine.ts';
import { Alert } from '../Alert.tsx';
import { go, Link, usePage } from '../state/page.tsx';
import { percent } from './beam-layout.ts';
import { EmbeddingMap } from './EmbeddingMap.tsx';

interface Props {
  engine: Engine;
  description: Description;
  masked: MaskedInput | undefined;
}

async function inWorker<T>(job: (worker: Remote<EmbeddingWorker>) => Promise<T>): Promise<T> {
  const worker = new Worker(new URL('../../embeddings/worker.ts', import.meta.url), { type: 'module' });
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error('The script that draws the map could not be loaded.'));
  });
  return Promise.race([failed, job(wrap(worker))]).finally(() => worker.terminate());
}

export function Embeddings({ engine, description, masked }: Props): ReactNode {
  const { model, token } = usePage().state;
  const { data: all } = useQuery({
    queryKey: ['embeddings', model],
    queryFn: () => engine.embeddings(),
    structuralSharing: false,
  });
  if (!all) return null;

  const own = embeddingsFor(description, masked?.statements ?? [], all);
  const asked = token ? (own.find(({ iri }) => iri === token) ?? lookUp(token, all)) : own[0];
  return (
    <>
      <Search all={all} />
      <ul className="chips" aria-label="In this entity's input">
        {own.map(({ iri, label, isKnown }) => (
          <li key={iri}>
            <Link to={{ token: iri }} aria-current={asked?.label === label} data-unknown={!isKnown || undefined}>
              {label}
            </Link>
          </li>
        ))}
      </ul>
      {asked && !asked.isKnown && (
        <p className="warning">
          “{asked.label}” is outside the model's vocabulary.{' '}
          {asked.embedding ? (
            <>
              <code>{asked.embedding.token}</code> stands for it, and these are that token's neighbours.
            </>
          ) : (
            'In a triple, its class would stand for it.'
          )}
        </p>
      )}
      <Neighbourhood all={all} target={asked?.embedding} model={model} />
    </>
  );
}

function lookUp(text: string, all: Embedding[]): { label: string; isKnown: boolean; embedding?: Embedding } {
  const embedding = findEmbedding(text, all);
  return { label: labelOf(embedding?.token ?? text), isKnown: Boolean(embedding), embedding };
}

function Search({ all }: { all: Embedding[] }): ReactNode {
  const [text, setText] = useState('');
  const wanted = text.trim().toLowerCase();
  const matches = wanted
    ? all.filter(({ token }) => `${labelOf(token)} ${token}`.toLowerCase().includes(wanted)).slice(0, 12)
    : [];
  return (
    <form
      className="controls"
      onSubmit={(event) => {
        event.preventDefault();
        go({ token: text.trim() });
      }}
    >
      <input
        type="search"
        list="known-tokens"
        aria-label="Search the embeddings"
        placeholder="An entity or a predicate"
        maxLength={MAX_REFERENCE_LENGTH}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <datalist id="known-tokens">
        {matches.map(({ token }) => (
          <option key={token} value={token} label={labelOf(token)} />
        ))}
      </datalist>
      <button type="submit">Find neighbours</button>
    </form>
  );
}

function Neighbourhood({
  all,
  target,
  model,
}: {
  all: Embedding[];
  target: Embedding | undefined;
  model: string;
}): ReactNode {
  const neighbours = useMemo(() => (target ? neighboursOf(target, all) : []), [target, all]);
  const kind = !target || target.kind === 'special' ? 'entity' : target.kind;
  const map = useQuery({
    queryKey: ['map', model, kind],
    queryFn: () => inWorker((worker) => worker.project(all.filter((embedding) => embedding.kind === kind))),
  });
  const { data: agreement } = useQuery({
    queryKey: ['agreement', model],
    queryFn: () => inWorker((worker) => worker.typeAgreement(all)),
  });

  return (
    <div className="neighbourhood">
      <div>
        {target && <h3>Nearest to {labelOf(target.token)}, by cosine</h3>}
        <ol className="neighbours" aria-label="Nearest neighbours">
          {neighbours.map(({ token, cosine, class: name }) => (
            <li key={token}>
              <span>
                <Link to={{ token }}>{labelOf(token)}</Link> <small>{name}</small>
              </span>
              <meter value={cosine} aria-label="cosine" />
              <small>{cosine.toFixed(2)}</small>
            </li>
          ))}
        </ol>
        {agreement && (
          <p className="note">
            Of an entity's {NEIGHBOURS} nearest neighbours, {percent(agreement.observed)} share its type. By chance,{' '}
            {percent(agreement.chance)} would. (Counted among the {agreement.entities.toLocaleString('en')} entities
            that have a type.)
          </p>
        )}
      </div>
      {map.data && <EmbeddingMap points={map.data} all={all} target={target?.token} neighbours={neighbours} />}
      {map.isPending && <p role="status">Drawing the map…</p>}
      {map.error && <Alert message={map.error.message} onRetry={() => void map.refetch()} />}
    </div>
  );
}
