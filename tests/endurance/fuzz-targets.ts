// Every parser, and a way to feed it a changed copy of a frozen sample.

import { invitationTo } from '../../emulator/challenge/invitation.ts';
import { Deck } from '../../emulator/deck/deck.ts';
import {
  Archive,
  findRom,
  importRecords,
  invitationOnTape,
  Library,
  packLink,
  readLink,
  readSave,
  readTape,
  Session,
} from '../../emulator/host.ts';
import type { Random } from '../../emulator/index.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { readChain } from '../../roms-src/gridscrabble/file/referee.ts';
import { loadLexicons } from '../../roms-src/lexicon/index.ts';
import { encodePuzzle, readPuzzleFile } from '../../roms-src/wordblock/file/code.ts';
import { readPlainFile } from '../../roms-src/wordblock/file/plain-file.ts';
import { parseBackup } from '../../web/saves/backup-format.ts';
import { FIRST_GAMES, frozen, frozenChallenge, frozenRecords, frozenSave, frozenText } from '../frozen/samples.ts';
import { makeHost } from '../support/host.ts';
import { BASIC_FILES, BASIC_LISTINGS, readBasic, runSpoiltBasic } from './fuzz-basic.ts';
import { Monkey, unlessItHangs } from './monkey.ts';
import { spoilFile } from './spoil.ts';

/** A way to change a sample: by damaging it, or by swelling it. */
export interface Change {
  bytes(original: Uint8Array, random: Random): Uint8Array;
  value(original, random: Random);
}

interface Target {
  /** How many cheap tries one try of this is worth. */
  readonly cost: number;
  /** It runs a game, whose work follows its machine time and not the size of its input. */
  readonly plays?: boolean;
  /** Reads one changed input. False, or a clear error, means that it was refused. */
  attempt(random: Random, change: Change): unknown;
}

const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString();
const anyRom = (random: Random) => findRom(CATALOGUE, random.pick(FIRST_GAMES));
const ofAnyGame = (kind: string, random: Random) => frozen(`${anyRom(random).id}.${kind}`);
const newerTape = (random: Random) =>
  frozen(random.pick(['visits.tape', 'disk.tape', 'paste-and-scroll.tape', 'parts.tape']));
const CHALLENGE_LINKS = [...FIRST_GAMES.map(frozenChallenge), frozenText('wordblock-challenge.tally.link')];
const anyChallenge = (random: Random) => readLink(random.pick(CHALLENGE_LINKS), CATALOGUE);
const repacked = (text: string, random: Random, change: Change, kind?) =>
  readLink(packLink(change.bytes(Buffer.from(text), random), kind), CATALOGUE);

async function playOut(tape) {
  const deck = await Deck.replay(tape);
  unlessItHangs(() => [deck.seek(), deck.picture()]);
}

/** Without its sync marks, a damaged tape runs on into places where the recording never went. */
function playUnchecked(bytes: Uint8Array) {
  return playOut(readTape(textOf(bytes).replace(/^sync .*/gm, ''), 'tape', CATALOGUE));
}

async function playOnSpoiltDisk(random: Random) {
  const rom = anyRom(random);
  const files = new Map(readSave(frozenSave(rom.id), rom).files);
  const [name, bytes] = random.pick([...files]);
  files.set(name, spoilFile(bytes, random));
  const deck = await (await Monkey.for(rom, random.int(2 ** 32))).record(files, 25);
  return ![...deck.files.keys()].some((file) => file.endsWith('.aside'));
}

/** The records of the newer export, with one of them changed. */
function changedRecords(random: Random, change: Change, among = /./) {
  const records = frozenRecords();
  const key = random.pick([...records.keys()].filter((each) => among.test(each)));
  return { key, records: records.set(key, change.value(records.get(key), random)) };
}

function stored(random: Random, change: Change, among: RegExp) {
  const { key, records } = changedRecords(random, change, among);
  const host = makeHost();
  for (const [name, record] of records) host.saves.set(name, record);
  return { key, host, rom: findRom(CATALOGUE, key.split('/')[0]) };
}

