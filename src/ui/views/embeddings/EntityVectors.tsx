// The neighbours of this entity, or of a value or a predicate: among well-known entities, or those of the open file.

import { type ReactNode, useMemo } from 'react';
import { type Collection, embedded, findFrom, findIn, othersFor, spaceOf } from '../../../embeddings/collection.ts';
import { featuresOf } from '../../../embeddings/features.ts';
import type { Embedding } from '../../../embeddings/neighbours.ts';
import { ENTITY_VECTORS } from '../../../embeddings/shipped.ts';
import type { Description } from '../../../rdf/types.ts';
import { Alert } from '../../Alert.tsx';
import { usePage } from '../../state/page.tsx';
import { Chips } from './Chips.tsx';
import { type FileCollection, useIndex, useOwnCollection } from './collections.ts';
import { toOwnEntity, toPublicEntity, toToken } from './links.ts';
import { Neighbourhood } from './Neighbourhood.tsx';
import { Search } from './Search.tsx';

interface Props {
  description: Description;
}

const MAX_CHIPS = { values: 6, predicates: 3 };

export function EntityVectors({ description }: Props): ReactNode {
  const index = useIndex();
  const { id, query, progress } = useOwnCollection(index.data);
  const failed = [index, query].find(({ error }) => error);
  if (failed?.error) return <Alert message={failed.error.message} onRetry={() => void failed.refetch()} />;
  if (!index.data) return <p role="status">Loading the entity vectors…</p>;
  if (id && !query.data) {
    return (
      <p role="status">
        Reading the file's entities… <progress value={progress} aria-label="Entities read" />
      </p>
    );
  }
  return <Nearest description={description} index={index.data} own={id ? query.data : undefined} ownId={id} />;
}

interface NearestProps {
  description: Description;
  index: Collection;
  own: FileCollection | undefined;
  ownId: string | undefined;
}

function Nearest({ description, index, own, ownId }: NearestProps): ReactNode {
  const { state } = usePage();
  const home = own ?? index;
  const record = useMemo(() => embedded([featuresOf(description)], home.table), [description, home]);
  const self = record.entities[0] as Embedding;
  const { target, among } = useMemo(() => {
    if (!state.token || state.token === self.token) return { target: self, among: home };
    const near = findFrom(state.token, record, home);
    const isSelf = near?.kind === 'entity' && near.token === self.token;
    return near ? { target: isSelf ? self : near, among: home } : { target: findIn(state.token, index), among: index };
  }, [state.token, self, home, record, index]);
  const others = useMemo(() => target && othersFor(target, among), [target, among]);
  const searched = useMemo(() => [...home.entities, ...home.predicates, ...home.values], [home]);
  const chips = [
    { token: '', label: self.label },
    ...record.values.slice(0, MAX_CHIPS.values),
    ...record.predicates.slice(0, MAX_CHIPS.predicates),
  ];

  const space = target && spaceOf(target);
  const isOwn = among === own;
  const toEntity = isOwn ? toOwnEntity : toPublicEntity(state, description.entity);
  return (
    <>
      <Search all={searched} placeholder="Poland, birth place…" />
      <Chips chips={chips} current={target === self ? '' : state.token} />
      {space && others ? (
        <Neighbourhood
          id={`${ENTITY_VECTORS}-${isOwn ? `${ownId}-` : ''}${space}`}
          name={ENTITY_VECTORS}
          all={among[space]}
          others={others}
          laidOut={among.maps?.[space]}
          target={target}
          linkTo={space === 'entities' ? toEntity : toToken}
          opens={space === 'entities'}
        >
          Among {among[space].length.toLocaleString('en')} {isOwn ? `${space} of ${own.name}` : SHIPPED[space]}.{' '}
          {isOwn && own.total > own.entities.length && leftOut(own)} The vectors are those of{' '}
          <code>{ENTITY_VECTORS}</code>, a small model of its own, and not of the one that writes. {HOW[space]}
        </Neighbourhood>
      ) : (
        <p className="warning">
          No entity, value or predicate here is called “{state.token}”. For the neighbours of any other entity, open it
          from the search box at the top.
        </p>
      )}
    </>
  );
}

const SHIPPED = {
  entities: 'well-known entities of DBpedia and Wikidata',
  values: 'common values of DBpedia and Wikidata',
  predicates: 'predicates of DBpedia and Wikidata',
};

const HOW = {
  entities: "It reads an entity's kind, defining words and facts.",
  values: 'Two values are near when like entities have them, under like predicates.',
  predicates: 'Two predicates are near when like entities have them, with like values.',
};

function leftOut({ total, entities }: FileCollection): string {
  return `The ${(total - entities.length).toLocaleString('en')} with the fewest facts are left out.`;
}
