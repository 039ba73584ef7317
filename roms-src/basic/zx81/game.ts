// The ZX81's side of BASIC: its memory at power-on, its own statements, FAST and SLOW, and its cassette.

import { FOREVER, type Game } from '../../../emulator/index.ts';
import { fontBytes, keyMatrix, type Zx81 } from '../../../emulator/zx81/index.ts';
import { type Codes, char } from '../codes.ts';
import type { SavedProgram } from '../files/formats.ts';
import { BAD_FILE_NAME, fail, MACHINE_CODE, NO_SUCH_FILE, OK, RESTARTED, whole } from '../report.ts';
import { HIGHEST_TARGET } from '../run/commands.ts';
import { Core, type System } from '../run/core.ts';
import { chargeForTransfer, findProgram, stemOf } from '../run/disk-files.ts';
import { gameOf } from '../run/game.ts';
import { FIRST_RAM } from '../run/memory.ts';
import { COLUMNS } from '../run/paper.ts';
import { isKeywordDue } from '../run/prompt.ts';
import { DIRECT } from '../run/state.ts';
import { SLOW, SYSTEM, TOP_OF_MEMORY, ZX81 } from './dialect.ts';
import { codesOf, editOf } from './keys.ts';
import { FORMATS } from './language.ts';
import { imageOf } from './p-file.ts';
import { Zx81Screen } from './screen.ts';

const { VERSN, RAMTOP, CDFLAG, FRAMES, NXTLIN, LAST_K, PPC, MARGIN, E_LINE } = SYSTEM;

const FONT = 7680;
const CLOCKS_IN_A_SECOND = 3_250_000;
/** In SLOW mode the processor draws the picture, and BASIC has only the lines above and below it. */
const REGIONS = { pal: { slowClocks: 15_900, margin: 55 }, ntsc: { slowClocks: 8730, margin: 31 } } as const;
/** FRAMES counts down with this bit held set. A PAUSE this long never ends. */
const TOP_BIT = 0x8000;
const BREAK = 'D';
const NO_PROGRAM: SavedProgram = { lines: new Uint8Array(), variables: new Uint8Array() };

