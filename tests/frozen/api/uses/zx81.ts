import type { Game, Program } from 'inkey';
import {
  at,
  COMMA,
  chr,
  codeOf,
  DOWN,
  inverse,
  LEFT,
  NEWLINE,
  type PrintItem,
  RIGHT,
  RUBOUT,
  tab,
  UP,
  type Zx81,
} from 'inkey/zx81';
import { count, is, text } from './answers.ts';
import { useMachine } from './index.ts';

export const script = 'wait 10\npress A\nwait 20\ntype "HI"\npress Enter\nwait 20';

export function boot(zx: Zx81): Game {
  function* run(): Program {
    useMachine(zx);
    is<string[]>([UP, DOWN, LEFT, RIGHT, NEWLINE, RUBOUT, chr(count), inverse(text), zx.inkey()]);
    is<[number | undefined, 'ntsc' | 'pal', boolean]>([codeOf('A' as string), zx.region, zx.rawKeyboard]);
    const items: PrintItem[] = [text, count, at(count, count), tab(count), COMMA];
    zx.line = count;
    zx.rand();
    zx.rand(count);
    is<number[]>([zx.rnd(), zx.line]);
    zx.cls();
    zx.scroll();
    zx.printAt(count, count, ...items);
    zx.printClockAt(count, count, ...items);
    zx.write(...items);
    zx.print(...items);
    zx.plot(count, count);
    zx.unplot(count, count);
    zx.forgetKeys();
    yield* zx.wait(count);
    yield* zx.pause(count);
    is<string[]>([yield* zx.nextKey(count), yield* zx.nextKey(), yield* zx.input()]);
    zx.stop() satisfies never;
  }
  return { run, state: () => ({}), syncFields: [] };
}
