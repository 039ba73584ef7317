// The Spectrum's side of BASIC: its memory at power-on, and its own statements and functions.

import { FOREVER, type Game } from '../../../emulator/index.ts';
import { fontBytes, readPort, type Spectrum } from '../../../emulator/spectrum/index.ts';
import { type Codes, char } from '../codes.ts';
import { BAD_ARGUMENT, BAD_FILE_NAME, fail, MACHINE_CODE, OUT_OF_RANGE, RESTARTED, toByte, whole } from '../report.ts';
import { HIGHEST_TARGET } from '../run/commands.ts';
import { type Command, Core, type System } from '../run/core.ts';
import { chargeForTransfer } from '../run/disk-files.ts';
import { gameOf } from '../run/game.ts';
import { COLUMNS } from '../run/paper.ts';
import { END_OF_VARIABLES } from '../variable-layout.ts';
import { ROWS } from './bitmap.ts';
import { Cassette } from './cassette.ts';
import { SpectrumConsole } from './console.ts';
import {
  FIRST_RAMTOP,
  FIRST_UDG,
  PROGRAM,
  RESET_ROUTINE,
  SCREEN,
  SCREEN_SIZE,
  SCROLL_ROUTINE,
  SPACE,
  SPECTRUM,
  SYSTEM,
} from './dialect.ts';
import { graphicsCommands, graphicsOperators } from './graphics.ts';
import { codesOf, cursorOf, editOf } from './keys.ts';
import { FORMATS } from './language.ts';
import { UDG_LETTERS } from './notation.ts';
import { INVALID_STREAM, SpectrumScreen } from './screen.ts';
import { type Channel, freshSpectrumState, type SpectrumState } from './state.ts';

const { RAMTOP, UDG, FRAMES, LAST_K, KSTATE, NSPPC, NEWPPC } = SYSTEM;

const CLOCKS_IN_A_FRAME = 69_888;
const FONT = 15_616;
const BLACK_ON_WHITE = 56;
const RAMTOP_NO_GOOD = 'M';
const CHANNELS: Readonly<Record<string, Channel>> = { K: 'lower', S: 'upper', P: 'printer' };

/** NEW keeps RAMTOP and what is above it, which is where the graphics are. */
function restart({ memory, flow }: Core, screen: SpectrumScreen, own: SpectrumState, isFromScratch: boolean): void {
  const { bytes } = memory;
  const [ramtop, graphics] = isFromScratch ? [FIRST_RAMTOP, FIRST_RAMTOP + 1] : [memory.word(RAMTOP), memory.word(UDG)];
  bytes.fill(0, SCREEN, isFromScratch ? bytes.length : ramtop);
  bytes.set(fontBytes(), FONT);
  if (isFromScratch) bytes.copyWithin(graphics, FONT + 8 * (65 - SPACE), FONT + 8 * (65 - SPACE + UDG_LETTERS.length));
  memory.setWord(RAMTOP, ramtop);
  memory.setWord(UDG, graphics);
  memory.setWord(SYSTEM.P_RAMT, 0xffff);
  memory.setWord(SYSTEM.CHARS, FONT - 8 * SPACE);
  memory.write(SYSTEM.REPDEL, char(35, 5));
  for (const pointer of [SYSTEM.PROG, SYSTEM.VARS]) memory.setWord(pointer, PROGRAM);
  memory.setWord(SYSTEM.E_LINE, PROGRAM + 1);
  for (const pointer of SPECTRUM.layout.beyond) memory.setWord(pointer, PROGRAM + 3);
  bytes[PROGRAM] = END_OF_VARIABLES;
  bytes[NSPPC] = 255;
  for (const colours of [SYSTEM.ATTR_P, SYSTEM.ATTR_T, SYSTEM.BORDCR]) bytes[colours] = BLACK_ON_WHITE;
  Object.assign(own, freshSpectrumState(), { tapePosition: own.tapePosition });
  flow.emptyStack();
  screen.clear();
}

