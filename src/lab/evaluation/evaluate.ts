// Scores a system's finished texts against the first two sentences of real articles.

import { isDeepStrictEqual } from 'node:util';
import { understand } from '../../facts/understand.ts';
import { RecurrentTask } from '../../generators/recurrent/task.ts';
import type { Vocabulary } from '../../networks/vocabulary.ts';
import type { Condition, Scores, SystemResult } from '../../pipeline/results/results.ts';
import type { Progress } from '../corpus/dumps.ts';
import { audit } from './audit.ts';
import { bleuCounts } from './bleu.ts';
import type { Corpus } from './corpus.ts';
import { perplexity } from './perplexity.ts';
import { rougeL } from './rouge.ts';
import { type Marked, scoresFor } from './scores.ts';
import type { System } from './systems.ts';

export interface Output {
  system: string;
  corpus: string;
  condition: Condition;
  entity: string;
  text: string;
  reference: string;
}

/** The corpus that a model was trained on or, failing that, the first from its graph. */
export function corpusFor(vocabulary: Vocabulary, corpora: readonly Corpus[]): Corpus {
  const own = corpora.find((corpus) => isDeepStrictEqual(corpus.vocabulary.data, vocabulary.data));
  return own ?? corpora.find((corpus) => corpus.vocabulary.graph === vocabulary.graph) ?? (corpora[0] as Corpus);
}

export async function evaluate(
  system: System,
  corpus: Corpus,
  progress: Progress,
): Promise<{ result: SystemResult; outputs: Output[] }> {
  const { model, kind } = system;
  const { records } = corpus;
  const outputs: Output[] = [];

  const score = async (condition: Condition): Promise<Scores> => {
    const entities: Marked[] = [];
    for (const { description, supplement, sentences } of records) {
      progress(`${model.id} on ${corpus.name}, ${condition}: ${entities.length + 1} of ${records.length} entities`);
      const without = condition === 'withoutSupplement' ? supplement : [];
      const task = new RecurrentTask(understand(description, { without }), model);
      const reference = sentences.join(' ');
      const written = (await system.write(description, without)).map((tokens) => task.write(tokens));
      const draws = written.map(({ text, substitutions }) => ({
        ...bleuCounts(text, reference),
        ...audit(substitutions, task.masked),
        rougeL: rougeL(text, reference),
        isUnsupported: substitutions.some(({ support }) => support === 'unsupported'),
        isRefused: !text,
      }));
      entities.push({ triples: task.masked.statements.length, draws });
      outputs.push({
        system: model.id,
        corpus: corpus.name,
        condition,
        entity: description.entity,
        text: written[0]?.text ?? '',
        reference,
      });
    }
    return scoresFor(entities);
  };

  const sharesTokens = system.predicts && isDeepStrictEqual(corpus.vocabulary.data, model.vocabulary.data);
  const result: SystemResult = {
    system: model.id,
    kind,
    graph: corpus.vocabulary.graph,
    targets: model.vocabulary.data.surfaces ? 'uris' : 'surface-forms',
    entities: records.length,
    ...(sharesTokens && {
      perplexity: await perplexity(
        model,
        records.map(({ example }) => example),
      ),
    }),
    withSupplement: await score('withSupplement'),
    ...(records.some(({ supplement }) => supplement.length > 0) && {
      withoutSupplement: await score('withoutSupplement'),
    }),
  };
  return { result, outputs };
}
