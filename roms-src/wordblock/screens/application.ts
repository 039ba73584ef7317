// The WORDBLOCK program: its menus, and the way from the welcome screen through one puzzle after another.

import { FOREVER, InkeyError, type Program, type Share } from '../../../emulator/index.ts';
import {
  buttonRow,
  deferred,
  type Entry,
  type Mac,
  type MacNode,
  type Menu,
  type PushButton,
  quoted,
} from '../../../emulator/mac/index.ts';
import { FOLDER, idOf, type Puzzle, readPuzzle, shareOf } from '../file/library.ts';
import { FIELD, lensOn } from '../rules/layout.ts';
import type { Progress } from '../saves.ts';
import { OpenPuzzle } from '../state/open-puzzle.ts';
import { ACTIONS, dragLetter, pointAtBlock, pressKey, touchLetter } from './controls.ts';
import { READ_ME } from './read-me.ts';
import { BLACK_BACKGROUND } from './view/blocks.ts';
import { endingNodes, PANEL } from './view/ending.ts';
import { floatingNode, textNodes } from './view/field.ts';
import { letterNodes, statusNodes } from './view/foot.ts';
import { welcomeNodes } from './view/welcome.ts';
import { describePuzzle, noteOn, notRecognised, READY_TO_SEND, suggestion } from './wording.ts';

const ABOUT =
  'WORDBLOCK\n\nThe original was written in FutureBASIC, and only its read-me survives. This one was rebuilt from that, with new puzzles.';

export class Wordblock {
  openPuzzle: OpenPuzzle | undefined;
  readonly #mac: Mac;
  readonly #progress: Progress;
  readonly #launchedAt: number;
  /** What the Open dialog selects: the file last opened or dropped. */
  #file: Entry | undefined;
  /** What the default button opens, on the welcome screen and after a puzzle. */
  #next: { readonly name: string; readonly source: Entry | Puzzle; readonly begun: boolean } | undefined;
  /** The finished puzzle that `#next` was chosen after. */
  #settled: OpenPuzzle | undefined;
  /** Takes the place of the usual line in the panel at the foot. */
  #notice: string | undefined;

  constructor(mac: Mac, progress: Progress) {
    this.#mac = mac;
    this.#progress = progress;
    this.#launchedAt = mac.frame;
  }

  get atRest(): boolean {
    return this.#playing?.atRest ?? true;
  }

  shares(): Share[] {
    return this.openPuzzle ? [shareOf(this.openPuzzle.puzzle)] : [];
  }

