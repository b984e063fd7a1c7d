// The vectors of a Transformer, whose tokens are words and pieces of words.

import type { ReactNode } from 'react';
import type { Embedding } from '../../../embeddings/neighbours.ts';
import { predicateLabel } from '../../../lexicon/nodes.ts';
import { wordsOf } from '../../../rdf/strings.ts';
import type { Description } from '../../../rdf/types.ts';
import { usePage } from '../../state/page.tsx';
import { Chips } from './Chips.tsx';
import { toToken } from './links.ts';
import { Neighbourhood } from './Neighbourhood.tsx';
import { Search } from './Search.tsx';

interface Props {
  all: Embedding[];
  model: string;
  description: Description;
}

const MAX_CHIPS = 12;

export function Subwords({ all, model, description: { facts, nodes } }: Props): ReactNode {
  const { token } = usePage().state;
  const find = (text: string): Embedding | undefined =>
    all.find((embedding) => embedding.token === text) ?? all.find(({ label }) => label === text.toLowerCase());
  const words = new Set(facts.flatMap(({ predicate }) => wordsOf(predicateLabel(predicate, nodes))));
  const own = all.filter(({ label }) => words.has(label)).slice(-MAX_CHIPS);
  const asked = token ? find(token) : own.at(-1);
  return (
    <>
      <Search all={all} placeholder="A word" />
      <Chips chips={own} current={asked?.token} />
      {token && !asked && (
        <p className="warning">
          “{token}” is not among the model's {all.length.toLocaleString('en')} commonest whole words.
        </p>
      )}
      <Neighbourhood id={`${model}-words`} name={model} all={all} target={asked} linkTo={toToken}>
        The vectors are those of <code>{model}</code>, which has none for an entity: that is a slot to it. These are its
        words, in the one table that its encoder and decoder share.
      </Neighbourhood>
    </>
  );
}
