// The listing as the player has it in the editor. Every change is stored at once, and passed to any other tab that
// shows the program. Lines that are typed at the machine's own prompt are taken in, whether or not the editor is open.

import { batch, signal, untracked } from '@preact/signals-core';
import {
  DRAFT,
  type Draft,
  draftKey,
  formatDateTime,
  type Language,
  type Program,
  programIn,
  readRecord,
  textIn,
} from '../../emulator/host.ts';
import { tabHidden } from '../page/browser.ts';
import { after, onEnd, watch } from '../page/parts.ts';
import { STORAGE } from '../page/site.ts';
import { now } from '../page/time.ts';
import type { Playback } from '../player/playback.ts';
import { store } from '../saves/store.ts';
import { programsOf } from './kinds.ts';
import { enterLine, linesOf } from './typed-lines.ts';

export class ListingDraft {
  readonly language: Language;
  /** Undefined at a machine that has no program in it. */
  readonly program: Program | undefined;
  /** Settles when what was stored has been read. */
  readonly ready: Promise<void>;
  readonly #playback: Playback;
  readonly #key: string;
  readonly #otherTabs: BroadcastChannel;
  readonly #original = signal('');
  readonly #edited = signal<string>();
  readonly #isRunnable = signal(false);
  readonly #isReady = signal(false);
  #taken: string[] = [];
  /** Counts this tab's changes, so that a slow read cannot undo one. */
  #changes = 0;

  constructor(playback: Playback, language: Language) {
    const { rom } = playback.session;
    this.language = language;
    this.program = programIn(rom);
    this.#playback = playback;
    this.#key = draftKey(rom);
    this.#otherTabs = new BroadcastChannel(`${STORAGE}/${this.#key}`);
    this.#otherTabs.onmessage = () => this.#read();
    onEnd(() => (this.#otherTabs.onmessage = null));
    this.ready = this.#read().then(() => {
      this.#isReady.value = true;
    });
    // A browser may freeze a hidden tab, which then misses the messages.
    watch(() => tabHidden.value || after(0, () => this.#read()));
    watch(() => {
      // A machine that is timed is running a program, and so is not at its prompt.
      const mayBeTyping = playback.session.mode === 'own' && playback.ask((deck) => !deck.isTimed);
      if (mayBeTyping && this.#isReady.value) untracked(() => this.#takeTyped());
    });
  }

  /** The listing of the program as it was last run. */
  get original(): string {
    return this.#original.value;
  }

  get text(): string {
    return this.#edited.value ?? this.original;
  }

  set text(text: string) {
    this.#edited.value = text === this.original ? undefined : text;
    this.#changes++;
    const draft: Draft = {
      inkeyDraft: 1,
      savedAt: formatDateTime(now()),
      text: this.#edited.value,
      taken: this.#taken,
    };
    void store.write(this.#key, draft).then(() => this.#otherTabs.postMessage('changed'));
  }

  get isEdited(): boolean {
    return this.#edited.value !== undefined;
  }

  /** Whether there is a program that can start as it is stored. */
  get isRunnable(): boolean {
    return this.#isRunnable.value;
  }

  /** Call this when the edited text has been stored as a program, this one or another. */
  settle(): void {
    batch(() => {
      this.#followProgram();
      this.text = this.original;
    });
  }

  #takeTyped(): void {
    const taken = this.#taken;
    const inspection = this.#playback.ask((deck) => deck.inspect());
    // This runs at every key, and writing out more than the last line would be slow.
    const last = inspection?.typedLines?.(Math.max(0, taken.length - 1));
    if (!last || last.join('\n') === (taken.at(-1) ?? '')) return;
    const typed = inspection?.typedLines?.() ?? [];
    // After a restart or a rewind the tape has fewer lines than were taken, or other ones.
    const firstNew = typed.findIndex((line, at) => line !== taken[at]);
    const kept = new Set([...linesOf(this.original), ...typed]);
    this.#taken = typed;
    this.text = (firstNew < 0 ? [] : typed.slice(firstNew)).reduce(
      (text, line) => enterLine(text, line, kept),
      this.text,
    );
  }

  #followProgram(): void {
    const { content, isUnfinished } = this.program?.source ?? {};
    this.#original.value = content ? (textIn(content) ?? this.language.read(content).source?.listing() ?? '') : '';
    this.#isRunnable.value = content !== undefined && !isUnfinished;
  }

  async #read(): Promise<void> {
    const changes = this.#changes;
    const record = await store.read(this.#key);
    const draft = readRecord(DRAFT, record);
    if (record !== undefined && !draft) {
      await store.setAside(this.#key, record);
      await store.remove(this.#key);
    }
    if (this.program) await programsOf(this.program.base).refresh(this.program);
    if (changes !== this.#changes) return;
    this.#taken = draft?.taken ?? [];
    batch(() => {
      this.#followProgram();
      this.#edited.value = draft?.text;
    });
  }
}
