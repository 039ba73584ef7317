// One game at one host. It has the player's own tape, which is saved and resumed, and any number of side tapes.
// A side tape comes from a link, a replay or a rewind, and has a disk of its own, so it cannot harm the player's.

import { type Files, freeName, holdsAll, sameBytes } from '../core/disk.ts';
import type { Share } from '../core/game.ts';
import { digestOfText } from '../core/hash.ts';
import type { Edge } from '../core/input.ts';
import { InputError } from '../errors.ts';
import type { Rom } from '../rom.ts';
import type { Launch } from '../tape/header.ts';
import { hasPresses } from '../tape/questions.ts';
import type { Tape } from '../tape/tape.ts';
import { Deck } from './deck.ts';
import { OfferedFlag } from './offers.ts';
import { hostSettings, keepAsLastVisit, launchAt, playThrough, resume, takeOver } from './resume.ts';
import { type Save, saveOf, settingsOf } from './save.ts';
import { type SessionHost, sidePrefix } from './session-host.ts';
import { isOutdated, type Replacement, SECONDS_TO_SEE, Upgrade } from './upgrade.ts';

/** `watching` is a replay or a rewind. It becomes a `side` tape if the player takes over. */
export type Mode = 'own' | 'watching' | 'side';

/** A tape that the session has open, and how it is being used. */
interface OpenTape {
  readonly mode: Mode;
  readonly key: string;
  deck: Deck;
  /** A side tape is kept only once the player has done something on it. */
  worthKeeping: boolean;
  /** Sums up the state that was last saved, so that the same is not saved twice. */
  lastSaved?: string;
  /** Present while a resumed game is still on an old revision. */
  upgrade?: Upgrade;
  /** Presses are ignored before this frame, because the player has not yet seen the screen that they would act on. */
  deafUntil?: number;
  /** The tape that an upgrade replaced, until it has been stored as the last visit. */
  replaced?: Save;
  /** What was being played when this rewind began. */
  readonly rewoundFrom?: OpenTape;
}

/** Once a tape is this full, a new one starts from the disk when the game is next at rest. */
const NEARLY_FULL = 0.75;

/** It has no deck until `playOwn`, `open` or `resumeSide` has succeeded. If one of those fails, nothing changes. */
export class Session {
  readonly rom: Rom;
  readonly #host: SessionHost;
  #own: OpenTape | undefined;
  #current: OpenTape | undefined;
  #offeredFlag: OfferedFlag | undefined;

  constructor(rom: Rom, host: SessionHost) {
    this.rom = rom;
    this.#host = host;
  }

  /** For showing, and for seeking while watching. Input and time go through the session. */
  get deck(): Deck {
    return this.#open.deck;
  }

  get mode(): Mode {
    return this.#open.mode;
  }

  /** Whether what is being watched is the player's own play, and not someone's tape. */
  get rewound(): boolean {
    return this.#open.rewoundFrom !== undefined;
  }

  /** The store's key for what is being played. */
  get key(): string {
    return this.#open.key;
  }

  /** Resumes the player's own game, or goes back to it. */
  async playOwn(): Promise<void> {
    this.#own ??= await this.#reopen('own', this.rom.id);
    await this.#switchTo(this.#own);
  }

  async resumeSide(key: string): Promise<void> {
    await this.persist();
    await this.#switchTo(await this.#reopen('side', key));
  }

