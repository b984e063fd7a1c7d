// The Writer's audit, and the results on public benchmarks: the Transformer's, the selector's and the abstractor's.

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import {
  ablationTable,
  abstractorTables,
  BENCHMARKS,
  type Benchmarks as Results,
  selectorTable,
  type Table,
  webNlgTables,
} from '../../../pipeline/results/benchmarks.ts';
import { trustTables } from '../../../pipeline/results/trust.ts';
import { Alert } from '../../Alert.tsx';
import { Figures } from '../Figures.tsx';
import { fetchResults } from './fetch.ts';

async function fetchAll(): Promise<Results> {
  return Object.fromEntries(await Promise.all(BENCHMARKS.map(async (name) => [name, await fetchResults(name)])));
}

export function Benchmarks(): ReactNode {
  const { data, error, refetch } = useQuery({ queryKey: ['benchmarks'], queryFn: fetchAll });
  if (error)
    return (
      <Alert
        message={`The benchmarks' results could not be loaded (${error.message}).`}
        onRetry={() => void refetch()}
      />
    );
  if (!data) return null;
  return (
    <>
      <Section name="Staying true to the facts" tables={trustTables(data.writer)}>
        A sentence is entailed if a model of entailment, which filtered no training data, finds it so. The template says
        the Writer's facts in a plain pattern, which is also how the judge is shown them. Its score shows that the judge
        refuses some true sentences.
      </Section>
      <Section name="Saying triples" tables={[...webNlgTables(data.webnlg), ablationTable(data.ablation)]}>
        The Writer and the Transformer beside three entries of the WebNLG 2020 challenge, all scored by sacreBLEU. A
        lower TER is better. The ablation's models had one short training each, without four of the categories.
      </Section>
      <Section name="Choosing facts" tables={[selectorTable(data.selector)]}>
        How well the selector agrees with the choices of ESBM's six people, on entities that it was not trained on.
      </Section>
      <Section name="Choosing sentences" tables={abstractorTables(data.abstractor)}>
        Ten-fold cross-validation, split by document. Chance is 50%. The corpora are not those of the paper, which
        reached 59%.
      </Section>
    </>
  );
}

function Section({ name, tables, children }: { name: string; tables: Table[]; children: ReactNode }): ReactNode {
  return (
    <section aria-label={name}>
      <h3>{name}</h3>
      <p className="note">{children}</p>
      <div className="tables">
        {tables.map((table) => (
          <Figures key={table.title} {...table} />
        ))}
      </div>
    </section>
  );
}
