// A person's turn: choosing a square, typing a word and seeing what it would do.

import { type InputEvent, type Key, type Program, typedLetter } from '../../../emulator/index.ts';
import {
  type Canvas,
  type Reaction,
  type Scene,
  type ScreenButton,
  type Style,
  YELLOW,
} from '../../../emulator/spectrum/index.ts';
import type { Lexicon } from '../../lexicon/index.ts';
import { beep } from '../art/sounds.ts';
import type { Square } from '../rules/board.ts';
import { wordFault } from '../rules/faults.ts';
import { type Position, playerAt, type Seat } from '../rules/position.ts';
import { Draft } from '../state/draft.ts';
import { type GameState, onScreen, type ScreenExit } from '../state/game-state.ts';
import type { Match } from '../state/match.ts';
import { confirm } from './confirm.ts';
import { describeCursor, describePosition } from './description.ts';
import { menu } from './menu.ts';
import { drawTable, droppedFile } from './table.ts';
import { type Decision, hint } from './thinking.ts';
import { takingKeysAhead } from './type-ahead.ts';
import { drawDraft, squareUnder } from './view/board.ts';
import { lensOn } from './view/lens.ts';
import { drawNotice, drawWordLine, GO, sideButtons } from './view/panel.ts';
import { briefNewsOf, type Notice, newsOf, notice, promptFor, verdictNotice } from './wording.ts';

type Outcome = Decision | ScreenExit;

function commands(onEscape: string): ScreenButton[] {
  return sideButtons([
    { label: 'Play', key: 'Enter', style: GO },
    { label: 'Turn', key: 'Space' },
    { label: 'Snap', key: 'Tab' },
    { label: 'Hint', key: '?' },
    { label: 'Skip', key: '+' },
    { label: onEscape, key: 'Escape' },
  ]);
}

/** Snap lights up for a good word in a bad place. That is worked out only when it is drawn, not at every key. */
function litWhenOfUse({ label, key, row, column, width, height }: ScreenButton, draft: Draft): ScreenButton {
  return {
    label,
    key,
    row,
    column,
    width,
    height,
    get style(): Style | undefined {
      return draft.isMisplaced ? { paper: YELLOW } : undefined;
    },
  };
}

const WITH_NO_WORD = commands('Menu');
const WITH_A_WORD = commands('Wipe');
const NUDGES: Readonly<Record<Key, readonly [across: number, down: number]>> = {
  Left: [-1, 0],
  Right: [1, 0],
  Up: [0, -1],
  Down: [0, 1],
};

class Turn implements Scene<Outcome> {
  readonly draft: Draft;
  readonly #state: GameState;
  readonly #match: Match;
  readonly #seat: Seat;
  readonly #position: Position;
  readonly #lexicon: Lexicon;
  readonly #withAWord: readonly ScreenButton[];
  /** The news of the last remix stays up until the player does something. */
  #untouched = true;
  /** Shown in place of the preview, until the next key or click. */
  #remark: Notice | undefined;
  /** While the pointer is down on the board: the square under it, and whether letting go turns the word. */
  #held: { square: Square; turns: boolean } | undefined;