  /** Opens a link or a tape: one with only a header is played, and any other is watched from its start. */
  async open(tape: Tape): Promise<void> {
    if (tape.header.rom !== this.rom) throw new InputError(`This tape is for ${tape.header.rom.title}.`);
    const key = this.#sideKey(tape.text);
    if (tape.headerOnly) {
      await this.persist();
      if ((await this.#host.store.read(key)) !== undefined) return this.resumeSide(key);
      const { seed = this.#host.seed(), clock = this.#host.now() } = tape.header;
      const options = { ...tape.header.options, ...hostSettings(this.rom, this.#host) };
      const deck = await Deck.replay({ ...tape, header: { ...tape.header, seed, clock, options } });
      deck.goLive();
      return this.#switchTo({ mode: 'side', key, deck, worthKeeping: false });
    }
    // Played through once, for its length and its chapters. One that fails can be watched as far as it goes.
    const deck = await Deck.replay(tape);
    const failure = await playThrough(deck, this.#host);
    if (failure instanceof InputError) throw failure;
    if (failure) this.#host.notify(failure.message);
    await this.#switchTo({ mode: 'watching', key, deck: deck.copy(), worthKeeping: false });
  }

  /** Starts watching what has been played so far, from its start: `deck.seek` does the rest. */
  async rewind(): Promise<void> {
    if (this.mode === 'watching') return;
    const rewoundFrom = this.#open;
    await this.#switchTo({ mode: 'watching', key: this.key, deck: this.deck.copy(), worthKeeping: false, rewoundFrom });
  }

  /** Goes back to the game that `rewind` left, as it was. */
  async endRewind(): Promise<void> {
    await this.#switchTo(this.#open.rewoundFrom ?? this.#open);
  }

  /** Plays on from the frame being watched, as a side tape. */
  playFromHere(): void {
    if (this.mode !== 'watching') return;
    const { deck } = this;
    takeOver(deck, this.#host);
    this.#current = { mode: 'side', key: this.#sideKey(deck.tape()), deck, worthKeeping: false };
  }

  /**
   * Switches off and on again, on the same disk, with more options or files. Whatever that would lose is first
   * kept as a side tape: a game that is not at rest, or a file that the launch replaces.
   */
  async restart(launch?: Launch): Promise<void> {
    const open = this.#open;
    const old = open.deck;
    if (open.mode === 'watching') throw new InputError('A replay cannot be restarted; play on from it first.');
    const options = { ...settingsOf(old), ...launch?.options };
    const files = new Map([...old.files, ...(launch?.files ?? [])]);
    const fresh = await Deck.record(this.rom, launchAt(this.#host, this.rom, { ...launch, options, files }));
    const isUnfinished = !old.failure && !old.atRest() && hasPresses(old.tape());
    if (isUnfinished || (launch && !holdsAll(fresh.files, old.files))) {
      const isKept = await this.#keepAsSide(old);
      // Without a launch, the reason for the restart is a full tape or a crash, so the old run cannot go on anyway.
      if (launch && !isKept) throw new InputError('The game in progress could not be kept, so it was not replaced.');
    }
    this.#replaceDeck(open, fresh);
    await this.persist();
  }

  send(edge: Edge): void {
    const open = this.#open;
    if (open.deck.live && (edge.type === 'key-down' || edge.type === 'button-down')) {
      if (open.deck.frame < (open.deafUntil ?? 0)) return;
      open.worthKeeping = true;
      open.upgrade?.notePress();
    }
    const flag = this.#watchOfferedFlag();
    open.deck.send(edge);
    this.#followUp(edge.type === 'move' ? flag?.lookIfDue() : flag?.look());
  }

  advance(frames: number): void {
    const flag = this.#watchOfferedFlag();
    this.deck.advance(frames);
    this.#followUp(flag?.lookIfDue());
  }

  /** Puts a file on the disk, under another name if a different file has this one. Gives the name. */
  dropFile(name: string, bytes: Uint8Array): string {
    const free = freeName(name, (taken) => !sameBytes(this.deck.files.get(taken) ?? bytes, bytes));
    this.deck.dropFile(free, bytes);
    this.#open.worthKeeping = true;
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
    const open = this.#current;
    if (!open?.worthKeeping) return;
    const { deck, replaced } = open;
    if (replaced) {
      open.replaced = undefined;
      await keepAsLastVisit(this.rom, this.#host, open.key, replaced);
      return this.persist();
    }
    const atRest = deck.failure !== undefined || deck.atRest();
    if (!deck.failure && deck.fullness >= (atRest ? NEARLY_FULL : 1)) {
      if (!atRest) this.#host.notify('The tape is full, so a new one has started from the disk.');
      return this.restart();
    }
    const stamp = `${deck.edits} ${atRest || deck.frame}`;
    if (stamp === open.lastSaved) return;
    await this.#host.store.write(open.key, saveOf(deck, this.#host.now()));
    open.lastSaved = stamp;
  }

  get #open(): OpenTape {
    if (!this.#current) throw new Error('The session has not opened anything yet');
    return this.#current;
  }

  /** Undefined when there is nobody to hear of an offer, or no live game to make one. */
  #watchOfferedFlag(): OfferedFlag | undefined {
    const { deck } = this;
    if (!this.#host.offer || !deck.live || deck.failure) return undefined;
    if (this.#offeredFlag?.deck !== deck) this.#offeredFlag = new OfferedFlag(deck);
    return this.#offeredFlag;
  }

  /** After input or time: passes the game's notices and offers to the host, and upgrades it if the moment has come. */
  #followUp(flagged: Share | undefined): void {
    const open = this.#open;
    const { deck } = open;
    for (const notice of deck.takeNotices()) this.#host.notify(notice);
    const share = deck.takeOffer() ?? flagged;
    if (share && deck.live) this.#host.offer?.(share);
    const replacement = deck.failure ? undefined : open.upgrade?.check();
    if (replacement) this.#upgrade(open, replacement);
  }

  #upgrade(open: OpenTape, { deck, isVisible }: Replacement): void {
    open.replaced = saveOf(open.deck, this.#host.now());
    this.#replaceDeck(open, deck);
    // Its calendar ran on while it was starting unseen.
    deck.setClock(this.#host.now());
    if (!isVisible) return;
    open.deafUntil = deck.frame + SECONDS_TO_SEE * deck.frameRate;
    this.#host.notify(`${this.rom.title} has been updated, and has restarted from its disk.`);
  }

  #replaceDeck(open: OpenTape, deck: Deck): void {
    open.deck = deck;
    open.lastSaved = open.upgrade = open.deafUntil = undefined;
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

  async #switchTo(open: OpenTape): Promise<void> {
    if (open === this.#current) return;
    this.#current?.deck.send({ type: 'suspend' });
    await this.persist();
    this.#current = open;
  }

  async #reopen(mode: Mode, key: string): Promise<OpenTape> {
    const deck = await resume(this.rom, this.#host, key);
    const restart = (): Deck =>
      deck.restarted(launchAt(this.#host, this.rom, { options: settingsOf(deck), files: deck.files }));
    return { mode, key, deck, worthKeeping: true, upgrade: isOutdated(deck) ? new Upgrade(deck, restart) : undefined };
  }
}
