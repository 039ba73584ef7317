// Feeds every parser damaged copies of the frozen samples. Each must give a result or a clear error.

import assert from 'node:assert/strict';
import { Deck } from '../../emulator/deck/deck.ts';
import { packLink, readLink } from '../../emulator/deck/link.ts';
import { CheckError, InputError } from '../../emulator/errors.ts';
import { Random } from '../../emulator/index.ts';
import { readSave } from '../../emulator/session/save.ts';
import { readTape } from '../../emulator/tape/tape.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { readChain } from '../../roms-src/gridscrabble/file/referee.ts';
import { loadLexicons } from '../../roms-src/lexicon/index.ts';
import { encodePuzzle, readPuzzleFile } from '../../roms-src/wordblock/file/code.ts';
import { readPlainFile } from '../../roms-src/wordblock/file/plain-file.ts';
import { parseBackup } from '../../web/saves/backup-format.ts';
import { frozen, frozenSave } from '../frozen/samples.ts';
import { Monkey, unlessItHangs } from './monkey.ts';
import { spoilBytes, spoilFile, spoilValue } from './spoil.ts';

interface Target {
  /** How many cheap tries one try of this is worth. */
  readonly cost: number;
  /** Reads one damaged input. False, or a clear error, means that it was refused. */
  attempt(random: Random): unknown;
}

const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString();
const spoilt = (name: string, random: Random) => spoilBytes(frozen(name), random);
const ofAnyGame = (kind: string, random: Random) => `${random.pick(CATALOGUE).id}.${kind}`;

async function playOut(tape) {
  const deck = await Deck.replay(tape);
  unlessItHangs(() => [deck.seek(), deck.picture()]);
}

async function playOnSpoiltDisk(random: Random) {
  const rom = random.pick(CATALOGUE);
  const files = new Map(readSave(frozenSave(rom.id), rom).files);
  const [name, bytes] = random.pick([...files]);
  files.set(name, spoilFile(bytes, random));
  const deck = await (await Monkey.for(rom, random.int(2 ** 32))).record(files, 25);
  return ![...deck.files.keys()].some((file) => file.endsWith('.aside'));
}

export const TARGETS: Record<string, Target> = {
  tape: { cost: 1, attempt: (random) => readTape(spoilt(ofAnyGame('tape', random), random), 'tape', CATALOGUE) },
  'tape, played': {
    cost: 20,
    attempt(random) {
      // Without its sync marks, a damaged tape runs on into places where the recording never went.
      const text = textOf(spoilt(ofAnyGame('tape', random), random)).replace(/^sync .*/gm, '');
      return playOut(readTape(text, 'tape', CATALOGUE));
    },
  },
  link: { cost: 1, attempt: (random) => readLink(textOf(spoilt(ofAnyGame('link', random), random)), CATALOGUE) },
  'link, repacked': {
    cost: 10,
    attempt(random) {
      const { text } = readLink(textOf(frozen(ofAnyGame('link', random))), CATALOGUE);
      return playOut(readLink(packLink(spoilBytes(Buffer.from(text), random)), CATALOGUE));
    },
  },
  save: {
    cost: 1,
    attempt(random) {
      const rom = random.pick(CATALOGUE);
      return !readSave(spoilValue(frozenSave(rom.id), random), rom).problem;
    },
  },
  'file of saves': { cost: 2, attempt: (random) => parseBackup(spoilt('saves.json', random), 'saves') },
  'disk file': { cost: 20, attempt: playOnSpoiltDisk },
  chain: {
    cost: 1,
    attempt: async (random) => readChain(spoilt('chain.txt', random), 'chain', await loadLexicons()),
  },
  puzzle: { cost: 1, attempt: (random) => readPuzzleFile(spoilt('puzzle.txt', random), 'puzzle') },
  'plain text': {
    cost: 1,
    attempt(random) {
      const plain = Buffer.from(readPuzzleFile(frozen('puzzle.txt'), 'puzzle'));
      return encodePuzzle(readPlainFile(spoilBytes(plain, random), 'text').text);
    },
  },
};

export async function fuzz(name: string, effort: number, firstSeed = 0) {
  const { cost, attempt } = TARGETS[name];
  const tally = { read: 0, refused: 0 };
  for (let seed = firstSeed; seed < firstSeed + effort / cost; seed++) {
    try {
      tally[(await attempt(new Random(seed))) === false ? 'refused' : 'read']++;
    } catch (cause) {
      if (!(cause instanceof InputError || cause instanceof CheckError)) {
        throw new Error(`${name}, seed ${seed}: ${cause.message}`, { cause });
      }
      assert.match(cause.reason, /^[^\p{Cc}]{10,400}(?:\n|$)/u, `${name}, seed ${seed}: ${cause.reason}`);
      tally.refused++;
    }
  }
  return tally;
}
