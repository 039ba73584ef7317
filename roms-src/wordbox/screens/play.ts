// The play screen: the score box, the player's words, and the grid on the side of their pen hand.

import {
  type Action,
  type Box,
  box,
  centredIn,
  type InputEvent,
  inset,
  type Key,
  type Point,
  plural,
  typedLetter,
} from '../../../emulator/index.ts';
import {
  BLACK,
  DARK,
  deferred,
  FONTS,
  label,
  paintWindow,
  ScrollModel,
  type ViewNode,
  WHITE,
  WORKSPACE,
} from '../../../emulator/psion5/index.ts';
import { entryOf, erase, NO_ENTRY, typeLetter } from '../rules/entry.ts';
import type { Verdict } from '../rules/match.ts';
import { cubeAt, dragAcross, tapCube } from '../rules/pen.ts';
import { scoreWord, scoreWords } from '../rules/scoring.ts';
import type { GameState } from '../state/game-state.ts';
import type { Turn } from '../state/turn.ts';
import { cubesBox, describeGrid, gridNodes, TRAY_SIZE } from './grid.ts';
import { outline, type Page, titleBar } from './page.ts';
import { SCORE_BOX_WIDTH, scoreBox } from './score-box.ts';

const FAULTS: Readonly<Record<Exclude<Verdict, 'good'>, string>> = {
  'too-short': 'is too short',
  'not-formable': 'is not in the grid',
  duplicate: 'is a duplicate',
  misspelt: 'is not a word',
};

const LIST_WIDTH = 192;
/** An Enter or a tap meant for a last word must not start the next player's clock. */
const TIME_UP_GRACE_SECONDS = 2;

class PlayPage implements Page {
  readonly name = 'playing';
  readonly #state: GameState;
  readonly #turn: Turn;
  /** Where the pen last was, while it is dragging. Measured from the first cube's corner. */
  #stroke: Point | undefined;
  #origin: Point = WORKSPACE;

  constructor(state: GameState, turn: Turn) {
    this.#state = state;
    this.#turn = turn;
  }

