#!/usr/bin/env node
// The command line. Results go to standard output, and everything else to standard error.

import { program } from 'commander';
import { abstractCommand } from './abstract.ts';
import { auditCommand } from './audit.ts';
import { backtranslateCommand } from './backtranslate.ts';
import { corpusCommand } from './corpus.ts';
import { endpointCommand } from './endpoint.ts';
import { evaluateCommand } from './evaluate.ts';
import { note } from './io.ts';
import { judgementsCommand } from './judgements.ts';
import { leadsCommand } from './leads.ts';
import { lexiconCommand } from './lexicon.ts';
import { neighboursCommand } from './neighbours.ts';
import { pairsCommand } from './pairs.ts';
import { selectCommand } from './select.ts';
import { serveCommand } from './serve.ts';
import { guardStandardOutput } from './standard-output.ts';
import { summariseCommand } from './summarise.ts';
import { verbaliseCommand } from './verbalise.ts';

program.name('neural-wikipedian').description("Writes a short encyclopedic text from an entity's triples.");
for (const command of [
  summariseCommand,
  lexiconCommand,
  verbaliseCommand,
  selectCommand,
  abstractCommand,
  neighboursCommand,
  endpointCommand,
  serveCommand,
  corpusCommand,
  backtranslateCommand,
  leadsCommand,
  pairsCommand,
  judgementsCommand,
  evaluateCommand,
  auditCommand,
]) {
  program.addCommand(command);
}

guardStandardOutput();

try {
  await program.parseAsync();
} catch (error) {
  note(`error: ${(error as Error).message}`);
  process.exitCode = 1;
}
