// Records one game's tapes: the explorer's, one for each written tape and route, and some on damaged disks.

import { variedPlayerOf } from '../../endurance/player.ts';
import { optionsOf, Random } from '../internals.ts';
import { Explorer } from './explorer.ts';
import { freezeTapeAndLink, noveltyFilter, STRAYS, Take } from './take.ts';
import { freezeWritten, reenact, routesOf, writtenTapesOf } from './written.ts';

const STEPS_IN_A_TAPE = 250;
/** For each way of playing: the most tapes, and how many in a row may find nothing before it stops. */
const [MOST_TAPES, MOST_FRUITLESS] = [20, 6];

function waysOf(rom) {
  if (rom.machine === 'zx81') return ['keys'];
  return optionsOf(rom).pointer ? ['mouse', 'finger', 'keys'] : ['pen', 'keys'];
}

/** Plays properly until a game has ended. Gives what it offered to share half-way through, if anything. */
function playToTheEnd(take, player, random) {
  while (player.isOver(take.deck)) take.perform(player.act(take.deck, random));
  const shares = [];
  while (!player.isOver(take.deck)) {
    shares.push(...take.deck.shares());
    take.perform(player.act(take.deck, random));
  }
  return shares[shares.length >> 1];
}

/** The disk of someone who has played a few games, the recordings of those games, and a share from one. */
async function wearIn(rom, player, random) {
  let files = new Map(STRAYS);
  const [recordings, shares] = [[], []];
  for (const seed of [12, 24]) {
    const take = await Take.start(rom, { seed, files });
    shares.push(playToTheEnd(take, player, random));
    files = take.deck.files;
    recordings.push([`whole-game-${recordings.length + 1}`, take.cut()]);
  }
  return { files, recordings, share: shares[0] };
}

/** The options of the nth tape. Each takes its values in turn, and is then left out once. */
function optionsFor(rom, turn) {
  const listed = Object.entries(optionsOf(rom)).filter(([name, { values }]) => values && name !== 'pointer');
  const chosen = listed.map(([name, { values }]) => [name, values[turn % (values.length + 1)]]);
  return Object.fromEntries(chosen.filter(([, value]) => value));
}

/** Most tapes start on the well-used disk, some as a first visit does, and some as a share link does. */
function launchFor(rom, turn, { files, share }) {
  const options = optionsFor(rom, turn);
  if (turn % 4 === 1) return { options, files: new Map(STRAYS) };
  if (turn % 4 !== 2 || !share) return { options, files };
  const shared = Object.entries(share.files ?? {}).map(([name, content]) => [name, Buffer.from(content)]);
  return { options: { ...options, ...share.options }, files: new Map([...files, ...shared]) };
}

async function explore(rom, way, worn, player, random) {
  const explorer = new Explorer(way, player, random);
  const pointer = way !== 'keys' && optionsOf(rom).pointer ? { pointer: way } : {};
  const recordings = [];
  for (let turn = 0, fruitless = 0; turn < MOST_TAPES && fruitless < MOST_FRUITLESS; turn++) {
    const { options, files } = launchFor(rom, turn, worn);
    const take = await Take.start(rom, { seed: random.int(2 ** 32), options: { ...options, ...pointer }, files });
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

export async function recordTapes(rom) {
  const [player, random] = [await variedPlayerOf(rom), new Random(1)];
  const worn = await wearIn(rom, player, random);
  const { files, recordings } = worn;
  for (const way of waysOf(rom)) recordings.push(...(await explore(rom, way, worn, player, random)));
  recordings.push(...(await tryOptions(rom, files, player, random)), ...(await spoilDisk(rom, files, player, random)));
  for (const [name, text] of await routesOf(rom))
    recordings.push([`route-${name}`, await reenact(rom, name, text, STRAYS)]);
  for (const [name, text] of writtenTapesOf(rom)) recordings.push([`acted-${name}`, await reenact(rom, name, text)]);

  const [recorded, written, isWorthKeeping] = [[], [], noveltyFilter()];
  for (const [name, recording] of recordings)
    recorded.push(await freezeTapeAndLink(`${rom.id}/${name}`, recording, isWorthKeeping));
  for (const [name, text] of writtenTapesOf(rom)) written.push(await freezeWritten(rom, name, text));
  return { files, recorded, written };
}
