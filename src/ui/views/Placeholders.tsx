// From triples to tokens to text, with a line for each substitution.

import type { ReactNode } from 'react';
import { type Piece, piecesOf, textOfPieces } from '../../generators/pieces.ts';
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
  const triples = input.triples.map(({ tokens, statement }, row) => ({
    row,
    tokens,
    fact: input.statements[statement]?.index ?? -1,
  }));
  const rows = inRuns(shown).map((piece, row) => ({ ...piece, row }));
  const middle = (row: number): number => (row + 0.5) * ROW;
  const isName = (token: string): boolean => /^<(item|surname)>$/.test(token);
  const lines = rows.flatMap((to) =>
    isName(to.token) ? [] : triples.filter(({ fact }) => to.facts.includes(fact)).map((from) => ({ from, to })),
  );

  return (
    <>
      <div className="placeholders" style={{ '--row': `${ROW}px` } as object}>
        <h3>Triples, as the model saw them</h3>
        <ol aria-label="Masked triples">
          {triples.map(({ row, tokens, fact }) => (
            <li
              key={row}
              title={tokens.join(' ')}
              data-joined={lines.some(({ from }) => from.row === row) || undefined}
              {...tie([fact])}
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
              {...tie([from.fact])}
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
  for (const piece of shown.substitutions) {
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
    text: textOfPieces(run.map((own) => pieces[shown.substitutions.indexOf(own)] as Piece)).trim(),
  }));
}
