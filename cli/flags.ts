// The flags that several commands share, and the readers of their values.

import { type Command, InvalidArgumentError } from 'commander';

/** The year of the ZX81. */
export const DEFAULT_PORT = 1981;

export const TAPE_ARGUMENT = 'a tape, a link in quotes, or - for stdin';

export interface RomFlags {
  readonly seed?: number;
  readonly option?: readonly (readonly [name: string, value: string])[];
  readonly file?: readonly string[];
  readonly rom?: readonly string[];
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

const DAY_SECONDS = 86_400;

export function seconds(text: string): number {
  const value = /^\d*\.?\d+s?$/.test(text.trim()) ? Number.parseFloat(text) : Number.NaN;
  if (value <= DAY_SECONDS) return value;
  throw new InvalidArgumentError(`It must be a number of seconds from 0 to ${DAY_SECONDS}.`);
}

function repeatable<Value>(read: (text: string) => Value): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, read(text)];
}

function nameAndValue(text: string): [string, string] {
  const split = text.indexOf('=');
  if (split < 1) throw new InvalidArgumentError('Write NAME=VALUE; "inkey list" shows the options.');
  return [text.slice(0, split).trim(), text.slice(split + 1).trim()];
}

export function withUserRomFlag(command: Command): Command {
  return command.option('--rom <path>', 'load a game of your own from this module (repeatable)', repeatable(String));
}

export function withRomFlags(command: Command): Command {
  return withUserRomFlag(
    command
      .option('--seed <n>', 'seed the random numbers', wholeNumber(0, 2 ** 32 - 1))
      .option(
        '--option <name=value>',
        'set an option of the game or its machine (repeatable)',
        repeatable(nameAndValue),
      )
      .option('--file <path>', 'put a file on the disk under its base name (repeatable)', repeatable(String)),
  );
}

export function withMachineFlag(command: Command): Command {
  return command.option('--machine <name>', 'zx81 or spectrum, for a BASIC listing that could be for either');
}

/** Ends a command's `--help` with examples, each given without the leading `inkey`. */
export function withExamples(command: Command, ...examples: string[]): Command {
  const heading = examples.length === 1 ? 'Example' : 'Examples';
  return command.addHelpText('after', `\n${heading}:\n${examples.map((line) => `  inkey ${line}`).join('\n')}`);
}
