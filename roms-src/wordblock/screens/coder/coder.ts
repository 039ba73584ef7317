// The Puzzle Coder: type a text, then save it as a coded puzzle, play it or send it.

import {
  box,
  type CurrentGame,
  FOREVER,
  InkeyError,
  InputError,
  type Key,
  type Program,
  type Share,
  typedCharacter,
} from '../../../../emulator/index.ts';
import {
  buttonRow,
  type Entry,
  label,
  type Mac,
  type MacNode,
  type MacWindow,
  type Menu,
  type PushButton,
  quoted,
  type TextField,
  within,
} from '../../../../emulator/mac/index.ts';
import { encodePuzzle } from '../../file/code.ts';
import { EXTENSION, puzzleOf, shareOf, withFile } from '../../file/terms.ts';
import { OLD_SEND_MESSAGE } from '../../revisions.ts';
import { macHas, noticeOnLines, refusalOf, tidyPuzzleText } from '../../rules/plain-text.ts';
import { Authorship } from '../../state/authorship.ts';
import type { Progress } from '../../state/progress.ts';
import { sentence } from '../wording.ts';
import { importText } from './import-text.ts';
import { appraisal, previewNodes } from './view.ts';

const FRAME = box(14, 34, 484, 286);
const MARGIN = 13;
const INNER_WIDTH = FRAME.width - 2 - 2 * MARGIN;
/** More than the screen has room for, so that the coder is the one to say so. */
const LONGEST_TEXT = 600;
const FIRST_NAME = 'My Puzzle';
const ABOUT =
  'Puzzle Coder\n\nIt turns a text into a file that only WORDBLOCK can read, and that shows if it has been tampered with.';

/** The Coder ends by quitting, or by handing a file to WORDBLOCK. */
type Exit = true | Entry;

export class Coder {
  readonly #mac: Mac;
  readonly #progress: Progress;
  readonly #authorship: Authorship;
  readonly #window: MacWindow;
  readonly #field: TextField;
  #saved: { readonly file: Entry; readonly text: string } | undefined;
  /** Stands in for the word count until the text changes. */
  #remark: { readonly words: string; readonly about: string } | undefined;
  #checked = { typed: '', text: '', sound: false };

  constructor(mac: Mac, progress: Progress) {
    this.#mac = mac;
    this.#progress = progress;
    this.#authorship = new Authorship(progress.index);
    this.#window = mac.newWindow(FRAME);
    this.#field = mac.newTextField({ width: INNER_WIDTH - 6, rows: 7, maxLength: LONGEST_TEXT, accepts: macHas });
  }

  get unsaved(): boolean {
    const { text } = this.#draft;
    return text !== '' && text !== this.#saved?.text;
  }

  shares(): Share[] {
    const { text, sound } = this.#draft;
    const puzzle = puzzleOf(this.#name, text);
    return sound ? [withFile(shareOf(puzzle), puzzle)] : [];
  }

  get currentGame(): CurrentGame | undefined {
    return this.unsaved ? { title: 'A new puzzle in the Coder', isOnDisk: false } : undefined;
  }

  /** Gives the puzzle to play next, if the player asks to. */
  *run(): Program<Entry | undefined> {
    const exit = yield* this.#mac.run<Exit>({
      about: { label: 'About Puzzle Coder…', choose: () => this.#tell('note', ABOUT) },
      menus: () => this.#menus(),
      view: (active) => this.#view(active),
      buttons: () => this.#buttons(),
      key: (key) => this.#key(key),
      deadline: () => (this.#draft.text === this.#authorship.text ? FOREVER : 0),
      timeout: () => this.#noteChange(),
      dropped: (file) => this.#say(`${quoted(file.name)} is in the folder. If it is a plain text, Open Text reads it.`),
      actions: () => [{ label: 'Quit', key: 'Cmd+Q' }],
      describe: () => ['Type the text of a puzzle. Cmd+S saves it, Cmd+P plays it, Cmd+E sends it and Cmd+Q quits.'],
    });
    return exit === true ? undefined : exit;
  }

  /** The text as it would be coded. Hosts ask often, so the last answer is kept. */
  get #draft(): { text: string; sound: boolean } {
    const typed = this.#field.text;
    if (typed !== this.#checked.typed) {
      const text = tidyPuzzleText(typed);
      this.#checked = { typed, text, sound: !refusalOf(text) };
    }
    return this.#checked;
  }

