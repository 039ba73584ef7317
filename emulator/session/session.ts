// One game at one host, and whatever is in its deck: the player's own game, a recording that is being watched, or a
// side game. A side game is a replay or a rewind that was played on. It has a disk of its own, so it harms nothing.

import type { Invitation } from '../challenge/invitation.ts';
import { digestOfText } from '../core/hash.ts';
import type { Edge } from '../core/input.ts';
import type { Deck } from '../deck/deck.ts';
import { InputError } from '../errors.ts';
import type { Rom } from '../rom.ts';
import type { Launch } from '../tape/header.ts';
import type { Tape } from '../tape/tape.ts';
import { Archive } from './archive.ts';
import { ownKey, sidePrefix } from './keys.ts';
import { HISTORY, resume } from './opening.ts';
import { type Restart, Run } from './run.ts';
import type { Save } from './saving.ts';
import type { SessionHost } from './session-host.ts';
import { takeOver } from './starting.ts';

export type Mode = 'own' | 'watching' | 'side';

interface Watching {
  readonly deck: Deck;
  readonly key: string;
  /** What was being played, if this is a rewind of it. */
  readonly rewoundFrom?: Run;
}

/** The player's game in progress, which a challenge would interrupt. */
export interface Interruption {
  readonly title: string;
  /** It would be put aside, to come back to from Recordings. Otherwise it waits on the disk, inside the game. */
  readonly isPutAside: boolean;
}

/** It has no deck until something has been opened in it. If opening anything fails, nothing changes. */
export class Session {
  readonly rom: Rom;
  /** For a `Library`. */
  readonly archive: Archive;
  readonly #host: SessionHost;
  #own: Run | undefined;
  #current: Run | Watching | undefined;

  constructor(rom: Rom, host: SessionHost) {
    this.rom = rom;
    this.archive = new Archive(rom, host);
    this.#host = host;
  }

  /** For showing, and for seeking while watching. Input and time go through the session. */
  get deck(): Deck {
    return this.#open.deck;
  }

  get mode(): Mode {
    return this.#open === this.#own ? 'own' : this.#run ? 'side' : 'watching';
  }

  /** Whether what is being watched is the game that was being played, and not some other recording. */
  get rewound(): boolean {
    return this.#rewoundFrom !== undefined;
  }

  /** The store's key for what is in the deck. */
  get key(): string {
    return this.#open.key;
  }

  /** Resumes the player's own game, or goes back to it. */
  async playOwn(): Promise<void> {
    await this.#switchTo(await this.#ownRun());
  }

  async resumeSide(key: string): Promise<void> {
    await this.persist();
    await this.#switchTo(new Run(this.archive, key, await resume(this.archive, key)));
  }

  /** Plays on with a live deck, which takes the place of the save under a key. */
  async adopt(key: string, deck: Deck): Promise<void> {
    await HISTORY.load();
    await this.#host.claim?.(key);
    const run = new Run(this.archive, key, { deck, isWorthKeeping: true });
    if (key === ownKey(this.rom)) this.#own = run;
    await this.#switchTo(run);
  }

  /** What accepting a challenge would interrupt, for the host to say when it asks. */
  async interruptionBy(invitation: Invitation): Promise<Interruption | undefined> {
    await HISTORY.load();
    const { game, isAtRisk } = await this.#ownRun();
    const isInterrupted = game && game.outcome === undefined && game.challenge !== invitation.id;
    return isAtRisk || isInterrupted ? { title: game?.title ?? 'Your game', isPutAside: isAtRisk } : undefined;
  }

