// The player's chains. Each has one entry, under a name made from its id, and a card beside it. An entry is read only
// when its chain is opened, so that a replay link carries no other.
//
// A *loose* file is any other on the disk: a chain file that the first release saved, or one that has been dropped.
// It is read once, and moved into the library if it is a legal chain. A small *trace* then says what became of it.

import * as v from 'valibot';
import {
  type ChallengeCard,
  ChallengeCards,
  type FileFormat,
  type FileProblem,
  formatDateTime,
  InkeyError,
  InputError,
  type Machine,
  type SavedFile,
} from '../../../../emulator/index.ts';
import type { Lexicons } from '../../../lexicon/index.ts';
import { earlierIds, identified, idFrom, idOf } from '../../file/identity.ts';
import { readChain } from '../../file/referee.ts';
import type { Chain } from '../../rules/chain.ts';
import { type Entrant, seatNamed } from '../../rules/position.ts';
import { chainFiles, entryName, fileStem, idInName, type Memory } from '../../saves.ts';
import { type Match, mergeInto, newMatch } from '../match.ts';
import { cardIdOf, cardOf } from './card.ts';
import { entryFile } from './entry.ts';

const FOLDER = 'chains';
const OWN_FILE = /^chains\/[a-z0-9]+\.(json|card|trace)(\.aside| \d+\.aside)?$/;

/** It has no id if the file was not a legal chain. */
function traceOf(file: string): FileFormat<{ id?: string }> {
  const TRACE = v.object({ id: v.optional(v.pipe(v.string(), v.regex(/^[a-z0-9]+$/))) });
  return { name: `${FOLDER}/${idFrom(file)}.trace`, version: 1, parse: v.parser(TRACE) };
}

export class Library {
  readonly #machine: Machine;
  readonly #lexicons: Lexicons;
  readonly #memory: SavedFile<Memory>;
  readonly #cards: ChallengeCards;
  readonly #problems: FileProblem[] = [];
  #lastSaved: Match | undefined;

  constructor(machine: Machine, lexicons: Lexicons, memory: SavedFile<Memory>) {
    this.#machine = machine;
    this.#lexicons = lexicons;
    this.#memory = memory;
    this.#cards = new ChallengeCards(machine, FOLDER);
  }