  get #name(): string {
    return this.#saved?.file.name ?? FIRST_NAME;
  }

  /** A key that the Mac lacks is dealt with as in a paste, but with no alert to interrupt the typing. */
  #key(key: Key): void {
    const character = typedCharacter(key);
    const isLacking = character !== undefined && !macHas(character) && this.#progress.flags.toldChanges;
    const { done, message } = isLacking ? this.#field.insert(character) : { done: false, message: undefined };
    if (!done) this.#field.key(key);
    if (message) this.#say(done ? message : 'The Mac has nothing like the character that you typed.');
  }

  #noteChange(): void {
    this.#authorship.note(this.#draft.text, this.#draft.sound);
    this.#mac.disclose({ spoils: 'The puzzle in the Coder' });
  }

  /** Whether the text is a puzzle. If it is not, the player is told why. */
  *#check(): Program<boolean> {
    const refusal = refusalOf(this.#draft.text);
    if (refusal) yield* this.#tell('stop', `This cannot be coded yet. ${sentence(refusal.reason)}`);
    return !refusal;
  }

  *#save(): Program {
    const { volume } = this.#mac;
    const { text } = this.#draft;
    if (!(yield* this.#check())) return;
    const extension = this.#progress.flags.mailedPuzzles ? EXTENSION : undefined;
    const file = yield* this.#mac.askSave({ prompt: 'Save the puzzle as:', name: this.#name, extension });
    if (!file) return;
    if (!volume.write(file, encodePuzzle(text)))
      return yield* this.#tell('stop', 'There is no room for it on the disk.');
    this.#saved = { file, text };
    this.#authorship.keep();
    this.#say(`Coded, and saved as ${quoted(file.name)}.`);
  }

  *#play(): Program<Entry | undefined> {
    if (this.#draft.text !== this.#saved?.text) yield* this.#save();
    return this.#draft.text === this.#saved?.text ? this.#saved.file : undefined;
  }

  *#send(): Program {
    if (!(yield* this.#check())) return;
    const progress = this.#progress;
    const puzzle = puzzleOf(this.#name, this.#draft.text);
    this.#authorship.keep();
    this.#mac.offer(
      withFile(progress.flags.challenges ? progress.makeChallenge(puzzle).share() : shareOf(puzzle), puzzle),
    );
    if (!progress.flags.sendAtOnce) this.#say(OLD_SEND_MESSAGE);
  }

  /** Whether the text may go: it is saved, or the player does not want it. */
  *#mayDiscard(): Program<boolean> {
    this.#authorship.keep();
    if (!this.unsaved) return true;
    const text = 'Save this puzzle first?';
    const answer = yield* this.#mac.alert({ kind: 'caution', text, buttons: ['Discard', 'Cancel', 'Save'] });
    if (answer === 'Save') yield* this.#save();
    return answer === 'Discard' || !this.unsaved;
  }

  *#new(): Program {
    if (!(yield* this.#mayDiscard())) return;
    this.#field.setText('');
    this.#saved = undefined;
  }

  *#openText(): Program {
    const file = (yield* this.#mayDiscard()) && (yield* this.#mac.askOpen());
    if (!file) return;
    try {
      const { text, remark, notice } = importText(this.#mac.volume.read(file), file.name, this.#progress.flags);
      if (!this.#field.setText(text)) throw new InputError('it has too much white space');
      this.#saved = undefined;
      if (remark) this.#say(remark);
      if (notice) yield* this.#tell('note', notice);
    } catch (error) {
      if (!(error instanceof InkeyError)) throw error;
      yield* this.#tell('stop', `${quoted(file.name)} cannot be coded. ${sentence(error.reason)}`);
    }
  }

  *#quit(): Program<true | undefined> {
    return (yield* this.#mayDiscard()) || undefined;
  }

  #say(words: string): void {
    this.#remark = { words, about: this.#field.text };
  }

  *#tell(kind: 'note' | 'stop', text: string): Program {
    yield* this.#mac.alert({ kind, text });
  }

  #menus(): Menu<Exit>[] {
    const items: Menu<Exit>['items'] = [
      { label: 'New', key: 'N', choose: () => this.#new() },
      { label: 'Open Text…', key: 'O', choose: () => this.#openText() },
      '-',
      { label: 'Save Puzzle…', key: 'S', choose: () => this.#save() },
      { label: 'Play Puzzle', key: 'P', choose: () => this.#play() },
      { label: 'Send Puzzle…', key: 'E', choose: () => this.#send() },
      '-',
      { label: 'Quit', key: 'Q', choose: () => this.#quit() },
    ];
    return [{ title: 'File', items }, this.#field.editMenu()];
  }

  #buttons(): PushButton<Exit>[] {
    const { content } = this.#window;
    const enabled = this.#draft.text !== '';
    return buttonRow<Exit>(content.x + content.width - MARGIN, content.y + content.height - 33, [
      { label: 'Send…', key: 'Cmd+E', enabled, choose: () => this.#send() },
      { label: 'Play', key: 'Cmd+P', enabled, choose: () => this.#play() },
      { label: 'Save…', key: 'Cmd+S', enabled, choose: () => this.#save() },
    ]);
  }

  #view(active: boolean): MacNode<Exit>[] {
    const { content } = this.#window;
    const { text } = this.#draft;
    const aboutLines = this.#progress.flags.toldChanges ? noticeOnLines(this.#field.text) : undefined;
    const note = this.#remark?.about === this.#field.text ? this.#remark.words : appraisal(text, aboutLines);
    return this.#window.nodes<Exit>(
      { title: this.#saved?.file.name ?? 'Puzzle Coder', active, close: () => this.#quit() },
      [
        label(within(content, MARGIN, 12, INNER_WIDTH, 16), 'Type a text of up to about 40 words:'),
        this.#field.node(within(content, MARGIN + 3, 38, 0, 0), active),
        ...previewNodes(this.#mac, within(content, MARGIN, 170, INNER_WIDTH, 83), text, note),
      ],
    );
  }
}
