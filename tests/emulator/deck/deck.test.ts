import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../emulator/core/limits.ts';
import { Deck } from '../../../emulator/deck/deck.ts';
import { CheckError, RomError } from '../../../emulator/errors.ts';
import { notebook, replayed, tapeOf, toyRom } from '../../support/toy.ts';

async function play(body, rom = notebook) {
  const deck = await Deck.replay(tapeOf(body, rom));
  deck.seek();
  return deck;
}

describe('time on a tape', () => {
  test.each([
    ['wait 30', 30],
    ['wait 2s', 120],
    ['wait 500ms', 30],
    ['option region pal\nwait 2s', 102],
    ['press a', 4],
    ['type "abc"', 12],
    ['key-down a\nkey-up a', 0],
  ])('%j takes %i frames', async (body, frames) => {
    expect((await play(body)).frame).toBe(frames);
  });

  test('until stops on the first frame that shows the text', async () => {
    const rom = toyRom(function* (zx) {
      yield* zx.wait(777);
      zx.print('AT   LAST');
    });
    expect((await play('until "AT LAST"', rom)).frame).toBe(777);
  });

  test('a later clock line changes the date, which then runs on', async () => {
    const rom = toyRom(function* (zx, { log }) {
      for (;;) log.push([yield* zx.nextKey(), zx.now()][1]);
    });
    const { log } = (await play('clock 1999-12-31 23:59:59\nwait 2s\npress a\nclock 1984-01-24\npress a', rom)).state();
    expect(log).toMatchObject([
      { year: 2000, month: 1, day: 1, second: 1 },
      { year: 1984, hour: 0 },
    ]);
  });

  test('a game is told the revision that the tape names, or the newest', async () => {
    const rom = toyRom((zx, { log }) => void log.push(zx.revision));
    expect([(await play('revision 1', rom)).state().log, (await play('', rom)).state().log]).toEqual([[1], [2]]);
  });
});

describe('a failed check names its line and shows the screen', () => {
  test.each([
    ['expect "HO"', 'expected "HO" on the screen'],
    ['expect-no "HI"', 'expected no "HI"'],
    ['until "HO"', 'did not show within 60 s'],
    ['expect-state log ["H"]', 'expected log to be ["H"], but it is ["H","I"]'],
    ['expect-state lgo 1', 'did you mean "log"?'],
    ['click "HO"', 'the nearest is "HI"'],
    ['click "H"', 'no label "H"'],
  ])('%s', async (line, cause) => {
    const failure = await play(`type "hi"\n${line}`).catch((error) => error);
    expect(failure).toBeInstanceOf(CheckError);
    expect(failure.message).toMatch(/^test\.tape:4: .*\| HI/s);
    expect(failure.message).toContain(cause);
  });

  test('a label that shows twice must be chosen', async () => {
    await expect(play('type "a a"\nclick "A"')).rejects.toThrow('1 at 4 4, 2 at 20 4');
    expect((await play('type "a a"\nclick "A" 2')).ended).toBe(true);
  });
});

