// Cross-attention as a table: a row for each triple or clause, with its subword pieces, and a column for each word.

import type { ReactNode } from 'react';
import type { Attention } from '../../generators/generator.ts';
import { useTie } from '../state/highlight.tsx';
import { percent } from './beam/layout.ts';
import { Scroller } from './Scroller.tsx';

interface Props {
  attention: Attention;
  /** Each triple in words, with its index. A row names a `property` once for all its values. */
  triples: { property?: string; words: string; fact: number }[];
}

export function Pieces({ pieces }: { pieces: readonly string[] }): ReactNode {
  return pieces.map((piece, at) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a piece is nothing but its place
    <code key={at} className="piece" data-special={/^<\w+>$/.test(piece) || undefined}>
      {piece}
    </code>
  ));
}

export function AttentionGrid({ attention: { lines, facts, words }, triples }: Props): ReactNode {
  const tie = useTie();
  const headingOf = (own: number[]): string =>
    own
      .flatMap((index) => triples.find(({ fact }) => fact === index) ?? [])
      .map(({ property, words }, at, all) =>
        property && property !== all[at - 1]?.property ? `${property}: ${words}` : words,
      )
      .join('; ');
  const columns = words.map((word, place) => ({ ...word, place })).filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  return (
    <>
      <Scroller>
        <table className="attention" aria-label="Cross-attention between words and triples">
          <thead>
            <tr>
              <td />
              {columns.map(({ text, place }) => (
                <th key={place} scope="col" title={text}>
                  <span>{text}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {facts.map((own, row) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: one fact can give two rows
              <tr key={row} {...tie(own)}>
                <th scope="row">{headingOf(own)}</th>
                {columns.map(({ text, shares, place }) => {
                  const share = shares[row] ?? 0;
                  return (
                    <td
                      key={place}
                      title={`“${text}”: ${percent(share)}`}
                      style={{ '--share': share } as object}
                      data-strong={share > 0.6 || undefined}
                    >
                      {Math.round(100 * share)}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p className="note">
        The share of the decoder's attention, in per cent, that was on each row as it chose each word: the mean of all
        heads and layers.
      </p>
      <dl className="pieces">
        <dt>Subwords read</dt>
        {lines.map((line, row) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: as above
          <dd key={row} {...tie(facts[row] ?? [])}>
            <Pieces pieces={line} />
          </dd>
        ))}
        <dt>Subwords written</dt>
        <dd data-testid="pieces">
          <Pieces pieces={words.flatMap(({ pieces }) => pieces)} />
        </dd>
      </dl>
      <p className="note">
        “▁” is a space. A numbered slot stands for a name or value, and the words after it are all that the model is
        told of that.
      </p>
    </>
  );
}
