// A deck is a machine, a game and a tape together, named after a tape deck. It either replays its tape, or is live:
// the player is in control, and the tape records. If the game throws, the call throws a RomError and the deck stops.
// A deck may hold several tapes, one for each visit to a game. Its frames then count on from one to the next.

import type { DateTime } from '../core/calendar.ts';
import type { ClipboardCall } from '../core/clipboard.ts';
import { checkFileName, DISK_FULL } from '../core/disk.ts';
import type { Share } from '../core/game.ts';
import type { Edge } from '../core/input.ts';
import type { Kernel } from '../core/kernel.ts';
import { FOREVER } from '../core/machine.ts';
import type { Cartridge } from '../core/power-on.ts';
import type { Sound } from '../core/sound.ts';
import { type InkeyError, InputError } from '../errors.ts';
import type { MachineInfo } from '../machines.ts';
import type { Rom } from '../rom.ts';
import { TOO_BIG } from '../tape/bounds.ts';
import type { Header, Launch } from '../tape/header.ts';
import { cutIntoPieces } from '../tape/pieces.ts';
import type { Tape } from '../tape/tape.ts';
import { writeLine, writeRecording } from '../tape/write.ts';
import { utf8Length } from '../text/encoding.ts';
import { quote } from '../text/words.ts';
import { type Chapter, freeMarkName, hasMarkNamed } from './chapters.ts';
import { DeckView } from './deck-view.ts';
import { blankTape, loadCartridge, loadToRecord, type PlainLaunch, plainTape, REPLAYING } from './loading.ts';
import { type PastTape, Reel, startOf } from './reel.ts';
import { Spool } from './spool.ts';
import { tidyEdge } from './tidy-edge.ts';
import type { Transport } from './transport.ts';

export type { Chapter };

const ALWAYS = (): boolean => true;

export class Deck extends DeckView {
  readonly rom: Rom;
  readonly machine: MachineInfo;
  /** For the rest of this folder. A host has no use for it. */
  readonly spool: Spool;
  /** Where a pen is above the screen. The machine cannot sense that, so the move is recorded only when it lands. */
  #hover: Edge | undefined;

  private constructor(cartridge: Cartridge, rom: Rom, reels: readonly Reel[], length?: number) {
    super();
    this.rom = rom;
    this.machine = cartridge.machine;
    this.spool = new Spool(cartridge, reels, length);
  }

  /** Switched on, with none of the tape played yet. */
  static async replay(tape: Tape): Promise<Deck> {
    return Deck.replayWith(await loadCartridge(tape.header.rom), tape);
  }

  /** Likewise, with the game's code already loaded. */
  static replayWith(cartridge: Cartridge, tape: Tape): Deck {
    const reels = [tape, ...(tape.later ?? [])].map((each) => Reel.of(each));
    return new Deck(cartridge, tape.header.rom, reels);
  }

  /** Likewise for a stored recording, whose length and chapters are known without playing it. */
  static async replayPast(rom: Rom, tapes: readonly PastTape[]): Promise<Deck> {
    const reels = tapes.map((tape) => Reel.past(tape, rom));
    return new Deck(await loadCartridge(rom), rom, reels, startOf(reels, reels.length) - 1);
  }

  /** Switched on and live, on a new tape. */
  static async record(rom: Rom, launch: Launch = {}): Promise<Deck> {
    await REPLAYING.load();
    const deck = await Deck.replay(blankTape(rom, launch));
    deck.goLive();
    return deck;
  }

  /** Like `record`, for a host that is short of time. Wait for `REPLAYING.load` before a copy, a restart or a script. */
  static async recordOnly(rom: Rom, launch: PlainLaunch): Promise<Deck> {
    const deck = new Deck(await loadToRecord(rom), rom, [Reel.of(plainTape(rom, launch))]);
    deck.spool.cut();
    deck.advance(0);
    return deck;
  }

  /** Called as replay passes each `shot`, with the machine standing at that moment. */
  set onShot(listener: ((name: string) => void) | undefined) {
    this.spool.onShot = listener;
  }

  /** That of the tape that is playing or recording. */
  get header(): Header {
    return this.#reel.tape.header;
  }

  get frame(): number {
    return this.spool.frame;
  }

  get frameRate(): number {
    return this.#run.kernel.clock.rate;
  }

  get live(): boolean {
    return this.spool.live;
  }

