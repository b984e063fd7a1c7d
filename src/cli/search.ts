// The options of the beam search, which two commands take.

import type { Command } from 'commander';
import { DEFAULT_BEAM, DEFAULT_LENGTH_PENALTY, MAX_BEAM, MAX_LENGTH_PENALTY } from '../decoding/trace.ts';
import { decimal, wholeNumber } from './io.ts';

export interface SearchOptions {
  beam: number;
  lengthPenalty: number;
}

export function withSearchOptions(command: Command, lengthPenalty = DEFAULT_LENGTH_PENALTY): Command {
  return command
    .option('--beam <n>', 'beam width', wholeNumber(1, MAX_BEAM), DEFAULT_BEAM)
    .option(
      '--length-penalty <x>',
      'the power of the length that a score is divided by',
      decimal(0, MAX_LENGTH_PENALTY),
      lengthPenalty,
    );
}
