// A save of an old revision goes on in that revision, until the player can be moved to the newest without loss.

import { afterEach, describe, expect, test } from 'vitest';
import { Deck } from '../../../emulator/deck/deck.ts';
import { replayLink } from '../../../emulator/deck/sharing.ts';
import { defineRom } from '../../../emulator/index.ts';
import { MACHINES } from '../../../emulator/machines.ts';
import { Library } from '../../../emulator/session/library.ts';
import { Session } from '../../../emulator/session/session.ts';
import { idle, makeHost, type, visit } from '../../support/host.ts';
import { replayed, tapeOf, toyRom } from '../../support/toy.ts';

const text = (bytes) => new TextDecoder().decode(bytes);

/**
 * After five seconds of loading, the title shows the wins on the disk. P plays, W wins, and on the result P plays
 * again and T goes to the title. On the title, B saves a bonus win and shows a banner that is not at rest.
 * M opens a menu, which is not at rest either, and which `state()` does not show.
 */
const arcade = toyRom(function* (zx, state) {
  Object.defineProperty(state, 'atRest', { enumerable: false });
  let wins = Number(text(zx.disk.read('wins')));
  const show = (screen) => {
    state.atRest = screen === 'TITLE' || screen === 'RESULT';
    state.screen = screen;
    zx.cls();
    zx.printAt(0, 0, `${screen} ${wins}`);
  };
  show('LOADING');
  yield* zx.wait(zx.seconds(5));
  show('TITLE');
  for (;;) {
    const key = yield* zx.nextKey();
    if (key === 'M') state.atRest = false;
    else state.log.push(key);
    if (key === 'W' || key === 'B') zx.disk.write('wins', String(++wins));
    const next = { P: 'PLAY', W: 'RESULT', T: 'TITLE', B: 'BANNER' }[key];
    if (next) show(next);
  }
});

const seen = ({ deck }) => `${deck.lines()[0]}, revision ${deck.header.revision}`;

/** Leaves revision 1 in mid-game, and comes back to revision 2. */
async function afterAnUpdate(host = makeHost(), before = { ...arcade, revision: 1 }, after = arcade) {
  const first = await visit(before, host);
  await first.restart({ options: { region: 'pal' } });
  idle(first, 6);
  await type(first, 'p');
  return visit(after, host);
}

test('a game in progress stays on its revision, however long it lasts', async () => {
  const session = await afterAnUpdate();
  idle(session, 10);
  await type(session, 'x');
  expect(seen(session)).toBe('PLAY 0, revision 1');
});

test('a result stays for as long as the player likes, through presses that do not leave it', async () => {
  const session = await afterAnUpdate();
  await type(session, 'w');
  idle(session, 60);
  await type(session, 'x');
  idle(session, 5);
  expect(seen(session)).toBe('RESULT 1, revision 1');
});

describe('on a screen that a restart brings back', () => {
  test('the game moves on unnoticed: no loading, no message and no press lost', async () => {
    const host = makeHost();
    const session = await afterAnUpdate(host);
    await type(session, 'wt');
    const screens = new Set();
    while (session.deck.header.revision === 1 && session.deck.frame < 1000) {
      session.advance(1);
      screens.add(session.deck.lines()[0]);
    }
    await type(session, 'p');
    expect([[...screens], host.notices, seen(session)]).toEqual([['TITLE 1'], [], 'PLAY 1, revision 2']);
    expect(session.deck.header.options).toEqual({ region: 'pal' });
    expect(seen(await visit(arcade, host))).toBe('PLAY 1, revision 2');
  });

  test('it waits while a key is held', async () => {
    const session = await afterAnUpdate();
    await type(session, 'w');
    session.send({ type: 'key-down', key: 't' });
    idle(session, 5);
    expect(seen(session)).toBe('TITLE 1, revision 1');
  });

  test('the old tape can still be watched, as a recording', async () => {
    const host = makeHost();
    const session = await afterAnUpdate(host);
    await type(session, 'wt');
    idle(session, 2);
    await session.persist();
    const library = new Library(session.archive);
    const deck = await library.load((await library.list()).find(({ kind }) => kind === 'ended').key);
    deck.seek();
    expect(deck.state().log).toEqual(['P', 'W', 'T']);
  });
});

