// The embeddings view for a Transformer, whose tokens are words and pieces of words.

import type { ReactNode } from 'react';
import type { Embedding } from '../../../embeddings/neighbours.ts';
import type { Run } from '../../state/engine.ts';
import { Link, usePage } from '../../state/page.tsx';
import { Neighbourhood } from './Neighbourhood.tsx';
import { Search, toToken } from './Search.tsx';

export function Subwords({ all, model, run }: { all: Embedding[]; model: string; run: Run | undefined }): ReactNode {
  const { token } = usePage().state;
  const find = (text: string): Embedding | undefined =>
    all.find((embedding) => embedding.token === text) ?? all.find(({ label }) => label === text.toLowerCase());
  const words = new Set(run?.summary.input.triples.flatMap(({ tokens }) => tokens[1].split(' ')));
  const own = all.filter(({ label }) => words.has(label));
  const asked = token ? find(token) : own.at(-1);
  return (
    <>
      <Search all={all} placeholder="A word" />
      <ul className="chips" aria-label="In this entity's input">
        {own.map(({ token: name, label }) => (
          <li key={name}>
            <Link to={toToken(name)} aria-current={asked?.token === name}>
              {label}
            </Link>
          </li>
        ))}
      </ul>
      {token && !asked && (
        <p className="warning">
          “{token}” is not among the model's {all.length.toLocaleString('en')} commonest whole words.
        </p>
      )}
      <Neighbourhood all={all} target={asked} model={model} linkTo={toToken}>
        This model has no vector for an entity, which is a slot to it. These are the words of predicates and texts, in
        the one table that its encoder and decoder share.
      </Neighbourhood>
    </>
  );
}