describe('recording', () => {
  async function recorded() {
    const deck = await Deck.record(notebook, { seed: 5 });
    deck.perform('type "ab"\nwait 6s\ntype "cd"\nwait 6s\ntype "ef"');
    return deck;
  }

  test('has a sync mark every few seconds of activity, and at the end', async () => {
    const tape = (await recorded()).tape();
    expect(tape.match(/^sync /gm)).toHaveLength(3);
    expect(tape).toMatch(/sync \w{8}\n$/);
  });

  test('a changed letter fails at the next sync, with its line and frame', async () => {
    const lines = (await recorded()).tape().replaceAll(' d\n', ' q\n').split('\n');
    const next = lines.findIndex((line, at) => line.startsWith('sync') && at > lines.indexOf('key-down q'));
    await expect(replayed(lines.join('\n'))).rejects.toThrow(`test.tape:${next + 1}: out of sync at frame 736`);
  });

  test('leaves out edges that change nothing', async () => {
    const deck = await Deck.record(notebook);
    deck.perform('key-up a\nkey-down b\nkey-down b\nmove 5 5\nbutton-down left');
    deck.releaseAll();
    expect(deck.tape().split('\n\n')[1]).toMatch(/^key-down b\nkey-up b\n#.*\nsync/);
  });

  test('a file dropped on the first frame stays out of the header', async () => {
    const deck = await Deck.record(notebook);
    deck.dropFile('notes', Uint8Array.of(65));
    const replay = await replayed(deck.tape());
    expect([replay.state().saved, replay.files.get('notes')]).toEqual(['', Uint8Array.of(65)]);
  });

  test('a date that is set on the first frame stays out of the header', async () => {
    const rom = toyRom((zx, state) => void state.log.push(zx.now().year));
    const deck = await Deck.record(rom);
    deck.perform('clock 2030-01-01 00:00:00');
    expect((await replayed(deck.tape(), [rom])).state().log).toEqual([1998]);
  });

  test('letting go of everything cancels a drag, and does not drop it', async () => {
    const load = async () => () => ({ *run() {}, state: () => ({}), syncFields: [] });
    const deck = await Deck.record({ ...notebook, machine: 'spectrum', load });
    deck.perform('button-down left');
    deck.releaseAll();
    expect(deck.tape()).toMatch(/button-down left\nsuspend\n#.*\nsync/);
  });

  test('stops at the limit of its size, so that the tape can still be read', async () => {
    const deck = await Deck.record(notebook);
    const fill = (bytes) => deck.dropFile('big', new Uint8Array(bytes).fill(65));
    for (let drop = 0; drop < 4; drop++) fill(4_000_000);
    fill(Math.floor((1 - deck.fullness) * (LIMITS.tapeBytes - 64 * 1024)) - 100);
    deck.perform(`type "${'a'.repeat(3000)}"`);
    expect((await replayed(deck.tape())).state()).toEqual(deck.state());
  });

  test('a tape cut at any frame, even inside a gesture, and played on, replays in sync', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(90), async (frame) => {
        const deck = await Deck.replay(tapeOf('type "abc"\nwait 1s\nshot "half"\ntype "de"\nuntil "E"\n# end'));
        deck.seek(frame);
        deck.goLive();
        deck.releaseAll();
        deck.perform('wait 3\ntype "z"');
        const replay = await replayed(deck.tape());
        expect([replay.frame, replay.state(), replay.chapters]).toEqual([deck.frame, deck.state(), deck.chapters]);
      }),
    );
  });
});

test('chapters are the shots, and the moments that the game names, each once', async () => {
  const rom = toyRom(function* (zx) {
    for (;;) zx.chapter(`Key ${yield* zx.nextKey()}`);
  });
  const deck = await play('press a\nshot "between"\nwait 1\npress a', rom);
  deck.seek(0);
  deck.seek();
  expect(deck.chapters.map(({ name, frame }) => `${name} ${frame}`)).toEqual(['Key A 0', 'between 4', 'Key A 5']);
});

test('a seek that runs out of time goes on from where it stopped', async () => {
  const deck = await Deck.replay(tapeOf('type "abcdef"'));
  let slices = 1;
  while (!deck.seek(undefined, () => false)) slices++;
  expect(slices).toBeGreaterThan(6);
  expect(deck.state().log.join('')).toBe('ABCDEF');
});

describe('a ROM that throws', () => {
  test('stops with a message, keeps its disk, and leaves a tape that crashes the same way', async () => {
    const deck = await Deck.record(notebook);
    expect(() => deck.perform('type "asx"')).toThrow(RomError);
    expect(deck.failure?.message).toBe('Toy stopped with a fault at frame 8: the notebook tore');
    deck.advance(100);
    deck.send({ type: 'key-down', key: 'q' });
    expect(deck.tape()).toMatch(/key-down x\n$/);
    expect([deck.frame, deck.files.get('notes')]).toEqual([8, Uint8Array.of(65)]);
    await expect(replayed(deck.tape())).rejects.toThrow(/test\.tape:\d+: Toy stopped with a fault at frame 8/);
  });

  test('is told when it wrote yield for yield*', async () => {
    const rom = toyRom(function* (zx) {
      yield zx.wait(1);
    });
    await expect(Deck.record(rom)).rejects.toThrow('write yield*');
  });
});
