// A game that is being played under one key of the store. It takes input and time, saves itself, and switches off
// and on again when it has to: for new options, for a challenge, for a newer revision, or because its tape is full.

import { formatDateTime } from '../core/calendar.ts';
import { DISK_FULL, freeName, holdsAll, sameBytes } from '../core/disk.ts';
import type { CurrentGame, Share } from '../core/game.ts';
import { digestOfText } from '../core/hash.ts';
import type { Edge } from '../core/input.ts';
import { LIMITS, megabytes } from '../core/limits.ts';
import type { Deck } from '../deck/deck.ts';
import { InputError } from '../errors.ts';
import type { Launch } from '../tape/header.ts';
import { quote } from '../text/words.ts';
import type { Archive } from './archive.ts';
import { IdleTime, NEARLY_FULL } from './idle.ts';
import { ownKey, sidePrefix } from './keys.ts';
import { OfferedFlag } from './offers.ts';
import { HISTORY } from './opening.ts';
import type { Highlight } from './records.ts';
import { type Save, saveOf, settingsOf, titleOf } from './saving.ts';
import { launchAt } from './starting.ts';
import type { Replacement, Upgrade } from './upgrade.ts';
import type { EndedRecording, Handover } from './visit.ts';

/** A result's picture is taken this long after it appears, when any animation has settled. */
const SECONDS_TO_SETTLE = 2;
/** Five or six minutes. Leaving the page is input, so it is saved at once. */
const FRAMES_BETWEEN_SAVES_OF_A_PROGRAM = 18_000;
const ROOM_FOR_THE_GAME = `${megabytes(LIMITS.gameBytes)} of it is kept free for the game's own files`;
const TAPE_FULL =
  'The tape is full, so the game has started again from its disk. What you played is among your recordings, to watch.';

export interface RunStart {
  readonly deck: Deck;
  readonly highlight?: Highlight;
  /** It came from a save, or is to replace one. Otherwise nothing is stored until the player does something. */
  readonly isWorthKeeping?: boolean;
}

export interface Restart {
  /** The new run goes on in the same recording. By default it does unless there is a launch. */
  readonly isSameGame?: boolean;
  /** If this is false, the old run only becomes a recording, whatever is lost with it. */
  readonly mayKeep?: boolean;
}

export class Run {
  readonly key: string;
  deck: Deck;
  readonly #archive: Archive;
  #highlight: Highlight | undefined;
  /** The frame on which the highlight's title first showed. */
  #highlightSince = 0;
  #isWorthKeeping: boolean;
  /** Sums up the state that was last saved, so that the same is not saved twice. */
  #lastSaved: string | undefined;
  /** Recordings that have ended, until they have been put away. */
  readonly #unfiled: EndedRecording[] = [];
  /** Present while a resumed game is still on an old revision. */
  #upgrade: Upgrade | undefined;
  /** Presses are ignored before this frame, because the player has not yet seen the screen that they would act on. */
  #deafUntil = 0;
  #offeredFlag: OfferedFlag | undefined;
  readonly #idleTime = new IdleTime();

  constructor(archive: Archive, key: string, { deck, highlight, isWorthKeeping = false }: RunStart) {
    this.key = key;
    this.deck = deck;
    this.#archive = archive;
    this.#highlight = highlight;
    this.#isWorthKeeping = isWorthKeeping;
    if (isWorthKeeping && HISTORY.loaded.isOutdated(deck))
      this.#upgrade = new HISTORY.loaded.Upgrade(deck, () => this.#restarted());
  }

  get game(): CurrentGame | undefined {
    return this.deck.failure ? undefined : this.deck.currentGame();
  }

  /** Whether switching off now would lose play that is not on the disk. Like the next, it needs HISTORY loaded. */
  get isAtRisk(): boolean {
    const { deck, game } = this;
    if (deck.failure || deck.atRest() || game?.isOnDisk || game?.outcome !== undefined) return false;
    return game !== undefined || (!deck.namesItsGames && HISTORY.loaded.hasPresses(deck.tape()));
  }

  /** Whether the game has only ever been opened, so that there is nothing in it to keep. */
  get isUntouched(): boolean {
    const { deck } = this;
    return deck.files.size === 0 && deck.earlier.length === 0 && !HISTORY.loaded.isWorthWatching(deck.tape());
  }

