// The `select` command: the most important triples of each entity.

import { Command } from 'commander';
import { Writer } from 'n3';
import { toQuad } from '../rdf/ntriples.ts';
import { openSelector } from '../runtime/folders.ts';
import { selectionJson } from '../selection/json.ts';
import { DEFAULT_LENGTH } from '../selection/length.ts';
import { choose, type Judged, judgeFacts, SELECTOR } from '../selection/selector.ts';
import { forEachEntity, listed, standardOutput } from './entities.ts';
import { wholeNumber } from './io.ts';
import { incompleteOption, openSource, type SourceOptions, withSourceOptions } from './source.ts';
import { type WishOptions, wishesFor, withWishOptions } from './wishes.ts';

interface Options extends SourceOptions, WishOptions {
  count: number;
  batch?: string;
  model: string;
  explain?: boolean;
  json?: boolean;
}

const REASONS = 4;

export const selectCommand = withWishOptions(withSourceOptions(new Command('select')))
  .description("choose each entity's most important triples, and print them as N-Triples, the best first")
  .argument('[entities...]', 'as for summarise')
  .option('-k, --count <n>', 'how many', wholeNumber(1), DEFAULT_LENGTH)
  .option('--batch <list>', 'a file of entities, one a line')
  .option('--model <folder>', 'another selector than the shipped one', SELECTOR)
  .option('--explain', 'follow each triple with a comment: its score, and the features that moved it most')
  .option('--json', 'print one JSON object a line, with scores and features')
  .addOption(incompleteOption())
  .action(async (named: string[], options: Options) => {
    const entities = await listed(named, options.batch);
    const selector = await openSelector(options.model);
    const isAlone = !options.batch && entities.total === 1 && !options.json;
    const { lookUp } = await openSource({ allowIncomplete: isAlone, ...options }, 'whole');
    const { judge } = selector;
    const writer = new Writer({ format: 'N-Triples' });
    const line = ({ triple, score, features }: Judged): string => {
      const reasons = judge
        .reasons(features)
        .slice(0, REASONS)
        .map(({ feature, effect }) => `${feature} ${effect < 0 ? '' : '+'}${effect.toFixed(2)}`);
      return (
        writer.quadsToString([toQuad(triple)]).trim() +
        (options.explain ? ` # ${score.toFixed(2)}: ${reasons.join(', ')}` : '')
      );
    };

    await forEachEntity(entities, {
      lookUp,
      output: standardOutput(options.json, entities),
      async recordOf(description, entity, remark) {
        for (const warning of description.warnings) remark(`${entity}: ${warning}`);
        const chosen = choose(
          judgeFacts(description, selector),
          options.count,
          wishesFor(description, options, remark),
        );
        return options.json
          ? JSON.stringify(selectionJson(description, chosen, selector))
          : chosen.map(line).join('\n');
      },
    });
  });
