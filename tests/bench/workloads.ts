// The work that is timed. It is bundled once with each build as `subject`, so the same lines measure both. Each call
// has a process of its own, so it starts cold and its memory is its own. The call comes on stdin, as JSON.

import { readFileSync, writeFileSync } from 'node:fs';
import {
  CATALOGUE,
  clamp,
  Deck,
  encodePng,
  findRom,
  loadLexicon,
  packLink,
  playerOf,
  prepareToSeek,
  Random,
  readTape,
  replayLink,
  selfPlay,
  solveBoard,
} from 'subject';
import { playByMouse } from '../support/mouse.ts';
import { save } from './saving-workload.ts';
import { median, millisecondsFor } from './statistics.ts';

function wander(deck, random, frames: number): string {
  const { width, height } = deck.machine;
  const [x, y, across, down] = [random.int(width), random.int(height), random.pick([-2, -1, 1, 2]), random.int(5) - 2];
  const step = (_, frame: number) =>
    `move ${(x + width + across * frame) % width} ${clamp(y + down * frame, 0, height - 1)}\nwait 1\n`;
  return Array.from({ length: frames }, step).join('');
}

/** Hours of play: an action every two seconds, and the pointer moving on a quarter of the frames. */
async function record(id: string, hours: number, file: string) {
  const rom = findRom(CATALOGUE, id);
  const [deck, player, random] = [await Deck.record(rom, { seed: 1 }), await playerOf(rom), new Random(1)];
  const slot = 2 * deck.frameRate;
  for (let action = 1; deck.frame < hours * 3600 * deck.frameRate; action++) {
    deck.perform(player.act(deck, random));
    deck.perform(wander(deck, random, Math.ceil(slot / 4)));
    deck.advance(Math.max(0, Math.ceil(action * slot) - deck.frame));
  }
  writeFileSync(file, deck.tape());
  return { frames: deck.frame, played: (deck.frame / deck.frameRate) * 1000 };
}

/** `warm` is a second replay, of the whole tape on a new deck, once the engine has compiled the hot code. */
async function replay(id: string, file: string, twice: boolean) {
  const bytes = readFileSync(file);
  const once = () => millisecondsFor(async () => (await Deck.replay(readTape(bytes, id, CATALOGUE))).seek());
  // Loads the machine, the game and its lexicon.
  await Deck.record(findRom(CATALOGUE, id));
  const cold = await once();
  const megabytes = process.resourceUsage().maxRSS / 1024;
  return { cold, megabytes, warm: twice ? await once() : undefined };
}

/** Seeks in an opened tape. Before each, the deck gets the idle time that it wants, which is timed apart. */
async function seek(id: string, file: string, seeks: number) {
  const tape = readTape(readFileSync(file), id, CATALOGUE);
  const opened = await Deck.replay(tape);
  opened.seek();
  const whole = await millisecondsFor(() => opened.copy().seek());
  const [deck, random] = [opened.copy(), new Random(1)];
  const idle = () => millisecondsFor(() => prepareToSeek(deck, () => true));
  const [gettingReady, jumps, steps] = [await idle(), [], []];
  while (jumps.length < seeks) {
    jumps.push(await millisecondsFor(() => deck.seek(1 + random.int(deck.length))));
    await idle();
    steps.push(await millisecondsFor(() => deck.seek(deck.frame - 1)));
    await idle();
  }
  const megabytes = process.resourceUsage().maxRSS / 1024;
  return { whole, gettingReady, jump: median(jumps), step: median(steps), megabytes };
}

/** The characters in a replay's link, or in what it would be if it were not too long to be made. */
async function link(id: string, seconds: number, seed: number) {
  const rom = findRom(CATALOGUE, id);
  const deck = await Deck.record(rom, { seed });
  playByMouse(deck, await playerOf(rom), new Random(seed), seconds);
  const { fragment, tape } = replayLink(deck);
  return (fragment ?? packLink(tape)).length;
}

/** The still of a game's demo, painted and made into a PNG. */
async function screenshot(id: string, shots: number) {
  const rom = findRom(CATALOGUE, id);
  const deck = await Deck.replay(readTape(await rom.demo(), 'demo', [rom]));
  deck.seek();
  deck.seek(deck.chapters.find(({ name }) => name === 'still')?.frame);
  const times = [];
  for (let shot = 0; shot < shots; shot++) {
    // A new deck each time, so that nothing painted earlier can be reused.
    const fresh = deck.copy();
    fresh.seek(deck.frame);
    times.push(await millisecondsFor(() => encodePng(fresh.picture())));
  }
  const { width, height } = deck.machine;
  return { milliseconds: median(times), width, height, png: Buffer.from(encodePng(deck.picture())).toString('base64') };
}

/** The first pass finds the words, and warms the solver up. */
async function solve(boards: readonly string[], passes: number) {
  const lexicon = await loadLexicon();
  const pass = () => boards.map((board) => solveBoard(board, lexicon));
  const words = pass();
  const times = [];
  while (times.length < passes) times.push(await millisecondsFor(pass));
  return { words, milliseconds: median(times) / boards.length };
}

/** Gridscrabble's computer player against itself. */
async function search(strength: number, games: number) {
  const lexicon = await loadLexicon();
  const play = (_, game) => selfPlay({ strengths: [strength, strength], limit: 20, seed: game + 1 }, lexicon).thinking;
  const moves = Array.from({ length: games }, play).flat();
  const totals = moves.map((frames) => frames.reduce((sum, frame) => sum + frame, 0));
  return { move: median(totals), longestFrame: Math.max(...moves.flat()) };
}

const [name, ...inputs] = JSON.parse(readFileSync(0, 'utf8'));
console.log(JSON.stringify(await { record, replay, seek, link, save, screenshot, solve, search }[name](...inputs)));
