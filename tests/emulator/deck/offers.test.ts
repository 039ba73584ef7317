// How a game's wish to send a share reaches the host: by `machine.offer`, or by the `offered` flag of the first release.

import { describe, expect, test } from 'vitest';
import { defineRom } from '../../../emulator/index.ts';
import { Session } from '../../../emulator/session/session.ts';
import { idle, makeHost, type, visit } from '../../support/host.ts';
import { tapeOf } from '../../support/toy.ts';

const SHARE = { label: 'The puzzle', options: {} };

/** S sends the share, L sends it a second later, and any other key ends the sending. So does `frames` passing. */
function sender(way, frames = Number.POSITIVE_INFINITY) {
  const asked = { times: 0 };
  const rom = defineRom({
    id: 'toy',
    title: 'Toy',
    machine: 'spectrum',
    revision: 1,
    load: async () => (zx) => {
      let sentAt: number | undefined;
      return {
        *run() {
          for (;;) {
            const event = yield { until: Number.POSITIVE_INFINITY, input: true, hovers: true };
            if (event.type !== 'key-down') continue;
            if (event.key === 'l') yield* zx.wait(50);
            sentAt = 'sl'.includes(event.key) ? zx.frame : undefined;
            if (way === 'call' && sentAt !== undefined) zx.offer(SHARE);
          }
        },
        state: () => ({}),
        syncFields: [],
        shares() {
          asked.times++;
          const offered = way === 'flag' && sentAt !== undefined && zx.phase(frames, sentAt, 1) === 0;
          return [
            { label: 'Another', options: {} },
            { ...SHARE, offered },
          ];
        },
      };
    },
  });
  return { rom, asked };
}

describe.each(['call', 'flag'])('a share offered by %s', (way) => {
  const { rom } = sender(way);

  test('is heard at the press, and once each time', async () => {
    const host = makeHost();
    const session = await visit(rom, host, 'a');
    session.send({ type: 'key-down', key: 's' });
    expect(host.offers).toEqual(['The puzzle']);
    session.send({ type: 'key-up', key: 's' });
    idle(session, 2);
    expect(host.offers).toHaveLength(1);
    await type(session, 'as');
    expect(host.offers).toHaveLength(2);
  });

  test('is heard if it comes some time after the press', async () => {
    const host = makeHost();
    const session = await visit(rom, host, 'l');
    expect(host.offers).toEqual([]);
    idle(session, 2);
    expect(host.offers).toEqual(['The puzzle']);
  });

  test('is not heard again when the game is resumed', async () => {
    const host = makeHost();
    await visit(rom, host, 's');
    idle(await visit(rom, host), 1);
    expect(host.offers).toHaveLength(1);
  });

  test('is not heard in a replay, or on taking over from one', async () => {
    const host = makeHost();
    const session = new Session(rom, host);
    await session.open(tapeOf('wait 5\npress s\nwait 2s', rom));
    idle(session, 1);
    session.playFromHere();
    idle(session, 1);
    await session.open(tapeOf('press s\nwait 2s', rom));
    session.playFromHere();
    idle(session, 1);
    expect(host.offers).toEqual([]);
  });
});

test('a flag that drops by itself can go up again at the very next press', async () => {
  const host = makeHost();
  await visit(sender('flag', 3).rom, host, 'sss');
  expect(host.offers).toHaveLength(3);
});

test('a game is asked for its shares at most eight times a second under a moving mouse, and not when idle or replayed', async () => {
  const { rom, asked } = sender('call');
  const session = await visit(rom, makeHost(), 'a');
  const timesAskedDuring = (work) => {
    asked.times = 0;
    work();
    return asked.times;
  };
  const wander = () => {
    for (let move = 0; move < 500; move++) {
      session.send({ type: 'move', x: move % 200, y: 5 });
      if (move % 10 === 0) session.advance(1);
    }
  };
  expect(timesAskedDuring(() => idle(session, 10))).toBe(0);
  expect(timesAskedDuring(wander)).toBeLessThanOrEqual(8);
  await session.rewind();
  expect(timesAskedDuring(() => idle(session, 12))).toBe(0);
});
