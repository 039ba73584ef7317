// Records one game's tapes: the explorer's, one for each written tape and route, and some on damaged disks.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { variedPlayerOf } from '../../endurance/player.ts';
import { optionsOf, Random, replay } from '../internals.ts';
import { Explorer } from './explorer.ts';
import { freezeTape, freezeTapeAndLink, Take } from './take.ts';

const STEPS_IN_A_TAPE = 250;
/** For each way of playing: the most tapes, and how many in a row may find nothing before it stops. */
const [MOST_TAPES, MOST_FRUITLESS] = [12, 3];

/** Files that no game should read: a link leaves them out. */
const STRAYS = [
  ['Shopping list', Buffer.from('Eggs\nTea\nA new cassette\n')],
  ['old/notes.json', Buffer.from('{"inkey":1,"data":{"note":"keep me"}}')],
];

function waysOf(rom) {
  if (rom.machine === 'zx81') return ['keys'];
  return optionsOf(rom).pointer ? ['mouse', 'finger', 'keys'] : ['finger', 'keys'];
}

/** Plays properly until a game has ended. */
export function playToTheEnd(take, player, random) {
  while (player.isOver(take.deck)) take.perform(player.act(take.deck, random));
  while (!player.isOver(take.deck)) take.perform(player.act(take.deck, random));
}

/** The disk of someone who has played a few games, and the recordings of those games. */
async function wearIn(rom, player, random) {
  let files = new Map(STRAYS);
  const recordings = [];
  for (const seed of [12, 24]) {
    const take = await Take.start(rom, { seed, files });
    playToTheEnd(take, player, random);
    files = take.deck.files;
    recordings.push([`whole-game-${recordings.length + 1}`, take.cut()]);
  }
  return { files, recordings };
}

/** The options of the nth tape. Each takes its values in turn, and is then left out once. */
function optionsFor(rom, turn) {
  const listed = Object.entries(optionsOf(rom)).filter(([name, { values }]) => values && name !== 'pointer');
  const chosen = listed.map(([name, { values }]) => [name, values[turn % (values.length + 1)]]);
  return Object.fromEntries(chosen.filter(([, value]) => value));
}

async function explore(rom, way, files, player, random) {
  const explorer = new Explorer(way, player, random);
  const pointer = way !== 'keys' && optionsOf(rom).pointer ? { pointer: way } : {};
  const recordings = [];
  for (let turn = 0, fruitless = 0; turn < MOST_TAPES && fruitless < MOST_FRUITLESS; turn++) {
    const options = { ...optionsFor(rom, turn), ...pointer };
    const disk = turn % 4 === 1 ? new Map(STRAYS) : files;
    const take = await Take.start(rom, { seed: random.int(2 ** 32), options, files: disk });
    const recording = explorer.explore(take, STEPS_IN_A_TAPE);
    fruitless = recording ? 0 : fruitless + 1;
    if (recording) recordings.push([`${way}-${recordings.length + 1}`, recording]);
  }
  console.log(`${rom.id} by ${way}: ${recordings.length} tapes try ${explorer.tally}`);
  return recordings;
}

async function playBriefly(rom, launch, player, random, actions) {
  const take = await Take.start(rom, { seed: random.int(2 ** 32), ...launch });
  for (let action = 0; action < actions; action++) take.perform(player.act(take.deck, random));
  return take.cut();
}

/** A short game with each value of each option. */
async function tryOptions(rom, files, player, random) {
  const recordings = [];
  for (const [name, { values, range }] of Object.entries(optionsOf(rom))) {
    for (const value of values ?? range ?? []) {
      const launch = { files, options: { [name]: String(value) } };
      recordings.push([`${name}-${value}`, await playBriefly(rom, launch, player, random, 14)]);
    }
  }
  return recordings;
}

/** A start with the game's own files cut short, and one with them from a newer version. */
async function spoilDisk(rom, files, player, random) {
  const spoilers = { damaged: (text) => text.slice(0, -9), newer: (text) => text.replace(/\d+/, '99') };
  const recordings = [];
  for (const [name, spoil] of Object.entries(spoilers)) {
    const texts = Array.from(files, ([file, bytes]) => [file, Buffer.from(bytes).toString()]);
    const spoilt = texts.map(([file, text]) => [file, Buffer.from(text.startsWith('{"inkey"') ? spoil(text) : text)]);
    recordings.push([`${name}-files`, await playBriefly(rom, { files: new Map(spoilt) }, player, random, 14)]);
  }
  return recordings;
}

function tapesIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.tape')) : [];
  return names.sort().map((name) => [basename(name, '.tape'), readFileSync(join(folder, name), 'utf8')]);
}

/** Acts out a written tape on a live deck, which records it as raw input. */
async function reenact(rom, name, text) {
  const { header } = await replay(text, name);
  const take = await Take.start(rom, { ...header, files: new Map([...STRAYS, ...header.files]) });
  const lines = text.split('\n');
  const firstAction = lines.findIndex((line) => !/^(#|$|inkey-tape|rom|seed|clock|option|file)/.test(line));
  for (const [at, line] of lines.entries()) {
    try {
      if (at >= firstAction && !line.startsWith('shot')) take.perform(line);
    } catch (cause) {
      throw new Error(`${rom.id}/${name}.tape:${at + 1}: ${cause.message}`, { cause });
    }
  }
  return take.cut();
}

/** A written tape as it is, but naming today's revisions, with a checkpoint at each shot. */
async function freezeWritten(rom, name, text) {
  const deck = await replay(text, name);
  const frames = [];
  deck.onShot = () => frames.push(deck.frame);
  deck.seek();
  const { revision, machineRevision } = deck.header;
  const named = text
    .replace(/^(machine-)?revision .*\n/gm, '')
    .replace(/^rom .*\n/m, `$&revision ${revision}\nmachine-revision ${machineRevision}\n`);
  const [frozen] = await freezeTape(`${rom.id}/written/${name}`, { tape: named, frames: [...frames, deck.frame] });
  return frozen;
}

export async function recordTapes(rom) {
  const [player, random] = [await variedPlayerOf(rom), new Random(1)];
  const { files, recordings } = await wearIn(rom, player, random);
  for (const way of waysOf(rom)) recordings.push(...(await explore(rom, way, files, player, random)));
  recordings.push(...(await tryOptions(rom, files, player, random)), ...(await spoilDisk(rom, files, player, random)));
  for (const [name, text] of tapesIn(join('tests/corpus/recorder/routes', rom.id)))
    recordings.push([`route-${name}`, await reenact(rom, name, text)]);

  const [recorded, written] = [[], []];
  for (const [name, recording] of recordings) recorded.push(await freezeTapeAndLink(`${rom.id}/${name}`, recording));
  for (const [name, text] of tapesIn(join('tests/tapes', rom.id))) written.push(await freezeWritten(rom, name, text));
  return { files, recorded, written };
}