export const TARGETS: Record<string, Target> = {
  tape: {
    cost: 1,
    attempt: (random, change) => readTape(change.bytes(ofAnyGame('tape', random), random), 'tape', CATALOGUE),
  },
  'tape, played': {
    cost: 20,
    plays: true,
    attempt: (random, change) => playUnchecked(change.bytes(ofAnyGame('tape', random), random)),
  },
  'newer tape or recording': {
    cost: 1,
    attempt: (random, change) => readTape(change.bytes(newerTape(random), random), 'tape', CATALOGUE),
  },
  'newer tape or recording, played': {
    cost: 20,
    plays: true,
    attempt: (random, change) => playUnchecked(change.bytes(newerTape(random), random)),
  },
  link: {
    cost: 1,
    attempt: (random, change) => readLink(textOf(change.bytes(ofAnyGame('link', random), random)), CATALOGUE),
  },
  'link, repacked': {
    cost: 10,
    plays: true,
    attempt: (random, change) =>
      playOut(repacked(readLink(textOf(ofAnyGame('link', random)), CATALOGUE).text, random, change)),
  },
  'smoothed link, played': {
    cost: 20,
    plays: true,
    attempt: (random, change) =>
      playUnchecked(change.bytes(Buffer.from(readLink(frozenText('glide.link'), CATALOGUE).text), random)),
  },
  'challenge link': {
    cost: 2,
    attempt: (random, change) => invitationOnTape(repacked(anyChallenge(random).text, random, change, 'challenge')),
  },
  "challenge's terms or moves": {
    cost: 2,
    async attempt(random, change) {
      const { rom, challenge } = anyChallenge(random).header;
      const changed = (text: string) => textOf(change.bytes(Buffer.from(text), random));
      const results = challenge.results.map((result) => ({ ...result, moves: changed(result.moves) }));
      const given = results.length > 0 && random.int(2) ? { results } : { terms: changed(challenge.terms) };
      return (await invitationTo(rom, { ...challenge, ...given })).leftOut.length === 0;
    },
  },
  save: {
    cost: 1,
    attempt(random, change) {
      const rom = anyRom(random);
      return !readSave(change.value(frozenSave(rom.id), random), rom).problem;
    },
  },
  'save of version 2, resumed': {
    cost: 10,
    plays: true,
    async attempt(random, change) {
      const { key, host, rom } = stored(random, change, /^[a-z-]+(\/side\/.*)?$/);
      const session = new Session(rom, host);
      await (key === rom.id ? session.playOwn() : session.resumeSide(key));
      await session.persist();
      return host.aside.length === 0;
    },
  },
  'stored recording': {
    cost: 5,
    async attempt(random, change) {
      const { host, rom } = stored(random, change, /^[a-z]/);
      const library = new Library(new Archive(rom, host));
      for (const { key } of await library.list()) (await library.load(key)).recording();
      await library.tidy();
    },
  },
  'file of saves': {
    cost: 2,
    attempt: (random, change) => parseBackup(change.bytes(frozen('saves.json'), random), 'saves'),
  },
  import: {
    cost: 5,
    async attempt(random, change) {
      const host = makeHost();
      await importRecords([...frozenRecords()], CATALOGUE, host);
      return (await importRecords([...changedRecords(random, change).records], CATALOGUE, host)).unsound === 0;
    },
  },
  'disk file': { cost: 20, plays: true, attempt: playOnSpoiltDisk },
  chain: {
    cost: 1,
    async attempt(random, change) {
      const sample = frozen(random.pick(['chain.txt', 'gridscrabble-challenge.txt']));
      return readChain(change.bytes(sample, random), 'chain', await loadLexicons());
    },
  },
  puzzle: {
    cost: 1,
    attempt: (random, change) => readPuzzleFile(change.bytes(frozen('puzzle.txt'), random), 'puzzle'),
  },
  listing: { cost: 5, attempt: (random, change) => readBasic(random.pick(BASIC_LISTINGS), random, change) },
  '.p or .tap file': { cost: 5, attempt: (random, change) => readBasic(random.pick(BASIC_FILES), random, change) },
  'BASIC program': { cost: 20, plays: true, attempt: runSpoiltBasic },
  'plain text': {
    cost: 1,
    attempt(random, change) {
      const plain = Buffer.from(readPuzzleFile(frozen('puzzle.txt'), 'puzzle'));
      return encodePuzzle(readPlainFile(change.bytes(plain, random), 'text').text);
    },
  },
};
