// Carries the author's place in a game across an edit: the whole tape, and the frame that was on show. An autosave
// cannot do that. Its sync marks hold the game to its old behaviour, and at rest it starts again from the disk.

import { Deck, InkeyError, type Rom, RomError, readTape, type Session, withoutChecks } from '../../emulator/host.ts';
import type { App } from '../page/app.ts';
import { waitFor } from '../page/long-waits.ts';
import { ownRoms } from '../page/roms.ts';
import type { GameRequest } from '../page/routes.ts';
import { STORAGE } from '../page/site.ts';
import type { Playback } from '../player/playback.ts';
import { type Crash, crashIn, crashOf } from './crashes.ts';

const NAME = `${STORAGE}.bookmark`;

interface Place {
  /** That of the code that played it. Absent if the last try did not get there, so that any code tries again. */
  readonly version?: string;
  readonly address: string;
  readonly rom: string;
  readonly key: string;
  readonly recording: string;
  /** A recording that was being watched, and not a game that was being played. */
  readonly isReplay: boolean;
  /** Only for a replay, or a game that was wound back. */
  readonly frame?: number;
  readonly paused: boolean;
  readonly speed: number;
}

function storedPlace(): Place | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(NAME) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

function store(place: Place | undefined): void {
  try {
    sessionStorage.removeItem(NAME);
    if (place) sessionStorage.setItem(NAME, JSON.stringify(place));
  } catch {
    // Without storage, or with a tape too long for it, the game comes back from its autosave.
  }
}

function placeOf(playback: Playback, version: string): Place {
  const { deck, session, isReplay, position, paused, speed } = playback;
  const frame = deck.live ? undefined : position;
  const where = { version, address: location.hash, rom: deck.rom.id, key: session.key };
  return { ...where, recording: deck.recording(), isReplay, frame, paused, speed };
}

export class Bookmark {
  readonly #app: App;
  readonly #version: string;
  /** Present while the stored place has not been reached. It has the deck or the error that stopped short of it. */
  #short: { readonly deck?: Deck; readonly error?: RomError } | undefined;

  constructor(app: App, version: string) {
    this.#app = app;
    this.#version = version;
    // This comes before the player's own listener, which lets go of the keys.
    addEventListener('pagehide', () => {
      const playback = this.#playback;
      if (playback && !this.#isShort) store(placeOf(playback, version));
    });
  }

  /** Why the author's game has stopped, if it has. */
  get crash(): Crash | undefined {
    const playback = this.#playback;
    return this.#short?.error ? crashOf(this.#short.error) : playback && crashIn(playback);
  }

  /** Undefined unless the code has changed since the author was last at this address. */
  request(): GameRequest | undefined {
    const place = storedPlace();
    const rom = ownRoms.find(({ id }) => id === place?.rom);
    if (!place || !rom || place.version === this.#version || place.address !== location.hash) return undefined;
    return {
      rom,
      insert: (session) => this.#replay(place, rom, session),
      address: () => place.address,
      shown: async (playback) => {
        if (this.#short) return;
        if (place.frame !== undefined) await playback.seek(place.frame);
        playback.paused = place.paused;
        playback.speed = place.speed;
      },
    };
  }

  /** Gives up the place, and switches on again with the same disk. */
  async startAgain(): Promise<void> {
    this.#short = undefined;
    store(undefined);
    await this.#playback?.change(async (session) => {
      if (session.mode === 'watching') await session.playOwn();
      await session.restart();
    });
  }

  get #playback(): Playback | undefined {
    const { playback } = this.#app;
    return playback && ownRoms.includes(playback.session.rom) ? playback : undefined;
  }

  /** An author who plays on from somewhere else has chosen a new place. */
  get #isShort(): boolean {
    const deck = this.#playback?.deck;
    return this.#short !== undefined && (this.#short.error !== undefined || (deck === this.#short.deck && !deck?.live));
  }

  async #replay(place: Place, rom: Rom, session: Session): Promise<void> {
    const { recording, key, isReplay } = place;
    store({ ...place, version: undefined });
    const read = (text: string) => readTape(text, 'your tape', [rom]);
    let deck: Deck;
    try {
      deck = await Deck.replay(read(withoutChecks(read(recording))));
    } catch (error) {
      if (error instanceof RomError) this.#short = { error };
      throw error;
    }
    try {
      await waitFor(
        (hasTime) => deck.seek(undefined, hasTime),
        () => deck.progress,
      );
    } catch (error) {
      if (!(error instanceof InkeyError)) throw error;
      this.#short = { deck };
    }
    if (isReplay || deck.failure) return session.watch(key, deck);
    deck.goLive();
    deck.releaseAll();
    await session.adopt(key, deck);
  }
}