  send(edge: Edge): void {
    if (edge.type === 'key-down' || edge.type === 'button-down') {
      if (this.deck.frame < this.#deafUntil) return;
      this.#isWorthKeeping = true;
      this.#upgrade?.notePress();
      this.#noteHighlight();
    }
    const flag = this.#watchOfferedFlag();
    this.deck.send(edge);
    this.#followUp(edge.type === 'move' ? flag?.lookIfDue() : flag?.look());
  }

  advance(frames: number): void {
    const flag = this.#watchOfferedFlag();
    this.#idleTime.advance(this.deck, frames, () => this.#archive.host.now());
    this.#followUp(flag?.lookIfDue());
  }

  /** Puts a file on the disk, under another name if a different file has this one. Gives the name. */
  dropFile(name: string, bytes: Uint8Array): string {
    const free = freeName(name, (taken) => !sameBytes(this.deck.files.get(taken) ?? bytes, bytes));
    if (!this.deck.files.has(free) && bytes.length > this.deck.diskRoom - LIMITS.gameBytes)
      throw new InputError(`${quote(name)} does not fit: ${DISK_FULL}, and ${ROOM_FOR_THE_GAME}`);
    this.deck.dropFile(free, bytes);
    this.#isWorthKeeping = true;
    return free;
  }

  /** Deletes a file, or puts one back, without telling the game. A tape with no room to record that is renewed. */
  async swapFile(name: string, bytes: Uint8Array | undefined): Promise<void> {
    // In Base64 and in lines, a file takes less than twice its size.
    if (this.deck.failure || this.deck.fullness + (2 * (bytes?.length ?? 0)) / LIMITS.tapeBytes >= 1)
      await this.restart();
    if (bytes && !this.deck.files.has(name) && bytes.length > this.deck.diskRoom)
      throw new InputError(`${quote(name)} does not fit: ${DISK_FULL}`);
    this.deck.swapFile(name, bytes);
    this.#isWorthKeeping = true;
    await this.persist();
  }

  /** Saves if anything has changed, and renews a tape that is near a limit. Call it often. */
  async persist(): Promise<void> {
    // The save that is about to be replaced may hold the only other copy of these.
    for (let ended = this.#unfiled[0]; ended; ended = this.#unfiled[0]) {
      await this.#archive.file(ended);
      if (this.#unfiled[0] === ended) this.#unfiled.shift();
    }
    const { deck } = this;
    const { rom, host } = this.#archive;
    // A side game starts with play and a disk that are not its own, so for one of those only a press counts.
    this.#isWorthKeeping ||= this.key === ownKey(rom) && (deck.hasRecordedPlay || deck.files.size > 0);
    if (!this.#isWorthKeeping) return;
    const atRest = deck.failure !== undefined || deck.atRest();
    if (!deck.failure && deck.fullness >= (atRest ? NEARLY_FULL : 1)) {
      await HISTORY.load();
      if (this.deck !== deck) return this.persist();
      // A full tape cannot be played on, so it is not put aside as if it could: it becomes a recording.
      if (!atRest) host.notify(TAPE_FULL);
      this.#handOver(this.#restarted(), !this.isAtRisk);
      return this.persist();
    }
    this.#noteHighlight();
    // Time that passes is worth a save only while the game has a clock running. A program may run for hours.
    const time = deck.runsProgram ? Math.floor(deck.frame / FRAMES_BETWEEN_SAVES_OF_A_PROGRAM) : deck.frame;
    const stamp = JSON.stringify([deck.edits, atRest || (deck.isTimed && time), this.game]);
    if (stamp === this.#lastSaved) return;
    this.#lastSaved = stamp;
    await host.store.write(this.key, this.#save());
  }

  /**
   * Switches off and on again, on the same disk. Whatever that would lose is first kept with a disk of its own: play
   * that is not on the disk, or a file that the launch replaces. Gives the key of what was kept, if anything was.
   */
  async restart(launch?: Launch, { isSameGame = !launch, mayKeep = true }: Restart = {}): Promise<string | undefined> {
    await HISTORY.load();
    const fresh = this.#restarted(launch);
    const replacesFiles = launch !== undefined && !launch.challenge && !holdsAll(fresh.files, this.deck.files);
    const isKeptAside = mayKeep && (this.isAtRisk || replacesFiles);
    const kept = isKeptAside ? await this.keepAside(!replacesFiles) : undefined;
    // Without a launch, the reason for the restart is a full tape or a crash, so the old run cannot go on anyway.
    if (isKeptAside && !kept && launch)
      throw new InputError('The game in progress could not be kept, so it was not replaced.');
    if (kept) this.#replaceDeck(fresh, undefined);
    else this.#handOver(fresh, isSameGame);
    await this.persist();
    return kept;
  }

  /** Saves a copy under a key of its own, and gives the key. Undefined if the store would not take it. */
  async keepAside(isPutAside: boolean): Promise<string | undefined> {
    const { rom, host } = this.#archive;
    this.#noteHighlight();
    const key = sidePrefix(rom) + digestOfText(this.deck.tape());
    const earlier = await host.store.read(key);
    await host.store.write(key, this.#save(isPutAside));
    if (await host.store.isStored(key)) return key;
    // The player is told that it was not kept, so it must not turn up later.
    await (earlier === undefined ? host.store.remove(key) : host.store.write(key, earlier));
    return undefined;
  }

  /** Ends the run, and puts its recording away. Its disk is the caller's to look after. */
  async retire(): Promise<void> {
    const { ended } = this.#endVisit(false);
    for (const recording of [...this.#unfiled.splice(0), ...(ended ? [ended] : [])])
      await this.#archive.file(recording);
  }

  #save(isPutAside?: boolean): Save {
    const { deck, game } = this;
    const archive = this.#archive;
    const { pieces, rest } = deck.tapeInPieces();
    const { frames, chapters } = deck.timeline;
    return saveOf(deck, archive.host.now(), rest, {
      pieces: archive.storePieces(pieces),
      frames,
      chapters: [...chapters],
      earlier: deck.earlier.map((tape) => archive.storeTape(tape)),
      game: game && { title: game.title, outcome: game.outcome, challenge: game.challenge },
      highlight: this.#highlight,
      isPutAside,
    });
  }

  /** A recording is known by the last game that ended in it, or else by the one that is going on. */
  #noteHighlight(): void {
    const { deck, game } = this;
    const isFinished = game?.outcome !== undefined;
    if (!game || (this.#highlight?.isFinished && !isFinished)) return;
    const title = titleOf(game);
    if (title !== this.#highlight?.title) this.#highlightSince = deck.frame;
    else if (isFinished && deck.frame > this.#highlightSince + SECONDS_TO_SETTLE * deck.frameRate) return;
    // A press may be about to change this frame, so the one before it is safer.
    this.#highlight = { title, isFinished, frame: Math.max(this.#highlightSince, deck.frame - 1) };
  }

  #restarted(launch?: Launch): Deck {
    const { deck } = this;
    const options = { ...settingsOf(deck), ...launch?.options };
    const files = new Map([...deck.files, ...(launch?.files ?? [])]);
    return deck.restarted(launchAt(this.#archive, { ...launch, options, files }));
  }

  #endVisit(isSameGame: boolean): Handover {
    const { deck, game } = this;
    this.#noteHighlight();
    const tape = { text: deck.tape(), ...deck.timeline };
    const savedAt = formatDateTime(this.#archive.host.now());
    return HISTORY.loaded.endVisit(
      { earlier: deck.earlier, tape, game, highlight: this.#highlight, savedAt },
      isSameGame,
    );
  }

  #handOver(fresh: Deck, isSameGame: boolean): void {
    const { earlier, highlight, ended } = this.#endVisit(isSameGame);
    if (ended) this.#unfiled.push(ended);
    fresh.earlier = earlier;
    this.#replaceDeck(fresh, highlight);
  }

  #replaceDeck(deck: Deck, highlight: Highlight | undefined): void {
    this.deck = deck;
    this.#highlight = highlight;
    this.#isWorthKeeping = true;
    this.#lastSaved = this.#upgrade = undefined;
    this.#deafUntil = 0;
  }

  /** Undefined when there is nobody to hear of an offer, or no game running to make one. */
  #watchOfferedFlag(): OfferedFlag | undefined {
    const { deck } = this;
    // A game that has challenges is newer than the flag.
    if (!this.#archive.host.offer || deck.failure || deck.rom.challenges) return undefined;
    if (this.#offeredFlag?.deck !== deck) this.#offeredFlag = new OfferedFlag(deck);
    return this.#offeredFlag;
  }

  /** After input or time: passes the game's notices and offers to the host, and upgrades it if the moment has come. */
  #followUp(flagged: Share | undefined): void {
    const { deck } = this;
    const { host } = this.#archive;
    for (const notice of deck.takeNotices()) host.notify(notice);
    const share = deck.takeOffer() ?? flagged;
    if (share) host.offer?.(share);
    const replacement = deck.failure ? undefined : this.#upgrade?.check();
    if (replacement) this.#moveOnTo(replacement);
  }

  #moveOnTo({ deck, isVisible }: Replacement): void {
    const { rom, host } = this.#archive;
    this.#handOver(deck, true);
    // Its calendar ran on while it was starting unseen.
    deck.setClock(host.now());
    if (!isVisible) return;
    this.#deafUntil = deck.frame + HISTORY.loaded.SECONDS_TO_SEE * deck.frameRate;
    host.notify(`${rom.title} has been updated, and has restarted from its disk.`);
  }
}
