// `inkey wordblock encode` and `inkey wordblock check`: the Puzzle Coder on the command line.

import type { Command } from 'commander';
import { type Encoding, InputError, plural, sniffUnicode, unknownWord } from '../../emulator/host.ts';
import { nearestMacText } from '../../emulator/mac/index.ts';
import {
  decodePuzzle,
  encodePuzzle,
  LARGEST_FILE,
  lacking,
  puzzleId,
  readPuzzleFile,
} from '../../roms-src/wordblock/file/code.ts';
import { ENCODING_TITLES, readPlainFile } from '../../roms-src/wordblock/file/plain-file.ts';
import { blocksOf } from '../../roms-src/wordblock/rules/attempt.ts';
import { macHas, noticeOnLines, wordCount } from '../../roms-src/wordblock/rules/plain-text.ts';
import { withExamples } from '../flags.ts';
import { inputName, readInput, refuseToOverwrite, writeAtomically } from '../io/files.ts';
import { print, tell } from '../io/output.ts';

/** Plain `utf-16` takes its byte order from the file. */
const ENCODINGS: Readonly<Record<string, Encoding | 'utf-16'>> = {
  'utf-8': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16le': 'utf-16le',
  'utf-16be': 'utf-16be',
  macroman: 'macintosh',
  macintosh: 'macintosh',
  mac: 'macintosh',
  'windows-1252': 'windows-1252',
  cp1252: 'windows-1252',
  latin1: 'windows-1252',
  'iso-8859-1': 'windows-1252',
};

function encodingNamed(name: string, bytes: Uint8Array): Encoding {
  const bare = (spelling: string): string => spelling.toLowerCase().replace(/[-_ ]/g, '');
  const encoding = Object.entries(ENCODINGS).find(([known]) => bare(known) === bare(name))?.[1];
  if (!encoding) throw new InputError(unknownWord('encoding', name, Object.keys(ENCODINGS)));
  if (encoding !== 'utf-16') return encoding;
  return sniffUnicode(bytes) === 'utf-16be' ? 'utf-16be' : 'utf-16le';
}

function read(path: string): Uint8Array {
  return readInput(path, LARGEST_FILE, `a puzzle, or the text for one, is at most ${LARGEST_FILE / 1024} KB`);
}

/** Only what the blocks on the screen would show anyway. */
function summary(text: string): string {
  return `${plural(wordCount(text), 'word')}, ${plural(blocksOf(text).length, 'block')}, id ${puzzleId(text)}`;
}

/** Codes the nearest text that the Mac can show, and says how that differs. */
function encodeNearest(plain: string, file: string): string {
  const { text, notice, missing } = nearestMacText(plain, macHas);
  if (missing) throw lacking(missing.character, plain, file);
  const code = encodePuzzle(text, file);
  for (const change of [notice, noticeOnLines(text)]) if (change) tell(`${file}: ${change}`);
  return code;
}

function encode(path: string, flags: { output?: string; encoding?: string }): void {
  const { output = '-' } = flags;
  const file = inputName(path);
  const bytes = read(path);
  const stated = flags.encoding === undefined ? undefined : encodingNamed(flags.encoding, bytes);
  const { text, encoding, guessed } = readPlainFile(bytes, file, stated);
  if (guessed) tell(`${file}: not UTF-8, so read as ${ENCODING_TITLES[encoding]}; if that is wrong, give --encoding`);
  const code = encodeNearest(text, file);
  if (output === '-') {
    print(code.trimEnd());
    return;
  }
  refuseToOverwrite(path, output);
  writeAtomically(output, code);
  print(`${output}: ${summary(decodePuzzle(code))}`);
}

function check(path: string): void {
  print(`${inputName(path)}: a sound puzzle of ${summary(readPuzzleFile(read(path), inputName(path)))}`);
}

export function register(tool: Command): void {
  withExamples(
    tool
      .command('encode')
      .description('code a plain text of up to about 40 words as a puzzle')
      .argument('<text>', 'the file that holds the text, or - for stdin')
      .option('-o, --output <puzzle>', 'the file to write (default: stdout)')
      .option('--encoding <name>', 'utf-8, utf-16, macroman or windows-1252 (default: whichever it reads as)')
      .action(encode),
    'wordblock encode riddle.txt -o riddle.puzzle',
  );
  withExamples(
    tool
      .command('check')
      .description('say whether a puzzle is sound, without giving its text away; exit 1 if it has been altered')
      .argument('<puzzle>', 'the coded file, or - for stdin')
      .action(check),
    'wordblock check riddle.puzzle',
  );
}
