// Where the Writer or a Transformer looked as it wrote one passage.

import type { ReactNode } from 'react';
import { Alert } from '../Alert.tsx';
import { propertyText, valueText } from '../article/wording.ts';
import { type Run, useAnswer } from '../state/engine.ts';
import { AttentionGrid } from './AttentionGrid.tsx';

export function AttentionView({ run }: { run: Run }): ReactNode {
  const { engine, request, summary, shown } = run;
  const { data, error } = useAnswer(
    run,
    ['attention', shown.node],
    async () => (await engine.ask.attention(request, shown.tokens)) ?? null,
  );
  if (error) return <Alert message={error.message} />;
  if (data === null)
    return (
      <p>
        The model “{summary.model}” has no attention: it reads all its triples into one vector. Choose the Writer or a
        Transformer.
      </p>
    );
  if (!data) return <p role="status">Working out the attention…</p>;
  const { description, input } = summary;
  const triples = input.statements.flatMap(({ index: fact }) => {
    const triple = description.facts[fact];
    return triple ? { fact, property: propertyText(triple, description), words: valueText(triple, description) } : [];
  });
  return <AttentionGrid attention={data} triples={triples} />;
}
