// The way through WORDBLOCK: from the welcome screen or a challenge, through one puzzle after another.
// It knows which screen is up, and carries out the commands of the menus and buttons.

import { InkeyError, type OpenChallenge, type Program } from '../../../emulator/index.ts';
import { type Entry, type Mac, quoted } from '../../../emulator/mac/index.ts';
import { idOf, readPuzzle } from '../file/library.ts';
import { type Puzzle, puzzleInTerms } from '../file/terms.ts';
import { type Flags, OLD_SEND_MESSAGE } from '../revisions.ts';
import { lookAhead, type NextPuzzle } from '../state/look-ahead.ts';
import { OpenPuzzle } from '../state/open-puzzle.ts';
import type { Progress } from '../state/progress.ts';
import { chooseChallenge } from './challenge-list.ts';
import { ChallengeScreen } from './challenge-screen.ts';
import { noteBeside, notRecognised } from './wording.ts';

export class Wordblock {
  readonly flags: Flags;
  /** What is on the screen. Undefined is the welcome screen. */
  shown: OpenPuzzle | ChallengeScreen | undefined;
  next: NextPuzzle | undefined;
  /** Takes the place of the usual line in the panel at the foot. */
  notice: string | undefined;
  readonly #mac: Mac;
  readonly #progress: Progress;
  /** What the Open dialog selects: the file last opened or dropped. */
  #file: Entry | undefined;
  /** The screen that `next` was chosen for. */
  #settled: Wordblock['shown'];
  /** The puzzle was reached as a challenge, so the bookmark stays with the player's own. */
  #isVisiting = false;

  constructor(mac: Mac, progress: Progress) {
    this.#mac = mac;
    this.#progress = progress;
    this.flags = progress.flags;
  }

  get openPuzzle(): OpenPuzzle | undefined {
    return this.shown instanceof OpenPuzzle ? this.shown : undefined;
  }

  get challengeScreen(): ChallengeScreen | undefined {
    return this.shown instanceof ChallengeScreen ? this.shown : undefined;
  }

  get playing(): OpenPuzzle | undefined {
    return this.openPuzzle?.status === 'playing' ? this.openPuzzle : undefined;
  }

  /** A puzzle has just ended, and the next one has not been chosen. */
  get mustLookAhead(): boolean {
    return this.shown !== undefined && !this.playing && this.#settled !== this.shown;
  }

