// Cross-attention as a table: a row for each triple, with its subword pieces, and a column for each word.

import type { ReactNode } from 'react';
import type { Attention } from '../../generators/generator.ts';
import { useTie } from '../state/highlight.tsx';
import { percent } from './beam/layout.ts';
import { Scroller } from './Scroller.tsx';

interface Props {
  attention: Attention;
  /** For each of its lines: the triple in words, and its index. */
  triples: { words: string; fact: number }[];
}

export function Pieces({ pieces }: { pieces: readonly string[] }): ReactNode {
  return pieces.map((piece, at) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a piece is nothing but its place
    <code key={at} className="piece" data-special={/^<\w+>$/.test(piece) || undefined}>
      {piece}
    </code>
  ));
}

export function AttentionGrid({ attention: { lines, words }, triples }: Props): ReactNode {
  const tie = useTie();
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
            {triples.map(({ words: said, fact }, row) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: one fact can give two rows
              <tr key={row} {...tie([fact])}>
                <th scope="row">{said}</th>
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
        The share of the decoder's attention, in per cent, that was on each triple as it chose each word: the mean of
        all heads and layers.
      </p>
      <dl className="pieces">
        <dt>Subwords read</dt>
        {lines.map((line, row) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: as above
          <dd key={row} {...tie([triples[row]?.fact ?? -1])}>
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
