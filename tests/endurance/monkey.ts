// A monkey: bursts of mischief between stretches of sensible play, so that it gets through whole games.
// Each tape ends in a power cut, and the next starts on what is left of the disk.

import assert from 'node:assert/strict';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import type { Files } from '../../emulator/core/disk.ts';
import { runToEnd } from '../../emulator/core/steps.ts';
import { Deck } from '../../emulator/deck/deck.ts';
import { readLink } from '../../emulator/deck/link.ts';
import { leanRecording, replayLink, shareLink } from '../../emulator/deck/sharing.ts';
import { Random, type Rom } from '../../emulator/index.ts';
import { optionsOf } from '../../emulator/machines.ts';
import { readTape } from '../../emulator/tape/tape.ts';
import { writeRecording } from '../../emulator/tape/write.ts';
import { makeMischief } from './mischief.ts';
import { type Player, variedPlayerOf } from './player.ts';

export interface Tally {
  /** Edges that reached the machine and its tape. */
  events: number;
  /** Those of them that were mischief. */
  wild: number;
  tapes: number;
  games: number;
}

/** Far more than any game takes, from any screen. */
const ACTIONS_TO_FINISH = 3000;
/** Smoothing a long tape for its link takes many replays, so only one tape in this many is sent. */
const TAPES_TO_A_LINK = 20;

/** Turns an endless loop into an error. The limit is no test of speed: the work takes a few seconds at most. */
export function unlessItHangs<Result>(work: () => Result): Result {
  return runInNewContext('work()', { work }, { timeout: 600_000 });
}

/** Asks everything that a host may ask. */
export function lookAt(deck: Deck) {
  const { pixels, palette } = deck.picture();
  let highest = 0;
  for (let at = 0; at < pixels.length; at++) if (pixels[at] > highest) highest = pixels[at];
  assert.ok(highest < palette.length, 'a pixel is outside the palette');
  const state = deck.state();
  assert.equal(JSON.stringify(state), JSON.stringify(JSON.parse(JSON.stringify(state))));
  return {
    frame: deck.frame,
    pixels: Buffer.from(pixels),
    state: JSON.stringify(state),
    files: [...deck.files],
    rest: JSON.stringify([deck.text(), deck.cells(), deck.atRest(), deck.actions(), deck.zoom(), deck.describe()]),
    shares: deck.shares().map((share) => share.label),
  };
}

function anyOptions(rom: Rom, random: Random) {
  const choices = Object.entries(optionsOf(rom)).filter(([, spec]) => spec.values && spec.kind !== 'launch');
  return Object.fromEntries(
    choices.filter(() => random.int(3) === 0).map(([name, spec]) => [name, random.pick(spec.values)]),
  );
}

export class Monkey {
  readonly tally: Tally = { events: 0, wild: 0, tapes: 0, games: 0 };
  readonly #rom: Rom;
  readonly #player: Player;
  readonly #random: Random;
  #wasOver = false;

  private constructor(rom: Rom, player: Player, seed: number) {
    this.#rom = rom;
    this.#player = player;
    this.#random = new Random(seed);
  }

  static async for(rom: Rom, seed: number): Promise<Monkey> {
    return new Monkey(rom, await variedPlayerOf(rom), seed);
  }

  async playUntil(events: number): Promise<Tally> {
    let files: Files = new Map();
    while (this.tally.events < events) {
      // A fresh disk now and then, so that first runs are played as well as late ones.
      if (this.#random.int(12) === 0) files = new Map();
      const deck = await this.record(files, 20 + this.#random.int(1000), this.tally.tapes % 3 === 0);
      await this.verify(deck);
      if (this.tally.tapes % TAPES_TO_A_LINK === 0) await this.verifyLink(deck);
      files = deck.files;
    }
    return this.tally;
  }

  /** One tape. With `finish`, sensible play must then lead from wherever the monkey left off to the end of a game. */
  async record(files: Files, steps: number, finish = false): Promise<Deck> {
    const random = this.#random;
    const deck = await Deck.record(this.#rom, {
      seed: random.int(2 ** 32),
      options: anyOptions(this.#rom, random),
      files,
    });
    this.#wasOver = this.#player.isOver(deck);
    await this.#keepingTheTape(deck, () =>
      unlessItHangs(() => {
        for (let left = steps; left > 0; ) left -= this.#burst(deck, left);
        if (finish) this.#finish(deck);
      }),
    );
    this.tally.tapes++;
    this.tally.events += eventsIn(deck.tape());
    return deck;
  }

  /** The tape must, with and without the files that its run never read, replay in sync to the same end. */
  async verify(deck: Deck): Promise<void> {
    const roms = [this.#rom];
    await this.#keepingTheTape(deck, async () => {
      const replay = await Deck.replay(readTape(deck.tape(), 'monkey.tape', roms));
      const lean = await Deck.replay(readTape(writeRecording(runToEnd(leanRecording(deck)).tapes), 'lean', roms));
      unlessItHangs(() => [replay.seek(), lean.seek()]);
      assert.deepEqual(lookAt(replay), lookAt(deck));
      for (const share of deck.shares())
        lookAt(await Deck.replay(readTape(shareLink(this.#rom, share).tape, 'share', roms)));
    });
  }

  /** A link may smooth the pointer's way, but must end on the same screen. */
  async verifyLink(deck: Deck): Promise<void> {
    await this.#keepingTheTape(deck, async () => {
      const opened = await Deck.replay(readLink(replayLink(deck).fragment, [this.#rom]));
      unlessItHangs(() => opened.seek());
      assert.deepEqual([opened.frame, opened.state(), opened.lines()], [deck.frame, deck.state(), deck.lines()]);
    });
  }

  #burst(deck: Deck, most: number): number {
    const random = this.#random;
    const [wild, sensible] = [1 + random.int(Math.min(most, random.int(4) ? 8 : 150)), random.int(12)];
    const before = deck.tape().lastIndexOf('sync ');
    for (let trick = 0; trick < wild; trick++) {
      makeMischief(deck, random);
      if (random.int(40) === 0) lookAt(deck);
    }
    this.tally.wild += eventsIn(deck.tape().slice(before));
    deck.releaseAll();
    for (let action = 0; action < sensible; action++) this.#act(deck);
    return wild + sensible;
  }

  #act(deck: Deck): void {
    deck.perform(this.#player.act(deck, this.#random));
    const isOver = this.#player.isOver(deck);
    if (isOver && !this.#wasOver) this.tally.games++;
    this.#wasOver = isOver;
  }

  #finish(deck: Deck): void {
    const { games } = this.tally;
    for (let actions = 0; this.tally.games === games; actions++) {
      assert.ok(actions < ACTIONS_TO_FINISH, `no way on from this screen:\n${deck.lines().join('\n')}`);
      this.#act(deck);
    }
  }

  async #keepingTheTape(deck: Deck, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (cause) {
      const file = join(mkdtempSync(join(tmpdir(), 'inkey-monkey-')), `${this.#rom.id}.tape`);
      writeFileSync(file, deck.tape());
      throw new Error(`${cause.message}\nThe monkey's tape is ${file}`, { cause });
    }
  }
}

function eventsIn(tape: string): number {
  return tape.match(/^(?:key-|button-|move|suspend)/gm)?.length ?? 0;
}