describe('on leaving a result', () => {
  test('the game moves on, past its loading, and takes no press until its screen has been seen', async () => {
    const host = makeHost();
    const session = await afterAnUpdate(host);
    await type(session, 'w');
    idle(session, 2);
    await type(session, 'pww');
    expect([seen(session), session.deck.state().log]).toEqual(['TITLE 1, revision 2', []]);
    expect(host.notices).toEqual(['Toy has been updated, and has restarted from its disk.']);
    idle(session, 1);
    await type(session, 'p');
    expect(seen(session)).toBe('PLAY 1, revision 2');
  });

  test('it does not if the player went by too fast to read it', async () => {
    const session = await afterAnUpdate();
    await type(session, 'wp');
    expect(seen(session)).toBe('PLAY 1, revision 1');
  });

  test('it does not if the player has only opened a menu over it', async () => {
    const session = await afterAnUpdate();
    await type(session, 'w');
    idle(session, 2);
    await type(session, 'm');
    expect(seen(session)).toBe('RESULT 1, revision 1');
  });

  test('it does not if the press achieved something, whose outcome the player has yet to see', async () => {
    const session = await afterAnUpdate();
    await type(session, 'w');
    idle(session, 2);
    await type(session, 'b');
    expect(seen(session)).toBe('BANNER 2, revision 1');
  });
});

describe('an old revision of the machine', () => {
  const { revision } = MACHINES.zx81;
  afterEach(() => void Object.assign(MACHINES.zx81, { revision }));

  test.each([
    [2, 2, false],
    [undefined, 1, true],
  ])('under a game written for revision %s, becomes revision %i', async (machineRevision, expected, isSameTape) => {
    Object.assign(MACHINES.zx81, { revision: Math.max(revision, 2) });
    const session = await afterAnUpdate(makeHost(), arcade, { ...arcade, machineRevision });
    const { deck } = session;
    await type(session, 'wt');
    idle(session, 2);
    expect([session.deck.header.machineRevision, session.deck === deck]).toEqual([expected, isSameTape]);
  });
});

test('if the newest revision cannot start, the old one goes on', async () => {
  const boot = await arcade.load();
  const broken = { ...arcade, load: async () => (zx) => (zx.revision === 1 ? boot(zx) : undefined) };
  const session = await afterAnUpdate(makeHost(), undefined, broken);
  await type(session, 'wt');
  idle(session, 2);
  await type(session, 'p');
  expect(seen(session)).toBe('PLAY 1, revision 1');
});

test('a replay of an old revision is never moved on', async () => {
  const session = new Session(arcade, makeHost());
  await session.open(tapeOf('revision 1\nwait 20s', arcade));
  idle(session, 10);
  expect(seen(session)).toBe('TITLE 0, revision 1');
});

test('the mouse is where the player left it', async () => {
  const clicker = defineRom({
    ...arcade,
    machine: 'spectrum',
    load: async () => () => {
      const state = { at: null, atRest: true };
      return {
        *run() {
          for (;;) {
            const event = yield { until: Number.POSITIVE_INFINITY, input: true };
            if (event.type === 'key-down') state.atRest = event.key === 'r';
            if (event.type === 'button-down') state.at = [event.x, event.y];
          }
        },
        state: () => state,
        syncFields: [],
        atRest: () => state.atRest,
      };
    },
  });
  const host = makeHost();
  await visit({ ...clicker, revision: 1 }, host, 'a');
  const session = await visit(clicker, host, 'r');
  session.send({ type: 'move', x: 30, y: 40 });
  idle(session, 2);
  session.send({ type: 'button-down', button: 'left' });
  expect([session.deck.header.revision, session.deck.state().at]).toEqual([2, [30, 40]]);
});

describe('why an old revision must read no new files', () => {
  /** Shows a greeting from the disk, if its revision is one that `reads` it. */
  const greeter = (reads) =>
    toyRom((zx, state) => {
      state.log.push(reads(zx.revision) ? text(zx.disk.read('greeting')) : 'HI');
    });
  const released = { ...greeter(() => false), revision: 1 };

  /** A run of the released game, on a disk with a file that it never read: as a whole tape, and as a link's. */
  async function recordings() {
    const deck = await Deck.record(released, { files: new Map([['greeting', new TextEncoder().encode('HI')]]) });
    deck.perform('wait 1');
    return [deck.tape(), replayLink(deck).tape];
  }

  test('a link leaves the file out, so reading it breaks the link although the whole tape still plays', async () => {
    const careless = greeter(() => true);
    const [whole, link] = await recordings();
    expect((await replayed(whole, [careless])).state().log).toEqual(['HI']);
    await expect(replayed(link, [careless])).rejects.toThrow('out of sync');
  });

  test('reading it only from the new revision on keeps both', async () => {
    const careful = greeter((revision) => revision >= 2);
    for (const tape of await recordings()) expect((await replayed(tape, [careful])).state().log).toEqual(['HI']);
  });
});
