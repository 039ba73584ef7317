// The play screen: the score box, the player's words, and the grid on the side of their pen hand.

import {
  type Action,
  type Box,
  box,
  centredIn,
  type InputEvent,
  type Key,
  type Point,
  plural,
  typedLetter,
} from '../../../emulator/index.ts';
import {
  deferred,
  FONTS,
  label,
  paintWindow,
  ScrollModel,
  type ViewNode,
  WORKSPACE,
} from '../../../emulator/psion5/index.ts';
import { entryOf, erase, NO_ENTRY, typeLetter } from '../rules/entry.ts';
import { cubeAt, dragAcross, tapCube } from '../rules/pen.ts';
import { scoreWord, scoreWords } from '../rules/scoring.ts';
import type { GameState } from '../state/game-state.ts';
import type { Turn } from '../state/turn.ts';
import { cubesBox, describeGrid, gridNodes, TRAY_SIZE } from './grid.ts';
import { invitationNodes } from './invitation.ts';
import { outline, type Page, titleBar } from './page.ts';
import { SCORE_BOX_WIDTH, scoreBox } from './score-box.ts';
import { wordBar } from './word-bar.ts';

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
      deferred(() => scoreBox(this.#placed(6, SCORE_BOX_WIDTH), this.#turn, this.#state)),
      deferred(() => (match.begun ? this.#wordList() : this.#beforeStart()), this.#listArea),
      deferred(() => wordBar({ ...tray, y: 4, height: 25 }, this.#turn)),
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
      this.#lift();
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

  /** A stroke that never left its first cube is a tap, from someone who has not yet learnt to drag. */
  #lift(): void {
    const turn = this.#turn;
    if (turn.entry.path.length !== 1 || !this.#state.flags.explainsDragging) {
      turn.submit();
      return;
    }
    turn.refuseTap();
    this.#state.psion.inform('Or choose TAP in Prefs', turn.seat.hand === 'Right' ? 'bottom left' : 'bottom right');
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

  /** The challenge, or else the order of play. */
  #beforeStart(): ViewNode[] {
    const { seats, turn, terms } = this.#turn.match;
    const { challenge } = this.#state;
    if (challenge) return invitationNodes(this.#listArea, challenge, terms);
    const row = (index: number): string[] => {
      const { name = '', words = [] } = seats[index] ?? {};
      return [name, index < turn ? String(scoreWords(words, terms.scoring)) : index === turn ? 'up' : ''];
    };
    return this.#list('Order of play', new ScrollModel(seats.length, seats.length), row, 36);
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
