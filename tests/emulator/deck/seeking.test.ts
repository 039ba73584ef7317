// However a seek gets there, by a checkpoint, a spare or from power-on, the deck must be as if it had only played.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { prepareToSeek } from '../../../emulator/deck/spares.ts';
import { defineRom } from '../../../emulator/index.ts';
import { readTape } from '../../../emulator/tape/tape.ts';
import { amount } from '../../support/amount.ts';

const TALLY = { name: 'tally', version: 1, parse: (data) => data };

/**
 * It wakes every seven frames, and uses all that a checkpoint has to hold. W takes no input for a while, P pauses
 * where it can give no checkpoint, and Q stops with a report. `work.wakes` counts over all of its runs.
 */
function ticker(machine, { offers = true, resumesLate = 0 } = {}) {
  const work = { wakes: 0 };
  const boot = (zx) => {
    const tally = zx.disk.keep(TALLY, { keys: 0 });
    let own = { memory: new Uint8Array(16), deadline: 0, waitsFor: 'key' };
    function* loop() {
      for (;;) {
        const frames = own.deadline - zx.frame;
        const key = (yield* own.waitsFor === 'time' ? zx.wait(frames) : zx.nextKey(frames))?.toUpperCase();
        work.wakes++;
        own.memory[zx.random.int(16)] += Math.floor(zx.rnd() * 9) + zx.now().second;
        if (own.memory[0] % 16 === 0) zx.cls();
        if (key) tally.set({ keys: tally.value.keys + 1 });
        if (key) zx.printAt(tally.value.keys % 9, 0, key, zx.disk.read('note')?.length ?? 0);
        if (key === 'N') zx.disk.write('note', own.memory.join());
        if (key === 'R') machine === 'zx81' ? zx.rand() : zx.border(zx.random.int(8));
        if (key === 'D') zx.disclose({ names: [`at ${zx.frame}`] });
        if (key === 'Q') zx.stop();
        if (key === 'P') {
          own.waitsFor = undefined;
          yield* zx.pause(600);
        }
        if (key) zx.write(own.memory[1]);
        own.waitsFor = key === 'W' ? 'time' : 'key';
        own.deadline = zx.frame + (key === 'W' ? 400 : 7);
      }
    }
    const checkpoints = {
      state: () => own.waitsFor && own,
      *resume(state) {
        own = { ...state, deadline: state.deadline + resumesLate };
        yield* loop();
      },
    };
    return {
      *run() {
        own = { memory: new Uint8Array(16), deadline: zx.frame + 7, waitsFor: 'key' };
        yield* loop();
      },
      state: () => ({ memory: [...own.memory], tally: tally.value }),
      syncFields: ['memory', 'tally'],
      checkpoints: offers ? checkpoints : undefined,
    };
  };
  return { work, rom: defineRom({ id: 'ticker', title: 'Ticker', machine, revision: 1, load: async () => boot }) };
}

const key = fc.constantFrom(...'ANRDQPW');
const lines = fc.array(
  fc.oneof(
    fc.integer({ min: 0, max: 2500 }).map((frames) => `wait ${frames}`),
    key.map((one) => `press ${one}`),
    key.map((one) => `key-down ${one}\nwait 300\nkey-up ${one}`),
    fc.constantFrom(
      'wait 9s',
      '\n  # a remark',
      'suspend',
      'move 9 9',
      'clock 2001-02-03 04:05:06',
      'file "note" "hi"',
    ),
    fc.constant(`type "${'A'.repeat(150)}"`),
  ),
  { minLength: 12, maxLength: 30 },
);
const fractions = fc.array(fc.integer({ min: 0, max: 1000 }), { minLength: 4, maxLength: 4 });

const open = (rom, body) =>
  Deck.replay(readTape(`inkey-tape 1\nrom ticker\n\n  wait 1\n${body}\n`, 'test.tape', [rom]));
const prepare = (deck) => prepareToSeek(deck, () => true);
const hasTimeFor = (steps) => () => steps-- > 0;

function seen(deck) {
  const { frame, files, disclosed, spool } = deck;
  const [sync, pixels] = [spool.run.kernel.syncHash(), Buffer.from(deck.picture().pixels).toString('latin1')];
  const disk = [...files].map(([name, bytes]) => [name, bytes.join(), deck.needOf(name)]);
  return structuredClone({ frame, sync, pixels, disk, disclosed, lines: deck.lines(), border: deck.picture().border });
}

async function playedTo(rom, text, frame) {
  const deck = await Deck.replay(readTape(text, 'test.tape', [rom]));
  deck.advance(frame);
  return seen(deck);
}

