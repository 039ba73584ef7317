// Brings exported records into a store. An import loses nothing: where the file and the store each have a game of
// their own, the player chooses which is to be theirs, and the other is kept as a side game.

import { digestOfText } from '../core/hash.ts';
import type { Rom } from '../rom.ts';
import { isWorthWatching } from '../tape/questions.ts';
import { planImport, type Records, storePlanned } from './import-programs.ts';
import { lastVisitKey, ownKey, PLAYER_KEY, piecePrefix, recordingPrefix, sidePrefix } from './keys.ts';
import { readPlayer } from './player.ts';
import { ownerKeyOf } from './program.ts';
import { PIECE, RECORDING, type Recording, readRecord } from './records.ts';
import { readSave } from './save.ts';
import { type Save, titleOf } from './saving.ts';
import type { SessionHost } from './session-host.ts';

export type { Records };

type Host = Pick<SessionHost, 'store' | 'claim' | 'now'>;

export interface Rival {
  readonly savedAt: string;
  readonly title: string | undefined;
}

/** A game that has been played both here and in the file. */
export interface Clash {
  readonly rom: Rom;
  readonly here: Rival;
  readonly inFile: Rival;
}

export interface ImportReport {
  /** The games that are now the file's. */
  readonly taken: Rom[];
  /** Programs that were not here before. */
  programs: number;
  /** Recordings and side games that were not here before, counting whichever game lost a clash. */
  added: number;
  /** Records that could not be read, and were set aside. */
  unsound: number;
}

function isUntouched({ disk, tape, notes }: Save): boolean {
  return disk.length + (notes?.earlier.length ?? 0) + (notes?.pieces.length ?? 0) === 0 && !isWorthWatching(tape);
}

/** Opening a game again starts a new tape, so two saves may differ and still hold the same play. */
function addsNothing(save: Save, to: Save): boolean {
  const isSame = (part: (each: Save) => unknown): boolean => JSON.stringify(part(save)) === JSON.stringify(part(to));
  const isIdle = !save.notes?.pieces.length && !isWorthWatching(save.tape);
  const hasSameTapes =
    isSame(({ notes }) => notes?.earlier) && (isIdle || isSame(({ tape, notes }) => [tape, notes?.pieces]));
  return isUntouched(save) || (isSame(({ disk }) => disk) && hasSameTapes);
}

function rivalOf({ savedAt, notes }: Save): Rival {
  return { savedAt, title: notes?.game ? titleOf(notes.game) : notes?.highlight?.title };
}

/** The games that the player has to choose between. Nothing is changed. */
export async function clashesIn(records: Records, roms: readonly Rom[], host: Host): Promise<Clash[]> {
  const plan = await planImport(records, roms, host);
  const clashes: Clash[] = [];
  for (const [key, record] of plan.records) {
    const rom = plan.roms.find((each) => ownKey(each) === key);
    if (!rom) continue;
    const [here, inFile] = [readSave(await host.store.read(key), rom).save, readSave(record, rom).save];
    if (here && inFile && !addsNothing(inFile, here) && !addsNothing(here, inFile))
      clashes.push({ rom, here: rivalOf(here), inFile: rivalOf(inFile) });
  }
  return clashes;
}

class Import {
  readonly report: ImportReport = { taken: [], programs: 0, added: 0, unsound: 0 };
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  async take(key: string, record: unknown, rom: Rom | undefined, prefersFile: boolean): Promise<void> {
    const { store } = this.#host;
    if (rom && key === ownKey(rom)) await this.#host.claim?.(key);
    const present = await store.read(key);
    if (!rom) return this.#takeOther(key, record, present);
    const recording = key.startsWith(recordingPrefix(rom)) && readRecord(RECORDING, record);
    const isSave = key === ownKey(rom) || key === lastVisitKey(rom) || key.startsWith(sidePrefix(rom));
    const save = isSave && readSave(record, rom).save;
    if (recording) await this.#takeRecording(key, recording, readRecord(RECORDING, present));
    else if (save && key === ownKey(rom)) await this.#takeOwn(rom, save, present, prefersFile);
    else if (save) await this.#takeSide(rom, save, key);
    else if (!key.startsWith(piecePrefix(rom)) || !readRecord(PIECE, record)) await this.#setAside(key, record);
    else if (!readRecord(PIECE, present)) await store.write(key, record);
  }

