// Moves one game's tapes into a store and out again. Their text is kept in pieces that are named by their content,
// so nothing is written twice, and a recording shares its beginning with any game that was played on from it.

import { formatDateTime } from '../core/calendar.ts';
import { longDigestOfText } from '../core/hash.ts';
import type { PastTape } from '../deck/reel.ts';
import { cutIntoPieces } from '../tape/pieces.ts';
import { piecePrefix, recordingPrefix, type SavedRom } from './keys.ts';
import type { Recording, StoredTape } from './records.ts';
import type { SessionHost } from './session-host.ts';
import type { EndedRecording } from './visit.ts';

export class Archive {
  readonly rom: SavedRom;
  readonly host: SessionHost;
  /** The names of the pieces that are known to be stored, by their text; and likewise those of whole tapes. */
  readonly #pieces = new Map<string, string>();
  readonly #tapes = new Map<string, string[]>();
  /** The last pieces that were asked for. A map is slow with long texts of one length, and a save repeats most of these. */
  #last: { texts: readonly string[]; names: readonly string[] } | undefined;

  constructor(rom: SavedRom, host: SessionHost) {
    this.rom = rom;
    this.host = host;
  }

  /** Starts to write any that are new, so that a record which is written next may refer to them. */
  storePieces(texts: readonly string[]): string[] {
    const last = this.#last;
    const names = texts.map((text, at) => {
      const known = text === last?.texts[at] ? last.names[at] : this.#pieces.get(text);
      if (known) return known;
      const name = longDigestOfText(text);
      this.#pieces.set(text, name);
      const savedAt = formatDateTime(this.host.now());
      void this.host.store.write(piecePrefix(this.rom) + name, { inkeyPiece: 1, savedAt, text });
      return name;
    });
    this.#last = { texts, names };
    return names;
  }

  storeTape({ text, frames, chapters }: PastTape): StoredTape {
    let names = this.#tapes.get(text);
    if (!names) {
      const { pieces, rest } = cutIntoPieces(text);
      names = this.storePieces([...pieces, rest]);
      this.#tapes.set(text, names);
    }
    return { pieces: names, length: text.length, frames, chapters: [...chapters] };
  }

  /** Undefined if a piece is missing or damaged. */
  async readPieces(names: readonly string[]): Promise<string | undefined> {
    const records = await Promise.all(names.map((name) => this.host.store.read(piecePrefix(this.rom) + name)));
    const { PIECE, readRecord } = await import('./records.ts');
    const texts = records.flatMap((record) => readRecord(PIECE, record)?.text ?? []);
    if (texts.length < names.length) return undefined;
    for (const [at, text] of texts.entries()) this.#pieces.set(text, names[at] as string);
    return texts.join('');
  }

  /** Leaves out any that cannot be read. The others can still be played, since each starts from power-on. */
  async readTapes(stored: readonly StoredTape[]): Promise<PastTape[]> {
    const texts = await Promise.all(stored.map(({ pieces }) => this.readPieces(pieces)));
    return stored.flatMap(({ frames, chapters }, at) => {
      const text = texts[at];
      return text === undefined ? [] : [{ text, frames, chapters }];
    });
  }

  /** Puts a recording away, unless it is there already, and gives its key. */
  async file({ tapes, highlight, savedAt }: EndedRecording): Promise<string> {
    const { rom, host } = this;
    const stored = tapes.map((tape) => this.storeTape(tape));
    const key = recordingPrefix(rom) + longDigestOfText(stored.flatMap(({ pieces }) => pieces).join());
    const recording: Recording = { inkeyRecording: 1, rom: rom.id, savedAt, tapes: stored, highlight };
    const present = (await host.store.read(key)) as Partial<Recording> | undefined;
    if (!present || present.deletedAt) await host.store.write(key, recording);
    return key;
  }

  /** Call this after pieces may have been removed from the store. */
  forget(): void {
    this.#pieces.clear();
    this.#tapes.clear();
    this.#last = undefined;
  }
}