describe.for([
  ['checkpoints on the ZX81', 'zx81', true],
  ['checkpoints on the Spectrum', 'spectrum', true],
  ['spares', 'spectrum', false],
])('%s', ([, machine, offers]) => {
  const { rom, work } = ticker(machine, { offers });
  const plain = ticker(machine, { offers: false }).rom;

  test('a seek anywhere equals playing', async () => {
    const property = fc.asyncProperty(lines, fractions, fc.nat(3000), async (body, goals, idleSteps) => {
      const deck = await open(rom, body.join('\n'));
      deck.seek();
      for (const goal of goals.map((part) => Math.floor((deck.length * part) / 1000))) {
        prepareToSeek(deck, hasTimeFor(idleSteps));
        deck.seek(goal);
        expect(seen(deck)).toEqual(await playedTo(plain, deck.tape(), goal));
      }
    });
    await fc.assert(property, { numRuns: amount(5, 10) });
  });

  test('so does a rewind of a game that is played on, cut, and played on again', async () => {
    const property = fc.asyncProperty(lines, lines, fractions, async (body, more, goals) => {
      let live = await open(rom, body.join('\n'));
      live.seek();
      live.goLive();
      for (const [round, part] of goals.entries()) {
        for (const line of more.slice(round * 3, round * 3 + 5)) {
          live.perform(line);
          prepare(live);
        }
        const [copy, goal] = [live.copy(), Math.floor((live.frame * part) / 1000)];
        for (const frame of [live.frame, goal]) {
          copy.seek(frame);
          expect(seen(copy)).toEqual(await playedTo(plain, live.tape(), frame));
        }
        if (round === 1) live = copy;
        live.goLive();
      }
      await playedTo(plain, live.tape(), live.frame + 1);
    });
    await fc.assert(property, { numRuns: amount(2, 6) });
  });

  test('a jump or a step back replays a small part of the tape', async () => {
    const deck = await open(rom, 'wait 10m');
    work.wakes = 0;
    deck.seek();
    const whole = work.wakes;
    for (const goal of [29_999, 29_998, 29_997, 5000, 21_000, 20_999, 16_383, 30_000]) {
      if (!offers) prepare(deck);
      work.wakes = 0;
      deck.seek(goal);
      expect(work.wakes).toBeLessThan(whole / (offers ? 40 : 6));
    }
  });
});

test('once a deck is ready, getting ready again does nothing', async () => {
  const { rom, work } = ticker('zx81', { offers: false });
  const deck = await open(rom, 'wait 10m');
  deck.seek();
  expect(prepareToSeek(deck, hasTimeFor(10))).toBe(false);
  expect(prepare(deck)).toBe(true);
  work.wakes = 0;
  expect([prepare(deck), work.wakes]).toEqual([true, 0]);
});

test('a game that resumes to another wait is at fault', async () => {
  const deck = await open(ticker('zx81', { resumesLate: 1 }).rom, 'wait 1m');
  deck.seek();
  expect(() => deck.seek(1000)).toThrow(
    /checkpoint was taken waiting for frame 777 or input.*left it waiting for frame 778/,
  );
});

test('a stored recording that is shorter than its notes say leaves getting ready with an end', async () => {
  const { rom } = ticker('zx81', { offers: false });
  const text = 'inkey-tape 1\nrom ticker\nwait 5000\nsync 00000000\nwait 9000\n';
  const deck = await Deck.replayPast(rom, [{ text, frames: 14_000, chapters: [] }]);
  expect([prepare(deck), prepare(deck), deck.failure]).toEqual([false, true, undefined]);
  expect(() => deck.seek(6000)).toThrow('out of sync');
});

test('no step of a replay is long, however much input has piled up or however long a wait is', async () => {
  let keys = 0;
  const boot = (zx) => ({
    *run() {
      yield* zx.wait(5);
      yield* zx.show({ draw() {}, key: () => void keys++ });
    },
    state: () => ({}),
    syncFields: [],
  });
  const rom = defineRom({ id: 'ticker', title: 'Ticker', machine: 'spectrum', revision: 1, load: async () => boot });
  const deck = await open(rom, `${'key-down a\nkey-up a\n'.repeat(5000)}key-down b\nwait 10m`);
  const progress = new Set();
  let [before, most] = [0, 0];
  while (!deck.seek(undefined, () => false)) {
    [before, most] = [keys, Math.max(most, keys - before)];
    progress.add(Math.floor(deck.progress * 10));
  }
  expect(keys).toBeGreaterThan(5001);
  expect(most).toBeLessThanOrEqual(64);
  expect(progress.size).toBeGreaterThanOrEqual(10);
});