  view(): ViewNode[] {
    const { prefs } = this.#state;
    const { match, running, entry } = this.#turn;
    const tray = this.#tray;
    const board = running ? match.board : undefined;
    return [
      deferred(() => scoreBox(this.#placed(6, SCORE_BOX_WIDTH), this.#turn, prefs)),
      deferred(() => (match.begun ? this.#wordList() : this.#orderOfPlay()), this.#listArea),
      deferred(() => this.#wordBar()),
      deferred(() => gridNodes({ tray, prefs, board, quarters: match.quarters, path: running ? entry.path : [] })),
      ...(running ? [{ box: tray, press: (press: Point) => this.#press(press) }] : this.#plate()),
    ];
  }

  key(key: Key): void {
    const turn = this.#turn;
    if (turn.wordList.key(key)) return;
    if (turn.paused) {
      if (key === 'Enter') this.#resume();
      return;
    }
    const letter = typedLetter(key);
    if (letter) turn.entry = typeLetter(turn.match.board, turn.entry, letter);
    else if (key === 'Backspace' || key === 'Delete') turn.entry = erase(turn.match.board, turn.entry);
    else if (key === 'Escape') turn.entry = NO_ENTRY;
    else if (key === 'Enter') turn.submit();
    else return;
    this.#stroke = undefined;
  }

  other(event: InputEvent): void {
    if (!this.#stroke) return;
    if (!this.#turn.running) this.covered();
    else if (event.type === 'move') this.#dragTo(this.#stroke, event);
    else if (event.type === 'button-up') {
      this.#stroke = undefined;
      this.#turn.submit();
    }
  }

  /** A stroke that is interrupted enters nothing. */
  covered(): void {
    if (this.#stroke) this.#turn.entry = NO_ENTRY;
    this.#stroke = undefined;
  }

  zoom(): Box {
    return { ...this.#tray, y: 2, height: 236 };
  }

  actions(): Action[] {
    return this.#turn.running && this.#state.prefs.method === 'TAP' ? [{ label: 'Clear', key: 'Escape' }] : [];
  }

  describe(): string[] {
    const { match, seat, running, secondsUsed, unlimited } = this.#turn;
    if (!running) return [`${seat.name} is up. Press Enter to ${match.begun ? 'carry on' : 'start'}.`];
    const left = match.terms.minutes * 60 - secondsUsed;
    const warning = unlimited ? undefined : [10, 30, 60].find((seconds) => left <= seconds);
    return [
      ...describeGrid(match.board, match.quarters),
      'Type a word and press Enter.',
      ...(warning ? [`At most ${warning} seconds are left.`] : []),
    ];
  }

  /** The x of something that is at `x` for a right-handed player. */
  #placed(x: number, width: number): number {
    return this.#turn.seat.hand === 'Right' ? x : WORKSPACE.width - x - width;
  }

  get #listArea(): Box {
    return box(this.#placed(152, LIST_WIDTH), 4, LIST_WIDTH, 232);
  }

  get #tray(): Box {
    return box(this.#placed(350, TRAY_SIZE.width), 28, TRAY_SIZE.width, TRAY_SIZE.height);
  }

  #resume(): void {
    const { psion, timeUpAt } = this.#state;
    if (psion.frame >= timeUpAt + psion.seconds(TIME_UP_GRACE_SECONDS)) this.#turn.resume();
  }

  #press(press: Point): void {
    const turn = this.#turn;
    const { prefs } = this.#state;
    this.#origin = cubesBox(this.#tray, prefs);
    const at = this.#inGrid(press);
    const cube = cubeAt(prefs, turn.match.quarters, at.x, at.y);
    if (prefs.method === 'DRAG') {
      this.#stroke = at;
      turn.entry = entryOf(turn.match.board, cube === undefined ? [] : [cube]);
    } else if (cube !== undefined) turn.entry = entryOf(turn.match.board, tapCube(turn.entry.path, cube));
  }

  #inGrid({ x, y }: Point): Point {
    return { x: x - this.#origin.x, y: y - this.#origin.y };
  }

  #dragTo(from: Point, pen: Point): void {
    const turn = this.#turn;
    this.#stroke = this.#inGrid(pen);
    const path = dragAcross(turn.entry.path, this.#state.prefs, turn.match.quarters, from, this.#stroke);
    if (path !== turn.entry.path) turn.entry = entryOf(turn.match.board, path);
  }

  #list(title: string, model: ScrollModel, row: (index: number) => string[], last: number): ViewNode[] {
    const area = this.#listArea;
    const columns = [{}, { width: last, align: 'right' }] as const;
    return [
      ...titleBar({ ...area, height: 23 }, { title }),
      ...this.#state.psion.listBox({ box: { ...area, y: 26, height: 210 }, model, row, columns, rowHeight: 20 }),
      outline(area),
    ];
  }

  /** Newest first. */
  #wordList(): ViewNode[] {
    const { seat, match } = this.#turn;
    const row = (index: number): string[] => {
      const word = seat.words.at(-1 - index) ?? '';
      return [word, String(scoreWord(word, match.terms.scoring))];
    };
    return this.#list(`${plural(seat.words.length, 'word')} found`, this.#turn.wordList, row, 28);
  }

  #orderOfPlay(): ViewNode[] {
    const { seats, turn, terms } = this.#turn.match;
    const row = (index: number): string[] => {
      const { name = '', words = [] } = seats[index] ?? {};
      return [name, index < turn ? String(scoreWords(words, terms.scoring)) : index === turn ? 'up' : ''];
    };
    return this.#list('Order of play', new ScrollModel(seats.length, seats.length), row, 36);
  }

  /** The word being made, or else what became of the last one. */
  #wordBar(): ViewNode[] {
    const { entry, outcome, running, match } = this.#turn;
    const bar = { ...this.#tray, y: 4, height: 25 };
    const text = inset(bar, 5, 1);
    if (running && entry.letters !== '') {
      const ink = entry.path.length > 0 ? BLACK : DARK;
      return [outline(bar), label(text, entry.letters, { ink, align: 'centre', ticking: true })];
    }
    if (!running || !outcome) return [outline(bar)];
    const { word, verdict, status } = outcome;
    if (verdict === 'good') {
      return [outline(bar), label(text, `${word} scores ${scoreWord(word, match.terms.scoring)}`, { align: 'centre' })];
    }
    const shortened = word.length > 12 ? `${word.slice(0, 11)}…` : word;
    const fault = status ? `${shortened}? ${status}!` : `${shortened} ${FAULTS[verdict]}`;
    return [
      { box: bar, paint: (surface) => surface.fill(bar, BLACK) },
      label(text, fault, { ink: WHITE, align: 'centre' }),
    ];
  }

  /** Lies over the cubes while they are face down. */
  #plate(): ViewNode[] {
    const { match, seat, paused } = this.#turn;
    if (!paused) return [];
    const plate = centredIn(this.#tray, 176, 66);
    const row = (y: number, height: number): Box => box(plate.x + 8, plate.y + y, plate.width - 17, height);
    return [
      { box: plate, press: () => this.#resume(), paint: (surface) => paintWindow(surface, plate) },
      label(row(13, 19), match.begun ? 'Paused' : `${seat.name} is up`, { align: 'centre' }),
      label(row(37, 13), `Tap here to ${match.begun ? 'carry on' : 'start'}`, {
        font: FONTS.small,
        align: 'centre',
      }),
    ];
  }
}

export function playPage(state: GameState, turn: Turn): Page {
  return new PlayPage(state, turn);
}