  /** Whether a replay has reached the end of its tape, or failed. */
  get ended(): boolean {
    return this.failure !== undefined || (!this.live && this.#run.playhead.ended && this.spool.isOnLastReel);
  }

  get failure(): InkeyError | undefined {
    return this.#run.failure;
  }

  /** The furthest frame reached: the tape's length, once it has been played through. */
  get length(): number {
    return this.spool.length;
  }

  /** How far a replay has got, from 0 to 1. */
  get progress(): number {
    const { text, leastFrames } = this.#reel.tape;
    const read = this.#run.currentLine.offset / text.length;
    // The work may lie in many lines or in one long wait, so this goes by whichever of them is further behind.
    const within = leastFrames ? Math.min(read, this.#run.frame / leastFrames) : read;
    return (this.spool.index + within) / this.spool.reels.length;
  }

  /** The chapters that are known so far. */
  get chapters(): Chapter[] {
    let start = 0;
    return this.spool.reels.flatMap(({ chapters, frames = 0 }) => {
      const shifted = chapters.list().map((chapter) => ({ ...chapter, frame: start + chapter.frame }));
      start += frames + 1;
      return shifted;
    });
  }

  /** The tapes of the visits before the one that is playing or recording. */
  get earlier(): PastTape[] {
    return this.spool.reels
      .slice(0, this.spool.index)
      .map(({ text, frames = 0, chapters }) => ({ text, frames, chapters: chapters.list() }));
  }

  /** Puts earlier visits in front of a live deck's one tape, so that a rewind reaches back into them. */
  set earlier(tapes: readonly PastTape[]) {
    this.spool.putInFront(tapes);
  }

  /** How far the present tape has got, and its chapters. */
  get timeline(): Omit<PastTape, 'text'> {
    return { frames: this.#run.frame, chapters: this.#reel.chapters.list() };
  }

  /** Lets frames pass: live, or along the tape. A replay stops short if `hasTime` says no. */
  advance(frames: number, hasTime: () => boolean = ALWAYS): void {
    this.spool.runTo(this.frame + frames, hasTime);
  }

  /**
   * Takes a replay to a frame, or to its end, dropping its sounds. It stops early and returns false when `hasTime`
   * says no; call it again to go on. A live deck cannot seek, but its `copy` can.
   */
  seek(frame = FOREVER, hasTime: () => boolean = ALWAYS): boolean {
    if (this.live) throw new Error('A live deck cannot seek');
    const arrived = this.spool.seek(frame, hasTime);
    this.takeSounds();
    this.takeNotices();
    this.takeOffer();
    return arrived;
  }

  /** Cuts the tape at this frame, and records from here. */
  goLive(): void {
    if (this.live) return;
    this.spool.runTo(this.frame, ALWAYS);
    if (this.failure) throw this.failure;
    this.spool.cut();
  }

  /** A second deck at the start of this one's recording, knowing its length and its chapters. */
  copy(): Deck {
    return new Deck(this.spool.cartridge, this.rom, this.spool.reelsSoFar(), this.length);
  }

  /** A deck for each tape by itself. The present one's is this deck, if that has already played all of it. */
  *eachTape(): Generator<Deck> {
    for (const reel of this.spool.reels) {
      const isPlayed = reel === this.#reel && this.isTapeOver;
      yield isPlayed ? this : new Deck(this.spool.cartridge, this.rom, [Reel.of(reel.tape)]);
    }
  }

  /** Whether all of the present tape has been played or recorded. */
  get isTapeOver(): boolean {
    return this.live || this.failure !== undefined || this.#run.playhead.ended;
  }

  /** A second deck with the same game, live on a new tape, and with its pointer where this one's is. */
  restarted(launch: Launch): Deck {
    const deck = new Deck(this.spool.cartridge, this.rom, [Reel.of(blankTape(this.rom, launch))]);
    deck.goLive();
    const { pointer } = this.#run.kernel.input;
    const move = this.#hover ?? (pointer && { type: 'move', ...pointer });
    if (move) deck.send(move);
    return deck;
  }

  /** Live input. It is ignored during a replay, and so is an edge that would change nothing. */
  send(raw: Edge): void {
    const edge = tidyEdge(raw);
    const { input } = this.#run.kernel;
    if (edge.type === 'move' && this.machine.pointer === 'pen' && input.buttons.size === 0) {
      this.#hover = edge;
      return;
    }
    if (edge.type === 'button-down' && this.#hover) {
      if (input.accepts(this.#hover)) this.#run.record(this.#hover);
      this.#hover = undefined;
    }
    if (input.accepts(edge)) this.#run.record(edge);
  }

  /** Lets go of every key and button. A held button is cancelled, because releasing it might make a move. */
  releaseAll(): void {
    const { keys, buttons } = this.#run.kernel.input;
    if (buttons.size > 0) this.send({ type: 'suspend' });
    for (const key of [...keys]) this.send({ type: 'key-up', key });
  }

  setClock(date: DateTime): void {
    this.#run.record({ type: 'clock', date });
  }

  /** Puts a file on the disk of a live machine, replacing any of that name. */
  dropFile(name: string, bytes: Uint8Array): void {
    const { kernel, recorder } = this.#run;
    const file = { type: 'file', name: checkFileName(name), bytes } as const;
    if (!recorder) throw new InputError(`${quote(name)} cannot go onto the disk during a replay`);
    if (!kernel.drive.hasRoomFor(name, bytes)) throw new InputError(`${quote(name)} does not fit: ${DISK_FULL}`);
    if (recorder.fullness(0, utf8Length(writeLine(file))) > 1)
      throw new InputError(`${quote(name)} does not fit: ${TOO_BIG}`);
    this.#run.record(file);
  }

  /** Changes or removes a file without telling the program, as if it had been so since power-on. */
  swapFile(name: string, bytes: Uint8Array | undefined): void {
    this.#run.record({ type: 'disk', name, bytes });
  }

  /** Adds a `shot` line, which is a chapter mark, to a live tape. */
  mark(name = freeMarkName(this.chapters)): void {
    if (!this.live) return;
    if (hasMarkNamed(this.chapters, name)) throw new InputError(`an earlier shot is named ${quote(name)} too`);
    const { frame } = this.#run.kernel.clock;
    this.#run.recorder?.add(frame, { type: 'shot', name });
    this.#reel.chapters.add({ name, frame, isMark: true });
  }

  /** Acts out lines of a tape as live input. A check that fails throws, and the deck goes on. */
  perform(lines: string): void {
    if (this.failure) throw this.failure;
    if (!this.live) throw new Error('Only a live deck takes input');
    REPLAYING.loaded.performOn(this, this.#run, lines);
  }

  /** The present tape: what has been recorded of it so far, or in a replay all of it. */
  tape(): string {
    if (!this.live) return this.#reel.text;
    const { pieces, rest } = this.tapeInPieces();
    return pieces.join('') + rest;
  }

  /** The same, cut up for storing. On a live deck its cost does not depend on the tape's length. */
  tapeInPieces(): { pieces: readonly string[]; rest: string } {
    return this.live ? this.#run.recorded() : cutIntoPieces(this.#reel.text);
  }

  /** All of the deck's tapes as one text, which `readTape` reads. */
  recording(): string {
    return writeRecording(this.spool.reels.map((reel) => (reel === this.#reel ? this.tape() : reel.text)));
  }

  /** How near a live tape is to a limit: 1 is full. */
  get fullness(): number {
    return this.#run.recorder?.fullness(this.#run.kernel.clock.frame) ?? 0;
  }

  /** Grows whenever a line is recorded. */
  get inputs(): number {
    return this.#run.recorder?.bytes ?? 0;
  }

  /** Whether a press, a paste or a mark has been recorded since the deck went live. */
  get hasRecordedPlay(): boolean {
    return this.#run.recorder?.hasPlay ?? false;
  }

  /** Grows whenever the tape or the disk does. */
  get edits(): number {
    return this.inputs + this.#run.kernel.drive.writes;
  }

  /** Stays the same while the picture and the text last asked for are still right. */
  changes(): number {
    return this.spool.changes;
  }

  /** The sounds made since they were last taken. */
  takeSounds(): Sound[] {
    return this.#run.kernel.sounds.splice(0);
  }

  /** Things for the host to tell the player, such as that the disk is full. */
  takeNotices(): string[] {
    const notices = [...this.#run.kernel.notices];
    this.#run.kernel.notices.clear();
    return notices;
  }

  /** The share that the player has asked to send, if there is one that has not been taken yet. */
  takeOffer(): Share | undefined {
    const { kernel } = this.#run;
    const { offered } = kernel;
    kernel.offered = undefined;
    return offered;
  }

  /** What a live machine has last asked of the player's clipboard, if that has not been taken yet. */
  takeClipboardCall(): ClipboardCall | undefined {
    const { clipboard } = this.#run.kernel;
    const { call } = clipboard;
    clipboard.call = undefined;
    return this.live ? call : undefined;
  }

  protected ask<Answer>(question: (kernel: Kernel) => Answer): Answer {
    return this.#run.guard(() => question(this.#run.kernel));
  }

  get #reel(): Reel {
    return this.spool.reel;
  }

  get #run(): Transport {
    return this.spool.run;
  }
}