  /** The player's name, a record that was set aside, or a game that this Inkey does not have. */
  async #takeOther(key: string, record: unknown, present: unknown): Promise<void> {
    const isNameless = key === PLAYER_KEY && !readPlayer(present)?.name && readPlayer(record);
    if (present === undefined || isNameless) await this.#host.store.write(key, record);
    else if (key !== PLAYER_KEY && JSON.stringify(present) !== JSON.stringify(record))
      await this.#setAside(key, record);
  }

  async #takeRecording(key: string, recording: Recording, present: Recording | undefined): Promise<void> {
    if (recording.deletedAt !== undefined) return;
    const isNew = !present || present.deletedAt !== undefined;
    if (isNew) this.report.added++;
    if (isNew || (recording.isKept && !present.isKept)) await this.#host.store.write(key, recording);
  }

  async #takeOwn(rom: Rom, save: Save, present: unknown, prefersFile: boolean): Promise<void> {
    const { store } = this.#host;
    const here = readSave(present, rom).save;
    if (here ? addsNothing(save, here) : isUntouched(save)) return;
    if (here && !addsNothing(here, save)) {
      await this.#takeSide(rom, prefersFile ? here : save);
      if (!prefersFile) return;
    } else if (!here && present !== undefined) await store.setAside(ownKey(rom), present);
    await store.write(ownKey(rom), save);
    this.report.taken.push(rom);
  }

  /** It keeps its key, and so its address, unless a different game has that. */
  async #takeSide(rom: Rom, given: Save, key?: string): Promise<void> {
    if (given.deletedAt !== undefined || isUntouched(given)) return;
    const { store } = this.#host;
    // It was put aside from some other disk, so it must not catch up with this one.
    const save = given.notes?.isPutAside ? { ...given, notes: { ...given.notes, isPutAside: false } } : given;
    const content = JSON.stringify([save.tape, save.notes?.pieces, save.disk]);
    for (let attempt = 0; ; attempt++) {
      const place = (attempt === 0 && key) || sidePrefix(rom) + digestOfText(content + attempt);
      const record = await store.read(place);
      const present = readSave(record, rom).save;
      if (record !== undefined && !(present && addsNothing(save, present))) continue;
      if (present && present.deletedAt === undefined) return;
      this.report.added++;
      return store.write(place, present ? { ...present, deletedAt: undefined } : save);
    }
  }

  async #setAside(key: string, record: unknown): Promise<void> {
    await this.#host.store.setAside(key, record);
    this.report.unsound++;
  }
}

/** In a clash the game that is here stays the player's own, unless its ROM is among `fromFile`. */
export async function importRecords(
  records: Records,
  roms: readonly Rom[],
  host: Host,
  fromFile: readonly Rom[] = [],
): Promise<ImportReport> {
  const work = new Import(host);
  const plan = await planImport(records, roms, host);
  await storePlanned(plan, host);
  work.report.programs = plan.programs.length;
  const owners = new Map(plan.roms.map((rom) => [ownKey(rom), rom]));
  const owned = plan.records.map(([key, record]) => ({ key, record, rom: owners.get(ownerKeyOf(key)) }));
  const isPiece = ({ key, rom }: (typeof owned)[number]): boolean =>
    rom !== undefined && key.startsWith(piecePrefix(rom));
  // Pieces go first, so that nothing is ever stored without its tape.
  for (const { key, record, rom } of [...owned.filter(isPiece), ...owned.filter((each) => !isPiece(each))])
    await work.take(key, record, rom, fromFile.map(ownKey).includes(key));
  return work.report;
}