  *lookAhead(): Program {
    this.next = lookAhead(this.#mac, this.#progress, this.shown?.puzzle);
    this.#settled = this.shown;
    this.notice = undefined;
    yield* this.#reportProblems();
  }

  *showWelcome(): Program {
    if (this.shown) this.#progress.index.unmarkChallenge(this.shown.puzzle.id);
    this.shown = undefined;
    yield* this.lookAhead();
  }

  /** Goes back to where the player was when the Mac was switched off. */
  *resume(): Program {
    const { index, book } = this.#progress;
    const challenge = index.place.challenge === undefined ? undefined : book.open(index.place.challenge);
    yield* challenge ? this.showChallenge(challenge, true) : this.#openBookmark();
  }

  *openFile(file: Entry): Program {
    const puzzle = readPuzzle(this.#mac, file);
    this.#file = file;
    if (!(puzzle instanceof InkeyError)) return yield* this.#openOwn(puzzle);
    this.#progress.refused.add(file.path);
    if (!this.playing) yield* this.lookAhead();
    yield* this.#mac.alert({ kind: 'stop', text: notRecognised(file.name, puzzle) });
  }

  *openNext(): Program {
    yield* this.next?.file ? this.openFile(this.next.file) : this.#openBookmark();
  }

  *choose(): Program {
    this.putLetterDown();
    const file = yield* this.#mac.askOpen({
      select: this.#file,
      noteOf: (each) => noteBeside(idOf(this.#mac, each), this.#progress),
    });
    if (file) yield* this.openFile(file);
  }

  *startAgain(): Program {
    const { openPuzzle } = this;
    if (!openPuzzle) return;
    const { puzzle, earlier, isPractice, challenge } = openPuzzle;
    const warning = earlier || isPractice ? '' : ' Your first attempt will be marked as given up.';
    if (this.playing) {
      this.putLetterDown();
      const text = `Start ${quoted(puzzle.name)} again?${warning}`;
      if ((yield* this.#mac.alert({ kind: 'caution', text, buttons: ['Cancel', 'OK'] })) === 'Cancel') return;
      openPuzzle.end();
    }
    if (!this.#isVisiting) this.#file = this.#mac.volume.find(puzzle.name);
    yield* this.#play(puzzle, challenge);
  }

  /** A first attempt that is under way goes on at once. So does practice, if the player `wasInIt`. */
  *showChallenge(challenge: OpenChallenge, wasInIt = false): Program {
    const progress = this.#progress;
    const puzzle = puzzleInTerms(challenge.terms);
    progress.reconcile(puzzle, challenge);
    this.#isVisiting = true;
    const goesOn = challenge.isPlayed ? wasInIt : progress.isBegun(puzzle.id);
    if (goesOn) return yield* this.#play(puzzle, challenge);
    if (challenge.isPlayed) progress.index.unmarkChallenge(puzzle.id);
    else progress.index.markChallenge(puzzle.id, true);
    this.shown = new ChallengeScreen(this.#mac, challenge, puzzle, progress.index.isAuthorOf(puzzle.id));
    yield* this.lookAhead();
  }

  *playChallenge(): Program {
    if (this.shown) yield* this.#play(this.shown.puzzle, this.shown.challenge);
  }

  *showResults(): Program {
    if (this.shown?.challenge) yield* this.showChallenge(this.shown.challenge);
  }

  *listChallenges(): Program {
    const progress = this.#progress;
    let isShownGone = false;
    this.putLetterDown();
    const id = yield* chooseChallenge(this.#mac, progress, (deleted) => {
      isShownGone ||= deleted === this.shown?.challenge?.id;
    });
    if (isShownGone && this.openPuzzle && !this.#isVisiting) this.openPuzzle.challenge = undefined;
    else if (isShownGone) yield* this.showWelcome();
    const challenge = id === undefined ? undefined : progress.book.open(id);
    yield* challenge ? this.showChallenge(challenge) : this.#reportProblems();
  }

  send(): void {
    const { shown, openPuzzle } = this;
    if (!shown) return;
    if (openPuzzle && this.flags.challenges) openPuzzle.challenge ??= this.#progress.makeChallenge(shown.puzzle);
    this.putLetterDown();
    this.#mac.offer(shown.share());
    if (this.flags.sendAtOnce) return;
    if (openPuzzle) openPuzzle.news = OLD_SEND_MESSAGE;
    this.notice = OLD_SEND_MESSAGE;
  }

  receive(file: Entry): void {
    this.#file = file;
    this.notice = `${quoted(file.name)} has arrived in the folder.`;
    if (this.playing) this.playing.news = 'A file has arrived: choose Open to play it.';
    else this.next = { name: file.name, file };
  }

  /** Before a dialog opens, so that a second press of its button cannot guess the letter. */
  putLetterDown(): void {
    if (this.flags.carefulGuesses && this.playing?.selected) this.playing.select(undefined);
  }

  /** The Mac will start up on the desktop. */
  quit(): void {
    const { index } = this.#progress;
    if (this.playing) this.#mark(this.playing.puzzle, false);
    else index.noteQuit();
  }

  *#openBookmark(): Program {
    const puzzle = this.#progress.index.readBookmark();
    if (!puzzle) return yield* this.lookAhead();
    this.#file = this.#mac.volume.find(puzzle.name);
    yield* this.#openOwn(puzzle);
  }

  *#openOwn(puzzle: Puzzle): Program {
    this.#isVisiting = false;
    yield* this.#play(puzzle, this.#progress.challengeOf(puzzle));
  }

  *#play(puzzle: Puzzle, challenge: OpenChallenge | undefined): Program {
    this.shown = new OpenPuzzle(this.#mac, this.#progress, puzzle, challenge);
    this.#mark(puzzle, true);
    yield* this.#reportProblems();
  }

  #mark(puzzle: Puzzle, open: boolean): void {
    const { index } = this.#progress;
    this.#progress.saved = this.#isVisiting ? index.markChallenge(puzzle.id, open) : index.markOwn(puzzle, open);
  }

  *#reportProblems(): Program {
    for (const problem of this.#progress.takeProblems()) yield* this.#mac.report(problem);
  }
}
