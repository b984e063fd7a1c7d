// From triples to tokens to text, with a line for each substitution.

import type { ReactNode } from 'react';
import { isFilled, piecesOf } from '../../generators/pieces.ts';
import type { Substitution, Written } from '../../generators/spans.ts';
import { expand } from '../../rdf/terms.ts';
import type { Run } from '../state/engine.ts';
import { useTie } from '../state/highlight.tsx';
import { curve } from './beam/layout.ts';

/** Side by side, the rows have one height, so the lines between them need no measuring. */
const ROW = 28;
const GUTTER = 90;

export function Placeholders({ run: { summary, shown } }: { run: Run }): ReactNode {
  const { input, description } = summary;
  const tie = useTie();
  /** Wikidata's tokens are only numbers. */
  const label = (token: string): ReactNode => {
    const name = /^wdt?:/.test(token) && description.nodes[expand(token)]?.label;
    return name && <span className="muted"> ({name})</span>;
  };
  // The values of a list share one slot, and so one row.
  const triples = [...new Map(input.triples.map(({ tokens }) => [tokens.join(' '), tokens]))].map(
    ([key, tokens], row) => ({
      row,
      tokens,
      facts: input.triples
        .flatMap((own) => (own.tokens.join(' ') === key && input.statements[own.statement]) || [])
        .map(({ index }) => index),
    }),
  );
  const rows = inRuns(shown).map((piece, row) => ({ ...piece, row }));
  const middle = (row: number): number => (row + 0.5) * ROW;
  const isName = (token: string): boolean => /^<(item|surname)>$/.test(token);
  const lines = rows.flatMap((to) =>
    isName(to.token)
      ? []
      : triples.filter(({ facts }) => facts.some((fact) => to.facts.includes(fact))).map((from) => ({ from, to })),
  );

  return (
    <>
      <div className="placeholders" style={{ '--row': `${ROW}px` } as object}>
        <h3>Triples, as the model saw them</h3>
        <ol aria-label="Masked triples">
          {triples.map(({ row, tokens, facts }) => (
            <li
              key={row}
              title={tokens.join(' ')}
              data-joined={lines.some(({ from }) => from.row === row) || undefined}
              {...tie(facts)}
            >
              <code>
                {tokens[0]} <span className="muted">{tokens[1]}</span>
                {label(tokens[1])} {tokens[2]}
                {label(tokens[2])}
              </code>
            </li>
          ))}
        </ol>
        <svg width={GUTTER} height={Math.max(triples.length, rows.length) * ROW} aria-hidden="true">
          {lines.map(({ from, to }) => (
            <path
              key={`${from.row} ${to.row}`}
              d={curve(0, middle(from.row), GUTTER, middle(to.row))}
              {...tie(from.facts)}
            />
          ))}
        </svg>
        <h3>Its raw output</h3>
        <h3>The filled text</h3>
        <ol aria-label="Substitutions" className="substitutions">
          {rows.map(({ row, token, text, support, facts }) => (
            <li key={row} data-support={support} {...tie(facts)}>
              <code title={token}>{token}</code>
              <span className="arrow" />
              <span className="prose" title={text}>
                {support === 'unsupported' ? <mark title="No fact supports this">{text}</mark> : text}
              </span>
            </li>
          ))}
        </ol>
      </div>
      <p className="note">
        A token in angle brackets or with underscores is a placeholder.{' '}
        {rows.some(({ token }) => token.includes('▁')) && '“▁” is a space.'}
      </p>
    </>
  );
}

const RUN_LENGTH = 5;

function startsWord({ spaced = true }: Substitution, run: readonly Substitution[]): boolean {
  return spaced && run.at(-1)?.text !== '';
}

/** Puts a few connecting words on one row. */
function inRuns(shown: Written): Substitution[] {
  const pieces = piecesOf(shown);
  const runs: Substitution[][] = [];
  for (const own of shown.substitutions) {
    // The Writer spells a pronoun itself, though it is traced to the gender.
    const isSpelt = own.spaced !== undefined && !isFilled(own.token);
    const piece = {
      ...own,
      ...(isSpelt && { support: 'wording' as const, facts: [] }),
      text: pieces[runs.flat().length]?.text ?? '',
    };
    const run = runs.at(-1);
    const joins =
      run?.[0]?.support === 'wording' &&
      piece.support === 'wording' &&
      (run.length < RUN_LENGTH || !startsWord(piece, run));
    if (joins) run.push(piece);
    else runs.push([piece]);
  }
  return runs.map((run) => ({
    ...(run[0] as Substitution),
    token: run.map(({ token }) => token).join(' '),
    text: run
      .map(({ text }) => text)
      .join('')
      .trim(),
  }));
}
