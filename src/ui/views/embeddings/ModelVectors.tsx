// The vectors that a writing model has learnt: the paper's encoder's, of descriptions and of tokens, or a Transformer's
// words. The model is opened in a worker of its own, since another may be writing.

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { type Embedding, embeddingsFor, findEmbedding, labelOf, NEIGHBOURS } from '../../../embeddings/neighbours.ts';
import { understand } from '../../../facts/understand.ts';
import type { Description } from '../../../rdf/types.ts';
import type { Engine } from '../../../runtime/engine.ts';
import { Alert } from '../../Alert.tsx';
import { useEngine } from '../../state/engine.ts';
import { usePage } from '../../state/page.tsx';
import { Chips } from './Chips.tsx';
import { inWorker } from './in-worker.ts';
import { toPublicEntity, toToken } from './links.ts';
import { Neighbourhood } from './Neighbourhood.tsx';
import { Search } from './Search.tsx';
import { Subwords } from './Subwords.tsx';

interface Props {
  engine: Engine;
  description: Description;
}

const MAX_CHIPS = 12;
const percent = new Intl.NumberFormat('en', { style: 'percent' }).format;

export function ModelVectors({ model, description }: { model: string; description: Description }): ReactNode {
  const { space } = usePage().state;
  const [attempt, setAttempt] = useState(0);
  const { engine, error } = useEngine(model, 'wasm', attempt);
  if (error) return <Alert message={error.message} onRetry={() => setAttempt(attempt + 1)} />;
  if (!engine) return <p role="status">Loading “{model}”…</p>;
  const Space = space === 'descriptions' ? Descriptions : Tokens;
  return <Space engine={engine} description={description} />;
}

function Descriptions({ engine, description }: Props): ReactNode {
  const { state } = usePage();
  const { model } = engine;
  const sample = useQuery({
    queryKey: ['descriptions', model],
    queryFn: () => engine.ask.descriptions(),
    structuralSharing: false,
  });
  const own = useQuery({
    queryKey: ['place', model, description],
    queryFn: () => engine.ask.place({ description }),
    structuralSharing: false,
  });
  const error = sample.error ?? own.error;
  if (error)
    return <Alert message={error.message} onRetry={() => void Promise.all([sample.refetch(), own.refetch()])} />;
  if (!sample.data || !own.data) return <p role="status">Encoding the description…</p>;
  return (
    <Neighbourhood
      id={`${model}-descriptions`}
      name={model}
      all={sample.data}
      target={own.data}
      linkTo={toPublicEntity(state, description.entity)}
      opens
    >
      The vectors are those of <code>{model}</code>, whose encoder turns all of an entity's triples into one vector,
      from which it writes. These are the nearest among {sample.data.length.toLocaleString('en')} entities drawn from
      its training data.
    </Neighbourhood>
  );
}

function Tokens({ engine, description }: Props): ReactNode {
  const { model } = engine;
  const { data, error, refetch } = useQuery({
    queryKey: ['embeddings', model],
    queryFn: () => engine.ask.embeddings(),
    structuralSharing: false,
  });
  if (error) return <Alert message={error.message} onRetry={() => void refetch()} />;
  if (!data) return <p role="status">Loading “{model}”…</p>;
  const Table = data[0]?.kind === 'word' ? Subwords : EncoderTokens;
  return <Table all={data} model={model} description={description} />;
}

function EncoderTokens(props: { all: Embedding[]; model: string; description: Description }): ReactNode {
  const { all, model, description } = props;
  const { token } = usePage().state;
  const { data: agreement } = useQuery({
    queryKey: ['agreement', model],
    queryFn: () => inWorker((worker) => worker.typeAgreement(all)),
  });
  const own = useMemo(() => embeddingsFor(description, understand(description).facts, all), [description, all]);
  const asked = token ? (own.find(({ iri }) => iri === token) ?? lookUp(token, all)) : own[0];
  const target = asked?.embedding;
  const kind = !target || target.kind === 'special' ? 'entity' : target.kind;
  const ofKind = useMemo(() => all.filter((embedding) => embedding.kind === kind), [all, kind]);
  return (
    <>
      <Search all={all} placeholder="An entity or a predicate" />
      <Chips
        chips={own.slice(0, MAX_CHIPS).map(({ iri, label, isKnown }) => ({ token: iri, label, isUnknown: !isKnown }))}
        current={token || description.entity}
      />
      {asked && !asked.isKnown && (
        <p className="warning">
          “{asked.label}” is outside the model's vocabulary.{' '}
          {target ? (
            <>
              <code>{target.token}</code> stands for it, and these are that token's neighbours.
            </>
          ) : (
            'In a triple, its class would stand for it.'
          )}
        </p>
      )}
      <Neighbourhood id={`${model}-${kind}`} name={model} all={ofKind} target={target} linkTo={toToken}>
        The vectors are those of <code>{model}</code>, whose encoder learnt one for each token that it saw often.{' '}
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
