// `inkey gridscrabble score`: referees a chain file.

import type { Command } from 'commander';
import { drive, InputError, plural } from '../../emulator/host.ts';
import { LARGEST_FILE, TOO_LARGE } from '../../roms-src/gridscrabble/file/parse.ts';
import { readChain } from '../../roms-src/gridscrabble/file/referee.ts';
import { type Chain, chainUpTo, resultOf } from '../../roms-src/gridscrabble/rules/chain.ts';
import { isOver, MOST_REMIXES, scoresByName, standings } from '../../roms-src/gridscrabble/rules/position.ts';
import { stillOf } from '../../roms-src/gridscrabble/screens/still.ts';
import { outcomeOf, progressOf } from '../../roms-src/gridscrabble/screens/wording.ts';
import { loadLexicons } from '../../roms-src/lexicon/index.ts';
import { wholeNumber, withExamples } from '../flags.ts';
import { inputName, readInput, refuseToOverwrite, writeAtomically } from '../io/files.ts';
import { print, printJson, table } from '../io/output.ts';
import { encodePng } from '../pictures/png.ts';

interface ScoreFlags {
  readonly json?: boolean;
  readonly png?: string;
  readonly remix?: number;
}

function printStandings({ position }: Chain): void {
  const ranked = standings(position);
  const width = Math.max(...ranked.map(({ score }) => `${score}`.length));
  const rows = ranked.map(({ name, colour, score, charges }) => [
    `${ranked.findIndex((equal) => equal.score === score) + 1}`,
    name,
    colour,
    `${score}`.padStart(width),
    charges > 0 ? plural(charges, 'Charge') : '',
  ]);
  if (rows.length > 0) print(table(rows));
  const progress = `After ${progressOf(position.remix, position.limit).toLowerCase()}.`;
  print(isOver(position) ? `${progress} ${outcomeOf(position)}` : progress);
}

async function score(path: string, { json, png, remix }: ScoreFlags): Promise<void> {
  if (png !== undefined) refuseToOverwrite(path, png);
  const file = inputName(path);
  const whole = readChain(readInput(path, LARGEST_FILE, TOO_LARGE), file, await loadLexicons());
  const made = whole.remixes.length;
  if (remix !== undefined && remix > made) {
    throw new InputError(`--remix ${remix} is too far: the chain has ${plural(made, 'remix', 'remixes')}`, { file });
  }
  const chain = chainUpTo(whole, remix ?? made);
  if (png !== undefined) writeAtomically(png, encodePng((await drive(stillOf(whole, remix ?? made))).picture()));
  if (json) printJson({ scores: scoresByName(chain.position), remixes: chain.remixes.map(resultOf) });
  else printStandings(chain);
}

export function register(tool: Command): void {
  withExamples(
    tool
      .command('score')
      .description('referee a chain: print its standings, or its first illegal remix')
      .argument('<chain>', 'a chain file, or - for stdin')
      .option('--json', 'print {scores: {name: n}, remixes: [{earned, lost: {name: n}}]}')
      .option('--png <file>', 'also write a picture of the board')
      .option('--remix <n>', 'report the chain as it stood after this remix', wholeNumber(0, MOST_REMIXES))
      .action(score),
    'gridscrabble score Fox-Owl.txt',
    'gridscrabble score Fox-Owl.txt --remix 12 --png board.png',
  );
}
