// The embeddings view: the neighbours of a token that the encoder knows, or of a whole description.

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Embedding, embeddingsFor, findEmbedding, labelOf, NEIGHBOURS } from '../../../embeddings/neighbours.ts';
import { expand } from '../../../rdf/terms.ts';
import type { Description } from '../../../rdf/types.ts';
import type { Engine } from '../../../runtime/engine.ts';
import { Alert } from '../../Alert.tsx';
import { type Run, useAnswer } from '../../state/engine.ts';
import { go, Link, usePage } from '../../state/page.tsx';
import { FRESH, type PageState, WHOLE_MAP } from '../../state/url.ts';
import { percent } from '../beam/layout.ts';
import { inWorker } from './in-worker.ts';
import { Neighbourhood } from './Neighbourhood.tsx';
import { Search, toToken } from './Search.tsx';
import { Subwords } from './Subwords.tsx';

interface Props {
  engine: Engine;
  description: Description;
  run: Run | undefined;
}

const SPACE_NAMES: [PageState['space'], string][] = [
  ['tokens', 'Single entities and predicates'],
  ['descriptions', 'Whole descriptions'],
];

export function Embeddings(props: Props): ReactNode {
  const { space } = usePage().state;
  // A Transformer keeps a vector for each token of its input, and none for the whole.
  if (props.run?.summary.passages) return <Tokens {...props} />;
  return (
    <>
      <div className="controls" role="radiogroup" aria-label="What to compare">
        {SPACE_NAMES.map(([name, words]) => (
          <label key={name}>
            <input
              type="radio"
              name="space"
              checked={space === name}
              onChange={() => go({ ...WHOLE_MAP, space: name })}
            />{' '}
            {words}
          </label>
        ))}
      </div>
      {space === 'tokens' ? <Tokens {...props} /> : props.run && <Descriptions run={props.run} />}
    </>
  );
}

const toEntity = (token: string): Partial<PageState> => ({ ...FRESH, entity: expand(token), source: 'endpoint' });

function Descriptions({ run }: { run: Run }): ReactNode {
  const { engine, request } = run;
  const sample = useQuery({
    queryKey: ['descriptions', engine.model],
    queryFn: () => engine.ask.descriptions(),
    structuralSharing: false,
  });
  const own = useAnswer(run, ['place'], () => engine.ask.place(request));
  const error = sample.error ?? own.error;
  if (error)
    return <Alert message={error.message} onRetry={() => void Promise.all([sample.refetch(), own.refetch()])} />;
  if (!sample.data || !own.data) return <p role="status">Encoding the description…</p>;
  return (
    <Neighbourhood all={sample.data} target={own.data} model={engine.model} linkTo={toEntity}>
      The encoder turns all of an entity's triples into one vector, from which the text is written. These are the
      nearest among {sample.data.length.toLocaleString('en')} entities drawn from the training data.
    </Neighbourhood>
  );
}

function Tokens({ engine, description, run }: Props): ReactNode {
  const { token } = usePage().state;
  const { model } = engine;
  const { data: all } = useQuery({
    queryKey: ['embeddings', model],
    queryFn: () => engine.ask.embeddings(),
    structuralSharing: false,
  });
  const { data: agreement } = useQuery({
    queryKey: ['agreement', model],
    queryFn: () => inWorker((worker) => worker.typeAgreement(all ?? [])),
    enabled: Boolean(all),
  });
  if (!all) return null;
  if (all[0]?.kind === 'word') return <Subwords all={all} model={model} run={run} />;

  const own = embeddingsFor(description, run?.summary.input.statements ?? [], all);
  const asked = token ? (own.find(({ iri }) => iri === token) ?? lookUp(token, all)) : own[0];
  return (
    <>
      <Search all={all} placeholder="An entity or a predicate" />
      <ul className="chips" aria-label="In this entity's input">
        {own.map(({ iri, label, isKnown }) => (
          <li key={iri}>
            <Link to={toToken(iri)} aria-current={asked?.label === label} data-unknown={!isKnown || undefined}>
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
      <Neighbourhood all={all} target={asked?.embedding} model={model} linkTo={toToken}>
        {agreement &&
          `Of an entity's ${NEIGHBOURS} nearest neighbours, ${percent(agreement.observed)} share its type. By chance, ${percent(agreement.chance)} would. (Counted among the ${agreement.entities.toLocaleString('en')} entities that have a type.)`}
      </Neighbourhood>
    </>
  );
}

function lookUp(text: string, all: Embedding[]): { label: string; isKnown: boolean; embedding?: Embedding } {
  try {
    const embedding = findEmbedding(text, all);
    return { label: embedding?.label ?? labelOf(text), isKnown: Boolean(embedding), embedding };
  } catch {
    // What is no reference at all is in no vocabulary either.
    return { label: text, isKnown: false };
  }
}