  *run(first?: Entry | Puzzle): Program {
    this.#progress.forget();
    yield* this.#mac.run<true>({
      about: { label: 'About WORDBLOCK…', choose: () => this.#tell('note', ABOUT) },
      start: () => this.#start(first),
      caption: () => this.openPuzzle?.puzzle.name,
      menus: () => this.#menus(),
      view: () => [BLACK_BACKGROUND, ...this.#view()],
      buttons: () => this.#buttons(),
      key: (key, repeat) => this.#playing && pressKey(this.#playing, key, repeat),
      deadline: () => (this.openPuzzle && !this.#playing && this.#settled !== this.openPuzzle ? 0 : FOREVER),
      timeout: () => this.#lookAhead(),
      dropped: (file) => this.#receive(file),
      actions: () => (this.#playing ? ACTIONS : []),
      zoom: () => this.#playing && lensOn(this.#playing.layout, this.#playing.cursor),
      describe: () => [
        ...(this.openPuzzle ? describePuzzle(this.openPuzzle) : []),
        ...this.#buttons().map(({ label, key }) => `${key} is ${label}`),
      ],
    });
    if (this.#playing) this.#progress.setBookmark(this.#playing.puzzle, false);
  }

  get #playing(): OpenPuzzle | undefined {
    return this.openPuzzle?.status === 'playing' ? this.openPuzzle : undefined;
  }

  *#start(first: Entry | Puzzle | undefined): Program {
    yield* first ? this.#open(first) : this.#lookAhead();
  }

  *#open(source: Entry | Puzzle): Program {
    const mac = this.#mac;
    const puzzle = 'text' in source ? source : readPuzzle(mac, source);
    this.#file = 'text' in source ? mac.volume.find(source.name) : source;
    if (puzzle instanceof InkeyError) {
      if (!this.#playing) yield* this.#lookAhead();
      return yield* this.#tell('stop', notRecognised(source.name, puzzle));
    }
    this.openPuzzle = new OpenPuzzle(mac, this.#progress, puzzle);
    yield* this.#reportProblems();
  }

  *#choose(): Program {
    const noteOf = (file: Entry): string | undefined => {
      const id = idOf(this.#mac, file) ?? '';
      const result = this.#progress.resultOf(id);
      return result ? noteOn(result) : id && this.#progress.isBegun(id) ? 'begun' : undefined;
    };
    const file = yield* this.#mac.askOpen({ select: this.#file, noteOf });
    if (file) yield* this.#open(file);
  }

  /** Next is the puzzle that was left open; or else the first one without a result, from here on and round again. */
  *#lookAhead(): Program {
    const progress = this.#progress;
    const left = progress.bookmark()?.puzzle;
    const files = this.#mac.volume.list(FOLDER);
    const from = files.findIndex(({ name }) => name === this.openPuzzle?.puzzle.name) + 1;
    const source =
      left ??
      [...files.slice(from), ...files.slice(0, from)].find((file) => {
        const id = idOf(this.#mac, file);
        return id !== undefined && !progress.resultOf(id);
      });
    this.#next = source && { name: source.name, source, begun: left !== undefined };
    this.#settled = this.openPuzzle;
    this.#notice = undefined;
    yield* this.#reportProblems();
  }

  *#startAgain({ puzzle, attempt, earlier }: OpenPuzzle): Program {
    const text = `Start ${quoted(puzzle.name)} again?${earlier ? '' : ' Your first attempt will be marked as given up.'}`;
    if (this.#playing) {
      if ((yield* this.#mac.alert({ kind: 'caution', text, buttons: ['Cancel', 'OK'] })) === 'Cancel') return;
      this.#progress.end(puzzle, attempt);
    }
    yield* this.#open(puzzle);
  }

  #send(openPuzzle: OpenPuzzle): void {
    this.#mac.offer(shareOf(openPuzzle.puzzle));
    openPuzzle.news = READY_TO_SEND;
    this.#notice = READY_TO_SEND;
  }

  #receive(file: Entry): void {
    this.#file = file;
    this.#notice = `${quoted(file.name)} has arrived in the folder.`;
    if (this.#playing) this.#playing.news = 'A file has arrived: choose Open to play it.';
    else this.#next = { name: file.name, source: file, begun: false };
  }

  *#reportProblems(): Program {
    for (const problem of this.#progress.problems.splice(0)) yield* this.#mac.report(problem);
  }

  *#tell(kind: 'note' | 'stop', text: string): Program {
    yield* this.#mac.alert({ kind, text });
  }

  #menus(): Menu<true>[] {
    const mac = this.#mac;
    const { openPuzzle } = this;
    const showIn = (colour: boolean) => (): void => {
      mac.colour = colour;
    };
    return [
      {
        title: 'File',
        items: [
          { label: 'Open…', key: 'O', choose: () => this.#choose() },
          {
            label: 'Start Again',
            enabled: openPuzzle?.touched === true,
            choose: () => openPuzzle && this.#startAgain(openPuzzle),
          },
          {
            label: 'Send Puzzle…',
            key: 'E',
            enabled: openPuzzle !== undefined,
            choose: () => openPuzzle && this.#send(openPuzzle),
          },
          '-',
          { label: 'Quit', key: 'Q', choose: () => true },
        ],
      },
      {
        title: 'Display',
        items: [
          { label: 'Black & White', checked: !mac.colour, choose: showIn(false) },
          { label: 'Colour', checked: mac.colour, choose: showIn(true) },
        ],
      },
      { title: 'Help', items: [{ label: 'How to Play', choose: () => mac.showText('How to Play', READ_ME) }] },
    ];
  }

  #buttons(): PushButton<true>[] {
    if (this.#playing) return [];
    const next = this.#next;
    const onward = this.openPuzzle ? 'Next Puzzle' : next?.begun ? 'Continue' : 'Begin';
    return buttonRow<true>(PANEL.x + PANEL.width - 10, PANEL.y + 32, [
      { label: 'Choose a Puzzle…', key: next ? 'Cmd+O' : 'Enter', choose: () => this.#choose() },
      ...(next ? [{ label: onward, key: 'Enter', choose: () => this.#open(next.source) }] : []),
    ]);
  }

  #view(): MacNode[] {
    const mac = this.#mac;
    const { openPuzzle } = this;
    if (!openPuzzle) return welcomeNodes(mac, this.#launchedAt, this.#notice ?? suggestion(this.#next));
    if (!this.#playing) return endingNodes(mac, openPuzzle, this.#notice);
    const pressLetter = mac.finger ? touchLetter : dragLetter;
    return [
      { box: FIELD, press: (click) => pointAtBlock(mac, openPuzzle, click) },
      deferred(() => textNodes(mac, openPuzzle)),
      ...letterNodes(mac, openPuzzle, (letter, click) => pressLetter(mac, openPuzzle, letter, click)),
      deferred(() => [...statusNodes(mac, openPuzzle), floatingNode(mac, openPuzzle)]),
    ];
  }
}