function commandsOf(zx: Spectrum, core: Core, screen: SpectrumScreen, own: SpectrumState): Record<string, Command> {
  const { memory, variables, flow, state } = core;
  const streamOf = (value: number): number => (whole(value, 255) < 16 ? whole(value) : fail(INVALID_STREAM));
  const needsMicrodrive = (): never => fail(INVALID_STREAM);

  function clear(top = 0): void {
    const ramtop = whole(top) || memory.word(RAMTOP);
    variables.replaceAll('');
    screen.clear();
    if (ramtop <= variables.end + 50) fail(RAMTOP_NO_GOOD);
    memory.setWord(RAMTOP, ramtop);
    flow.emptyStack();
  }

  return {
    ...graphicsCommands(core, screen, own),
    CLEAR: clear,
    RUN(line = 0) {
      flow.goTo(whole(line, HIGHEST_TARGET));
      flow.restore(0);
      clear();
    },
    RESTORE: (line = 0) => flow.restore(whole(line)),
    NEW() {
      restart(core, screen, own, false);
      core.forget();
      fail(RESTARTED);
    },
    PAUSE: (frames) => core.pause(whole(frames) || FOREVER),
    /** It takes its own time, whatever the speed. */
    BEEP(seconds, pitch) {
      if (seconds < 0 || seconds >= 10.5 || pitch < -60 || pitch >= 70) fail(OUT_OF_RANGE);
      zx.play('beep', [[seconds, pitch]]);
      own.beepFrames += seconds * zx.frameRate;
      state.clocks += Math.round(seconds * zx.frameRate * core.budget);
    },
    OUT(port, value) {
      const byte = toByte(value);
      if (whole(port) % 2 === 0) own.border = byte & 7;
    },
    COPY() {
      const characterAt = (row: number, column: number): string =>
        SPECTRUM.plainTextOf(screen.bitmap.codeAt(row, column) ?? 0);
      const lineOf = (row: number): string =>
        Array.from({ length: COLUMNS }, (_, column) => characterAt(row, column)).join('');
      core.paper.print(Array.from({ length: ROWS - 2 }, (_, row) => lineOf(row)));
      chargeForTransfer(core);
    },
    'OPEN #'(stream, letter) {
      own.streams[streamOf(stream)] = CHANNELS[char(letter).toUpperCase()] ?? fail(BAD_FILE_NAME);
    },
    'CLOSE #'(stream) {
      own.streams[streamOf(stream)] = freshSpectrumState().streams[streamOf(stream)];
    },
    CAT: needsMicrodrive,
    FORMAT: needsMicrodrive,
    MOVE: needsMicrodrive,
    ERASE: needsMicrodrive,
  };
}

export function boot(zx: Spectrum): Game {
  const core = new Core(zx, FORMATS);
  const { memory, state, keyboard, program, flow } = core;
  const { bytes } = memory;
  const own = freshSpectrumState();
  const screen = new SpectrumScreen(core, own);
  const cassette = new Cassette(core, screen, own);

  function addressOfGraphic(name: Codes): number {
    const code = name.length === 1 ? name.charCodeAt(0) : 0;
    const index = code >= FIRST_UDG ? code - FIRST_UDG : UDG_LETTERS.indexOf(char(code).toLowerCase());
    return index < 0 || index >= UDG_LETTERS.length ? fail(BAD_ARGUMENT) : memory.word(UDG) + 8 * index;
  }

  function callRoutine(address: number): number {
    if (address === SCROLL_ROUTINE) {
      screen.windows.scroll(ROWS);
      return 0;
    }
    if (address !== RESET_ROUTINE) fail(MACHINE_CODE);
    restart(core, screen, own, true);
    core.forget();
    return fail(RESTARTED);
  }

  const system: System = {
    screen,
    console: new SpectrumConsole(core, screen, own),
    state: own,
    breakReport: 'L',
    inputStopReport: 'H',
    faultMark: '?',
    commands: commandsOf(zx, core, screen, own),
    operators: {
      ...graphicsOperators(screen),
      IN: (port: number) => readPort(whole(port) % 2 === 0 ? keyboard.look() : [], whole(port)),
      USR: (operand: number | Codes) =>
        typeof operand === 'number' ? callRoutine(whole(operand)) : addressOfGraphic(operand),
    },
    /** The machine has been on for a while, so that a program which starts with RANDOMIZE is not the same every time. */
    powerOn() {
      restart(core, screen, own, true);
      memory.setWord(FRAMES, zx.random.int(0x1_0000));
    },
    load: (saved) => cassette.open(saved),
    transfer: (...operands) => cassette.transfer(...operands),
    clocksInFrame: () => CLOCKS_IN_A_FRAME,
    tick(frames) {
      const silent = Math.min(frames, Math.floor(own.beepFrames));
      const count = memory.word(FRAMES) + (memory.byte(FRAMES + 2) << 16) + frames - silent;
      own.beepFrames -= silent;
      memory.setWord(FRAMES, count);
      bytes[FRAMES + 2] = count >> 16;
    },
    beforePeek(address) {
      if (address < KSTATE) return;
      if (address === KSTATE || address === LAST_K) {
        const key = keyboard.inkey(false);
        bytes[KSTATE] = key === undefined ? 255 : codesOf(core, key).toUpperCase().charCodeAt(0);
      }
      memory.setWord(SYSTEM.PPC, state.line);
      bytes[SYSTEM.SUBPPC] = state.statement;
      memory.setWord(SYSTEM.NXTLIN, program.lines[state.nextLine]?.end ?? program.end);
    },
    /** Programs jump to the middle of a line by POKEing its number, and then that of the statement. */
    afterPoke(address) {
      if (address !== NSPPC || memory.byte(NSPPC) > 127) return;
      flow.goTo(memory.word(NEWPPC), memory.byte(NSPPC));
      bytes[NSPPC] = 255;
    },
    isBreak: (key) => key === 'Shift+Space',
    codesOf: (key) => codesOf(core, key),
    keyPressed: (key) => memory.write(LAST_K, codesOf(core, key).charAt(0)),
    editOf: (key, entry) => editOf(core, key, entry),
    cursorOf: (entry) => cursorOf(core, entry),
  };
  zx.showFrom(() => ({ bytes: bytes.subarray(SCREEN, SCREEN + SCREEN_SIZE), border: own.border }));
  return gameOf(core, system);
}
