// The ZX81's forty keys. The real machine remembers no key: it sees what is held when it looks. The
// assisted keyboard keeps each tap until it has been read once.

import { type Key, typedCharacter } from '../core/keys.ts';
import { type Chassis, nextEvent } from '../core/machine.ts';
import type { Program } from '../core/program.ts';
import { Report } from '../sinclair/report.ts';
import { chr, fold } from './characters.ts';

export const UP = chr(112);
export const DOWN = chr(113);
export const LEFT = chr(114);
export const RIGHT = chr(115);
export const NEWLINE = chr(118);
export const RUBOUT = chr(119);

const BREAK = 'D';
const TAPS_KEPT = 64;

const NAMED: Readonly<Record<string, string>> = {
  Up: UP,
  Down: DOWN,
  Left: LEFT,
  Right: RIGHT,
  Enter: NEWLINE,
  Backspace: RUBOUT,
};

/** What SHIFT makes of each key: a character, or the code of a keyword or an editing key. */
// biome-ignore format: laid out as the keyboard is
const SHIFTED: Readonly<Record<string, string | number>> = {
  1: 117, 2: 218, 3: 222, 4: 223, 5: 114, 6: 113, 7: 112, 8: 115, 9: 116, 0: 119,
  Q: 192, W: 217, E: 224, R: 219, T: 221, Y: 220, U: '$', I: '(', O: ')', P: '"',
  A: 227, S: 225, D: 228, F: 229, G: 226, H: 216, J: '-', K: '+', L: '=', Enter: 121,
  Z: ':', X: ';', C: '?', V: '/', B: '*', N: '<', M: '>', '.': ',', Space: '£',
};

/** What INKEY$ gives. Empty for a key that the machine lacks; two characters for a letter such as ß. */
export function inkeyOf(key: Key): string {
  const shifted = key.startsWith('Shift+') ? SHIFTED[key.slice('Shift+'.length)] : undefined;
  if (shifted !== undefined) return typeof shifted === 'number' ? chr(shifted) : shifted;
  return NAMED[key] ?? fold(typedCharacter(key) ?? '');
}

export class Keyboard {
  raw: boolean;
  /** The characters that have been typed and not yet read. */
  taps: string[] = [];
  readonly #chassis: Chassis;

  constructor(chassis: Chassis) {
    this.raw = chassis.options.keyboard === 'raw';
    this.#chassis = chassis;
  }

  /** The key that is held, if it is the only one. */
  held(): string {
    const [only = '', second] = Array.from(this.#chassis.input.keys, inkeyOf).filter(Boolean);
    return second === undefined ? ([...only][0] ?? '') : '';
  }

  takeTap(): string {
    return this.taps.shift() ?? '';
  }

  forgetTaps(): void {
    this.taps = [];
  }

  /** Listens until a frame, or until a tap is waiting. While a program runs, a raw SPACE is BREAK. */
  *listen(deadline: number, { untilTap, running }: { untilTap: boolean; running: boolean }): Program {
    while (!untilTap || this.taps.length === 0) {
      const event = yield* nextEvent(this.#chassis, deadline);
      if (!event) return;
      if (event.type === 'suspend') this.forgetTaps();
      if (event.type !== 'key-down') continue;
      if (this.raw && running && (event.key === 'Space' || event.key === 'Shift+Space')) throw new Report(BREAK);
      if (this.taps.length < TAPS_KEPT) this.taps.push(...inkeyOf(event.key));
    }
  }
}
