// One game at one host: the player's own tape, and the side tapes that must never write over it.

import type { DateTime } from '../core/calendar.ts';
import { type Files, freeName, holdsAll, sameBytes } from '../core/disk.ts';
import type { Share } from '../core/game.ts';
import { digestOfText } from '../core/hash.ts';
import type { Edge } from '../core/input.ts';
import { type Options, settingsAmong } from '../core/options.ts';
import { InkeyError, InputError } from '../errors.ts';
import { optionsOf } from '../machines.ts';
import type { Rom } from '../rom.ts';
import type { Launch } from '../tape/header.ts';
import { hasPresses } from '../tape/questions.ts';
import { readingTape, type Tape } from '../tape/tape.ts';
import { Deck } from './deck.ts';
import { readSave, type Save, saveOf, settingsOf } from './save.ts';

/** Where saves are kept. A game's own is under its id, and its side tapes under `<id>/side/<name>`. */
export interface SaveStore {
  /** Undefined if there is none. */
  read(key: string): Promise<unknown>;
  /** All or nothing. */
  write(key: string, save: Save): Promise<void>;
  /** Keeps a record that cannot be read somewhere where nothing overwrites it. */
  setAside(key: string, record: unknown): Promise<void>;
}

export interface SessionHost {
  readonly store: SaveStore;
  /** A fresh seed, from 0 to 2^32 - 1. */
  seed(): number;
  now(): DateTime;
  /** Settings that suit this host, such as `pointer finger`, for every new tape whose ROM has them. */
  settings?(): Options;
  /** The host offers the tape of the last visit, under `lastVisitKey`, when a new one has taken its place. */
  readonly keepsLastVisit?: boolean;
  /** Calls `work` until it gives true, letting the host breathe whenever `hasTime` has said no. */
  inSlices(work: (hasTime: () => boolean) => boolean): Promise<void>;
  /** Tells the player something. */
  notify(message: string): void;
  /** The player has asked, inside the game, to send this. */
  offer?(share: Share): void;
}

/** `watching` is a replay or a rewind; played on, it becomes a `side` tape. */
export type Mode = 'own' | 'watching' | 'side';

interface Seat {
  readonly mode: Mode;
  readonly key: string;
  deck: Deck;
  /** A side tape is kept only once the player has done something on it. */
  worthKeeping: boolean;
  lastSaved?: string;
  /** What was being played when this rewind began. */
  readonly rewoundFrom?: Seat;
}

/** Beyond this, a tape is renewed at the next rest. */
const NEARLY_FULL = 0.75;

export function sidePrefix(rom: Rom): string {
  return `${rom.id}/side/`;
}

export function lastVisitKey(rom: Rom): string {
  return `${rom.id}/last-visit`;
}

/** Runs work that comes in steps, such as `readingTape` or `filmGif`, a slice at a time. */
export async function stepThrough<Result>(
  work: Generator<void, Result>,
  host: Pick<SessionHost, 'inSlices'>,
): Promise<Result> {
  let step = work.next();
  await host.inSlices((hasTime) => {
    while (!step.done) {
      step = work.next();
      if (!hasTime()) break;
    }
    return step.done === true;
  });
  return step.value as Result;
}

/** Nothing is in it until `playOwn`, `open` or `resumeSide` has succeeded. One that fails changes nothing. */
export class Session {
  readonly rom: Rom;
  readonly #host: SessionHost;
  #own: Seat | undefined;
  #current: Seat | undefined;

  constructor(rom: Rom, host: SessionHost) {
    this.rom = rom;
    this.#host = host;
  }

  /** For showing, and for seeking while watching. Input and time go through the session. */
  get deck(): Deck {
    return this.#seat.deck;
  }

  get mode(): Mode {
    return this.#seat.mode;
  }

  /** Whether what is being watched is the player's own play, and not someone's tape. */
  get rewound(): boolean {
    return this.#seat.rewoundFrom !== undefined;
  }

  /** The store's key for what is being played. */
  get key(): string {
    return this.#seat.key;
  }

