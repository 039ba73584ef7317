// A picture is worth keeping only if its game draws it every time. Two plays in a row might agree by luck, or because
// the clock has hardly moved, so the second gets other random numbers and another date.

import { CheckError, type Picture, quote, type Rom, type Tape } from '../../emulator/host.ts';
import { whereThrown } from '../user-roms/where.ts';
import { type Play, play } from './play.ts';

/** It changes every field of a date, from the year to the millisecond. */
const SKEW_MS = (((400 * 24 + 7) * 60 + 23) * 60 + 17) * 1000 + 389;

/** Stands between a game and the sources of chance and real time. */
class Outside {
  /** The first call that the game made, and where. */
  culprit: string | undefined;
  readonly #draws: number[] = [];
  #redrawn = 0;

  /** Returns the function that puts everything back. */
  install(isAgain: boolean): () => void {
    const [random, RealDate, sinceStart] = [Math.random, Date, performance.now.bind(performance)];
    const skew = isAgain ? SKEW_MS : 0;
    const now = (call: string): number => this.#noted(call, RealDate.now() + skew);
    Math.random = () => {
      if (!isAgain) this.#draws.push(random());
      // Half a turn from the first play's number, so that even the toss of a coin comes out the other way.
      const draw = isAgain ? ((this.#draws[this.#redrawn++] ?? random()) + 0.5) % 1 : (this.#draws.at(-1) as number);
      return this.#noted('Math.random()', draw);
    };
    performance.now = () => this.#noted('performance.now()', sinceStart() + skew);
    globalThis.Date = new Proxy(RealDate, {
      get: (real, name) => (name === 'now' ? () => now('Date.now()') : Reflect.get(real, name)),
      construct: (real, given, kind) => Reflect.construct(real, given.length > 0 ? given : [now('new Date()')], kind),
    });
    return () => {
      Math.random = random;
      globalThis.Date = RealDate;
      Reflect.deleteProperty(performance, 'now');
    };
  }

  around(isAgain: boolean): <Result>(work: () => Result) => Result {
    return (work) => {
      const restore = this.install(isAgain);
      try {
        return work();
      } finally {
        restore();
      }
    };
  }

  #noted(call: string, value: number): number {
    const place = this.culprit === undefined ? whereThrown(new Error()) : undefined;
    if (place) this.culprit = `${call} in ${place.file}:${place.line}`;
    return value;
  }
}

/** Games that were loaded a second time. Loading runs the code at the top of their modules again. */
export interface Reloaded {
  readonly roms: readonly Rom[];
  readonly culprit: string | undefined;
}

export async function reloaded(load: () => Promise<readonly Rom[]>): Promise<Reloaded> {
  const outside = new Outside();
  const restore = outside.install(true);
  try {
    const roms = await load();
    // A game that cannot load is reported by the tapes that need it.
    await Promise.allSettled(roms.map((rom) => Promise.race([rom.load(), new Promise(setImmediate)])));
    return { roms, culprit: outside.culprit };
  } finally {
    restore();
  }
}

function samePicture(a: Picture | undefined, b: Picture | undefined): boolean {
  return a && b ? Buffer.compare(a.pixels, b.pixels) === 0 && a.palette.join() === b.palette.join() : a === b;
}

function differenceOf(first: Play, again: Play): string | undefined {
  const [shot] =
    [...first.shots].find(([name, picture]) => again.shots.has(name) && !samePicture(picture, again.shots.get(name))) ??
    [];
  if (shot !== undefined) return `the shot ${quote(shot)} differed`;
  if (again.error) return `it failed on line ${again.error.place?.line ?? 1}`;
  if (!samePicture(first.end?.picture, again.end?.picture)) return 'the last screen differed';
  return first.end?.state === again.end?.state ? undefined : 'the last state() differed';
}

function withRom(tape: Tape, rom: Rom): Tape {
  return { ...tape, header: { ...tape.header, rom }, later: tape.later?.map((later) => withRom(later, rom)) };
}

/** Plays a tape, and then again. If the plays differ, that is the error. A call that made no difference is a warning. */
export async function playTwice(tape: Tape, timeout?: number, fresh?: Reloaded): Promise<Play> {
  const outside = new Outside();
  const first = await play(tape, { timeout, seesEnd: true, around: outside.around(false) });
  if (first.error) return first;
  const { rom } = tape.header;
  // The same copy of the game shows what it keeps between runs. A fresh copy shows what it decides as it loads.
  for (const copy of [rom, ...(fresh?.roms.filter(({ id }) => id === rom.id) ?? [])]) {
    const again = await play(withRom(tape, copy), { timeout, seesEnd: true, around: outside.around(true) });
    const difference = differenceOf(first, again);
    if (difference === undefined) continue;
    const culprit = outside.culprit ?? (copy === rom ? undefined : fresh?.culprit);
    const cause = culprit
      ? `It calls ${culprit}; use the machine's own random and now()`
      : 'Look for a variable at the top of a module, which outlives a run; keep it inside the function that load() gives';
    const reason = `${rom.title} is not deterministic: when the tape was played again, ${difference}. ${cause}`;
    return { shots: new Map(), error: new CheckError(reason, { file: tape.file }) };
  }
  return { ...first, warning: outside.culprit && `${rom.title} calls ${outside.culprit}, so its runs may differ` };
}
