#!/usr/bin/env node
// The `inkey` command. Exit 0: fine. 1: a check failed. 2: wrong usage or unreadable input.

import { type Command, CommanderError } from 'commander';
import { InkeyError, InputError } from '../emulator/host.ts';
import { buildProgram } from './command-line.ts';
import { tell } from './io/output.ts';
import { explain, stackOf } from './user-roms/where.ts';

/** Says what went wrong, and gives the exit code. */
function report(error: unknown): number {
  // Commander has already printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const hint = error instanceof InkeyError ? '' : ' (a fault in Inkey; INKEY_DEBUG=1 shows where)';
  tell(`inkey: ${explain(error)}${hint}`);
  if (process.env.INKEY_DEBUG) tell(stackOf(error));
  return error instanceof InputError ? 2 : 1;
}

/** Commander's own `help` reaches no subcommand, and suggests nothing for a typo. */
function helpFor(topic: string[], program: Command): string[] {
  const [name] = topic;
  if (name === undefined || name === 'help') return ['--help'];
  return program.commands.some((known) => known.name() === name) ? [...topic, '--help'] : [name];
}

async function main(words: string[]): Promise<void> {
  // `npm run inkey` moves to the top of the checkout, but paths are meant from where it was typed.
  const { npm_lifecycle_event: script, INIT_CWD: typedIn } = process.env;
  if (script === 'inkey' && typedIn) process.chdir(typedIn);
  const program = await buildProgram(words);
  await program.parseAsync(words[0] === 'help' ? helpFor(words.slice(1), program) : words, { from: 'user' });
}

process.on('uncaughtException', (error) => process.exit(report(error)));
main(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = report(error);
});