  /** Resumes the player's own game, or goes back to it. */
  async playOwn(): Promise<void> {
    const key = this.rom.id;
    this.#own ??= { mode: 'own', key, deck: await this.#resume(key), worthKeeping: true };
    await this.#sit(this.#own);
  }

  async resumeSide(key: string): Promise<void> {
    await this.persist();
    await this.#sit({ mode: 'side', key, deck: await this.#resume(key), worthKeeping: true });
  }

  /** Opens a link or a tape: one with only a header is played, and any other is watched from its start. */
  async open(tape: Tape): Promise<void> {
    if (tape.header.rom !== this.rom) throw new InputError(`This tape is for ${tape.header.rom.title}.`);
    const key = this.#sideKey(tape.text);
    if (tape.headerOnly) {
      await this.persist();
      if ((await this.#host.store.read(key)) !== undefined) return this.resumeSide(key);
      const { seed = this.#host.seed(), clock = this.#host.now() } = tape.header;
      const options = { ...tape.header.options, ...this.#hostSettings() };
      const deck = await Deck.replay({ ...tape, header: { ...tape.header, seed, clock, options } });
      deck.goLive();
      return this.#sit({ mode: 'side', key, deck, worthKeeping: false });
    }
    // Played through once, for its length and its chapters. One that fails can be watched as far as it goes.
    const deck = await Deck.replay(tape);
    const failure = await this.#windToEnd(deck);
    if (failure instanceof InputError) throw failure;
    if (failure) this.#host.notify(failure.message);
    await this.#sit({ mode: 'watching', key, deck: deck.copy(), worthKeeping: false });
  }

  /** Starts watching what has been played so far, from its start: `deck.seek` does the rest. */
  async rewind(): Promise<void> {
    if (this.mode === 'watching') return;
    const rewoundFrom = this.#seat;
    await this.#sit({ mode: 'watching', key: this.key, deck: this.deck.copy(), worthKeeping: false, rewoundFrom });
  }

  /** Goes back to the game that `rewind` left, as it was. */
  async endRewind(): Promise<void> {
    await this.#sit(this.#seat.rewoundFrom ?? this.#seat);
  }

  /** Plays on from the frame being watched, as a side tape. */
  playFromHere(): void {
    if (this.mode !== 'watching') return;
    const { deck } = this;
    this.#takeOver(deck);
    this.#current = { mode: 'side', key: this.#sideKey(deck.tape()), deck, worthKeeping: false };
  }

  /**
   * Switches off and on again, on the same disk, with more options or files. Whatever that would lose is first
   * kept as a side tape: a game that is not at rest, or a file that the launch replaces.
   */
  async restart(launch?: Launch): Promise<void> {
    const seat = this.#seat;
    const old = seat.deck;
    if (seat.mode === 'watching') throw new InputError('A replay cannot be restarted; play on from it first.');
    const options = { ...settingsOf(old), ...launch?.options };
    const fresh = await this.#newTape({ ...launch, options, files: new Map([...old.files, ...(launch?.files ?? [])]) });
    const isUnfinished = !old.failure && !old.atRest() && hasPresses(old.tape());
    if (isUnfinished || (launch && !holdsAll(fresh.files, old.files))) {
      const isKept = await this.#keepAsSide(old);
      // With no launch the old run is full or has crashed, and cannot go on anyway.
      if (launch && !isKept) throw new InputError('The game in progress could not be kept, so it was not replaced.');
    }
    seat.deck = fresh;
    seat.lastSaved = undefined;
    await this.persist();
  }

  send(edge: Edge): void {
    if (edge.type === 'key-down' || edge.type === 'button-down') this.#seat.worthKeeping ||= this.deck.live;
    this.deck.send(edge);
    this.#passOnNews();
  }

  advance(frames: number): void {
    this.deck.advance(frames);
    this.#passOnNews();
  }

  /** Puts a file on the disk, under another name if a different file has this one. Gives the name. */
  dropFile(name: string, bytes: Uint8Array): string {
    const free = freeName(name, (taken) => !sameBytes(this.deck.files.get(taken) ?? bytes, bytes));
    this.deck.dropFile(free, bytes);
    this.#seat.worthKeeping = true;
    return free;
  }

  /** Goes back to the player's own game, taking a puzzle or a chain along. */
  async copyToOwn(files: Files): Promise<string[]> {
    await this.playOwn();
    const names = Array.from(files, ([name, bytes]) => this.dropFile(name, bytes));
    await this.persist();
    return names;
  }

  /** Saves if anything has changed, and renews a tape that is near a limit. Call it often. */
  async persist(): Promise<void> {
    const seat = this.#current;
    if (!seat?.worthKeeping) return;
    const { deck } = seat;
    const atRest = deck.failure !== undefined || deck.atRest();
    if (!deck.failure && deck.fullness >= (atRest ? NEARLY_FULL : 1)) {
      if (!atRest) this.#host.notify('The tape is full, so a new one has started from the disk.');
      return this.restart();
    }
    const stamp = `${deck.edits} ${atRest || deck.frame}`;
    if (stamp === seat.lastSaved) return;
    await this.#host.store.write(seat.key, saveOf(deck, this.#host.now()));
    seat.lastSaved = stamp;
  }

  get #seat(): Seat {
    if (!this.#current) throw new Error('The session has not opened anything yet');
    return this.#current;
  }

  #passOnNews(): void {
    const { deck } = this;
    for (const notice of deck.takeNotices()) this.#host.notify(notice);
    const share = deck.takeOffer();
    if (share && deck.live) this.#host.offer?.(share);
  }

  #sideKey(tape: string): string {
    return sidePrefix(this.rom) + digestOfText(tape);
  }

  async #keepAsSide(deck: Deck): Promise<boolean> {
    const save = saveOf(deck, this.#host.now());
    const key = this.#sideKey(save.tape);
    await this.#host.store.write(key, save);
    const isKept = (await this.#host.store.read(key)) !== undefined;
    if (isKept) this.#host.notify('The game that was in progress is kept as a side tape.');
    return isKept;
  }

  async #sit(seat: Seat): Promise<void> {
    if (seat === this.#current) return;
    this.#current?.deck.send({ type: 'suspend' });
    await this.persist();
    this.#current = seat;
  }

  #hostSettings(): Options {
    return settingsAmong(optionsOf(this.rom), this.#host.settings?.() ?? {});
  }

  #newTape({ seed = this.#host.seed(), options, files }: Launch): Promise<Deck> {
    return Deck.record(this.rom, {
      seed,
      clock: this.#host.now(),
      options: { ...options, ...this.#hostSettings() },
      files,
    });
  }

  #takeOver(deck: Deck): void {
    deck.goLive();
    deck.send({ type: 'suspend' });
    deck.setClock(this.#host.now());
  }

  async #windToEnd(deck: Deck): Promise<InkeyError | undefined> {
    try {
      await this.#host.inSlices((hasTime) => deck.seek(undefined, hasTime));
    } catch (error) {
      if (!(error instanceof InkeyError)) throw error;
    }
    return deck.failure;
  }

  async #replayToLive(text: string): Promise<Deck> {
    const deck = await Deck.replay(await stepThrough(readingTape(text, 'autosave', [this.rom]), this.#host));
    await this.#windToEnd(deck);
    this.#takeOver(deck);
    return deck;
  }

  async #resume(key: string): Promise<Deck> {
    const record = await this.#host.store.read(key);
    if (record === undefined) return this.#newTape({});
    const { settings, files, tape, problem } = readSave(record, this.rom);
    let cause = problem;
    try {
      if (tape !== undefined) return await this.#replayToLive(tape);
    } catch (error) {
      if (!(error instanceof InkeyError)) throw error;
      cause = `its tape does not replay (${error.reason.split('\n', 1).join()})`;
    }
    if (cause) {
      await this.#host.store.setAside(key, record);
      const start = files.size > 0 ? 'The game starts from its disk.' : 'The game starts afresh.';
      this.#host.notify(`The saved game was set aside, because ${cause}. ${start}`);
    } else if (this.#host.keepsLastVisit && key === this.rom.id && hasPresses((record as Save).tape)) {
      await this.#host.store.write(lastVisitKey(this.rom), record as Save);
    }
    return this.#newTape({ options: settings, files });
  }
}