  constructor(state: GameState, match: Match, seat: Seat) {
    this.#state = state;
    this.#match = match;
    this.#seat = seat;
    this.#position = match.chain.position;
    this.#lexicon = state.lexicons.at(match.chain.lexiconVersion);
    this.draft = new Draft(this.#position, seat, this.#lexicon);
    this.#withAWord = WITH_A_WORD.map((button) => (button.key === 'Tab' ? litWhenOfUse(button, this.draft) : button));
  }

  draw(canvas: Canvas): void {
    const { draft } = this;
    const { verdict } = draft;
    drawTable(canvas, this.#state.zx, this.#match, this.#seat);
    drawDraft(canvas, this.#position, draft, verdict);
    drawWordLine(canvas, playerAt(this.#position, this.#seat), draft);
    const { clearerWords } = this.#state.changes;
    const last = this.#untouched ? this.#match.chain.remixes.at(-1) : undefined;
    const news = last ? (clearerWords ? briefNewsOf : newsOf)(last) : [];
    const usual = draft.letters
      ? verdictNotice(verdict, false, clearerWords)
      : [...news, ...promptFor(this.#position, this.#seat, this.#state.zx.options.pointer === 'finger')];
    drawNotice(canvas, this.#remark ?? usual);
  }

  buttons(): readonly ScreenButton[] {
    return this.draft.letters === '' ? WITH_NO_WORD : this.#withAWord;
  }

  wantsKeys(): boolean {
    return true;
  }

  describe(): string[] {
    const turn = `It is ${playerAt(this.#position, this.#seat).name}'s turn.`;
    return [turn, describeCursor(this.#position, this.draft), ...describePosition(this.#position, this.#seat)];
  }

  key(key: Key, repeat: boolean): Reaction<Outcome> {
    return this.#followed(this.#key(key, repeat));
  }

  other(event: InputEvent): Reaction<Outcome> {
    return this.#followed(this.#point(event));
  }

  /** Brings the close-up to wherever the word has gone. */
  #followed<Result>(result: Result): Result {
    this.#state.lens = lensOn(this.draft.square, this.#state.lens);
    return result;
  }

  #key(key: Key, repeat: boolean): Reaction<Outcome> {
    const nudge = NUDGES[key];
    if (repeat && !nudge && key !== 'Backspace') return undefined;
    const { draft } = this;
    const { zx } = this.#state;
    this.#touch();
    const letter = typedLetter(key);
    if (letter || key === 'Backspace' || key === 'Delete') {
      draft.spell(letter ? draft.letters + letter : draft.letters.slice(0, -1));
      beep(zx, 'key');
    } else if (nudge) {
      draft.nudge(...nudge);
      beep(zx, 'move');
    } else if (key === 'Space') this.#turnRound();
    else if (key === 'Tab' || key === 'Shift+Tab') this.#snap(key === 'Tab' ? 1 : -1);
    else if (/^\d$/.test(key)) this.#typeDigit(Number(key));
    else if (key === 'Enter') return this.#submit();
    else if (key === '+') return confirm(this.#state, this.#match, this.#seat);
    else if (key === '?') return this.#hint();
    else if (key === 'Escape' && !draft.letters) return menu(this.#state, this.#match);
    else if (key === 'Escape') draft.spell('');
    return undefined;
  }

  #point(event: InputEvent): Reaction<Outcome> {
    if (event.type === 'button-down') {
      const square = squareUnder(event);
      if (square === undefined) return undefined;
      this.#touch();
      this.#held = { square, turns: square === this.draft.square || event.button === 'right' };
      this.draft.moveTo(square);
      beep(this.#state.zx, 'move');
    } else if (event.type === 'move' && this.#held) {
      const square = squareUnder(event) ?? this.#held.square;
      if (square !== this.#held.square) this.#held = { square, turns: false };
      this.draft.moveTo(square);
    } else if (event.type === 'button-up' || event.type === 'suspend') {
      if (event.type === 'button-up' && this.#held?.turns) this.#turnRound();
      this.#held = undefined;
    }
    return droppedFile(event);
  }

  #touch(): void {
    this.#untouched = false;
    this.#remark = undefined;
    this.#held = undefined;
  }

  #refuse(why: Notice): undefined {
    this.#remark = why;
    beep(this.#state.zx, 'refuse');
  }

  #turnRound(): void {
    this.draft.turn();
    beep(this.#state.zx, 'turn');
  }

  #typeDigit(digit: number): void {
    if (this.draft.typeDigit(digit)) beep(this.#state.zx, 'move');
    else this.#refuse(notice('To go to a square, type its name, from A1 to Z18.', 'bad'));
  }

  #snap(by: 1 | -1): void {
    const { draft } = this;
    if (draft.snap(by)) beep(this.#state.zx, 'turn');
    else if (!draft.letters) this.#refuse(notice('Type a word, and Snap finds each place where it can go.'));
    else {
      const fault = wordFault(this.#position, this.#seat, draft.letters, this.#lexicon);
      this.#refuse(notice(fault?.message ?? `${draft.letters} fits nowhere.`, 'bad'));
    }
  }

  #submit(): Reaction<Outcome> {
    const { draft } = this;
    if (draft.letters === '') return this.#refuse(notice('Type a word first, or press + to skip.'));
    if (draft.fault) return this.#refuse(verdictNotice(draft.verdict, true, this.#state.changes.clearerWords));
    return confirm(this.#state, this.#match, this.#seat, this.draft);
  }

  *#hint(): Program<Outcome | undefined> {
    const found = yield* hint(this.#state, this.#match, this.#seat);
    if (typeof found === 'string' || 'file' in found) return found;
    if (!found.play) return this.#refuse(notice('No word was found. Skip for a Charge: 3 open up every word.'));
    this.draft.take(found.play);
    beep(this.#state.zx, 'hint');
    return this.#followed(undefined);
  }
}

export function* humanTurn(state: GameState, match: Match, seat: Seat): Program<Outcome> {
  const turn = new Turn(state, match, seat);
  state.draft = turn.draft;
  state.lens = lensOn(turn.draft.square);
  const outcome = yield* onScreen(state, 'turn', state.zx.show(takingKeysAhead(state, turn)));
  state.draft = undefined;
  return outcome;
}