  /** An id for a new chain, and the name that its entry will have. */
  newEntry(entrants: readonly Entrant[]): { id: string; file: string } {
    const { disk, random } = this.#machine;
    // Two runs can have the same seed, so the time and the players count too.
    const setting = JSON.stringify([formatDateTime(this.#machine.now()), entrants]);
    for (;;) {
      const id = idFrom(`${random.int(1 << 30)} ${setting}`);
      if (!disk.has(entryName(id))) return { id, file: entryName(id) };
    }
  }

  /** False if the disk is full. */
  save(match: Match): boolean {
    const saved = { ...match };
    if (!this.#machine.disk.save(entryFile(saved.file, this.#lexicons), saved)) return false;
    const before = this.#lastSaved;
    // A card names the last remix, so after another it need not be compared with the one on the disk.
    const hasMovedOn = before?.file === saved.file && before.chain.remixes.length !== saved.chain.remixes.length;
    if (hasMovedOn) this.#cards.replace(cardIdOf(saved), () => cardOf(saved));
    else this.#cards.put(cardOf(saved));
    this.#lastSaved = saved;
    return true;
  }

  /** Whether a loose file of this name has been moved into the library. */
  hasMoved(file: string): boolean {
    return this.#machine.disk.has(traceOf(file).name);
  }

  /** Opens an entry, or a loose file even if it has been moved. Throws an InkeyError that says why it cannot. */
  open(file: string): Match {
    const { disk } = this.#machine;
    if (!idInName(file) && disk.has(file)) return this.#moveIn(file);
    const id = idInName(file) ?? disk.load(traceOf(file)).value?.id;
    const match = id === undefined ? undefined : this.#read(id);
    if (!match) throw new InputError('it is no longer on the disk');
    this.#cards.put(cardOf(match));
    return match;
  }

  /** Merges a copy that a link has brought. */
  receive(copy: Chain, from: string | undefined): Match {
    if (!copy.id && !this.#machine.disk.has(entryName(idOf(copy)))) {
      // The first release named a chain's file after its founder, so only those files can be the same chain.
      const stem = fileStem(copy.position.players.slice(0, 1));
      this.#moveInAll(this.#looseFiles().filter((file) => file.split(/[-. ]/)[0] === stem));
    }
    return this.#merge(copy, (match) => {
      match.from = from ?? match.from;
    }).match;
  }

  /** Every chain's card, newest first, and the names of the files that are not legal chains. */
  list(): { cards: ChallengeCard[]; unreadable: string[] } {
    const { disk } = this.#machine;
    this.#moveInAll(this.#looseFiles());
    for (const id of disk.list(`${FOLDER}/`).flatMap((file) => idInName(file) ?? [])) {
      const match = this.#cards.get(id) ? undefined : this.#read(id);
      if (match) this.#cards.put(cardOf(match));
    }
    return { cards: this.#cards.list(), unreadable: this.#looseFiles() };
  }

  remove(file: string): void {
    const { disk } = this.#machine;
    const id = idInName(file);
    disk.remove(file);
    if (id) this.#cards.remove(id);
    else disk.remove(traceOf(file).name);
    if (this.#memory.value.current?.file === file) this.#memory.set({ setup: this.#memory.value.setup });
  }

  /** The entries that were set aside since this was last called, for the player to be told. */
  takeProblems(): FileProblem[] {
    return this.#problems.splice(0);
  }

  #read(id: string): Match | undefined {
    const { value, problem } = this.#machine.disk.load(entryFile(entryName(id), this.#lexicons));
    if (problem) this.#problems.push(problem);
    if (!value) this.#cards.remove(id);
    else for (const chain of [value.chain, ...value.branches]) this.#disclose(chain);
    return value;
  }

  #disclose({ position }: Chain): void {
    this.#machine.disclose({ names: position.players.map(({ name }) => name) });
  }

  /** The entry that a chain without an id had before its first remix, if nothing has been played in it since. */
  #beforeFirstRemix(copy: Chain): Match | undefined {
    const ids = earlierIds(copy).filter((id) => this.#cards.get(id));
    return ids.map((id) => this.#read(id)).find((match) => match?.chain.remixes.length === 0);
  }

  /** `finish` adds what the copy itself does not say, before the entry is saved. */
  #merge(arriving: Chain, finish: (match: Match) => void): { match: Match; isSaved: boolean } {
    const copy = identified(arriving);
    const id = idOf(copy);
    const known = this.#read(id);
    const earlier = known ? undefined : this.#beforeFirstRemix(copy);
    const found = known ?? (earlier && { ...earlier, file: entryName(id) });
    const match = found ?? newMatch(entryName(id), copy);
    this.#disclose(copy);
    if (found) mergeInto(match, copy);
    finish(match);
    const isSaved = this.save(match);
    if (isSaved && earlier) this.remove(earlier.file);
    return { match, isSaved };
  }

  #looseFiles(): string[] {
    return chainFiles(this.#machine.disk).filter((file) => !OWN_FILE.test(file));
  }

  #moveIn(file: string): Match {
    const { disk } = this.#machine;
    const { setup, current } = this.#memory.value;
    const here = current?.file === file ? current : undefined;
    // This trace stands if the referee throws.
    disk.save(traceOf(file), {});
    const copy = readChain(disk.read(file) ?? new Uint8Array(), file, this.#lexicons);
    const { match, isSaved } = this.#merge(copy, (merged) => {
      if (!here || merged.isSeated) return;
      merged.me = here.me === undefined ? undefined : seatNamed(merged.chain.position.players, here.me);
      merged.isSeated = true;
    });
    if (!isSaved) return match;
    disk.remove(file);
    disk.save(traceOf(file), { id: idOf(match.chain) });
    if (here) this.#memory.set({ setup, current: { file: match.file } });
    return match;
  }

  /** A file that has been refused before is not read again. */
  #moveInAll(files: readonly string[]): void {
    for (const file of files) {
      const trace = this.#machine.disk.load(traceOf(file)).value;
      try {
        if (!trace || trace.id) this.#moveIn(file);
      } catch (error) {
        // Load lists it by its name, and opening it there gives the reason.
        if (!(error instanceof InkeyError)) throw error;
      }
    }
  }
}
