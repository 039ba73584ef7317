// The author's games as `inkey serve` has them just now. They are compiled again whenever a file of theirs changes.

import { createHash } from 'node:crypto';
import { Deck, InkeyError, InputError, type Rom } from '../../emulator/host.ts';
import { stampOf } from '../io/files.ts';
import { tell } from '../io/output.ts';
import { loadOwnGames, type OwnGames } from '../own-games.ts';
import { readStandalone } from '../publishing/programs.ts';
import { compileRom } from '../user-roms/compile.ts';
import { unlessStuck } from '../user-roms/watchdog.ts';
import { explain } from '../user-roms/where.ts';
import { faultOf } from './faults.ts';
import type { Status } from './protocol.ts';

/** An import may be of a file that is yet to be made, which nothing can watch. So a failed compile is tried again. */
const RETRY_MS = 1000;

/** The games as they were at one moment. One that has a fault has no games. */
export interface Edition extends Status {
  readonly roms: readonly Rom[];
  /** The code that the page imports for each. */
  readonly modules: readonly string[];
  /** The file that each is made from. */
  readonly paths: readonly string[];
}

/** A fault that shows at once is found here, where an endless loop can be stopped. In the page it could not. */
async function switchOn(rom: Rom): Promise<void> {
  try {
    await unlessStuck(() => Deck.record(rom));
  } catch (error) {
    // The game may only be asking for an option or a file.
    if (!(error instanceof InputError)) throw error;
  }
}

export class ServedGames {
  readonly #find: () => OwnGames;
  #edition: Promise<Edition> | undefined;
  /** What the edition was made from. It is empty while one is being made. */
  #stamps = new Map<string, string>();
  #retryAt = Number.POSITIVE_INFINITY;
  #lastTold: string | undefined;

  /** `find` is asked afresh each time, since a project's settings may change too. */
  constructor(find: () => OwnGames) {
    this.#find = find;
  }

  latest(): Promise<Edition> {
    const isStale = Date.now() > this.#retryAt || [...this.#stamps].some(([path, stamp]) => stampOf(path) !== stamp);
    if (isStale || !this.#edition) this.#edition = this.#make();
    return this.#edition;
  }

  async #make(): Promise<Edition> {
    this.#stamps = new Map();
    this.#retryAt = Number.POSITIVE_INFINITY;
    const stamps = new Map<string, string>();
    const note = (path: string): void => void stamps.set(path, stampOf(path));
    const modules: string[] = [];
    let isCompiled = false;
    try {
      const own = this.#find();
      if (own.file !== undefined) note(own.file);
      for (const path of own.roms) modules.push(await compileRom(path, 'browser', note));
      for (const path of own.programs) {
        note(path);
        modules.push(`export const program = ${JSON.stringify((await readStandalone(path, own)).program)};`);
      }
      isCompiled = true;
      const roms = await loadOwnGames(own);
      for (const rom of roms) await switchOn(rom);
      this.#tell(undefined);
      const version = createHash('sha256').update(modules.join('\n')).digest('hex');
      return { version, roms, modules, paths: [...own.roms, ...own.programs] };
    } catch (error) {
      if (!(error instanceof InkeyError)) throw error;
      if (!isCompiled) this.#retryAt = Date.now() + RETRY_MS;
      this.#tell(explain(error));
      return { version: '', fault: faultOf(error), roms: [], modules: [], paths: [] };
    } finally {
      this.#stamps = stamps;
    }
  }

  /** The terminal hears of each fault once. */
  #tell(fault: string | undefined): void {
    if (fault !== this.#lastTold) tell(fault === undefined ? 'That is mended.' : `inkey: ${fault}`);
    this.#lastTold = fault;
  }
}