  /** Plays a challenge as the player's own game, on a new tape. Gives the key of the game that was put aside, if any. */
  async accept({ rom, challenge, id }: Invitation): Promise<string | undefined> {
    const { thePlayer } = await HISTORY.load();
    if (rom !== this.rom) throw new InputError(`This challenge is for ${rom.title}.`);
    const own = await this.#ownRun();
    // A game that is running pauses, and so saves itself.
    own.deck.send({ type: 'suspend' });
    const launch = { challenge, player: await thePlayer(this.#host) };
    const putAside = await own.restart(launch, { isSameGame: own.game?.challenge === id });
    await this.#switchTo(own);
    return putAside;
  }

  /**
   * Makes a side game the player's own. One that was only put aside catches up with all that the disk has gained
   * since. Any other brings its own disk, and the game that it replaces is kept as a side game.
   */
  async makeMine(key = this.key): Promise<void> {
    const { takePlaceOf } = await HISTORY.load();
    await this.persist();
    const { store } = this.#host;
    const record = (await store.read(key)) as Partial<Save> | undefined;
    const inDeck = this.#run?.key === key ? this.#run : undefined;
    if (!key.startsWith(sidePrefix(this.rom)) || !(record || inDeck))
      throw new InputError('That game is no longer here.');
    const start = inDeck ? { deck: inDeck.deck, isWorthKeeping: true } : await resume(this.archive, key);
    const old = await this.#ownRun();
    await takePlaceOf(old, start.deck, record?.notes?.isPutAside === true);
    this.#own = this.#current = new Run(this.archive, ownKey(this.rom), start);
    await this.persist();
    await store.remove(key);
  }

  /**
   * Opens a link or a tape that is no challenge. One with only a header is played as a side game, and any other is
   * watched from its start. With `keepAs`, that is also put among the recordings, under that title and the game's own.
   */
  async open(tape: Tape, keepAs?: string): Promise<void> {
    const { openReplay, startFrom } = await HISTORY.load();
    if (tape.header.rom.id !== this.rom.id) throw new InputError(`This tape is for ${tape.header.rom.title}.`);
    const host = this.#host;
    const key = this.#sideKey(tape.text);
    if (tape.headerOnly) {
      await this.persist();
      if ((await host.store.read(key)) !== undefined) return this.resumeSide(key);
      const deck = await startFrom(tape, host);
      await host.claim?.(key);
      return this.#switchTo(new Run(this.archive, key, { deck }));
    }
    const opened = await openReplay(this.archive, tape, keepAs);
    await this.watch(opened.key ?? key, opened.deck);
  }

  /** Watches a deck that a `Library` has loaded. */
  watch(key: string, deck: Deck): Promise<void> {
    return this.#switchTo({ key, deck });
  }

  /** Starts watching what has been played so far, from its start: `deck.seek` does the rest. */
  async rewind(): Promise<void> {
    await HISTORY.load();
    const run = this.#run;
    if (run) await this.#switchTo({ key: run.key, deck: run.deck.copy(), rewoundFrom: run });
  }

  /** Goes back to the game that `rewind` left, as it was. */
  async endRewind(): Promise<void> {
    await this.#switchTo(this.#rewoundFrom ?? this.#open);
  }

  /** Plays on from the frame being watched, as a side game. */
  playFromHere(): void {
    if (this.#run) return;
    const { deck } = this;
    takeOver(deck, this.#host);
    // The seed keeps two games apart that start from the same frame in the same second.
    const key = this.#sideKey(deck.tape() + this.#host.seed());
    // No other tab has this key yet, so there is no need to wait.
    void this.#host.claim?.(key);
    this.#current = new Run(this.archive, key, { deck });
  }

  /** See `Run.restart`. */
  async restart(launch?: Launch, how?: Restart): Promise<string | undefined> {
    if (!this.#run) throw new InputError('A replay cannot be restarted; play on from it first.');
    const kept = await this.#run.restart(launch, how);
    if (kept) this.#host.notify('The game that was in progress is kept among your recordings.');
    return kept;
  }

  /** Gives up the save under a key, because another tab wants it. False if that is the game in the deck. */
  async letGo(key: string): Promise<boolean> {
    await this.persist();
    if ((this.#run ?? this.#rewoundFrom)?.key === key) return false;
    if (this.#own?.key === key) this.#own = undefined;
    return true;
  }

  send(edge: Edge): void {
    this.#run?.send(edge);
  }

  /** A replay stops short if `hasTime` says no, since a tape may hold any amount of input on one frame. */
  advance(frames: number, hasTime?: () => boolean): void {
    if (this.#run) this.#run.advance(frames);
    else {
      this.deck.advance(frames, hasTime);
      for (const notice of this.deck.takeNotices()) this.#host.notify(notice);
    }
  }

  /** Puts a file on the disk, under another name if a different file has this one. Gives the name. */
  dropFile(name: string, bytes: Uint8Array): string {
    if (!this.#run) throw new InputError('A file cannot go onto the disk during a replay.');
    return this.#run.dropFile(name, bytes);
  }

  /** See `Run.swapFile`. */
  async swapFile(name: string, bytes: Uint8Array | undefined): Promise<void> {
    if (!this.#run) throw new InputError('The disk cannot be changed during a replay.');
    await this.#run.swapFile(name, bytes);
  }

  /** Saves if anything has changed. Call it often. */
  async persist(): Promise<void> {
    await this.#run?.persist();
  }

  get #open(): Run | Watching {
    if (!this.#current) throw new Error('The session has not opened anything yet');
    return this.#current;
  }

  get #run(): Run | undefined {
    return this.#current instanceof Run ? this.#current : undefined;
  }

  get #rewoundFrom(): Run | undefined {
    return this.#current instanceof Run ? undefined : this.#current?.rewoundFrom;
  }

  async #ownRun(): Promise<Run> {
    this.#own ??= new Run(this.archive, ownKey(this.rom), await resume(this.archive, ownKey(this.rom)));
    return this.#own;
  }

  #sideKey(text: string): string {
    return sidePrefix(this.rom) + digestOfText(text);
  }

  async #switchTo(next: Run | Watching): Promise<void> {
    if (next === this.#current) return;
    this.#run?.deck.send({ type: 'suspend' });
    await this.persist();
    this.#current = next;
  }
}
