// `inkey test --watch`. Each run is a process of its own, so it gets the game's newest code and no state from before.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fstatSync, readdirSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stampOf } from '../io/files.ts';
import { tell } from '../io/output.ts';

/** Looking works on every system and on shared folders, where `fs.watch` does not, and it sees a file that is replaced. */
const LOOK_MS = 250;

/** If stdout or stderr goes to a watched file, each run would otherwise start the next. */
function isOwnOutput({ dev, ino }: Stats): boolean {
  return [1, 2].map((stream) => fstatSync(stream)).some((own) => own.isFile() && own.dev === dev && own.ino === ino);
}

/** The time and size of each file at or below a path. A file may go while it is being looked at. */
function* stampsUnder(path: string, isIgnored: (path: string) => boolean): Generator<[string, string]> {
  try {
    const found = statSync(path);
    if (isOwnOutput(found)) return;
    if (!found.isDirectory()) return yield [path, stampOf(path)];
    for (const entry of readdirSync(path, { withFileTypes: true })) {
      const inner = join(path, entry.name);
      if (/^\.|^node_modules$|~$/.test(entry.name) || isIgnored(inner)) continue;
      if (!entry.isSymbolicLink() || statSync(inner, { throwIfNoEntry: false })?.isFile())
        yield* stampsUnder(inner, isIgnored);
    }
  } catch {
    yield [path, 'missing'];
  }
}

/** Runs the command that was typed, less its `--watch`, whenever anything changes at or below the paths. */
export async function watch(paths: readonly string[], isIgnored: (path: string) => boolean): Promise<never> {
  const look = (): Map<string, string> => new Map(paths.flatMap((path) => [...stampsUnder(path, isIgnored)]));
  const words = [...process.execArgv, ...process.argv.slice(1).filter((word) => word !== '--watch')];
  let run: ChildProcess | undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      run?.kill();
      process.kill(process.pid, signal);
    });
  }
  for (;;) {
    const before = look();
    run = spawn(process.execPath, words, { stdio: ['ignore', 'inherit', 'inherit'] });
    await once(run, 'close');
    tell('\nWatching for changes. Ctrl+C stops.');
    let changed: string | undefined;
    while (changed === undefined) {
      await sleep(LOOK_MS);
      const now = look();
      changed = [...now.keys(), ...before.keys()].find((path) => now.get(path) !== before.get(path));
    }
    tell(`\n${changed} has changed.`);
  }
}