function systemOf(zx: Zx81, core: Core, screen: Zx81Screen): System {
  const { memory, state, flow, variables, program, keyboard } = core;
  const { bytes } = memory;
  const region = REGIONS[zx.region];
  const isSlow = (): boolean => (memory.byte(CDFLAG) & SLOW) !== 0;
  const clocksInFrame = (): number => (isSlow() ? region.slowClocks : Math.round(CLOCKS_IN_A_SECOND / zx.frameRate));

  function setMode(flags: number): void {
    bytes[CDFLAG] = flags;
    const budget = clocksInFrame() * core.speed;
    state.clocks = Math.floor((state.clocks * budget) / core.budget);
    core.budget = budget;
  }

  /** FRAMES goes on counting, so that a program which starts with RAND is not the same every time. */
  function putInMemory(saved: SavedProgram): void {
    const frames = memory.word(FRAMES);
    bytes.set(imageOf(saved), VERSN);
    memory.setWord(FRAMES, frames);
    bytes[MARGIN] = region.margin;
    setMode(memory.byte(CDFLAG));
    core.forget();
  }

  function load(saved: SavedProgram): void {
    putInMemory(saved);
    const first = program.lines.findIndex(({ start }) => start === memory.word(NXTLIN));
    flow.moveTo(first < 0 ? program.lines.length : first);
  }

  /** NEW leaves what is above RAMTOP, which is how a program keeps room for itself there. */
  function restart(ramtop: number): void {
    const frames = memory.word(FRAMES);
    bytes.fill(0, FIRST_RAM, ramtop);
    memory.setWord(RAMTOP, ramtop);
    memory.setWord(FRAMES, frames);
    flow.emptyStack();
    putInMemory(NO_PROGRAM);
  }

  function beforePeek(address: number): void {
    if (address === LAST_K || address === LAST_K + 1) memory.write(LAST_K, lastKeyOf(keyMatrix(keyboard.look())));
    memory.setWord(PPC, state.line);
    memory.setWord(NXTLIN, state.nextLine === DIRECT ? program.end : (program.at(state.nextLine)?.end ?? program.end));
  }

  /** A program that saves itself starts again after that line when it is loaded. */
  function save(name: Codes): void {
    if (name === '') fail(BAD_FILE_NAME);
    beforePeek(NXTLIN);
    zx.disk.write(`${stemOf(core, name)}.p`, bytes.subarray(VERSN, memory.word(E_LINE)));
  }

  return {
    screen,
    console: screen,
    state: {},
    breakReport: BREAK,
    inputStopReport: BREAK,
    faultMark: 'S',
    commands: {
      RUN(line = 0) {
        flow.goTo(whole(line, HIGHEST_TARGET));
        variables.replaceAll('');
      },
      CLEAR: () => variables.replaceAll(''),
      NEW() {
        restart(Math.max(memory.word(RAMTOP), FIRST_RAM + 1024));
        fail(RESTARTED);
      },
      FAST: () => setMode(memory.byte(CDFLAG) & ~SLOW),
      SLOW: () => setMode(memory.byte(CDFLAG) | SLOW),
      PAUSE: (frames) => core.pause(whole(frames) >= TOP_BIT ? FOREVER : whole(frames)),
      SCROLL: () => screen.file.scroll(),
      PLOT: (x, y) => screen.plot(x, y, true),
      UNPLOT: (x, y) => screen.plot(x, y, false),
      COPY() {
        const text = Array.from(screen.file.cells(), ZX81.plainTextOf);
        core.paper.print(
          Array.from({ length: 22 }, (_, row) => text.slice(row * COLUMNS, (row + 1) * COLUMNS).join('')),
        );
        chargeForTransfer(core);
      },
    },
    operators: {
      USR(address: number) {
        if (whole(address) !== 0) fail(MACHINE_CODE);
        restart(TOP_OF_MEMORY);
        return fail(RESTARTED);
      },
    },
    powerOn() {
      bytes.set(fontBytes(), FONT);
      memory.setWord(FRAMES, TOP_BIT | zx.random.int(TOP_BIT));
      restart(TOP_OF_MEMORY);
    },
    load,
    transfer(keyword, _statement, name) {
      chargeForTransfer(core);
      if (keyword === 'SAVE') return save(name);
      const saved = findProgram(core, name, ['.p', '.81', '.p81', '.bas']) ?? fail(NO_SUCH_FILE);
      load(saved);
      if (saved.start === undefined) fail(OK);
    },
    clocksInFrame,
    /** In FAST mode there are no frames while the program works. */
    tick(frames) {
      if (isSlow() || state.status !== 'running') memory.setWord(FRAMES, TOP_BIT | (memory.word(FRAMES) - frames));
    },
    beforePeek,
    /** PAUSE counts in FRAMES, and leaves it near the top. */
    afterPause(framesLeft) {
      const left = framesLeft === FOREVER ? memory.word(FRAMES) : framesLeft;
      memory.setWord(FRAMES, left > 0 ? 0xff00 | left : 0xfeff);
    },
    // SPACE is BREAK, unless it comes in the middle of an answer that is being typed before its INPUT.
    isBreak: (key) => key === 'Shift+Space' || (key === 'Space' && !keyboard.isTypingAhead),
    codesOf,
    editOf: (key, entry) => editOf(core, key, entry),
    cursorOf: (entry) => entry.mode || (isKeywordDue(core, entry) ? 'K' : 'L'),
  };
}

/** LAST_K has a zero bit for each half-row with a key down, and then one for SHIFT and for each column. */
function lastKeyOf(halfRows: readonly number[]): Codes {
  let [rows, columns] = [0, 0];
  halfRows.forEach((keys, row) => {
    const withoutShift = row === 0 ? keys & ~1 : keys;
    if (withoutShift !== 0) rows |= 1 << row;
    columns |= (withoutShift << 1) | (keys - withoutShift);
  });
  return char(rows ^ 255, columns ^ 255);
}

export function boot(zx: Zx81): Game {
  const core = new Core(zx, FORMATS);
  const screen = new Zx81Screen(core);
  zx.showFrom(() => screen.file.cells());
  return gameOf(core, systemOf(zx, core, screen));
}
