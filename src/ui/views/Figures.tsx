// A table of figures, whose first column names its rows.

import type { ReactNode } from 'react';
import type { Table } from '../../pipeline/results/benchmarks.ts';
import { Scroller } from './Scroller.tsx';

export function Figures({ title, head, rows }: Table): ReactNode {
  return (
    <Scroller isBare>
      <table className="figures" aria-label={title}>
        <thead>
          <tr>
            {head.map((cell, at) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a cell is nothing but its place
              <th key={at}>{cell}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...cells]) => (
            <tr key={first}>
              <th scope="row">{first}</th>
              {cells.map((cell, at) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: as above
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
